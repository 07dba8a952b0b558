/** Nobody may delete an account that others depend on. Each refusal says how to hand over. */
import { ADMINISTRATORS, lockAdministrators } from '../admin/roles';
import { ACTIVE, conflict, lockCourse } from '../courses/change';
import type { Queries } from '../db/database';

/** Within the transaction that deletes it. */
export async function giveUpDuties(db: Queries, userId: string): Promise<void> {
  await giveUpSite(db, userId);
  const taught = await db.course.findMany({
    where: { members: { some: { ...ACTIVE, userId, role: 'instructor' } } },
    orderBy: { id: 'asc' },
  });
  for (const course of taught) {
    await lockCourse(db, course);
    const others = { courseId: course.id, removedAt: null, userId: { not: userId } };
    if (await db.member.findFirst({ where: { ...others, role: 'instructor' } })) continue;
    if (await db.member.findFirst({ where: others })) {
      conflict(
        `You are the only instructor of “${course.title}”. First have another join it, or remove its people.`,
      );
    }
    // Nobody may join a course that has no instructor.
    await db.course.update({ where: { id: course.id }, data: { joinCode: null } });
    await db.member.updateMany({ where: { courseId: course.id }, data: { invitation: null } });
  }
}

/** With nobody to hand over to, the site goes back to printing a set-up link. */
async function giveUpSite(db: Queries, id: string): Promise<void> {
  if (!(await db.user.findUnique({ where: { id, ...ADMINISTRATORS } }))) return;
  await lockAdministrators(db);
  if (await db.user.findFirst({ where: { id: { not: id }, ...ADMINISTRATORS } })) return;
  if (await db.user.findFirst({ where: { role: 'instructor' } })) {
    conflict('You are the only administrator. First make one of the instructors an administrator.');
  }
  await db.link.deleteMany();
}
