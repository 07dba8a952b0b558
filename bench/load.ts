/** Exam day, over HTTP on loopback, on servers that the benchmark starts and ends itself. */
import { join } from 'node:path';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../server/installation';
import { seedCourse } from './live/course';
import { withServer, type LiveOptions } from './live/server';
import { holds, printRush, printSaveCost, printSitting } from './load/report';
import { rush } from './load/rush';
import { saveCost } from './load/save-cost';
import { EXAM_DAY } from './load/scale';
import { examDay, sitAndHandIn } from './load/sitting';

const BASELINE_SERVER = join(PACKAGE_ROOT, 'dist', 'bench-server.js');
/** The search for the largest class halves this range, down to `step`. */
const SEARCH = { low: 1000, high: 5000, step: 500 };
const LEGEND =
  '\nHere a pair of times is the median and the 95th percentile, and % is of one core.';

/** Not `DATABASE_URL`, which may name a database that matters: the benchmark leaves its courses there. */
function serverOptions(): LiveOptions {
  const DATABASE_URL = z.url().optional().parse(process.env.BENCH_DATABASE_URL);
  return DATABASE_URL ? { env: { DATABASE_URL } } : {};
}

export async function measureLoad(): Promise<void> {
  console.log(LEGEND);
  const options = serverOptions();
  const command = [process.execPath, BASELINE_SERVER] as const;
  printSaveCost(await withServer({ ...options, command }, (server) => saveCost(server, EXAM_DAY)));
  printRush(EXAM_DAY.classSize, await withServer(options, (server) => rush(server, EXAM_DAY)));
  printSitting(EXAM_DAY.learners, await withServer(options, (server) => examDay(server, EXAM_DAY)));
}

export async function measureCapacity(): Promise<void> {
  console.log(LEGEND);
  let [held, failed] = [0, SEARCH.high + SEARCH.step];
  for (let low = SEARCH.low; failed - low > SEARCH.step;) {
    const learners = Math.round((low + failed) / 2 / SEARCH.step) * SEARCH.step;
    const parts = await withServer(serverOptions(), async (server) =>
      sitAndHandIn(server, await seedCourse(server, learners), EXAM_DAY, null),
    );
    printSitting(learners, parts);
    if (parts.every(holds)) held = low = learners;
    else failed = learners;
  }
  console.log(held > 0 ? `The largest class that held is ${held}.` : `Not even ${failed} held.`);
}
