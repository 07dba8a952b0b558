import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { ANSWER_LIMIT_BYTES, questionTypes } from '@/content';
import { attemptSchema } from '../attempts/schemas';
import { log } from '../log';
import { openSite, refusal, times, Visitor } from './support/site';

const site = await openSite();

describe.each(questionTypes)('$id', ({ id: type }) => {
  test('shows only the question until it is answered, then the frozen explanation', async () => {
    const visitor = await site.guest();
    const { api, received } = visitor;
    const id = await visitor.practise(type, 2);
    const variant = await site.variantOf(id);

    expect(await api.attempts.get.query({ id })).toEqual({
      state: 'open',
      id,
      type,
      title: expect.any(String),
      topic: expect.any(String),
      level: 2,
      language: variant.language,
      source: variant.source,
      prompt: variant.prompt,
      keptIn: 'attempts',
      quiz: null,
      cardId: null,
      mixedTopic: null,
    });
    await api.history.questions.query({ page: 1 });
    await expect(api.attempts.run.mutate({ id })).rejects.toMatchObject(refusal('FORBIDDEN'));
    await expect(api.attempts.assembly.query({ id, symbol: 0 })).rejects.toMatchObject(
      refusal('FORBIDDEN'),
    );

    await api.attempts.submit.mutate({ id, text: variant.answer });
    expect(await api.attempts.get.query({ id })).toMatchObject({
      status: 'correct',
      score: 1,
      rightAnswer: variant.answer,
      explanation: variant.explanation,
    });
    expect(received.join()).not.toContain(String(variant.seed));
  });
});

test('the output schema drops a secret that is passed to it by mistake', async () => {
  const visitor = await site.guest();
  const id = await visitor.practise();
  const open = await visitor.api.attempts.get.query({ id });
  const careless = { ...(await site.variantOf(id)), ...open, rightAnswer: 'u8' };
  expect(attemptSchema.parse(careless)).toEqual(open);
});

