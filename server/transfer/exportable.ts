import { z } from 'zod';
import { ordinalsOf } from '@/content/notes';
import type { Services } from '../services';
import { filedTags } from '../study/filing';

export const exportableSchema = z.array(z.object({ tag: z.string(), cards: z.int() }));
export type Exportable = z.infer<typeof exportableSchema>;

/** How many flashcards each tag would export: the library's tags first, in teaching order. */
export async function exportableTags(
  { db, library }: Services,
  userId: string | undefined,
): Promise<Exportable> {
  const counts = new Map<string, number>();
  const add = (tag: string, cards: number): void =>
    void counts.set(tag, (counts.get(tag) ?? 0) + cards);
  for (const note of library.notes) {
    const cards = ordinalsOf(note).length;
    for (const tag of filedTags('library', note.tags)) add(tag, cards);
  }
  if (userId !== undefined) {
    const filed = await db.filing.groupBy({
      by: ['tag'],
      where: { userId, card: { source: 'own' } },
      orderBy: { tag: 'asc' },
      _count: true,
    });
    for (const { tag, _count } of filed) add(tag, _count);
  }
  return Array.from(counts, ([tag, cards]) => ({ tag, cards }));
}
