/** More time: for one learner, or for the whole class after an outage. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { InSet } from '../courses/access';
import { audit } from '../courses/audit';
import { formatInstant, wallClockOf } from '../courses/dates';
import { retimePapers } from '../papers/retime';
import { MINUTE_MS } from '../study/day';
import { idSchema, wholeNumber } from '../trpc/inputs';
import { changeSet } from './change';
import { ENROLLED, issuePapers } from './generate';
import { instantTyped, refuse, wallClockSchema } from './schedule';

export const allowanceSchema = z.object({
  memberId: idSchema,
  extraMinutes: wholeNumber('Extra time, in minutes,', 0, 1440),
  /** `null` for the set's own. */
  extendedDueAt: wallClockSchema.nullable(),
});
export type Allowance = z.infer<typeof allowanceSchema>;

export const learnerAllowanceSchema = allowanceSchema.extend({
  name: z.string(),
  studentId: z.string().nullable(),
  /** In words. `null` if they have none. */
  summary: z.string().nullable(),
});
export type LearnerAllowance = z.infer<typeof learnerAllowanceSchema>;

/** Of every enrolled learner, most of whom have none. */
export async function listAllowances({ db, set, course }: InSet): Promise<LearnerAllowance[]> {
  const members = await db.member.findMany({ where: { courseId: course.id, ...ENROLLED } });
  const papers = await db.paper.findMany({ where: { setId: set.id } });
  const papersByMember = new Map(papers.map((paper) => [paper.memberId, paper]));
  return members
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ id, name, studentId }) => {
      const { extraMinutes = 0, extendedDueAt = null } = papersByMember.get(id) ?? {};
      const due = extendedDueAt && wallClockOf(extendedDueAt, course.zone);
      const parts = [
        extraMinutes > 0 && `${extraMinutes} min extra`,
        extendedDueAt && `until ${formatInstant(extendedDueAt, course.zone)}`,
      ];
      const summary = parts.filter(Boolean).join(', ') || null;
      return { memberId: id, name, studentId, extraMinutes, extendedDueAt: due, summary };
    });
}

/** Resolves to whether the learner's paper is closed even so. */
export function allow(
  inSet: InSet,
  { memberId, extraMinutes, extendedDueAt: typed }: Allowance,
): Promise<boolean> {
  const { course } = inSet;
  return changeSet(inSet, async (db, set) => {
    const member = await db.member.findUnique({
      where: { id: memberId, courseId: course.id, ...ENROLLED },
    });
    if (!member) {
      throw new TRPCError({ code: 'NOT_FOUND', message: 'The course has no such learner.' });
    }
    const extendedDueAt = typed === null ? null : instantTyped('The extension', typed, course.zone);
    if (extendedDueAt !== null && extendedDueAt <= set.dueAt) {
      refuse(`An extension must end after ${formatInstant(set.dueAt, course.zone)}.`);
    }
    await issuePapers(db, set.id, [memberId]);
    const where = { setId_memberId: { setId: set.id, memberId } };
    await db.paper.update({ where, data: { extraMinutes, extendedDueAt } });
    const reopened = await retimePapers(db, set, { memberId }, inSet.now());
    await audit(db, inSet, `Changed the time allowed to ${member.name}`, [
      `Extra time: ${extraMinutes} min`,
      `Extension: ${extendedDueAt ? `until ${formatInstant(extendedDueAt, course.zone)}` : 'none'}`,
      ...(reopened > 0 ? ['Their paper is open again'] : []),
    ]);
    return (await db.paper.findUniqueOrThrow({ where })).closedAt !== null;
  });
}

export const outageSchema = z.object({
  began: wallClockSchema,
  minutes: wholeNumber('The minutes to add', 1, 10_080),
  /** The closing time that the instructor saw, so that a second click adds nothing. */
  closesAt: z.iso.datetime(),
});

export const reprieveSchema = z.object({ extended: z.int(), reopened: z.int() });
export type Reprieve = z.infer<typeof reprieveSchema>;

/**
 * Whatever had not ended when the outage began now ends later by `minutes`, counted from now if its
 * end has passed. A paper that its learner handed in stays closed.
 */
export function extendAfterOutage(
  inSet: InSet,
  outage: z.infer<typeof outageSchema>,
): Promise<Reprieve> {
  const { zone } = inSet.course;
  return changeSet(inSet, async (db, before) => {
    const now = inSet.now();
    const began = instantTyped('The start of the outage', outage.began, zone);
    if (began > now) refuse('The start of the outage is in the future.');
    if (before.releaseAt !== null && before.releaseAt <= now) {
      refuse('The results are out, so papers cannot be opened again.');
    }
    if (before.closesAt.toISOString() !== outage.closesAt) {
      refuse('The class has just been extended, or its dates changed. Look at them again first.');
    }
    const later = (end: Date): Date =>
      end < began ? end : new Date(Math.max(Number(end), Number(now)) + outage.minutes * MINUTE_MS);

    const closesAt = later(before.closesAt);
    const dueAt = later(before.dueAt);
    // A release that was timed for the old close would reach those who finish while others still work.
    const releaseAt = before.releaseAt && later(before.releaseAt);
    const set = await db.problemSet.update({
      where: { id: before.id },
      data: { dueAt, closesAt, releaseAt },
    });

    const papers = await db.paper.findMany({ where: { setId: set.id } });
    let extended = 0;
    for (const { id, endsAt, closedBy, extendedDueAt } of papers) {
      const isCutShort = endsAt !== null && endsAt >= began && closedBy !== 'learner';
      if (!isCutShort && extendedDueAt === null) continue;
      const data = {
        reprievedUntil: isCutShort ? later(endsAt) : undefined,
        extendedDueAt: extendedDueAt && later(extendedDueAt),
      };
      await db.paper.update({ where: { id }, data });
      extended += Number(isCutShort);
    }
    const reopened = await retimePapers(db, set, {}, now);
    await audit(db, inSet, `Extended the class by ${outage.minutes} min after an outage`, [
      `The outage began ${formatInstant(began, zone)}`,
      `Papers extended: ${extended}, of which opened again: ${reopened}`,
      `The set now closes ${formatInstant(closesAt, zone)}`,
    ]);
    return { extended, reopened };
  });
}
