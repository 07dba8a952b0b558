/** A large class from its first page to its last grade. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Browser } from '../live/browser';
import { seedCourse, type Course } from '../live/course';
import { draftSet, publishSet } from '../live/publishing';
import type { LiveServer } from '../live/server';
import { floodPlayground, signInTogether } from './disturbances';
import { Hall } from './hall';
import { runPart, type Part } from './part';
import { spreadOver, until } from './recorder';
import type { Scale } from './scale';

function arriveAndStart(hall: Hall, { arrivalMs }: Scale): Promise<void> {
  return spreadOver(arrivalMs, hall.examinees, (examinee, due) =>
    hall.recorder.time('first question', due, async () => {
      await hall.arrive(examinee, 'empty');
      await hall.start(examinee);
    }),
  );
}

/** With `others`, who are in another course, the exam is disturbed by a flood and by their signing in. */
export async function sitAndHandIn(
  server: LiveServer,
  course: Course,
  scale: Scale,
  others: Course | null,
): Promise<Part[]> {
  const hall = await Hall.open(server, course, scale.paper);
  try {
    await hall.fillIn();
    const parts = [
      await runPart('arriving', hall, () => arriveAndStart(hall, scale)),
      await runPart('writing', hall, () => sleep(scale.partMs)),
    ];
    if (others) {
      const { learners } = others;
      parts.push(
        await runPart('playground flood', hall, () => floodPlayground(hall, learners, scale)),
        await runPart('class signing in', hall, () => signInTogether(hall, learners)),
      );
    }
    const handIn = (): Promise<void> =>
      hall.finish(scale.endingMs, async (examinee, due) => {
        await hall.recorder.time('hand-in', due, () => examinee.handIn());
        await hall.askClock(examinee);
      });
    parts.push(await runPart('all hand in', hall, handIn));
    await hall.audit();
    return parts;
  } finally {
    await hall.close();
  }
}

/** Once all have started, their end is brought forward. It lasts until every page shows that. */
export async function runOutOfTime(
  server: LiveServer,
  course: Course,
  scale: Scale,
): Promise<Part> {
  const hall = await Hall.open(server, course, scale.paper);
  try {
    await hall.fillIn();
    await spreadOver(scale.partMs, hall.examinees, (examinee) => hall.start(examinee));
    const [end, endsAt] = [performance.now() + scale.partMs, new Date(Date.now() + scale.partMs)];
    await server.withDatabase((db) =>
      db.paper.updateMany({ where: { setId: hall.setId }, data: { endsAt } }),
    );
    await until(end - scale.endingMs);
    const { errors } = hall.recorder;
    const part = await runPart('time runs out', hall, async () => {
      await hall.finish(scale.endingMs);
      await hall.waitForPages();
    });
    await hall.audit();
    part.recorder.errors.push(...errors);
    return part;
  } finally {
    await hall.close();
  }
}

/** The exam itself is written into the database, but a server that had made it would have warm workers. */
async function warmWorkers(server: LiveServer, { courseId, instructor }: Course): Promise<void> {
  const browser = new Browser(server, instructor.cookie);
  const setId = await draftSet(browser, courseId);
  await server.withDatabase((db) => publishSet(browser, db, setId));
  browser.close();
}

export async function examDay(server: LiveServer, scale: Scale): Promise<Part[]> {
  const course = await seedCourse(server, scale.learners);
  const others = await seedCourse(server, scale.classSize);
  await warmWorkers(server, others);
  const parts = await sitAndHandIn(server, course, scale, others);
  return [...parts, await runOutOfTime(server, course, scale)];
}
