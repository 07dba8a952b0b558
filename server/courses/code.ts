/**
 * A course code lets any account in as a new learner, and never as someone who is listed. It has
 * 49 bits. Wrong guesses are counted by account, so a class behind one address can join together,
 * and none of them can lock the others out. Signing up is what is limited by address.
 */
import { randomInt, randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Viewer } from '../auth/auth';
import { GuessLimit } from '../auth/guesses';
import type { Learner } from '../learner';
import type { InCourse } from './access';
import { audit } from './audit';
import { changeCourse, conflict, orderPapers } from './change';
import { identityOfAccount } from './courses';

/** Nothing that can be taken for something else on a projector. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const GROUP_LENGTH = 5;

export const WRONG_CODES = { name: 'course code', points: 10, duration: 10 * 60 };

function grouped(characters: string): string {
  return `${characters.slice(0, GROUP_LENGTH)}-${characters.slice(GROUP_LENGTH)}`;
}

export const codeSchema = z
  .string()
  .max(100, 'That is too long for a course code.')
  .transform((typed) => grouped(typed.toUpperCase().replace(/[^A-Z\d]/g, '')));

function newCode(): string {
  const draw = (): string => ALPHABET.charAt(randomInt(ALPHABET.length));
  return grouped(Array.from({ length: 2 * GROUP_LENGTH }, draw).join(''));
}

/** Either way, any earlier code stops working. Those who joined by it stay. */
export function setCode(inCourse: InCourse, isOpen: boolean): Promise<void> {
  return changeCourse(inCourse, async (db, { id, joinCode }) => {
    if (!isOpen && joinCode === null) return;
    await db.course.update({ where: { id }, data: { joinCode: isOpen ? newCode() : null } });
    await audit(db, inCourse, isOpen ? 'Made a new course code' : 'Revoked the course code');
  });
}

/** Resolves to the course's id. */
export async function joinByCode(learner: Learner, viewer: Viewer, code: string): Promise<string> {
  const { userId } = learner;
  const guesses = new GuessLimit(learner.db, WRONG_CODES);
  if (!(await guesses.spend(userId))) {
    const message = `Too many wrong codes. Wait ${WRONG_CODES.duration / 60} minutes.`;
    throw new TRPCError({ code: 'TOO_MANY_REQUESTS', message });
  }
  const unknown = new TRPCError({
    code: 'NOT_FOUND',
    message: 'No course has this code. It may have been revoked.',
  });
  const course = await learner.db.course.findUnique({ where: { joinCode: code } });
  if (!course) throw unknown;
  await guesses.refund(userId);

  const courseId = course.id;
  await changeCourse({ ...learner, course }, async (db, { joinCode }) => {
    if (joinCode !== code) throw unknown;
    const held = await db.member.findFirst({ where: { courseId, userId } });
    if (held?.removedAt) {
      conflict('You were removed from this course. Its instructor can restore you.');
    }
    if (held) return;
    const member = await db.member.create({
      data: {
        ...identityOfAccount(viewer),
        ...{ id: randomUUID(), courseId, userId, role: 'learner', origin: 'code' },
        createdAt: learner.now(),
      },
    });
    await orderPapers(db, courseId);
    await audit(db, { ...learner, course, member, role: 'learner' }, 'Joined by the course code', [
      `Account: ${viewer.email}`,
    ]);
  });
  return courseId;
}
