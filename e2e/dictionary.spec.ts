import { expect, test } from './support/fixtures';
import { keyedBlanks } from './support/learner';

test('a template is filled in from the keyboard, and the draft survives a reload', async ({
  learner,
  page,
}) => {
  await learner.practise('dictionary-translation', 3);
  const blanks = keyedBlanks(learner.variant);
  const template = page.getByRole('group', { name: 'Template' });
  await expect(template).not.toContainText('$');

  await test.step('Enter moves on while a later blank is empty', async () => {
    for (const [index, { tag, key }] of blanks.entries()) {
      if (index > 0) await page.keyboard.press('Enter');
      await expect(learner.blankField(tag)).toBeFocused();
      await page.keyboard.insertText(key);
    }
  });

  await page.reload();
  for (const { tag, key } of blanks) {
    await expect(learner.blankField(tag)).toHaveValue(key);
    await expect(template).toContainText(`blank ${tag} ${key}`);
  }
  await expect(page.getByRole('status')).toHaveText(`Read as ${learner.variant.answer}`);

  await test.step('a gap leads to its field, and an unreadable field costs no attempt', async () => {
    await template.getByText('blank B').click();
    await expect(learner.blankField('B')).toBeFocused();
    await learner.blankField('B').fill('($fEq[]');
    await page.keyboard.press('Enter');
    await expect(learner.alert).toContainText(/Blank B: Expected.*did not count/);
  });

  await learner.blankField('B').fill('');
  await learner.button('Submit').click();
  await expect(
    page.getByText(`You have ${blanks.length - 1} of the ${blanks.length}`),
  ).toBeVisible();
  await expect(template).toBeVisible();
});

test('the tree is stepped through, and the run counts dictionaries', async ({ learner, page }) => {
  await learner.startQuiz('Dictionary passing quiz');
  await expect(learner.heading('Haskell program')).toBeVisible();

  await learner.practise('ghc-dfun', 3);
  await learner.skip();
  const { trees: [{ nodes = [] } = {}] = [], steps } = learner.variant.explanation;
  const tree = page.getByRole('img', { name: /^Entailment tree/ });
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('dictionary parameter');
  await page.getByText('The tree as text').click();
  await expect(page.locator('details li')).toHaveCount(nodes.length);
  await learner.expectAccessible();

  await learner.link('Step through the explanation').click();
  for (const { proof: { current = null, waiting = [] } = {} } of steps) {
    const shown = nodes.filter((_, index) => index === current);
    await expect(tree.locator('[data-state=current]')).toHaveText(
      shown.map(({ constraint, name }) => constraint + name),
    );
    await expect(tree.locator('[data-state=waiting]')).toHaveCount(waiting.length);
    await page.keyboard.press('ArrowRight');
  }

  await learner.button('Build and run').click();
  await expect(learner.region('Executable')).toContainText(
    /Dictionaries built\s*[1-9].*Indirect calls\s*[1-9]/,
  );
  await expect(learner.region('Executable')).not.toContainText('Casts');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('the template wraps, and a wide tree scrolls by itself', async ({ learner, page }) => {
    await learner.practise('dictionary-translation', 3);
    await learner.enterRightAnswer();
    await learner.expectAccessible();
    await learner.button('Submit').tap();
    await expect(learner.heading('Correct')).toBeVisible();

    const step = learner.variant.explanation.steps.findLastIndex(({ proof }) => proof);
    await page.getByRole('slider', { name: 'Step' }).fill(`${step + 1}`);
    await page.getByText('The tree as text').scrollIntoViewIfNeeded();
    await expect(page.locator('[data-state=current]')).toBeInViewport();
    await learner.expectAccessible();
  });
});
