import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Auth } from '../auth/auth';
import { inChunks } from '../db/chunks';
import type { MemberRow, Queries } from '../db/database';
import { idForRequest } from '../learner';
import { roleSchema, type InCourse, type Role } from './access';
import { audit } from './audit';
import { changeCourse, conflict, orderPapers } from './change';
import {
  describeChanges,
  describePerson,
  FIELD_NAMES,
  keyOf,
  KEYS,
  type Identity,
} from './identity';
import { invitationPath, newInvitation } from './invitations';
import { mergeMembers } from './merge';

const personSchema = z.object({
  id: z.string(),
  role: roleSchema,
  origin: z.enum(['roster', 'invitation', 'code']),
  name: z.string(),
  email: z.string().nullable(),
  studentId: z.string().nullable(),
  lmsId: z.string().nullable(),
  login: z.string().nullable(),
  section: z.string().nullable(),
  isYou: z.boolean(),
  isRemoved: z.boolean(),
  isInvited: z.boolean(),
  /** The address with which they sign in. Nobody has verified it. */
  account: z.string().nullable(),
  /** Their personal link, while it is open. Whoever holds it can become them. */
  link: z.string().nullable(),
});
export type Person = z.infer<typeof personSchema>;

/** An assistant is sent neither the code nor any link. */
export const peopleSchema = z.object({
  people: z.array(personSchema),
  code: z.object({ text: z.string(), link: z.string() }).nullable(),
});
export type People = z.infer<typeof peopleSchema>;

const BY_NAME = new Intl.Collator('en');

export async function listPeople(inCourse: InCourse, auth: Auth, origin: string): Promise<People> {
  const { db, course, member: you } = inCourse;
  const mayInvite = inCourse.role === 'instructor';
  const members = await db.member.findMany({
    where: { courseId: course.id },
    include: { user: { select: { email: true } } },
  });
  const people = members.map((member) => {
    const path = mayInvite ? invitationPath(auth, member) : null;
    return personSchema.parse({
      ...member,
      isYou: member.id === you.id,
      isRemoved: member.removedAt !== null,
      isInvited: member.invitation !== null,
      account: member.user?.email ?? null,
      link: path && origin + path,
    });
  });
  const rank = ({ role }: Person): number => roleSchema.options.indexOf(role);
  const code = mayInvite ? course.joinCode : null;
  return {
    people: people.sort((a, b) => rank(a) - rank(b) || BY_NAME.compare(a.name, b.name)),
    code: code === null ? null : { text: code, link: `${origin}/join/${code}` },
  };
}

function noSuchPerson(): TRPCError {
  return new TRPCError({ code: 'NOT_FOUND', message: 'This course has no such person.' });
}

async function memberOf(db: Queries, { course }: InCourse, id: string): Promise<MemberRow> {
  const member = await db.member.findUnique({ where: { id, courseId: course.id } });
  if (!member) throw noSuchPerson();
  return member;
}

/** The address of someone who joined by code is only their own word, and stands in nobody's way. */
async function refuseTwin(db: Queries, courseId: string, id: string, who: Identity): Promise<void> {
  const others = await db.member.findMany({ where: { courseId, id: { not: id } } });
  for (const key of KEYS.filter((each) => who[each] !== null)) {
    const twin = others.find(
      (other) =>
        keyOf(other, key) === keyOf(who, key) && !(key === 'email' && other.origin === 'code'),
    );
    if (!twin) continue;
    const name = twin.removedAt ? `${twin.name}, who was removed and can be restored,` : twin.name;
    conflict(`${name} has that ${FIELD_NAMES[key]} already.`);
  }
}

/** Resolves to the member's id. */
export function addPerson(
  inCourse: InCourse,
  requestId: string,
  identity: Identity,
  role: Role,
): Promise<string> {
  const id = idForRequest(inCourse, requestId);
  return changeCourse(inCourse, async (db, { id: courseId }) => {
    if (await db.member.findUnique({ where: { id } })) return id;
    await refuseTwin(db, courseId, id, identity);
    await db.member.create({
      data: {
        ...identity,
        ...{ id, courseId, role, origin: 'invitation', invitation: newInvitation() },
        createdAt: inCourse.now(),
      },
    });
    if (role === 'learner') await orderPapers(db, courseId);
    await audit(db, inCourse, `Invited ${describePerson(identity)} as ${role}`);
    return id;
  });
}

