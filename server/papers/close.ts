/** The end of a paper: its drafts are graded as they stand. */
import { setImmediate } from 'node:timers/promises';
import type { Database, Prisma, Queries } from '../db/database';
import type { Services } from '../services';
import { fewAtOnce } from './crowd';
import { GRACE_MS } from './deadlines';
import { gradeResponse, type Grading } from './grade';
import { servedVariantOf } from './served';

const BODY = { select: { body: true } } as const;

export function expiredBy(now: Date): Prisma.PaperWhereInput {
  return { closedAt: null, endsAt: { lt: new Date(now.getTime() - GRACE_MS) } };
}

/** Does nothing to a paper that is closed, or that has just been given more time. */
export function closePaper(
  db: Database,
  id: string,
  closedBy: 'learner' | 'time',
  now: Date,
): Promise<void> {
  async function close(tx: Queries): Promise<void> {
    const { count } = await tx.paper.updateMany({
      where: {
        id,
        closedAt: null,
        startedAt: { not: null },
        ...(closedBy === 'time' && expiredBy(now)),
      },
      data: { closedAt: now, closedBy },
    });
    if (count === 0) return;
    // A save needs `gradedAt` to be null, so no draft changes between this and the reading of it.
    await tx.response.updateMany({
      where: { paperId: id, gradedAt: null },
      data: { gradedAt: now },
    });
    await gradeSealed(tx, { paperId: id });
  }
  return fewAtOnce(() => db.$transaction(close));
}

/** Grades those of these responses that have a `gradedAt` and no mark yet. */
export async function gradeSealed(db: Queries, where: Prisma.ResponseWhereInput): Promise<void> {
  const rows = await db.response.findMany({
    where: { ...where, gradedAt: { not: null }, status: null },
    select: { id: true, answer: true, variant: BODY, key: BODY },
  });
  const graded = rows.map(({ id, answer, variant, key }) => ({
    id,
    ...gradeResponse(servedVariantOf(key ?? variant), answer),
  }));
  if (graded.length > 0) await storeGrades(db, graded);
}

/** In one statement. Prisma would take one for each, and a whole class hands in at once. */
function storeGrades(db: Queries, graded: readonly (Grading & { id: string })[]): Promise<number> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const rows = graded.map(
    ({ id, status, score, understood, feedback, misconception }) =>
      `(${bind(id)}, ${bind(status)}, CAST(${bind(score)} AS DOUBLE PRECISION),
        ${bind(understood)}, ${bind(feedback)}, ${bind(misconception)})`,
  );
  return db.$executeRawUnsafe(
    `UPDATE "Response"
     SET status = graded.column2, score = graded.column3, understood = graded.column4,
       feedback = graded.column5, misconception = graded.column6
     FROM (VALUES ${rows.join()}) AS graded
     WHERE id = graded.column1`,
    ...values,
  );
}

/** For learners whose tab is gone. One paper that fails does not hold up the others. */
export async function closeExpiredPapers(
  { db, now }: Pick<Services, 'db' | 'now'>,
  stop?: AbortSignal,
): Promise<void> {
  const papers = await db.paper.findMany({ where: expiredBy(now()), select: { id: true } });
  const failures: unknown[] = [];
  for (const { id } of papers) {
    if (stop?.aborted) break;
    await closePaper(db, id, 'time', now()).catch((error: unknown) => failures.push(error));
    await setImmediate();
  }
  if (failures.length > 0) throw failures[0];
}
