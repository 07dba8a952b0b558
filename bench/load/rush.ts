/** A class that starts in the same second. */
import { seedCourse } from '../live/course';
import type { LiveServer } from '../live/server';
import { Hall } from './hall';
import { runPart, type Part } from './part';
import { spreadOver } from './recorder';
import type { Scale } from './scale';

const SECOND_MS = 1000;
/** For each learner, while the class gathers. */
const GATHERING_MS = 20;

/** Where each learner is when the second begins. */
const OUTSETS = {
  'at the Start button': null,
  'from the link, files cached': 'filled',
  'from the link, nothing cached': 'empty',
} as const;

export async function rush(server: LiveServer, { classSize, paper }: Scale): Promise<Part[]> {
  const course = await seedCourse(server, classSize);
  const parts: Part[] = [];
  for (const [name, cache] of Object.entries(OUTSETS)) {
    const hall = await Hall.open(server, course, paper);
    try {
      if (cache === null) {
        await spreadOver(classSize * GATHERING_MS, hall.examinees, (each) =>
          hall.arrive(each, 'empty'),
        );
      }
      const startAll = (): Promise<void> =>
        spreadOver(SECOND_MS, hall.examinees, (examinee, due) =>
          hall.recorder.time('first question', due, async () => {
            if (cache) await hall.arrive(examinee, cache);
            await hall.start(examinee);
          }),
        );
      parts.push(await runPart(name, hall, startAll));
    } finally {
      await hall.close();
    }
  }
  return parts;
}
