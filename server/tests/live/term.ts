/** A course with an exam, homework and open practice questions, for a `Cohort` to work through. */
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { seedCourse, seedExam } from '@/bench/live/course';
import { COMMAND, LiveServer, type LiveOptions } from '@/bench/live/server';
import { withSqlite } from '../../db/direct';
import { snapshotSqlite } from '../../db/files';
import { migrate } from '../../db/migrate';
import { MIGRATIONS_FOLDER } from '../../installation';
import { afterwards } from '../support/scratch';

/** How many learners there are for the exam, the homework, practice and cards. */
const LINES = [150, 50, 20, 2];
const QUESTIONS = { exam: 2, homework: 8, practice: 50 };
const plan = (count: number) => ({ types: Array<string>(count).fill('erasure-boxing') });

export type Term = Awaited<ReturnType<typeof seedTerm>>;

/** A server that lives for seconds spends a third of its CPU on optimising code, to no avail. */
export const NODE = [process.execPath, '--no-opt', '--liftoff-only'] as const;

/** It is killed and deleted after the test file. */
export function scratchServer(options: LiveOptions = {}) {
  const server = new LiveServer({ command: [...NODE, COMMAND], ...options });
  afterwards(() => server.remove());
  return server;
}

/** A server that is not yet started, with several times more work than a test gets through. */
export async function prepareTerm(options: LiveOptions = {}) {
  // libsql lets go of a file only when it collects its garbage, so the seeding has a file of its own.
  const [seeded, server] = [scratchServer(options), scratchServer(options)];
  const term = await seedTerm(seeded);
  const { database } = seeded.settings;
  if (database.dialect === 'sqlite') {
    withSqlite(database.file, (db) => snapshotSqlite(db, join(server.data, 'specimen.db')));
  }
  copyFileSync(join(seeded.data, 'secret'), join(server.data, 'secret'));
  return { server, term };
}

async function seedTerm(server: LiveServer) {
  await migrate(server.settings.database, MIGRATIONS_FOLDER);
  const course = await seedCourse(
    server,
    LINES.reduce((sum, count) => sum + count),
  );
  const everyone = [...course.learners];
  const [examinees, homeworkers, practisers, reviewers] = LINES.map((count) =>
    everyone.splice(0, count),
  );
  const examId = await seedExam(server, { ...course, learners: examinees }, plan(QUESTIONS.exam));
  const homeworkId = await seedExam(
    server,
    { ...course, learners: homeworkers },
    plan(QUESTIONS.homework),
  );

  return server.withDatabase(async (db) => {
    const data = { kind: 'homework', limitMinutes: null };
    await db.problemSet.update({ where: { id: homeworkId }, data });
    const homework = await db.response.findMany({
      where: { item: { setId: homeworkId } },
      select: { id: true, variantId: true, paper: { select: { memberId: true } } },
    });
    const attempts = practisers.flatMap(({ userId }) =>
      Array.from({ length: QUESTIONS.practice }, () => ({
        id: randomUUID(),
        userId,
        variantId: homework[0].variantId,
      })),
    );
    await db.attempt.createMany({ data: attempts });

    return {
      ...{ examId, homeworkId, examinees, homeworkers, practisers, reviewers },
      instructor: course.instructor,
      homeworkOf: (memberId: string) =>
        homework.filter(({ paper }) => paper.memberId === memberId).map(({ id }) => id),
      attemptsOf: (userId: string) =>
        attempts.filter((attempt) => attempt.userId === userId).map(({ id }) => id),
    };
  });
}
