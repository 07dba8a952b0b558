import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';

test('double clicks start one quiz and submit one answer', async ({ learner }) => {
  await learner.visit('/');
  await learner.reachQuestion(() => learner.button('Start a quiz').dblclick());
  await learner.enterRightAnswer();
  await learner.button('Submit').dblclick();
  await expect(learner.heading('Correct')).toBeVisible();
  await learner.visit('/history');
  await expect(learner.rows('Your questions')).toHaveText([/Correct/]);
});

test('an unreadable answer costs no attempt', async ({ learner }) => {
  await learner.practise();
  await learner.field.fill('Vec<');
  await learner.button('Submit').click();
  await expect(learner.alert).toContainText('This did not count as your answer.');
  await expect(learner.field).toHaveValue('Vec<');
  await learner.expectAccessible();
  await learner.answerRightly();
});

for (const type of ['mono-instances', 'mono-polyrec']) {
  test(`a ${type} answer survives a reload and a failed submit`, async ({ learner, page }) => {
    await learner.practise(type);
    await learner.enterRightAnswer();
    const typed = await learner.field.inputValue();
    await page.reload();
    await expect(learner.field).toHaveValue(typed);

    await page.context().setOffline(true);
    await learner.button('Submit').click();
    await expect(learner.alert).toContainText('could not be reached');
    await page.context().setOffline(false);
    await learner.button('Submit').click();
    await expect(learner.heading('Correct')).toBeVisible();
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });
}

test('an answer whose receipt is lost can be sent again', async ({ learner, page }) => {
  await learner.practise();
  await learner.enterRightAnswer();
  const loseResponse = { times: 1 };
  await page.route(
    '**/attempts.submit',
    (route) => route.fetch().then(() => route.abort()),
    loseResponse,
  );
  await learner.button('Submit').click();
  await expect(learner.alert).toContainText('What you typed is kept.');
  await learner.button('Submit').click();
  await expect(learner.heading('Correct')).toBeVisible();
});

test('a second tab is told that the first answer stands', async ({ learner, page, server }) => {
  await learner.practise();
  const secondTab = new Learner(await page.context().newPage(), server);
  await secondTab.page.goto(page.url());
  await secondTab.field.fill('i128');
  await learner.answerRightly();

  await secondTab.button('Submit').click();
  await expect(secondTab.alert).toContainText('that answer stands');
  await secondTab.button('Show it').click();
  await expect(secondTab.heading('Correct')).toBeVisible();
});
