import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Viewer } from '../auth/auth';
import { insertOnce } from '../db/database';
import { idForRequest, type Learner } from '../learner';
import { zoneSchema } from '../study/day';
import { lineOfText } from '../trpc/inputs';
import { roleSchema, type InCourse } from './access';
import { audit } from './audit';
import { changeCourse } from './change';

export const detailsSchema = z.object({ title: lineOfText('A title', 120), zone: zoneSchema });
export type CourseDetails = z.infer<typeof detailsSchema>;

/** A course, and the viewer's role in it. */
export const courseSchema = z.object({
  id: z.string(),
  title: z.string(),
  zone: z.string(),
  role: roleSchema,
});
export type Course = z.infer<typeof courseSchema>;

/** An account need not have a name, but a member must. */
export function identityOfAccount({ name, email }: Viewer): { name: string; email: string } {
  return { name: name.trim() || email, email };
}

export async function listCourses({ db, userId }: Learner): Promise<Course[]> {
  const members = await db.member.findMany({
    where: { userId, removedAt: null },
    include: { course: true },
    orderBy: { course: { createdAt: 'desc' } },
  });
  return members.map(({ course, role }) => courseSchema.parse({ ...course, role }));
}

export async function createCourse(
  learner: Learner,
  viewer: Viewer,
  requestId: string,
  { title, zone }: CourseDetails,
): Promise<string> {
  const id = idForRequest(learner, requestId);
  const createdAt = learner.now();
  const founder = {
    ...identityOfAccount(viewer),
    ...{ id: randomUUID(), userId: viewer.id, role: 'instructor', origin: 'invitation', createdAt },
  };
  await insertOnce(
    learner.db.course.create({
      data: { id, title, zone, createdAt, members: { create: founder } },
    }),
  );
  return id;
}

/** The sets' dates are instants, which a new zone shows differently and does not move. */
export function editCourse(inCourse: InCourse, { title, zone }: CourseDetails): Promise<void> {
  return changeCourse(inCourse, async (db, course) => {
    await db.course.update({ where: { id: course.id }, data: { title, zone } });
    if (title !== course.title) await audit(db, inCourse, `Renamed the course to “${title}”`);
    if (zone !== course.zone) {
      await audit(db, inCourse, `Changed the time zone from ${course.zone} to ${zone}`);
    }
  });
}
