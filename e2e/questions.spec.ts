import { questionTypes } from '../content';
import { SAMPLED_TYPES } from './sample';
import { expect, test } from './support/fixtures';

for (const { id, title } of questionTypes) {
  test(`${id} is answered, explained and run`, async ({ learner, page }) => {
    await learner.practise(id, 2);
    const { answer, explanation } = learner.variant;
    await expect(learner.heading(title)).toBeVisible();
    await expect(learner.button('Run')).toHaveCount(0);
    await learner.enterRightAnswer();
    await expect(page.getByRole('status')).toContainText('Read as');
    if (SAMPLED_TYPES.includes(id)) await learner.expectAccessible();

    await learner.button('Submit').click();
    await expect(learner.region('Correct')).toContainText(answer);
    await page.getByRole('slider', { name: 'Step' }).fill(`${explanation.steps.length}`);
    await expect(learner.button('Next step')).toBeDisabled();
    await learner.button('Build and run').click();
    await expect(learner.region('Assembly').or(learner.region('Compiler error'))).toBeVisible();
    if (SAMPLED_TYPES.includes(id)) await learner.expectAccessible();
  });
}

test('Run shows why a runaway program does not build', async ({ learner }) => {
  await learner.practise('mono-polyrec');
  while (!learner.variant.answer.startsWith('diverges')) await learner.practise('mono-polyrec');
  await learner.skip();
  await learner.button('Run').click();
  await expect(learner.region('Compiler error')).toContainText(/^error: .*main\.rs:\d+.*\^\^/s);
});

test('a wrong answer gets feedback, and what was typed stays text', async ({ learner }) => {
  await learner.practise('mono-output');
  await learner.field.fill('certainly something else');
  await learner.button('Submit').click();
  await expect(learner.region('Not right').getByRole('definition')).toHaveText([
    'certainly something else',
    learner.variant.answer,
  ]);
  await learner.expectAccessible();

  await learner.reachQuestion(() => learner.button('Another question').click());
  expect(learner.variant).toMatchObject({ type: 'mono-output', level: 1 });
  await expect(learner.field).toBeEmpty();
  const markup = '<img src=x onerror=alert(1)> `$\\frac$`';
  await learner.field.fill(markup);
  await learner.skip();
  await expect(learner.region('Skipped').getByRole('definition').first()).toHaveText(markup);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('the question is under its program, and a step repeats its lines', async ({ learner }) => {
    await learner.startQuiz('Monomorphization quiz');
    const program = await learner.region('Program').boundingBox();
    const submit = await learner.button('Submit').boundingBox();
    expect(submit?.y).toBeGreaterThan((program?.y ?? 0) + (program?.height ?? Infinity));
    await learner.expectAccessible();

    await learner.answerRightly();
    const { steps } = learner.variant.explanation;
    const step = steps.findIndex(({ lines }) => lines.length > 0);
    await learner.page.getByRole('slider', { name: 'Step' }).fill(`${step + 1}`);
    await expect(learner.region('Explanation').locator('[data-lit]').first()).toBeVisible();
    await learner.expectAccessible();
  });
});
