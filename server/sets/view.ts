/** A set as its staff see it, and a course's sets as each member does. */
import { z } from 'zod';
import { levelSchema } from '@/content/presentation';
import { topicOf, typeTitle } from '../catalog/catalog';
import { roleSchema, type InCourse, type InSet } from '../courses/access';
import { formatInstant } from '../courses/dates';
import type { SetRow } from '../db/database';
import { dueOf, NO_ALLOWANCES } from '../papers/deadlines';
import { FOR_MARKING, markPaper, totalPoints } from '../papers/marks';
import { stageOf, stageSchema } from '../papers/stage';
import { ENROLLED } from './generate';
import { describeExceptions, describeRules } from './rules';
import { kindSchema, scheduleOf, scheduleSchema } from './schedule';

const phaseSchema = z.enum(['draft', 'scheduled', 'open', 'closed', 'released']);
export type SetPhase = z.infer<typeof phaseSchema>;

function phaseOf(set: SetRow, now: Date): SetPhase {
  if (set.publishedAt === null) return 'draft';
  if (set.releaseAt !== null && set.releaseAt <= now) return 'released';
  if (now < set.opensAt) return 'scheduled';
  return now < set.closesAt ? 'open' : 'closed';
}

export const setSchema = z.object({
  id: z.string(),
  course: z.object({ id: z.string(), title: z.string(), zone: z.string() }),
  role: roleSchema,
  phase: phaseSchema,
  schedule: scheduleSchema,
  rules: z.array(z.string()),
  closesAt: z.iso.datetime(),
  releaseAt: z.iso.datetime().nullable(),
  points: z.number(),
  items: z.array(
    z.object({
      id: z.string(),
      position: z.int(),
      title: z.string(),
      topic: z.string().nullable(),
      /** A pasted program has no level, and only it has `about`. */
      level: levelSchema.nullable(),
      about: z.string().nullable(),
      points: z.number(),
      pinned: z.boolean(),
      dropped: z.boolean(),
    }),
  ),
  /** How many of the enrolled learners have got how far. */
  learners: z.object({ enrolled: z.int(), started: z.int(), finished: z.int() }),
});
export type ProblemSet = z.infer<typeof setSchema>;

export async function viewSet({ db, set, course, role, now }: InSet): Promise<ProblemSet> {
  const items = await db.item.findMany({ where: { setId: set.id }, orderBy: { position: 'asc' } });
  const { _count } = await db.paper.aggregate({
    where: { setId: set.id, member: ENROLLED },
    _count: { startedAt: true, closedAt: true },
  });
  return {
    id: set.id,
    course,
    role,
    phase: phaseOf(set, now()),
    schedule: scheduleOf(set, course.zone),
    rules: [...describeRules(set, course.zone), ...describeExceptions(set, items)],
    closesAt: set.closesAt.toISOString(),
    releaseAt: set.releaseAt?.toISOString() ?? null,
    points: totalPoints(items),
    items: items.map((item) => ({
      ...item,
      title: typeTitle(item.type),
      topic: topicOf(item.type)?.title ?? null,
      level: levelSchema.nullable().parse(item.level),
    })),
    learners: {
      enrolled: await db.member.count({ where: { courseId: course.id, ...ENROLLED } }),
      started: _count.startedAt,
      finished: _count.closedAt,
    },
  };
}

export const generationSchema = z.object({
  made: z.int(),
  wanted: z.int(),
  /** Variants that another learner has too, because their type had no more programs to give. */
  repeated: z.int(),
  error: z.string().nullable(),
});
export type Generation = z.infer<typeof generationSchema>;

export async function generationOf({ db, set }: InSet): Promise<Generation> {
  const learners = await db.member.count({ where: { courseId: set.courseId, ...ENROLLED } });
  const items = await db.item.findMany({ where: { setId: set.id } });
  const groups = await db.response.groupBy({
    by: ['itemId'],
    where: { itemId: { in: items.map(({ id }) => id) }, try: 1, paper: { member: ENROLLED } },
    _count: { _all: true, fingerprint: true },
  });
  const pinned = new Set(items.filter((item) => item.pinned).map(({ id }) => id));
  let [made, repeated] = [0, 0];
  for (const { itemId, _count } of groups) {
    made += _count._all;
    if (!pinned.has(itemId)) repeated += _count._all - _count.fingerprint;
  }
  return { made, wanted: learners * items.length, repeated, error: set.generationError };
}

export const listedSetSchema = z.object({
  id: z.string(),
  title: z.string(),
  kind: kindSchema,
  when: z.string(),
  outOf: z.number(),
  phase: phaseSchema,
  /** For a learner. Their points are `null` until they may see them. */
  own: z.object({ stage: stageSchema, points: z.number().nullable() }).nullable(),
});
export type ListedSet = z.infer<typeof listedSetSchema>;

export async function listSets({ db, course, member, role, now }: InCourse): Promise<ListedSet[]> {
  const isLearner = role === 'learner';
  const sets = await db.problemSet.findMany({
    where: { courseId: course.id, publishedAt: isLearner ? { not: null } : undefined },
    include: { items: true, papers: { where: { memberId: member.id }, include: FOR_MARKING } },
    orderBy: [{ opensAt: 'desc' }, { createdAt: 'desc' }],
  });
  return sets.map(({ items, papers: [paper = null], ...set }) => {
    const stage = stageOf(set, paper, now());
    const showsMarks = paper && (stage === 'working' || stage === 'marked');
    const due = formatInstant(dueOf(set, paper ?? NO_ALLOWANCES), course.zone);
    return {
      id: set.id,
      title: set.title,
      kind: kindSchema.parse(set.kind),
      when:
        now() < set.opensAt
          ? `Opens ${formatInstant(set.opensAt, course.zone)}`
          : `${set.kind === 'exam' ? 'Until' : 'Due'} ${due}`,
      outOf: totalPoints(items),
      phase: phaseOf(set, now()),
      own: isLearner
        ? { stage, points: showsMarks ? markPaper(set, items, paper).points : null }
        : null,
    };
  });
}
