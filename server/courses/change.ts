/** Changes to who is in a course happen one at a time, and keep the rules that they all share. */
import { TRPCError } from '@trpc/server';
import type { CourseRow, Database, Queries } from '../db/database';

export const MAX_PEOPLE = 5000;

/** A large roster takes longer than a transaction is usually given. */
const TIMEOUT_MS = 60_000;

/** Those who can enter the course now. */
export const ACTIVE = { removedAt: null, userId: { not: null } } as const;

export function conflict(message: string): never {
  throw new TRPCError({ code: 'CONFLICT', message });
}

export function lockCourse(db: Queries, { id, createdAt }: CourseRow): Promise<CourseRow> {
  return db.course.update({ where: { id }, data: { createdAt } });
}

/** One transaction. `course` is as it stands under the lock. */
export function changeCourse<Result>(
  { db: database, course }: { readonly db: Database; readonly course: CourseRow },
  change: (db: Queries, course: CourseRow) => Promise<Result>,
): Promise<Result> {
  const courseId = course.id;
  return database.$transaction(
    async (db) => {
      const result = await change(db, await lockCourse(db, course));
      if ((await db.member.count({ where: { courseId, role: 'instructor', ...ACTIVE } })) === 0) {
        conflict('The last instructor stays. Another must join the course first.');
      }
      if ((await db.member.count({ where: { courseId, removedAt: null } })) > MAX_PEOPLE) {
        conflict(`A course holds at most ${MAX_PEOPLE} people.`);
      }
      return result;
    },
    { timeout: TIMEOUT_MS },
  );
}

/** Has the background job make the papers that a new learner lacks. */
export async function orderPapers(db: Queries, courseId: string): Promise<void> {
  await db.problemSet.updateMany({
    where: { courseId, publishedAt: { not: null } },
    data: { needsVariants: true },
  });
}
