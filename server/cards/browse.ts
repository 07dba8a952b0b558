import { z } from 'zod';
import { plainText } from '@/content/notes';
import type { Prisma } from '../db/database';
import { pageOf } from '../pages';
import { cardOf, sourceSchema } from '../study/card';
import type { Study } from '../study/profile';
import { lastUndoable, undoableSchema } from '../study/undo';
import { idSchema } from '../trpc/inputs';
import { noteBehind, skillBehind, type CardWithNote } from './content';
import { searchSchema, whereOf, type Search } from './search';
import { standingOf, standingSchema } from './standing';
import type { Sort } from './states';

const PAGE_SIZE = 50;
const EXCERPT_CHARACTERS = 240;

const listedCardSchema = z.object({
  id: z.string(),
  source: sourceSchema,
  text: z.string(),
  /** Which of its note's cards it is, where there may be several. */
  variety: z.string().nullable(),
  tags: z.array(z.string()),
  standing: standingSchema,
});
export type ListedCard = z.infer<typeof listedCardSchema>;

export const listingSchema = z.object({
  cards: z.array(listedCardSchema),
  total: z.int(),
  /** From 1. A page past the end is answered with the last. */
  page: z.int(),
  pages: z.int(),
  undoable: undoableSchema.nullable(),
});
export type Listing = z.infer<typeof listingSchema>;

const ORDERS: Record<Sort, Prisma.CardOrderByWithRelationInput[]> = {
  position: [],
  due: [{ dueAt: { sort: 'asc', nulls: 'last' } }, { dueDay: { sort: 'asc', nulls: 'last' } }],
  lapses: [{ lapses: 'desc' }],
  difficulty: [{ difficulty: 'desc' }],
};

export async function browse(
  study: Study,
  search: Search,
  sort: Sort,
  wanted: number,
): Promise<Listing> {
  const where = whereOf(study, search);
  const total = await study.db.card.count({ where });
  const orderBy = [...ORDERS[sort], { position: 'asc' as const }, { id: 'asc' as const }];
  const { items, page, pages } = await pageOf(
    total,
    wanted,
    (slice) => study.db.card.findMany({ where, include: { note: true }, orderBy, ...slice }),
    PAGE_SIZE,
  );
  const cards = items.map((row) => listed(study, row));
  return { cards, total, page, pages, undoable: await lastUndoable(study) };
}

function listed(study: Study, row: CardWithNote): ListedCard {
  const card = cardOf(row);
  const common = { id: card.id, source: card.source, standing: standingOf(study, card) };
  if (card.source === 'skill') {
    const { title, level, tags } = skillBehind(row);
    return { ...common, text: title, variety: `Skill, level ${level}`, tags };
  }
  const note = noteBehind(study.library, row);
  const { front, back } = plainText(note);
  const isReverse = note.kind === 'reversed' && card.ordinal === 2;
  const text = [...(isReverse ? back : front)].slice(0, EXCERPT_CHARACTERS).join('');
  const variety = note.kind === 'cloze' ? `Cloze ${card.ordinal}` : isReverse ? 'Reverse' : null;
  return { ...common, text, variety, tags: note.tags };
}

/** Some cards of a page, or all that a search finds. */
export const selectionSchema = z.union([
  z.object({ ids: z.array(idSchema).max(PAGE_SIZE) }),
  z.object({ search: searchSchema }),
]);
export type Selection = z.infer<typeof selectionSchema>;

export function selected(
  study: Study,
  selection: Selection,
): Promise<{ id: string; noteId: string | null }[]> {
  const where =
    'ids' in selection
      ? { userId: study.userId, retired: false, id: { in: selection.ids } }
      : whereOf(study, selection.search);
  return study.db.card.findMany({ where, select: { id: true, noteId: true } });
}
