import { SAMPLED_TYPES } from './sample';
import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';
import { marked, recordTraffic } from './support/secrets';

for (const type of SAMPLED_TYPES) {
  test(`${type} sends no secret before grading`, async ({ learner, page, server }) => {
    const traffic = await recordTraffic(page);
    const sent = () => traffic.map(({ body }) => body).join('\n');
    await learner.practise(type, 2);
    const { attemptId: id, variant } = learner;
    server.execute(
      'UPDATE Variant SET body = ? WHERE id = (SELECT variantId FROM Attempt WHERE id = ?)',
      JSON.stringify(marked(variant)),
      id,
    );

    const beforeMarking = traffic.length;
    await page.reload();
    await learner.link('History').click();
    await expect(learner.heading('History')).toBeVisible();
    await learner.reachQuestion(() => learner.rows('Your questions').click());
    const statuses = await page.evaluate(async (id) => {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ id, symbol: 0, text: '' }),
      };
      const call = (name: string) => fetch(`/api/trpc/attempts.${name}`, request);
      return (await Promise.all(['submit', 'get', 'run', 'assembly'].map(call))).map(
        ({ status }) => status,
      );
    }, id);
    expect(statuses).toEqual([200, 200, 403, 403]);

    for (const kind of ['text/html', 'text/x-component']) {
      const pages = traffic
        .slice(beforeMarking)
        .filter(
          ({ type, body }) => type.includes(kind) && body.includes(variant.prompt.input.label),
        );
      expect(pages, `a recorded ${kind} response`).not.toEqual([]);
    }
    expect(sent()).not.toContain('SECRET-');

    await learner.skip();
    expect(sent()).toContain('SECRET-ANSWER');
    expect(sent()).toContain('SECRET-STEP');
    expect(sent()).toContain('SECRET-TRANSLATION');
    expect(sent()).toContain('SECRET-TREE');
    expect(sent()).not.toContain('SECRET-KEY');
    expect(sent()).not.toContain(String(variant.seed));
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}

test('another visitor finds nothing at a question’s address', async ({
  learner,
  browser,
  server,
}) => {
  await learner.startQuiz();
  await learner.skip();
  const [quiz] = server.query('SELECT quizId FROM Attempt WHERE id = ?', learner.attemptId);

  const other = new Learner(await browser.newPage(), server);
  await other.practise();
  for (const path of [`/questions/${learner.attemptId}`, `/quizzes/${quiz?.quizId}`, '/no/such']) {
    expect((await other.visit(path))?.status()).toBe(404);
    await expect(other.heading('Nothing here')).toBeVisible();
  }
  await other.expectAccessible();
  await other.page.close();
});
