/**
 * Publishing a set, until every variant is stored. Meanwhile a
 * learner keeps opening a page and asking for a practice question, as they did before it began.
 */
import { randomUUID } from 'node:crypto';
import type { Database } from '../server/db/database';
import { Browser } from './live/browser';
import { seedCourse } from './live/course';
import { draftSet, publishSet } from './live/publishing';
import { withServer, type LiveServer } from './live/server';
import { summary } from './statistics';

const CLASS = 300;
const TARGET_SECONDS = 20;
const TARGET_RATIO = 12;
const PROBE_EVERY_MS = 1000;
const IDLE_PROBES = 15;

interface Waits {
  readonly page: number[];
  readonly question: number[];
}

async function probe(browser: Browser, waits: Waits): Promise<void> {
  const drill = { kind: 'type', id: 'erasure-bound', level: 1 } as const;
  const start = performance.now();
  await browser.open('/practice');
  const opened = performance.now();
  await browser.api.practice.start.mutate({ requestId: randomUUID(), drill });
  waits.page.push(opened - start);
  waits.question.push(performance.now() - opened);
}

async function publishFor(
  server: LiveServer,
  db: Database,
  size: number,
): Promise<Record<string, string | number>> {
  const { courseId, instructor } = await seedCourse(server, size);
  const browser = new Browser(server, instructor.cookie);
  const setId = await draftSet(browser, courseId);
  const [idle, busy] = [
    { page: [], question: [] },
    { page: [], question: [] },
  ] as [Waits, Waits];
  while (idle.page.length < IDLE_PROBES) await probe(browser, idle);

  const start = performance.now();
  let probeAt = start;
  await publishSet(browser, db, setId, async () => {
    if (performance.now() < probeAt) return;
    probeAt = performance.now() + PROBE_EVERY_MS;
    await probe(browser, busy);
  });
  const seconds = (performance.now() - start) / 1000;
  const { made, wanted, repeated } = await browser.api.sets.generation.query({ setId });
  browser.close();
  if (made !== wanted) throw new Error(`only ${made} of ${wanted} variants were made`);
  return {
    seconds: Number(seconds.toFixed(1)),
    repeated,
    'page before, ms': summary(idle.page),
    'page during, ms': summary(busy.page),
    'question before, ms': summary(idle.question),
    'question during, ms': summary(busy.question),
  };
}

export function measureProblemSet(): Promise<void> {
  const targets = `${TARGET_SECONDS} s, and ${TARGET_RATIO} times that for ten times the class`;
  console.log(`\nA set of 10 questions. The targets are ${targets}.`);
  return withServer({}, (server) =>
    server.withDatabase(async (db) => {
      const first = await publishFor(server, db, CLASS);
      const second = await publishFor(server, db, CLASS);
      const large = await publishFor(server, db, 10 * CLASS);
      console.table({
        [`${CLASS} learners, new server`]: first,
        [`${CLASS} learners, warm`]: second,
        [`${10 * CLASS} learners, warm`]: large,
      });
      const ratio = Number(large.seconds) / Number(second.seconds);
      console.log(`Ten times the class took ${ratio.toFixed(1)} times as long.`);
    }),
  );
}
