/** What the browser needs to go on reviewing: the next few cards, so that none is waited for. */
import { z } from 'zod';
import { contentOf, contentSchema, type CardWithNote } from '../cards/content';
import { cardOf, paceOf } from './card';
import { ratingSchema } from './events';
import { queueOf } from './filing';
import { intervalSchema, review } from './fsrs';
import type { Study } from './profile';
import { countsSchema, extraNewOf, lineUp } from './queue';
import { lastUndoable, undoableSchema } from './undo';

const HAND_SIZE = 4;
/** Siblings are left out of a hand, so more cards than it holds are looked at. */
const CANDIDATES = 3 * HAND_SIZE;

const queueSchema = z.enum(['new', 'new-skill', 'learning', 'review']);

export const dealtCardSchema = z.object({
  id: z.string(),
  revision: z.int(),
  queue: queueSchema,
  isOwn: z.boolean(),
  content: contentSchema,
  /** What Again, Hard, Good and Easy would each give. */
  intervals: z.array(intervalSchema).length(4),
});
export type DealtCard = z.infer<typeof dealtCardSchema>;

export const handSchema = z.object({
  counts: countsSchema,
  cards: z.array(dealtCardSchema),
  /** The wait for the next card in learning, where it is too long to show the card early. */
  resumesInMs: z.number().nullable(),
  limited: z.array(queueSchema),
  extraNew: z.int(),
  undoable: undoableSchema.nullable(),
});
export type Hand = z.infer<typeof handSchema>;

/** `first` goes to the front if it is waiting at all, as after an undo. */
export async function nextHand(
  study: Study,
  tags: readonly string[],
  first: string | null = null,
): Promise<Hand> {
  const { counts, cardIds, resumesAt, limited } = await lineUp(study, tags);
  const order = cardIds.toSorted((a, b) => Number(b === first) - Number(a === first));
  const rows = await loadInOrder(study, order.slice(0, CANDIDATES));
  // Rating one card of a note may bury the next, by when the browser would have shown it.
  const hand = rows
    .filter((row, index) => index === rows.findIndex(({ subject }) => subject === row.subject))
    .slice(0, HAND_SIZE);
  return {
    counts,
    cards: await Promise.all(hand.map((row) => dealtCard(study, row))),
    resumesInMs: resumesAt && resumesAt.getTime() - study.now.getTime(),
    limited: [...limited],
    extraNew: extraNewOf(study),
    undoable: await lastUndoable(study),
  };
}

export async function loadInOrder(study: Study, ids: readonly string[]): Promise<CardWithNote[]> {
  const rows = await study.db.card.findMany({
    where: { id: { in: [...ids] } },
    include: { note: true },
  });
  return rows
    .filter(({ userId, retired }) => userId === study.userId && !retired)
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

async function dealtCard(study: Study, row: CardWithNote): Promise<DealtCard> {
  const card = cardOf(row);
  const pace = paceOf(card, study.options);
  return {
    id: card.id,
    revision: card.schedule.revision,
    queue: queueOf(card),
    isOwn: card.source === 'own',
    content: await contentOf(study.library, row),
    intervals: Array.from(
      ratingSchema.values,
      (rating) => review(card.schedule, rating, study.today, pace).interval,
    ),
  };
}
