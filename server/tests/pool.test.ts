import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ComputePool, POOL_LIMITS, type PoolLimits } from '../compute/pool';
import { afterwards, scratchFolder } from './support/scratch';

/** Each job resolves to the id of the thread that did it. */
function unrulyPool(limits: Partial<PoolLimits> = {}) {
  const worker = join(import.meta.dirname, 'support', 'unruly-worker.js');
  const pool = new ComputePool(worker, { ...POOL_LIMITS, threads: 1, ...limits });
  afterwards(() => pool.close());
  return (source: string, user = 'one') => pool.run(user, 'execute', { language: 'rust', source });
}

test.each([
  ['is stuck', 'spin', { jobSeconds: 1 }, /stopped after 1 seconds/],
  ['exits', 'exit', {}, /was interrupted/],
  ['exits, in a pool that keeps none ready,', 'exit', { readyThreads: 0 }, /was interrupted/],
  ['runs out of memory', 'hoard', { workerHeapMb: 32 }, /memory limit/],
])('a worker that %s is replaced, and the queue behind it is served', async (...row) => {
  const [, fault, limits, message] = row;
  const run = unrulyPool(limits);
  const thread = await run('fine');
  const [failing, waiting] = [run(fault), run('fine')];
  await expect(failing).rejects.toThrow(message);
  expect(await waiting).not.toBe(thread);
});

test('jobs fail, and do not wait for ever, if no worker can start', async () => {
  const worker = join(scratchFolder(), 'worker.mjs');
  writeFileSync(worker, 'process.exit(1);');
  const pool = new ComputePool(worker, { ...POOL_LIMITS, threads: 1, readyThreads: 0 });
  afterwards(() => pool.close());
  const run = () => pool.run('one', 'execute', { language: 'rust', source: 'fine' });
  await expect(run()).rejects.toThrow(/was interrupted/);
  writeFileSync(worker, 'export default () => 7;');
  expect(await run()).toBe(7);
});

test('a job that throws fails alone', async () => {
  const run = unrulyPool();
  const thread = await run('fine');
  await expect(run('throw')).rejects.toThrow('a bug in the compiler');
  expect(await run('fine')).toBe(thread);
});

test('a full queue refuses, and then drains', async () => {
  const run = unrulyPool({ queue: 2 });
  const results = await Promise.allSettled([1, 2, 3, 4].map((user) => run('fine', `${user}`)));
  expect(results).toMatchObject([
    ...Array(3).fill({ status: 'fulfilled' }),
    { reason: { code: 'SERVICE_UNAVAILABLE' } },
  ]);
  expect(await run('fine')).toBeTypeOf('number');
});

test('a user past their allowance is refused, and nobody else', async () => {
  const run = unrulyPool({ jobsPerUserPerMinute: 2 });
  const results = await Promise.allSettled([run('a'), run('b'), run('c'), run('d', 'two')]);
  expect(results).toMatchObject([
    { status: 'fulfilled' },
    { status: 'fulfilled' },
    { reason: { code: 'TOO_MANY_REQUESTS' } },
    { status: 'fulfilled' },
  ]);
});
