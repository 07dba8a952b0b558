import { expect, test } from './support/fixtures';

test('a ten-question quiz is left half-way, resumed and scored', async ({ learner, page }) => {
  await learner.startQuiz();
  for (let position = 1; position <= 10; position++) {
    await expect(page.getByText(`Question ${position} of 10`)).toBeVisible();
    await (position === 2 ? learner.skip() : learner.answerRightly());
    if (position === 5) {
      await page.getByRole('banner').getByRole('link', { name: 'Specimen' }).click();
      await learner.reachQuestion(() => learner.button('Continue at question 6').click());
    } else if (position < 10) {
      await learner.reachQuestion(() => learner.button('Next question').click());
    }
  }

  await learner.link('See your result').click();
  await expect(page.getByText('9 out of 10')).toBeVisible();
  await expect(learner.rows('Questions')).toHaveCount(10);
  await learner.expectAccessible();
  await learner.rows('Questions').nth(1).click();
  await expect(learner.heading('Skipped')).toBeVisible();

  await learner.visit('/history/quizzes');
  await expect(learner.rows('Your quizzes')).toHaveText([/^Mixed quizFinished.*9 \/ 10$/]);
});

test('going back, going on and reloading never reroll', async ({ learner, page }) => {
  await learner.startQuiz('Monomorphization quiz');
  const first = await learner.region('Program').innerText();
  const expectProgram = (text: string) =>
    expect(learner.region('Program')).toHaveText(text, { useInnerText: true });

  await page.goBack();
  await learner.reachQuestion(() => learner.button('Continue at question 1').click());
  await expectProgram(first);
  await page.reload();
  await expectProgram(first);

  await learner.answerRightly();
  await learner.reachQuestion(() => learner.button('Next question').click());
  const second = await learner.region('Program').innerText();
  await page.goBack();
  await expect(learner.heading('Correct')).toBeVisible();
  await expectProgram(first);
  await learner.reachQuestion(() => learner.button('Next question').click());
  await expectProgram(second);
});

test('a quiz on one topic is named for it', async ({ learner, page }) => {
  await learner.startQuiz('Erasure quiz');
  await expect(learner.heading('Java program')).toBeVisible();
  await expect(page.getByText('Question 1 of 10 · Erasure · Level 1')).toBeVisible();
  await learner.link('History').click();
  await expect(learner.rows('Your questions')).toHaveText([/Erasure · Level 1/]);
  await learner.link('Quizzes').click();
  await expect(learner.rows('Your quizzes')).toHaveText([/^Erasure quiz0 of 10 answered/]);
});

test('a long history comes in pages', async ({ learner, page }) => {
  await learner.practise();
  for (let count = 0; count < 21; count++) {
    const drill = { kind: 'type', id: 'mono-instances', level: 1 };
    await page.request.post(`${learner.server.origin}/api/trpc/practice.start`, {
      data: { requestId: crypto.randomUUID(), drill },
    });
  }
  const oldest = page.url();
  await learner.link('History').click();
  await expect(learner.rows('Your questions')).toHaveCount(20);
  await learner.expectAccessible();
  await learner.link('Older').click();
  await expect(learner.rows('Your questions')).toHaveCount(2);
  await learner.rows('Your questions').last().click();
  await expect(page).toHaveURL(oldest);
});
