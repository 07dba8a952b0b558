/** A set is made, scheduled, published and released. Until someone starts it, it can go back. */
import { randomUUID } from 'node:crypto';
import type { InCourse, InSet } from '../courses/access';
import { audit } from '../courses/audit';
import { formatInstant } from '../courses/dates';
import { inChunks } from '../db/chunks';
import {
  insertOnce,
  type CourseRow,
  type ItemRow,
  type Queries,
  type SetRow,
} from '../db/database';
import { idForRequest, type Learner } from '../learner';
import { retimePapers } from '../papers/retime';
import { changeSet } from './change';
import { describeRules } from './rules';
import {
  columnsOf,
  firstSchedule,
  instantTyped,
  refuse,
  scheduleOf,
  type Kind,
  type Schedule,
} from './schedule';

export async function createSet(
  inCourse: InCourse,
  requestId: string,
  title: string,
  kind: Kind,
): Promise<string> {
  const { db, course, now } = inCourse;
  const id = idForRequest(inCourse, requestId);
  const columns = columnsOf(firstSchedule(title, kind, course.zone, now()), course.zone);
  await insertOnce(
    db.problemSet.create({ data: { id, courseId: course.id, ...columns, createdAt: now() } }),
  );
  return id;
}

export function coursesTaught({ db, userId }: Learner): Promise<CourseRow[]> {
  const members = { some: { userId, role: 'instructor', removedAt: null } };
  return db.course.findMany({ where: { members }, orderBy: { createdAt: 'desc' } });
}

/** A draft with the same questions and rules, which opens tomorrow and lasts as long. */
export async function copySet(inSet: InSet, into: InCourse, requestId: string): Promise<string> {
  const { db, set, now } = inSet;
  const { id: courseId, zone } = into.course;
  const id = idForRequest(inSet, requestId);
  const held = columnsOf(scheduleOf(set, zone), zone, set);
  const title = courseId === set.courseId ? `${set.title.slice(0, 110)} (copy)` : set.title;
  const { opensAt } = columnsOf(firstSchedule(title, 'exam', zone, now()), zone);
  const moved = (date: Date): Date =>
    new Date(Number(date) - Number(set.opensAt) + Number(opensAt));
  const dates = { opensAt, dueAt: moved(set.dueAt), closesAt: moved(set.closesAt) };

  const items = await db.item.findMany({ where: { setId: set.id } });
  const copyOf = ({ setId, ...item }: ItemRow): Omit<ItemRow, 'setId'> => ({
    ...item,
    id: randomUUID(),
    dropped: false,
  });
  await insertOnce(
    db.problemSet.create({
      data: {
        ...held,
        ...dates,
        id,
        courseId,
        title,
        createdAt: now(),
        items: { createMany: { data: items.map(copyOf) } },
      },
    }),
  );
  return id;
}

function hasBeenStarted(db: Queries, set: SetRow): Promise<boolean> {
  return db.paper.count({ where: { setId: set.id, startedAt: { not: null } } }).then(Boolean);
}

export function reschedule(inSet: InSet, schedule: Schedule): Promise<void> {
  const { zone } = inSet.course;
  return changeSet(inSet, async (db, before) => {
    if (schedule.kind !== before.kind && (await hasBeenStarted(db, before))) {
      refuse('Someone has started this set, so it cannot become another kind.');
    }
    const data = columnsOf(schedule, zone, before);
    const set = await db.problemSet.update({ where: { id: before.id }, data });
    await retimePapers(db, set, {}, inSet.now());
    const old = describeRules(before, zone);
    const changes = describeRules(set, zone).filter((rule) => !old.includes(rule));
    if (set.publishedAt !== null && changes.length > 0) {
      await audit(db, { ...inSet, set }, 'Changed the schedule', changes);
    }
  });
}

/** Publishing again asks for any variants that are still missing. */
export function publish(inSet: InSet): Promise<void> {
  return changeSet(inSet, async (db, set) => {
    const now = inSet.now();
    if (set.publishedAt === null) {
      if ((await db.item.count({ where: { setId: set.id } })) === 0) {
        refuse('Add a question first.');
      }
      if (set.closesAt <= now) refuse('The set would be closed already. Change its dates first.');
      await audit(db, inSet, 'Published the set', describeRules(set, inSet.course.zone));
    }
    const data = {
      publishedAt: set.publishedAt ?? now,
      needsVariants: true,
      generationError: null,
    };
    await db.problemSet.update({ where: { id: set.id }, data });
  });
}

/** Back to a draft. The variants go, and each learner's allowances stay. */
export function withdraw(inSet: InSet): Promise<void> {
  return changeSet(inSet, async (db, set) => {
    if (set.publishedAt === null) return;
    if (await hasBeenStarted(db, set)) {
      refuse('Someone has started this set, so it stays as it is.');
    }
    const where = { item: { setId: set.id } };
    const served = await db.response.findMany({ where, select: { variantId: true } });
    await db.response.deleteMany({ where });
    await db.override.deleteMany({ where });
    await discardVariants(
      db,
      served.map(({ variantId }) => variantId),
    );
    await db.problemSet.update({
      where: { id: set.id },
      data: { publishedAt: null, needsVariants: false, releaseAt: null },
    });
    await audit(db, inSet, 'Withdrew the set');
  });
}

/** Deletes those that nothing refers to. A copy of a set shares its samples. */
export async function discardVariants(db: Queries, ids: readonly string[]): Promise<void> {
  const unused = { items: { none: {} }, responses: { none: {} }, gradedResponses: { none: {} } };
  await inChunks(ids, (chunk) =>
    db.variant.deleteMany({ where: { id: { in: chunk }, ...unused } }),
  );
}

export function deleteSet(inSet: InSet): Promise<void> {
  return changeSet(inSet, async (db, { id: setId, title, publishedAt }) => {
    if (publishedAt !== null) refuse('Withdraw the set before you delete it.');
    const items = await db.item.findMany({ where: { setId } });
    await db.paper.deleteMany({ where: { setId } });
    await db.item.deleteMany({ where: { setId } });
    await discardVariants(
      db,
      items.map(({ sampleId }) => sampleId),
    );
    const { count } = await db.auditEntry.updateMany({ where: { setId }, data: { setId: null } });
    if (count > 0) await audit(db, { ...inSet, set: undefined }, `Deleted the set “${title}”`);
    await db.problemSet.delete({ where: { id: setId } });
  });
}

/** `when` is a time on the course's clock, or `now`. `null` takes back a release that is still ahead. */
export function release(inSet: InSet, when: string | null): Promise<void> {
  const { zone } = inSet.course;
  return changeSet(inSet, async (db, set) => {
    const now = inSet.now();
    if (set.publishedAt === null) refuse('Publish the set first.');
    if (set.releaseAt !== null && set.releaseAt <= now) {
      if (when === 'now') return;
      refuse('The results are out, and cannot be taken back.');
    }
    const releaseAt =
      when === 'now' ? now : when === null ? null : instantTyped('The release time', when, zone);
    if (releaseAt !== null && releaseAt < now) refuse('The release time has passed.');
    await db.problemSet.update({ where: { id: set.id }, data: { releaseAt } });
    const summary = releaseAt
      ? `Released the results from ${formatInstant(releaseAt, zone)}`
      : 'Called off the release';
    await audit(db, inSet, summary);
  });
}