/** The staff see keys and set marks, so nobody does that and also sits the same sets. */
async function refuseChangeOfSides(db: Queries, member: MemberRow, role: Role): Promise<void> {
  const { id: memberId, courseId, name, userId } = member;
  if ((member.role === 'learner') === (role === 'learner')) return;
  if (role !== 'learner') {
    if (await db.paper.findFirst({ where: { memberId, startedAt: { not: null } } })) {
      conflict(`${name} has started a set as a learner, and so cannot join the staff.`);
    }
  } else if (userId && (await db.item.findFirst({ where: { set: { courseId } } }))) {
    conflict(`${name} may have seen keys while on the staff, and so cannot become a learner.`);
  }
}

export function editPerson(
  inCourse: InCourse,
  id: string,
  identity: Identity,
  role: Role,
): Promise<void> {
  return changeCourse(inCourse, async (db, { id: courseId }) => {
    const member = await memberOf(db, inCourse, id);
    const keepsClaim = member.origin === 'code' && identity.email === member.email;
    await refuseTwin(db, courseId, id, keepsClaim ? { ...identity, email: null } : identity);
    await refuseChangeOfSides(db, member, role);
    await db.member.update({ where: { id }, data: { ...identity, role } });

    const who = describePerson(member);
    const changes = describeChanges(member, identity);
    if (changes.length > 0) await audit(db, inCourse, `Changed the details of ${who}`, changes);
    if (role === member.role) return;
    if (role === 'learner') await orderPapers(db, courseId);
    await audit(db, inCourse, `Changed the role of ${who} from ${member.role} to ${role}`);
  });
}

/** Their work stays, and comes back with them. */
export function removePeople(inCourse: InCourse, ids: readonly string[]): Promise<void> {
  return changeCourse(inCourse, async (db, { id: courseId }) => {
    const wanted = new Set(ids);
    const all = await db.member.findMany({ where: { courseId } });
    const named = all.filter(({ id }) => wanted.has(id));
    if (named.length < wanted.size) throw noSuchPerson();
    const leaving = named.filter(({ removedAt }) => removedAt === null);
    await inChunks(leaving, (chunk) =>
      db.member.updateMany({
        where: { id: { in: chunk.map(({ id }) => id) } },
        data: { removedAt: inCourse.now(), invitation: null },
      }),
    );
    const names = leaving.map(describePerson);
    if (names.length === 1) await audit(db, inCourse, `Removed ${names.join()}`);
    if (names.length > 1) await audit(db, inCourse, `Removed ${names.length} people`, names);
  });
}

export function restorePerson(inCourse: InCourse, id: string): Promise<void> {
  return changeCourse(inCourse, async (db, { id: courseId }) => {
    const member = await memberOf(db, inCourse, id);
    if (member.removedAt === null) return;
    const invitation = member.userId === null ? newInvitation() : null;
    await db.member.update({ where: { id }, data: { removedAt: null, invitation } });
    if (member.role === 'learner') await orderPapers(db, courseId);
    await audit(db, inCourse, `Restored ${describePerson(member)}`);
  });
}

/** The old link stops working, and the account that accepted it, if any, loses the place. */
export function reissueInvitation(inCourse: InCourse, id: string): Promise<void> {
  return changeCourse(inCourse, async (db) => {
    const member = await memberOf(db, inCourse, id);
    if (member.removedAt) conflict(`Restore ${member.name} first.`);
    const holder = member.userId && (await db.user.findUnique({ where: { id: member.userId } }));
    await db.member.update({ where: { id }, data: { userId: null, invitation: newInvitation() } });
    const details = holder ? [`Disconnected the account ${holder.email}`] : [];
    await audit(db, inCourse, `Issued a new invitation to ${describePerson(member)}`, details);
  });
}

export function linkToRoster(
  inCourse: InCourse,
  joinedId: string,
  listedId: string,
): Promise<void> {
  return changeCourse(inCourse, async (db) => {
    const joined = await memberOf(db, inCourse, joinedId);
    const listed = await memberOf(db, inCourse, listedId);
    if ([joined, listed].some(({ role, removedAt }) => role !== 'learner' || removedAt)) {
      conflict('Both must be learners in the course.');
    }
    if (joined.origin !== 'code' || !joined.userId) {
      conflict(`${joined.name} is not an account that joined by the course code.`);
    }
    if (listed.userId) conflict(`${listed.name} has an account in the course already.`);
    await mergeMembers(db, joined, listed, inCourse.now());
    const summary = `Linked ${describePerson(joined)}, who joined by code, to ${describePerson(listed)}`;
    await audit(db, inCourse, summary);
  });
}
