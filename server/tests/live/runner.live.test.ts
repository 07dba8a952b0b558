/** A server loses a worker, a launcher or a program in the middle of a learner's run. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { COMMAND } from '@/bench/live/server';
import { afterwards } from '../support/scratch';
import { NODE, scratchServer } from './term';
import { until } from './until';

/** Slow enough to be caught. rustc's build of it prints `OUTPUT`. */
const SLOW_PROGRAM = `fn main() {
    println!("start");
    let mut x: u64 = 1;
    for _ in 0..20_000_000 { x = x * 48271 % 2147483647; }
    println!("{}", x);
}`;
const OUTPUT = 'start\n66941813\n';

const endWorkers = join(import.meta.dirname, 'end-workers.js');
const server = await scratchServer({
  command: [...NODE, '--import', endWorkers, COMMAND],
}).start();
const browser = new Browser(server);
afterwards(() => browser.close());
await browser.signIn();
const { attempts, practice } = browser.api;

async function answeredQuestion() {
  const drill = { kind: 'type', id: 'mono-instances', level: 1 } as const;
  const { attemptId: id } = await practice.start.mutate({ requestId: randomUUID(), drill });
  await attempts.giveUp.mutate({ id, text: 'my answer' });
  return id;
}

const id = await answeredQuestion();
await server.withDatabase(async (db) => {
  const { id, body } = await db.variant.findFirstOrThrow();
  const data = { body: JSON.stringify({ ...JSON.parse(body), source: SLOW_PROGRAM }) };
  await db.variant.update({ where: { id }, data });
});
const run = async () => (await attempts.run.mutate({ id })).run;
const FINISHED = { engine: 'native', outcome: 'finished', stdout: OUTPUT };

function childrenOf(pid: number) {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
      .filter(Boolean)
      .map(Number);
  } catch {
    return [];
  }
}

/** Stops the process where it is, and says whether it was still running by then. */
async function freeze(pid: number) {
  const state = () => /\) (\S)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1];
  try {
    process.kill(pid, 'SIGSTOP');
    return (await until(() => /[TZX]/.exec(state() ?? '')))[0] === 'T';
  } catch {
    return false;
  }
}

/** Its limits come after it has asked to die with its parent. */
function isConfined(pid: number) {
  try {
    return /^Max processes +0 /m.test(readFileSync(`/proc/${pid}/limits`, 'utf8'));
  } catch {
    return false;
  }
}

/** A run whose program is frozen, so that it cannot end before the test has struck. */
async function runInProgress() {
  // The first run of a worker also tries an empty program.
  await run();
  for (;;) {
    let isOver = false;
    const result = run().finally(() => (isOver = true));
    const find = () =>
      childrenOf(server.pid).flatMap((launcher) =>
        childrenOf(launcher)
          .filter(isConfined)
          .map((program) => ({ launcher, program })),
      )[0];
    const found = await until(() => find() ?? isOver);
    if (found !== true && (await freeze(found.program))) return { ...found, result };
    await result;
  }
}

afterEach(async () => {
  expect(await attempts.get.query({ id })).toMatchObject({ state: 'graded', typed: 'my answer' });
});

test.for(['program', 'launcher'] as const)(
  'a killed %s is started again, and the learner gets the whole output',
  async (victim) => {
    const running = await runInProgress();
    process.kill(running[victim], 'SIGKILL');
    expect(await running.result).toMatchObject(FINISHED);
  },
);

test('a killed worker is a clear error, takes its program with it, and is replaced', async () => {
  const { launcher, result } = await runInProgress();
  process.kill(server.pid, 'SIGUSR2');
  await expect(result).rejects.toThrow('The compiler was interrupted. Nothing is lost. Try again.');
  await until(() => childrenOf(launcher).length === 0);
  expect(await run()).toMatchObject(FINISHED);
  await answeredQuestion();
});

test('with no room for an executable, the interpreter stands in until there is', async () => {
  const limitLaunchers = (bytes: string) =>
    childrenOf(server.pid).forEach((pid) =>
      execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]),
    );
  const quick = { id: await answeredQuestion() };
  const runQuick = async () => (await attempts.run.mutate(quick)).run;
  const { stdout } = await runQuick();
  limitLaunchers('0');
  expect(await runQuick()).toMatchObject({ engine: 'interpreter', stdout });
  limitLaunchers('unlimited');
  expect(await runQuick()).toMatchObject({ engine: 'native', stdout });
});
