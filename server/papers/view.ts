/** A learner's own paper. Each stage has a shape of its own, with no place for what it must not hold. */
import { z } from 'zod';
import { gradedSchema } from '../attempts/schemas';
import { typeTitle } from '../catalog/catalog';
import type { InSet } from '../courses/access';
import { formatInstant } from '../courses/dates';
import type { ItemRow, PaperRow } from '../db/database';
import { describeExceptions, describeRules, triesAt } from '../sets/rules';
import { kindSchema } from '../sets/schedule';
import { dueOf, NO_ALLOWANCES } from './deadlines';
import { FOR_MARKING, markPaper, totalPoints } from './marks';
import { OPEN_RESPONSE, openResponseOf, openResponseSchema } from './responses';
import { ownPaper } from './sit';
import { stageOf } from './stage';

const coverSchema = z.object({
  id: z.string(),
  title: z.string(),
  kind: kindSchema,
  course: z.object({ id: z.string(), title: z.string() }),
  rules: z.array(z.string()),
  length: z.int(),
  outOf: z.number(),
});

export const markedQuestionSchema = z.object({
  itemId: z.string(),
  position: z.int(),
  title: z.string(),
  outOf: z.number(),
  dropped: z.boolean(),
  triesAllowed: z.int(),
  points: z.number().nullable(),
  /** The try that counts. */
  responseId: z.string().nullable(),
  isLate: z.boolean(),
  overrideReason: z.string().nullable(),
  /** The status is `null` while the try is open. */
  tries: z.array(
    z.object({
      id: z.string(),
      status: gradedSchema.shape.status.nullable(),
      score: z.number().nullable(),
    }),
  ),
});
export type MarkedQuestion = z.infer<typeof markedQuestionSchema>;

export const paperSchema = z.discriminatedUnion('stage', [
  coverSchema.extend({ stage: z.enum(['early', 'ready', 'missed']) }),
  coverSchema.extend({
    stage: z.literal('sitting'),
    questions: z.array(openResponseSchema.extend({ outOf: z.number() })),
  }),
  coverSchema.extend({
    stage: z.literal('handed-in'),
    ranOutOfTime: z.boolean(),
    closed: z.string(),
    answered: z.int(),
    release: z.string().nullable(),
  }),
  coverSchema.extend({
    stage: z.enum(['working', 'marked']),
    /** Whether an answer that is changed now is late. */
    isPastDue: z.boolean(),
    points: z.number().nullable(),
    questions: z.array(markedQuestionSchema),
  }),
]);
export type Paper = z.infer<typeof paperSchema>;

/** `read` is their paper, if the caller has just read it. */
export async function viewPaper(inSet: InSet, read?: PaperRow | null): Promise<Paper> {
  const { db, set, course } = inSet;
  const paper = read === undefined ? await ownPaper(inSet) : read;
  const now = inSet.now();
  const stage = stageOf(set, paper, now);
  const items = await db.item.findMany({ where: { setId: set.id }, orderBy: { position: 'asc' } });
  const cover = {
    id: set.id,
    title: set.title,
    kind: kindSchema.parse(set.kind),
    course,
    rules: [
      ...describeRules(set, course.zone, paper ?? NO_ALLOWANCES),
      ...describeExceptions(set, items),
    ],
    length: items.length,
    outOf: totalPoints(items),
  };
  if (stage === 'early' || stage === 'ready' || stage === 'missed') return { ...cover, stage };
  if (!paper) throw new Error('a paper that has been started is missing');

  if (stage === 'sitting') {
    const rows = await db.response.findMany({
      where: { paperId: paper.id },
      select: OPEN_RESPONSE,
    });
    const questions = items.flatMap(({ id, points }) =>
      rows
        .filter(({ itemId }) => itemId === id)
        .map((row) => ({ ...openResponseOf(row), outOf: points })),
    );
    return { ...cover, stage, questions };
  }
  if (stage === 'handed-in') {
    return {
      ...cover,
      stage,
      ranOutOfTime: paper.closedBy === 'time',
      closed: formatInstant(
        (paper.closedBy === 'time' ? paper.endsAt : paper.closedAt) ?? now,
        course.zone,
      ),
      answered: await db.response.count({ where: { paperId: paper.id, answer: { not: '' } } }),
      release: set.releaseAt && formatInstant(set.releaseAt, course.zone),
    };
  }
  const isPastDue = now > dueOf(set, paper);
  return { ...cover, stage, isPastDue, ...(await marksOf(inSet, paper, items)) };
}

export async function marksOf(
  { db, set }: InSet,
  { id }: PaperRow,
  items: readonly ItemRow[],
): Promise<{ points: number | null; questions: MarkedQuestion[] }> {
  const paper = await db.paper.findUniqueOrThrow({ where: { id }, include: FOR_MARKING });
  const mark = markPaper(set, items, paper);
  const questions = items.map(
    ({ id: itemId, position, type, points: outOf, dropped, level }, index) =>
      markedQuestionSchema.parse({
        ...mark.items[index],
        ...{ position, title: typeTitle(type), outOf, dropped },
        triesAllowed: triesAt(set, { level }),
        tries: paper.responses.filter((row) => row.itemId === itemId),
      }),
  );
  return { points: mark.points, questions };
}
