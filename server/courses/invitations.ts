/**
 * A personal link is the only way to become a listed person. An instructor must be able to copy it
 * again, so it cannot be stored as a hash. It is the member's random `invitation` followed by the
 * server's signature of that, so the database alone yields no link.
 */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { deadLink } from '../admin/links';
import type { Auth } from '../auth/auth';
import type { CourseRow, MemberRow, Queries } from '../db/database';
import type { Learner } from '../learner';
import { roleSchema } from './access';
import { audit } from './audit';
import { changeCourse, conflict } from './change';
import { describePerson } from './identity';
import { mergeMembers } from './merge';

const HALF_LENGTH = 24;
const TOKEN = new RegExp(`^[0-9a-f]{${2 * HALF_LENGTH}}$`);

export const invitationSchema = z.object({
  course: z.object({ id: z.string(), title: z.string() }),
  name: z.string(),
  email: z.string().nullable(),
  role: roleSchema,
  state: z.enum(['open', 'yours']),
});
export type Invitation = z.infer<typeof invitationSchema>;

export function newInvitation(): string {
  return randomBytes(HALF_LENGTH / 2).toString('hex');
}

function tokenOf(auth: Auth, invitation: string): string {
  return invitation + auth.sign(`invitation ${invitation}`).slice(0, HALF_LENGTH);
}

/** `null` unless they can accept one now. */
export function invitationPath(auth: Auth, member: MemberRow): string | null {
  const { invitation, userId, removedAt } = member;
  return invitation && !userId && !removedAt ? `/invitation/${tokenOf(auth, invitation)}` : null;
}

/** To the person who has accepted it, a link goes on leading to the course. */
async function findInvited(
  db: Queries,
  auth: Auth,
  token: string,
  viewerId: string | null,
): Promise<(MemberRow & { course: CourseRow }) | null> {
  if (!TOKEN.test(token)) return null;
  const invitation = token.slice(0, HALF_LENGTH);
  if (!timingSafeEqual(Buffer.from(token), Buffer.from(tokenOf(auth, invitation)))) return null;
  const member = await db.member.findUnique({
    where: { invitation, removedAt: null },
    include: { course: true },
  });
  return member?.userId === null || member?.userId === viewerId ? member : null;
}

export async function openInvitation(
  db: Queries,
  auth: Auth,
  token: string,
  viewerId: string | null,
): Promise<Invitation | null> {
  const member = await findInvited(db, auth, token, viewerId);
  return member && invitationSchema.parse({ ...member, state: member.userId ? 'yours' : 'open' });
}

/** Resolves to the course's id. */
export async function acceptInvitation(
  learner: Learner,
  auth: Auth,
  token: string,
): Promise<string> {
  const { userId } = learner;
  const course = (await findInvited(learner.db, auth, token, userId))?.course;
  if (!course) throw deadLink();

  await changeCourse({ ...learner, course }, async (db) => {
    const member = await findInvited(db, auth, token, userId);
    if (!member) throw deadLink();
    if (member.userId === userId) return;

    const held = await db.member.findFirst({ where: { courseId: course.id, userId } });
    if (held?.removedAt) {
      conflict('You were removed from this course. Its instructor can restore you.');
    }
    if (!held) {
      await db.member.update({ where: { id: member.id }, data: { userId } });
    } else if (held.origin === 'code' && held.role === 'learner' && member.role === 'learner') {
      await mergeMembers(db, held, member, learner.now());
    } else {
      conflict(
        `You are in this course as ${held.name}. The link is still good for ${member.name}.`,
      );
    }
    const { email } = await db.user.findUniqueOrThrow({ where: { id: userId } });
    const inCourse = { ...learner, course, member, role: roleSchema.parse(member.role) };
    await audit(db, inCourse, `Accepted the invitation of ${describePerson(member)}`, [
      `Account: ${email}`,
    ]);
  });
  return course.id;
}
