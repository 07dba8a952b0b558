/** All about one card: what it says, where it stands, and how it got there. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { cardOf } from '../study/card';
import { ratingSchema } from '../study/events';
import { recallOn } from '../study/fsrs';
import { entryOf, WITH_UNDO } from '../study/log';
import type { Study } from '../study/profile';
import { loadInOrder } from '../study/session';
import { contentOf, contentSchema } from './content';
import { editableOf, editableSchema } from './edit';
import { standingOf, standingSchema } from './standing';

const MOST_ENTRIES_SHOWN = 200;

export const detailSchema = z.object({
  id: z.string(),
  content: contentSchema,
  /** `null` unless it is the learner's own. */
  note: editableSchema.nullable(),
  standing: standingSchema,
  /** `null` for a new card. */
  memory: z
    .object({
      stability: z.number(),
      difficulty: z.number(),
      recall: z.number(),
      reps: z.int(),
      lapses: z.int(),
    })
    .nullable(),
  /** The latest first. */
  history: z.array(
    z.object({
      at: z.iso.datetime(),
      kind: z.string(),
      rating: ratingSchema.nullable(),
      isUndone: z.boolean(),
    }),
  ),
});
export type Detail = z.infer<typeof detailSchema>;

export async function describeCard(study: Study, id: string): Promise<Detail> {
  const [row] = await loadInOrder(study, [id]);
  if (!row) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such card.' });
  const card = cardOf(row);
  const { schedule } = card;
  const log = await study.db.reviewLog.findMany({
    where: { cardId: id, kind: { not: 'undo' } },
    include: WITH_UNDO,
    orderBy: { id: 'desc' },
    take: MOST_ENTRIES_SHOWN,
  });
  return {
    id,
    content: await contentOf(study.library, row),
    note: row.note && editableOf(row.note),
    standing: standingOf(study, card),
    memory:
      schedule.phase === 'new' ? null : { ...schedule, recall: recallOn(schedule, study.today) },
    history: log.map(entryOf).map(({ at, event, isUndone }) => ({
      at: at.toISOString(),
      kind: event.kind,
      rating: event.kind === 'rate' ? event.rating : null,
      isUndone,
    })),
  };
}
