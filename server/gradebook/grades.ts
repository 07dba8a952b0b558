/** Every learner's points in a course's published sets. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { InCourse } from '../courses/access';
import type { ItemRow, MemberRow, SetRow } from '../db/database';
import { totalPoints, type PaperMark } from '../papers/marks';
import { itemsOf } from '../sets/items';
import { learnersOf, markClass, personSchema } from './class';

export interface Column {
  readonly set: Pick<SetRow, 'id' | 'title'>;
  readonly items: readonly ItemRow[];
  /** In the order of the members. */
  readonly marks: readonly (PaperMark | null)[];
}

export interface Grades {
  readonly members: readonly MemberRow[];
  readonly columns: readonly Column[];
}

/** With a `setId`, of that set alone. */
export async function gradesOf({ db, course }: InCourse, setId?: string): Promise<Grades> {
  const members = await learnersOf(db, course.id);
  const sets = await db.problemSet.findMany({
    where: { courseId: course.id, id: setId, publishedAt: { not: null } },
    orderBy: [{ opensAt: 'asc' }, { createdAt: 'asc' }],
  });
  if (setId !== undefined && sets.length === 0) {
    throw new TRPCError({ code: 'NOT_FOUND', message: 'The course has no such published set.' });
  }
  const columns: Column[] = [];
  for (const set of sets) {
    const items = await itemsOf(db, set.id);
    columns.push({
      set,
      items,
      marks: (await markClass(db, set, items, members)).map(({ mark }) => mark),
    });
  }
  return { members, columns };
}

export const gradeTableSchema = z.object({
  sets: z.array(z.object({ id: z.string(), title: z.string(), outOf: z.number() })),
  rows: z.array(personSchema.extend({ id: z.string(), points: z.array(z.number().nullable()) })),
});
export type GradeTable = z.infer<typeof gradeTableSchema>;

export function tableOf({ members, columns }: Grades): GradeTable {
  return {
    sets: columns.map(({ set, items }) => ({ ...set, outOf: totalPoints(items) })),
    rows: members.map((member, row) => ({
      ...member,
      points: columns.map(({ marks }) => marks[row]?.points ?? null),
    })),
  };
}
