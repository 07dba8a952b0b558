import { expect, test } from './support/fixtures';
import type { Learner } from './support/learner';

async function enter({ page }: Learner, email: string, password: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
}

test('a guest keeps their progress on signing up, and on signing in', async ({ learner, page }) => {
  const [email, password] = [`${crypto.randomUUID()}@example.test`, crypto.randomUUID()];
  await learner.practise();
  await learner.answerRightly();

  await learner.link('History').click();
  await learner.link('Create an account').click();
  await page.getByLabel('Name').fill('<i>tester</i>');
  await enter(learner, email, password);
  await learner.expectAccessible();
  await learner.button('Create account').click();
  await expect(learner.rows('Your questions')).toHaveText([/Correct/]);

  await learner.link('Account').click();
  await expect(page.getByText('<i>tester</i>')).toBeVisible();
  await learner.button('Sign out').click();
  await expect(learner.link('Sign in')).toBeVisible();
  await learner.link('History').click();
  await expect(learner.heading('No questions yet')).toBeVisible();

  // The other name for the same server.
  await page.goto(`http://localhost:${learner.server.port}/`);
  await learner.reachQuestion(() => learner.button('Start a quiz').click());
  await learner.skip();
  await learner.link('Sign in').click();
  await enter(learner, email, 'not the password');
  await learner.button('Sign in').click();
  await expect(learner.alert).toHaveText('Invalid email or password');
  await enter(learner, email, password);
  await learner.button('Sign in').click();
  await expect(learner.rows('Your questions')).toHaveText([/Skipped/, /Correct/]);
});

test('the chosen theme outlasts a reload', async ({ learner, page }) => {
  await learner.visit('/');
  await learner.button('Use the dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveClass('dark');
});