test('an unexpected error does not tell the browser what it was', async () => {
  const visitor = await site.guest();
  const id = await visitor.practise();
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  await site.db.attempt.update({
    where: { id },
    data: { variant: { update: { body: 'secret' } } },
  });
  await expect(visitor.api.attempts.get.query({ id })).rejects.toThrow('failed on the server');
  expect(visitor.received.at(-1)).not.toMatch(/secret|stack/);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('nobody else can read, answer or run an attempt', async () => {
  const [owner, other] = await Promise.all([site.guest(), site.guest()]);
  const [open, graded] = [await owner.practise(), await owner.practise()];
  await owner.api.attempts.giveUp.mutate({ id: graded, text: '' });

  for (const [{ api }, code] of [
    [other, 'NOT_FOUND'],
    [new Visitor(site.origin), 'UNAUTHORIZED'],
  ] as const) {
    for (const request of [
      () => api.attempts.get.query({ id: graded }),
      () => api.attempts.submit.mutate({ id: open, text: 'u8' }),
      () => api.attempts.giveUp.mutate({ id: open, text: '' }),
      () => api.attempts.run.mutate({ id: graded }),
      () => api.attempts.assembly.query({ id: graded, symbol: 0 }),
    ]) {
      await expect(request()).rejects.toMatchObject(refusal(code));
    }
  }
  expect(await other.history()).toEqual([]);
  expect(await owner.api.attempts.get.query({ id: open })).toMatchObject({ state: 'open' });
});

describe('starting', () => {
  const drill = { kind: 'topic', id: 'monomorphization', level: 1 } as const;

  test('a repeated request serves one variant, even concurrently', async () => {
    const visitor = await site.guest();
    const variantsBefore = await site.db.variant.count();
    const requestId = randomUUID();
    const start = () => visitor.api.practice.start.mutate({ requestId, drill });
    const ids = [...(await times(6, start)), await start()].map(({ attemptId }) => attemptId);
    expect([...new Set(ids)]).toEqual(await visitor.history());
    expect(await site.db.variant.count()).toBe(variantsBefore + 1);
  });

  test('the request id decides neither the owner nor the seed', async () => {
    const requestId = randomUUID();
    const seeds = await times(2, async () => {
      const { api } = await site.guest();
      const { attemptId } = await api.practice.start.mutate({ requestId, drill });
      expect(await api.attempts.get.query({ id: attemptId })).toMatchObject({
        mixedTopic: drill.id,
      });
      return (await site.variantOf(attemptId)).seed;
    });
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  test('an unknown type is refused in words', async () => {
    const visitor = await site.guest();
    await expect(visitor.practise('no-such')).rejects.toThrow('There is no such question type.');
  });
});

describe('answering', () => {
  test('of concurrent different answers exactly one is kept', async () => {
    const visitor = await site.guest();
    const id = await visitor.practise();
    const answers = ['u8', 'u16', 'u32', 'u64', 'i8', 'i16', 'i32', 'i64'];
    const receipts = await Promise.all(
      answers.map((text) => visitor.api.attempts.submit.mutate({ id, text })),
    );
    const kept = answers.filter((_, index) => receipts[index]?.outcome === 'recorded');
    expect(kept).toHaveLength(1);
    expect(await visitor.api.attempts.get.query({ id })).toMatchObject({ typed: kept[0] });
  });

  test('a repeat of the answer is acknowledged, and a second try changes nothing', async () => {
    const visitor = await site.guest();
    const { submit } = visitor.api.attempts;
    const id = await visitor.practise();
    const receipts = await times(4, () => submit.mutate({ id, text: 'i128' }));
    expect(receipts).toEqual(Array(4).fill({ outcome: 'recorded' }));

    const row = await site.db.attempt.findUnique({ where: { id } });
    const { answer } = await site.variantOf(id);
    expect(await submit.mutate({ id, text: answer })).toEqual({ outcome: 'too-late' });
    expect(await site.db.attempt.findUnique({ where: { id } })).toEqual(row);
    expect(await visitor.api.practice.tally.query()).toEqual([
      { type: 'mono-instances', answered: 1, correct: 0 },
    ]);
  });

  test('an unreadable or oversized answer costs no attempt', async () => {
    const visitor = await site.guest();
    const { submit, get } = visitor.api.attempts;
    const id = await visitor.practise();
    for (const text of ['', 'Vec<<']) {
      expect(await submit.mutate({ id, text })).toMatchObject({ outcome: 'unreadable' });
    }
    await expect(submit.mutate({ id, text: 'é'.repeat(ANSWER_LIMIT_BYTES) })).rejects.toThrow(
      'The answer is longer than the limit of 10 KB.',
    );
    await submit.mutate({ id, text: (await site.variantOf(id)).answer });
    expect(await get.query({ id })).toMatchObject({ status: 'correct' });
  });

  test('skipping keeps what was typed, less what no database can store', async () => {
    const visitor = await site.guest();
    const id = await visitor.practise();
    await visitor.api.attempts.giveUp.mutate({ id, text: "<b>'ü🦀\0\ud800" });
    expect(await visitor.api.attempts.get.query({ id })).toMatchObject({
      status: 'skipped',
      score: 0,
      typed: "<b>'ü🦀",
    });
  });
});

describe('running', () => {
  test('gives a Java program’s uncaught exception as its result, with the counts', async () => {
    const source = `class Main {
      public static void main(String[] args) {
        Object number = 1000;
        String word = (String) number;
      }
    }`;
    expect(await site.compute.run('tester', 'execute', { language: 'java', source })).toMatchObject(
      {
        built: true,
        run: {
          outcome: 'failed',
          stderr: expect.stringMatching(/ClassCastException.*Main\.java:4/s),
          counts: { casts: 1, boxes: 1 },
        },
      },
    );
  });

  test('gives the output that was the key, and the symbols with their assembly', async () => {
    const visitor = await site.guest();
    const { giveUp, run, assembly } = visitor.api.attempts;
    const id = await visitor.practise('mono-output');
    await giveUp.mutate({ id, text: '' });

    const execution = await run.mutate({ id });
    if (!execution.built) throw new Error(execution.diagnostic);
    expect(execution.run?.outcome).toBe('finished');
    expect(execution.run?.stdout.trim()).toBe((await site.variantOf(id)).answer.trim());
    const origins = new Set(execution.symbols.map(({ origin }) => origin));
    expect([...origins][0]).toBe('program');

    const symbol = execution.symbols.findIndex(({ name }) => name === 'main');
    expect(await assembly.query({ id, symbol })).toMatch(/\bcall\b/);
    await expect(assembly.query({ id, symbol: execution.symbols.length })).rejects.toMatchObject(
      refusal('NOT_FOUND'),
    );
  });

  test('gives the diagnostic of a program that does not build', async () => {
    const source = `fn nest<T>(x: T, n: u32) { if n > 0 { nest((x,), n - 1) } }
fn main() { nest(1u8, 2) }`;
    const execution = await site.compute.run('tester', 'execute', { language: 'rust', source });
    expect(execution).toEqual({
      built: false,
      diagnostic: expect.stringMatching(/^error: .*--> main\.rs:1:.*\^\^\^/s),
    });
  });
});

test('history is paged, newest first', async () => {
  const visitor = await site.guest();
  const ids: string[] = [];
  for (let count = 0; count < 23; count++) ids.unshift(await visitor.practise());
  const page = (page: number) => visitor.api.history.questions.query({ page });
  const [first, second] = [await page(1), await page(2)];
  expect(first).toMatchObject({ page: 1, pages: 2, items: { length: 20 } });
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
  expect(await page(99)).toEqual(second);
});
