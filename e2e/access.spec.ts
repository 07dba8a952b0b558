import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';

test('the administrator invites an instructor, and resets a password', async ({
  page,
  ownServer,
}) => {
  const visitor = new Learner(page, ownServer);
  const button = (name: string) => page.getByRole('button', { name });
  async function signUp(link: string, email: string) {
    await page.context().clearCookies();
    await page.goto(link);
    await page.getByLabel('Name').fill('Grace');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill('a long enough password');
    await button('Create account').click();
    await expect(button('Create the course')).toBeVisible();
  }

  await signUp(/http\S+\/setup\/\S+/.exec(ownServer.output)?.[0] ?? '', 'root@example.test');
  await page.getByRole('link', { name: 'Administration' }).click();
  await page.getByLabel('Their name').fill('Barbara');
  await button('Make an invitation').click();
  await page.getByLabel('The account’s email').fill('root@example.test');
  await button('Make a reset link').click();
  const invitation = await page.getByLabel('Invitation for Barbara').inputValue();
  const reset = await page.getByLabel('Reset link for root').inputValue();
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(page.getByText('Password reset for root')).toBeVisible();
  await expect(page).toHaveTitle(/^Administration/);
  await visitor.expectAccessible();

  await signUp(invitation, 'barbara@example.test');
  expect((await page.goto(`${ownServer.origin}/admin`))?.status()).toBe(404);

  await page.goto(reset);
  await page.getByLabel('New password').fill('another password');
  await button('Set the password').click();
  await page.waitForURL(`${ownServer.origin}/`);
  await page.goto(`${ownServer.origin}/sign-in?next=//${new URL(ownServer.origin).host}/lessons`);
  await expect(page.getByText('root@example.test')).toBeVisible();
  await page.goto(reset);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});
