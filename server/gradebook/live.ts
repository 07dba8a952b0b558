import { z } from 'zod';
import type { InSet } from '../courses/access';
import { stageOf, stageSchema } from '../papers/stage';
import { itemsOf } from '../sets/items';
import { learnersOf, personSchema } from './class';

export const liveSchema = z.object({
  length: z.int(),
  learners: z.array(
    personSchema.extend({
      id: z.string(),
      /** Until they have accepted their invitation, they cannot start. */
      hasAccount: z.boolean(),
      stage: stageSchema,
      ranOutOfTime: z.boolean(),
      answered: z.int(),
      startedAt: z.iso.datetime().nullable(),
      msLeft: z.number().nullable(),
      msSinceSave: z.number().nullable(),
    }),
  ),
});
export type Live = z.infer<typeof liveSchema>;

export async function liveView({ db, set, now: clock }: InSet): Promise<Live> {
  const papers = await db.paper.findMany({ where: { setId: set.id } });
  const paperOf = new Map(papers.map((paper) => [paper.memberId, paper]));
  const groups = await db.response.groupBy({
    by: ['paperId'],
    where: { item: { setId: set.id }, answer: { not: '' }, try: 1 },
    _count: true,
  });
  const saves = await db.response.groupBy({
    by: ['paperId'],
    where: { item: { setId: set.id } },
    _max: { savedAt: true },
  });
  const answered = new Map(groups.map(({ paperId, _count }) => [paperId, _count]));
  const lastSave = new Map(saves.map(({ paperId, _max }) => [paperId, _max.savedAt]));

  const now = clock();
  const learners = (await learnersOf(db, set.courseId)).map((member) => {
    const paper = paperOf.get(member.id) ?? null;
    const isOpen = paper?.closedAt === null;
    const savedAt = isOpen && lastSave.get(paper.id);
    return {
      ...member,
      hasAccount: member.userId !== null,
      stage: stageOf(set, paper, now),
      ranOutOfTime: paper?.closedBy === 'time',
      answered: answered.get(paper?.id ?? '') ?? 0,
      startedAt: paper?.startedAt?.toISOString() ?? null,
      msLeft: isOpen && paper.endsAt ? Math.max(0, Number(paper.endsAt) - Number(now)) : null,
      msSinceSave: savedAt ? Number(now) - Number(savedAt) : null,
    };
  });
  return { length: (await itemsOf(db, set.id)).length, learners };
}
