import { expect, test } from './support/fixtures';

test('a visitor reads a lesson, practises in it, and goes on', async ({ page, learner }) => {
  await learner.visit('/lessons');
  await learner.link('Begin with Foundations').click();

  await test.step('a prediction hides its answer until it is made', async () => {
    const exercise = page.getByRole('group', { name: 'Predict' }).first();
    await expect(exercise.getByRole('button', { name: 'Reveal' })).toBeEnabled();
    await expect(exercise.getByRole('table')).toHaveCount(0);
    await exercise.getByRole('textbox').fill('three');
    await page.keyboard.press('Enter');
    await expect(exercise).toContainText('You predicted: three');
    await expect(exercise.getByRole('table')).toContainText('<bool, u8>');
    expect(await page.context().cookies()).toEqual([]);
  });

  await test.step('the page is accessible on a phone', async () => {
    const desktop = page.viewportSize();
    await page.setViewportSize({ width: 375, height: 700 });
    await learner.expectAccessible();
    await page.setViewportSize(desktop);
  });

  await learner.button('Mark as read and go on').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Monomorphization');

  await test.step('questions are answered in place, one at a time', async () => {
    await page.getByRole('navigation', { name: 'Contents' }).getByRole('link').last().click();
    const starts = page.getByRole('button', { name: /^Try one/ });
    await starts.first().click();
    await expect(learner.button('Submit')).toBeEnabled();
    const id = new URL(page.url()).searchParams.get('question');
    await page.keyboard.type(learner.server.variantOf(id).answer);
    await page.keyboard.press('Control+Enter');
    await expect(learner.heading('Correct')).toBeInViewport();

    await starts.last().click();
    await expect(learner.button('Submit')).toBeEnabled();
    await expect(learner.heading('Correct')).toHaveCount(0);
    await expect(learner.region('Program')).toBeInViewport();
  });

  await expect(learner.link('Review: C++ templates')).toHaveAttribute(
    'href',
    '/review/session?tag=templates',
  );
  const shared = page.url();
  await learner.visit('/lessons');
  await expect(learner.rows('Lessons').first()).toContainText('Read');
  await expect(learner.link('Go on with Monomorphization')).toBeVisible();

  await test.step('an address with somebody else’s question still shows the lesson', async () => {
    const response = await page.request.get(shared.replace(/question=\w+/, 'question=other'));
    expect(response.status()).toBe(200);
    expect((await page.request.get(`${learner.server.origin}/lessons/cooking`)).status()).toBe(404);
  });
});
