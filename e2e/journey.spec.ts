import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';

test('a visitor answers, steps through, runs, and finds it all after a crash', async ({
  page,
  ownServer,
}) => {
  const learner = new Learner(page, ownServer);

  await test.step('looking around creates nothing', async () => {
    for (const path of ['/', '/practice', '/history', '/history/quizzes', '/sign-in']) {
      await learner.visit(path);
      await learner.expectAccessible();
    }
    expect(ownServer.query('SELECT id FROM User')).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
  });

  await learner.practise('mono-instances');
  const { answer, explanation } = learner.variant;

  await test.step('the answer is echoed and graded, from the keyboard', async () => {
    await expect(learner.field).toBeFocused();
    await page.keyboard.insertText(`  ${answer.replaceAll(', ', ' ,\n')} `);
    await expect(page.getByRole('status')).toHaveText(`Read as ${answer}`);
    await page.keyboard.press('Control+Enter');
    await expect(learner.heading('Correct')).toBeFocused();
  });

  await test.step('each step lights its lines and shows its worklist', async () => {
    const panel = learner.region('Explanation');
    const labels = explanation.graph?.nodes.map(({ label }) => label) ?? [];
    await expect(panel.getByRole('img').locator('[data-state]')).toHaveText(labels);
    for (const [index, { lines, worklist }] of explanation.steps.entries()) {
      await expect(panel).toContainText(`Step ${index + 1} of ${explanation.steps.length}`);
      await expect(learner.region('Program').locator('[data-lit]')).toHaveText(
        [...new Set(lines)].sort((a, b) => a - b).map(String),
      );
      await expect(panel.locator('dt:text("Worklist") + dd code')).toHaveText(
        worklist?.waiting.map((node) => labels[node] ?? '') ?? [],
      );
      await page.keyboard.press('ArrowRight');
    }
    await learner.button('Previous step').click();
    await expect(panel).toContainText(`Step ${explanation.steps.length - 1} of`);
    await panel.getByText('The graph as text').click();
    await expect(panel.getByRole('listitem')).toHaveCount(labels.length);
  });

  await test.step('the instance is in the executable', async () => {
    await learner.button('Run').click();
    await expect(learner.region('Executable')).toContainText(/Ran .*, and finished/);
    await expect(learner.region('Output')).not.toContainText('(no output)');
    const name = explanation.graph?.nodes.find(({ role }) => role === 'subject')?.label ?? '';
    await page
      .getByRole('group', { name: 'From the program' })
      .getByText(name, { exact: true })
      .click();
    await expect(learner.region('Assembly').getByRole('heading')).toHaveText(name);
    await expect(learner.region('Assembly')).toContainText(/\b(ret|jmp)\b/);
  });

  await test.step('history reopens it as it was', async () => {
    await page.reload();
    await expect(learner.button('Run')).toBeEnabled();
    const before = await page.getByRole('main').innerText();
    await ownServer.stop('SIGKILL');
    await ownServer.start();
    await learner.visit('/history');
    await learner.rows('Your questions').filter({ hasText: 'Correct' }).click();
    await expect(page.getByRole('main')).toHaveText(before, { useInnerText: true });
  });

  expect(await ownServer.stop()).toBe(0);
  expect(ownServer.errors).toBe('');
});
