import { expect, test } from './support/fixtures';
import type { Learner } from './support/learner';

function counts({ page }: Learner) {
  return page.getByRole('list', { name: 'Cards for today' }).getByRole('listitem');
}

function rating({ page }: Learner, name: string) {
  return page.getByRole('button', { name: new RegExp(`^${name} `) });
}

test('a review by keyboard alone, through a dropped connection and a reload', async ({
  learner,
}) => {
  const { page } = learner;
  const question = learner.region('Question');
  const press = (key: string) => page.keyboard.press(key);
  await learner.visit('/review');
  await learner.expectAccessible();
  const tag = page.getByRole('checkbox', { name: 'Erasure' });
  await expect(tag).toBeEnabled();
  await tag.press('Space');
  await learner.link('Start reviewing').press('Enter');
  await expect(counts(learner)).toHaveText(['23 new', '0 learning', '0 due']);
  await expect(question).toBeFocused();
  const first = await question.innerText();

  await press('3');
  await expect(learner.region('Answer')).toHaveCount(0);
  await press('Space');
  await expect(learner.region('Answer')).toBeFocused();
  for (const name of ['Again 1 min', 'Hard 6 min', 'Good 10 min', 'Easy 8 days']) {
    await expect(learner.button(name)).toBeVisible();
  }
  await learner.expectAccessible();
  await press('1');
  await expect(counts(learner)).toHaveText(['22 new', '1 learning', '0 due']);
  await press('u');
  await expect(counts(learner)).toHaveText(['23 new', '0 learning', '0 due']);
  await expect(question).toHaveText(first, { useInnerText: true });

  // The next card does not wait for the server, and the rating outlives the page.
  await page.route('**/study.rate', (route) => route.abort());
  await press('Space');
  await press('4');
  await expect(question).not.toHaveText(first, { useInnerText: true });
  await expect(learner.alert).toContainText('1 unsaved change');
  await page.reload();
  await expect(learner.alert).toContainText('1 unsaved change');
  await page.unroute('**/study.rate');
  await expect(question).toBeFocused();
  await expect(learner.alert).toHaveCount(0);
  await expect(counts(learner)).toHaveText(['22 new', '0 learning', '0 due']);

  const suspended = page.waitForResponse('**/study.setAside');
  await press('@');
  await suspended;
  await learner.visit('/cards?q=is:suspended');
  await expect(learner.rows('Cards')).toHaveCount(1);
  await learner.expectAccessible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a card is written, reviewed and crammed, and a skill is graded', async ({ learner }) => {
    const { page } = learner;
    await learner.visit('/cards/new');
    await page.getByLabel('Front').fill('What does `Vec<T>` cost? <img src=x onerror=alert(1)>');
    await page.getByLabel('Back').fill('A copy for each $T$');
    await page.getByLabel('Tags').fill('Exam');
    await expect(learner.region('Preview')).toContainText('What does Vec<T> cost? <img');
    await learner.expectAccessible();
    await learner.button('Add').tap();
    await expect(page.getByText('Added 1 card.')).toBeVisible();

    await learner.visit('/review/session?tag=exam');
    await learner.button('Show the answer').tap();
    await expect(learner.region('Answer').locator('math')).toHaveCount(1);
    for (const name of ['Again', 'Easy']) {
      await expect(rating(learner, name)).toBeInViewport({ ratio: 1 });
    }
    await learner.expectAccessible();
    await rating(learner, 'Easy').tap();
    await expect(learner.heading('Done for today')).toBeVisible();

    await learner.link('Cram').tap();
    await learner.button('Show the answer').tap();
    await rating(learner, 'Good').tap();
    await expect(learner.heading('That is all of them')).toBeVisible();

    await learner.visit('/review/session?tag=skill+cards');
    await expect(counts(learner).first()).toHaveText('3 new');
    await learner.button('Show a new program').tap();
    await page.waitForURL(/skill\//);
    const attemptId = new URL(page.url()).pathname.split('/').at(-1) ?? '';
    await learner.field.fill(learner.server.variantOf(attemptId).answer);
    await learner.button('Submit').tap();
    await learner.link('Go on reviewing').tap();
    await expect(counts(learner)).toHaveText(['2 new', '0 learning', '0 due']);
  });
});
