/** The gradebook of one set, and one learner's paper within it. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { InSet } from '../courses/access';
import { formatInstant } from '../courses/dates';
import { totalPoints } from '../papers/marks';
import { stageOf, stageSchema } from '../papers/stage';
import { markedQuestionSchema, marksOf } from '../papers/view';
import { itemsOf } from '../sets/items';
import { learnersOf, markClass, personSchema } from './class';

export const sheetSchema = z.object({
  outOf: z.number(),
  rows: z.array(
    personSchema.extend({
      id: z.string(),
      paperId: z.string().nullable(),
      stage: stageSchema,
      points: z.number().nullable(),
      /** One for each of the set's questions. */
      cells: z.array(
        z.object({
          points: z.number().nullable(),
          isLate: z.boolean(),
          overrideReason: z.string().nullable(),
        }),
      ),
    }),
  ),
});
export type Sheet = z.infer<typeof sheetSchema>;

export async function sheetOf({ db, set, now }: InSet): Promise<Sheet> {
  const items = await itemsOf(db, set.id);
  const marked = await markClass(db, set, items, await learnersOf(db, set.courseId));
  return {
    outOf: totalPoints(items),
    rows: marked.map(({ member, paper, mark }) => ({
      ...member,
      paperId: paper?.id ?? null,
      stage: stageOf(set, paper, now()),
      points: mark?.points ?? null,
      cells: [...(mark?.items ?? [])],
    })),
  };
}

export const markedPaperSchema = personSchema.extend({
  /** When it was started, and how it ended, in words. */
  events: z.array(z.string()),
  isStarted: z.boolean(),
  points: z.number().nullable(),
  outOf: z.number(),
  questions: z.array(
    markedQuestionSchema.extend({
      /** For each try: when it was last changed, and which key graded it. */
      provenance: z.array(z.array(z.string())),
    }),
  ),
});
export type MarkedPaper = z.infer<typeof markedPaperSchema>;

export async function markedPaperOf(inSet: InSet, paperId: string): Promise<MarkedPaper> {
  const { db, set, course } = inSet;
  const paper = await db.paper.findUnique({
    where: { id: paperId, setId: set.id },
    include: { member: true, responses: { include: { key: { select: { keyVersion: true } } } } },
  });
  if (!paper) throw new TRPCError({ code: 'NOT_FOUND', message: 'The set has no such paper.' });
  const items = await itemsOf(db, set.id);
  const { points, questions } = await marksOf(inSet, paper, items);
  const { startedAt, endsAt, closedAt, closedBy, extraMinutes } = paper;
  const dated = (what: string, when: Date | null): string[] =>
    when ? [`${what} ${formatInstant(when, course.zone)}`] : [];

  function provenanceOf({ id }: { id: string }): string[] {
    const { savedAt = null, key = null } = paper?.responses.find((row) => row.id === id) ?? {};
    return [
      ...dated('Last changed', savedAt),
      ...(key ? [`Version ${key.keyVersion} of the key`] : []),
    ];
  }
  return {
    ...paper.member,
    events: [
      ...(startedAt ? dated('Started', startedAt) : ['Not started']),
      ...(closedBy === 'learner'
        ? dated('Handed in', closedAt)
        : dated(closedAt ? 'Ended' : 'Ends', endsAt)),
      ...(extraMinutes > 0 ? [`${extraMinutes} min of extra time`] : []),
    ],
    isStarted: startedAt !== null,
    points,
    outOf: totalPoints(items),
    questions: questions.map((question) => ({
      ...question,
      provenance: question.tries.map(provenanceOf),
    })),
  };
}
