/** A save beside a bare call with one write. They take turns, one call at a time, so each has its own commit. */
import { Browser } from '../live/browser';
import { seedCourse, seedExam } from '../live/course';
import { Examinee } from '../live/examinee';
import type { LiveServer } from '../live/server';
import { median } from '../statistics';
import type { Scale } from './scale';
import { processorMs } from './usage';

const ROUNDS = 10;

export interface Cost {
  /** The median, from the request to its answer. */
  readonly elapsedMs: number;
  /** The mean of the server's processor time. */
  readonly processorMs: number;
}

interface Kind {
  call(text: string): Promise<void>;
  readonly times: number[];
  processorMs: number;
}

/** `server` runs `baseline-server.ts`. */
export async function saveCost(
  server: LiveServer,
  { calls }: Scale,
): Promise<Record<'save' | 'bare', Cost>> {
  const course = await seedCourse(server, 1);
  const [learner, nobody] = [new Browser(server, course.learners[0]?.cookie), new Browser(server)];
  const examinee = new Examinee(learner, await seedExam(server, course));
  await examinee.start();

  const kind = (
    browser: Browser,
    path: string,
    input: (text: string) => object,
    expected: string,
  ): Kind => ({
    call: async (text: string): Promise<void> => {
      const reply = await browser.post(`/api/trpc/${path}`, JSON.stringify(input(text)));
      if (!reply.text.includes(expected)) throw new Error(`${path} answered ${reply.text}`);
    },
    times: [],
    processorMs: 0,
  });
  const save = kind(learner, 'responses.save', (text) => examinee.type(0, text), '"saved"');
  const bare = kind(nobody, 'bare', (title) => ({ id: course.courseId, title }), '"count":1');

  // As many rounds again go before, to warm up.
  for (let round = -ROUNDS; round < ROUNDS; round++) {
    for (const each of [save, bare]) {
      const before = processorMs(server.pid);
      for (let call = 0; call < calls / ROUNDS; call++) {
        const start = performance.now();
        await each.call(`answer ${round} ${call}`);
        if (round >= 0) each.times.push(performance.now() - start);
      }
      if (round >= 0) each.processorMs += processorMs(server.pid) - before;
    }
  }
  for (const browser of [learner, nobody]) browser.close();
  const costOf = ({ times, processorMs }: Kind): Cost => ({
    elapsedMs: median(times),
    processorMs: processorMs / times.length,
  });
  return { save: costOf(save), bare: costOf(bare) };
}
