/** Who may do what in a course. Every procedure and download of a course enters through here. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { CourseRow, MemberRow, SetRow } from '../db/database';
import type { Learner } from '../learner';

export const roleSchema = z.enum(['instructor', 'assistant', 'learner']);
export type Role = z.infer<typeof roleSchema>;

export const INSTRUCTORS: readonly Role[] = ['instructor'];
export const STAFF: readonly Role[] = ['instructor', 'assistant'];
export const LEARNERS: readonly Role[] = ['learner'];
export const MEMBERS: readonly Role[] = roleSchema.options;

export interface InCourse extends Learner {
  readonly course: CourseRow;
  readonly member: MemberRow;
  readonly role: Role;
}

export interface InSet extends InCourse {
  readonly set: SetRow;
}

/** To an outsider, a course is as absent as one that never was. */
export async function enterCourse(
  learner: Learner,
  courseId: string,
  allowed: readonly Role[],
): Promise<InCourse> {
  const found = await learner.db.member.findFirst({
    where: { courseId, userId: learner.userId, removedAt: null },
    include: { course: true },
  });
  if (!found) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such course.' });
  const { course, ...member } = found;
  const role = roleSchema.parse(member.role);
  if (!allowed.includes(role)) {
    const who = new Intl.ListFormat('en').format(allowed.map((each) => `${each}s`));
    throw new TRPCError({ code: 'FORBIDDEN', message: `Only the course’s ${who} can do that.` });
  }
  return { ...learner, course, member, role };
}

/** To a learner, so is a set that has not been published. */
export async function enterSet(
  learner: Learner,
  setId: string,
  allowed: readonly Role[],
): Promise<InSet> {
  const absent = new TRPCError({ code: 'NOT_FOUND', message: 'You have no such problem set.' });
  const set = await learner.db.problemSet.findFirst({
    where: {
      id: setId,
      course: { members: { some: { userId: learner.userId, removedAt: null } } },
    },
  });
  if (!set) throw absent;
  const inCourse = await enterCourse(learner, set.courseId, allowed);
  if (inCourse.role === 'learner' && set.publishedAt === null) throw absent;
  return { ...inCourse, set };
}
