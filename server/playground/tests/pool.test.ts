import { getPriority } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { afterwards } from '../../tests/support/scratch';
import { PLAYGROUND_LIMITS, PlaygroundPool, type PlaygroundLimits } from '../pool';

/** A job's text is how long it claims to take, and its result is its thread's niceness. */
function unrulyPool(limits: Partial<PlaygroundLimits> = {}) {
  const worker = join(import.meta.dirname, '../../tests/support/unruly-worker.js');
  const pool = new PlaygroundPool(worker, { ...PLAYGROUND_LIMITS, threads: 1, ...limits });
  afterwards(() => pool.close());
  return (user: string, source = '1') => pool.run(user, 'check', { language: 'rust', source });
}

test('users take turns, however many jobs one of them sends', async () => {
  const run = unrulyPool();
  const served: string[] = [];
  await Promise.all([...'aaaabc'].map((user) => run(user).then(() => served.push(user))));
  expect(served.slice(3)).toEqual(['a', 'a', 'a']);
});

test('a user has only so many jobs waiting, and everybody together too', async () => {
  const run = unrulyPool({ jobsPerUserAtOnce: 2, queue: 1 });
  const [first, second, third, other, late] = await Promise.allSettled(
    [...'aaabc'].map((user) => run(user)),
  );
  expect([first, second, other]).toMatchObject(Array(3).fill({ status: 'fulfilled' }));
  expect(third).toMatchObject({ reason: { code: 'TOO_MANY_REQUESTS' } });
  expect(late).toMatchObject({ reason: { code: 'SERVICE_UNAVAILABLE' } });
  await run('c');
});

test('after slow programs, fewer jobs are let wait', async () => {
  const run = unrulyPool({ backlogSeconds: 1 });
  const admitted = async () =>
    (await Promise.allSettled([...'bcde'].map((user) => run(user)))).map(({ status }) => status);
  expect(await admitted()).not.toContain('rejected');
  await run('a', '9000');
  expect(await admitted()).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
});

test('slow programs use up their user’s time, and nobody else’s', async () => {
  const run = unrulyPool();
  await run('a', '29000');
  await run('a', '1500');
  await expect(run('a')).rejects.toThrow(/30 seconds for this minute. Try again in \d+ s/);
  await run('b');
});

test('a program that kills its worker gets a message, and is charged for it', async () => {
  const run = unrulyPool({ workerHeapMb: 32, secondsPerUserPerMinute: 20 });
  await expect(run('a', 'hoard')).rejects.toMatchObject({
    code: 'UNPROCESSABLE_CONTENT',
    message: 'The compiler was stopped at its memory limit of 32 MB.',
  });
  await expect(run('a')).rejects.toMatchObject({ code: 'TOO_MANY_REQUESTS' });
  await run('b');
});

test('the workers give way to the server, whose own priority stays', async () => {
  const before = getPriority();
  const { result } = await unrulyPool()('a');
  expect(result).toBe(process.platform === 'linux' ? Math.min(19, before + 5) : before);
  expect(getPriority()).toBe(before);
});
