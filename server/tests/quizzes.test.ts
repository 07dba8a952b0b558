import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { questionTypes, topics } from '@/content';
import { TRPCError } from '@trpc/server';
import { topicOf } from '../catalog/catalog';
import { drawPlan } from '../quizzes/plan';
import { openSite, refusal, times } from './support/site';

const site = await openSite();

test('a plan has ten questions of mixed types and rising level', () => {
  const plans = Array.from({ length: 200 }, () => drawPlan());
  for (const plan of plans) {
    const levels = plan.map(({ level }) => level);
    expect(levels).toHaveLength(10);
    expect(levels).toEqual(levels.toSorted());
    expect(new Set(levels)).toEqual(new Set([1, 2, 3]));
    expect(new Set(plan.map(({ type }) => type)).size).toBe(Math.min(10, questionTypes.length));
    const perTopic = topics.map(
      (topic) => plan.filter(({ type }) => topicOf(type) === topic).length,
    );
    expect(Math.max(...perTopic) - Math.min(...perTopic)).toBeLessThanOrEqual(1);
    expect(plan.filter(({ type }, index) => type === plan[index - 1]?.type)).toEqual([]);
  }
  expect(new Set(plans.map(([first]) => first?.type)).size).toBe(questionTypes.length);
});

test.each(topics)('a quiz on $id has all of its types and no other', async ({ id, title }) => {
  const types = questionTypes.filter(({ topic }) => topic === id).map((type) => type.id);
  expect(new Set(drawPlan(id).map(({ type }) => type))).toEqual(new Set(types));

  const { quizzes } = (await site.guest()).api;
  await quizzes.start.mutate({ requestId: randomUUID(), topic: id });
  const quiz = await quizzes.inProgress.query();
  expect(quiz?.topic).toEqual({ id, title });
  expect(quiz?.questions).toMatchObject([{ topic: title }]);
});

test('there is no quiz on an unknown topic', async () => {
  const { quizzes } = (await site.guest()).api;
  await expect(
    quizzes.start.mutate({ requestId: randomUUID(), topic: 'macros' }),
  ).rejects.toMatchObject(refusal('BAD_REQUEST'));
});

test('a quiz is resumable until its tenth answer, and adds up its scores', async () => {
  const visitor = await site.guest();
  const { quizzes, attempts, history } = visitor.api;
  const { quizId: id } = await visitor.startQuiz();

  for (let position = 1; position <= 10; position++) {
    expect(await quizzes.inProgress.query()).toMatchObject({ id, answered: position - 1 });
    const { attemptId } = await quizzes.open.mutate({ id, position });
    const answer = { id: attemptId, text: (await site.variantOf(attemptId)).answer };
    await (position <= 7 ? attempts.submit : attempts.giveUp).mutate(answer);
  }

  const quiz = await quizzes.get.query({ id });
  expect(quiz).toMatchObject({ topic: null, length: 10, answered: 10, points: 7 });
  expect(await quizzes.inProgress.query()).toBeNull();
  expect((await history.quizzes.query({ page: 1 })).items).toEqual([quiz]);
  await expect(quizzes.open.mutate({ id, position: 11 })).rejects.toThrow('no question 11');
});

test('concurrent starts make one quiz, and concurrent moves one next question', async () => {
  const visitor = await site.guest();
  const { quizzes, attempts, history } = visitor.api;
  const requestId = randomUUID();
  await times(5, () => quizzes.start.mutate({ requestId }));
  const { items } = await history.quizzes.query({ page: 1 });
  expect(items).toMatchObject([{ questions: [{ position: 1 }] }]);

  const [first = ''] = await visitor.history();
  await attempts.giveUp.mutate({ id: first, text: '' });
  const served = await times(5, () => quizzes.open.mutate({ id: items[0]?.id ?? '', position: 2 }));
  expect(await visitor.history()).toEqual([...new Set(served.map((s) => s.attemptId)), first]);
});

test('a question opens only after the one before it, and only to its owner', async () => {
  const [owner, other] = await Promise.all([site.guest(), site.guest()]);
  const { quizId: id } = await owner.startQuiz();
  for (const position of [2, 3]) {
    await expect(owner.api.quizzes.open.mutate({ id, position })).rejects.toMatchObject(
      refusal('FORBIDDEN'),
    );
  }
  await expect(other.api.quizzes.get.query({ id })).rejects.toMatchObject(refusal('NOT_FOUND'));
  await expect(other.api.quizzes.open.mutate({ id, position: 1 })).rejects.toMatchObject(
    refusal('NOT_FOUND'),
  );
});

test('a start that the pool refuses leaves no quiz behind', async () => {
  const visitor = await site.guest();
  const busy = new TRPCError({ code: 'SERVICE_UNAVAILABLE', message: 'busy' });
  vi.spyOn(site.compute, 'run').mockRejectedValueOnce(busy);
  await expect(visitor.startQuiz()).rejects.toThrow('busy');
  expect((await visitor.api.history.quizzes.query({ page: 1 })).items).toEqual([]);
});
