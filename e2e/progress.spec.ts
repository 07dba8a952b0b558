import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';

test('a guest sees their progress, takes their data and leaves', async ({ learner, page }) => {
  const { server } = learner;
  await page.setViewportSize({ width: 375, height: 720 });
  await learner.visit('/progress');
  await expect(learner.heading('Nothing to chart yet')).toBeVisible();
  await expect(learner.link('Open the lesson')).toHaveAttribute('href', '/lessons/foundations');

  await learner.practise();
  await learner.answerRightly();
  const [{ userId = '' } = {}] = server.query(
    'SELECT userId FROM Attempt WHERE id = ?',
    learner.attemptId,
  ) as { userId?: string }[];
  await learner.visit('/review/session?tag=polymorphism');
  await learner.button('Show the answer').click();
  await page.getByRole('button', { name: /Easy/ }).click();
  const ratings = () => server.query('SELECT id FROM ReviewLog WHERE userId = ?', userId);
  await expect.poll(ratings).not.toEqual([]);
  // A server in a browser test has the real clock, so the rating is made to look like a later one.
  server.execute(`UPDATE ReviewLog SET queue = 'review', elapsedDays = 3 WHERE userId = ?`, userId);

  await learner.link('Progress').click();
  await expect(learner.region('Review calendar')).toContainText('1 review on 1 day');
  await expect(learner.region('Forecast')).toContainText('1 within 30 days');
  await expect(learner.region('Retention')).toContainText('recalled 100% of 1 review');
  await learner.region('Retention').getByText('Show as a table').press('Enter');
  await expect(page.getByRole('table', { name: 'Retention by week' })).toContainText('100%');
  await learner.expectAccessible();
  await learner.reachQuestion(() => page.getByRole('button', { name: /Level 1 20%/ }).click());

  await learner.visit('/account');
  const downloading = page.waitForEvent('download');
  await learner.link('Download your data').click();
  const { attempts } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect(attempts).toMatchObject([
    { question: { status: 'correct' } },
    { question: { state: 'open' } },
  ]);

  await expect(page.getByText('stays in that course’s records')).toBeVisible();
  await learner.expectAccessible();
  await page.getByLabel('I understand that this cannot be undone').check();
  await learner.button('Delete my account').click();
  await expect(learner.heading('Your account is deleted')).toBeVisible();
  expect(server.query('SELECT id FROM User WHERE id = ?', userId)).toEqual([]);
});
