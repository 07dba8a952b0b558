/** Cramming shows cards whether they are due or not, and writes nothing. */
import { contentOf, type Content } from '../cards/content';
import { shuffled } from '../catalog/catalog';
import { ALL_CARDS } from './filing';
import type { Study } from './profile';
import { loadInOrder } from './session';

const MOST_CRAMMED = 1000;

/** The tags' cards in a random order, less the skills and those that are suspended. */
export async function cramDeck({ db, userId }: Study, tags: readonly string[]): Promise<string[]> {
  const filings = await db.filing.findMany({
    where: {
      userId,
      tag: { in: tags.length > 0 ? [...tags] : [ALL_CARDS] },
      queue: { not: 'suspended' },
      card: { source: { not: 'skill' } },
    },
    select: { cardId: true },
  });
  return shuffled([...new Set(filings.map(({ cardId }) => cardId))]).slice(0, MOST_CRAMMED);
}

/** `null` if it has been deleted since the deck was made. */
export async function cramCard(study: Study, id: string): Promise<Content | null> {
  const [row] = await loadInOrder(study, [id]);
  return row ? contentOf(study.library, row) : null;
}
