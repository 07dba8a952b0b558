/** A *slot* is one try at one item of one paper. Filling it freezes a variant that nobody else has. */
import { randomUUID } from 'node:crypto';
import { levelSchema } from '@/content/presentation';
import { secretSeed } from '../attempts/variants';
import type { Database, ItemRow, Prisma, Queries, SetRow } from '../db/database';
import type { Draw, Frozen } from './draw';

/** A type has only so many programs. After this many draws that were all taken, one is repeated. */
const MOST_DRAWS = 20;

export interface Slot {
  readonly paperId: string;
  readonly item: ItemRow;
  readonly try: number;
}

export type DrawVariants = (draws: Draw[]) => Promise<Frozen[]>;

export function drawFor({ type, level }: Pick<ItemRow, 'type' | 'level'>): Draw {
  return { type, level: levelSchema.parse(level), seed: secretSeed() };
}

/** A further try is always fresh, even at a pinned question. */
function isShared(slot: Slot): boolean {
  return slot.item.pinned && slot.try === 1;
}

/** Any number of callers may fill the same slot. It is filled once. */
export async function fillSlots(
  db: Database,
  setId: string,
  slots: readonly Slot[],
  draw: DrawVariants,
): Promise<void> {
  let empty = slots;
  for (let draws = 1; empty.length > 0; draws++) {
    const own = empty.filter((slot) => !isShared(slot));
    const frozen = own.length > 0 ? await draw(own.map(({ item }) => drawFor(item))) : [];
    const offers = empty.map((slot) => ({ slot, frozen: frozen[own.indexOf(slot)] ?? null }));
    empty = await db.$transaction((tx) => store(tx, setId, offers, draws === MOST_DRAWS));
  }
}

interface Offer {
  readonly slot: Slot;
  /** `null` for the item's pinned variant. */
  readonly frozen: Frozen | null;
}

/** Locks the set against publishing, withdrawing, editing and other fillers. */
export function lockSet(db: Queries, id: string): Promise<SetRow> {
  return db.problemSet.update({ where: { id }, data: { tries: { increment: 0 } } });
}

/** Resolves to the slots whose offer was a program that the set has already. */
async function store(
  db: Queries,
  setId: string,
  offers: readonly Offer[],
  mayRepeat: boolean,
): Promise<Slot[]> {
  const { publishedAt } = await lockSet(db, setId);
  if (publishedAt === null) return [];
  const fingerprintOf = ({ hash }: Frozen): string => `${setId} ${hash}`;
  const held = await db.response.findMany({
    where: {
      OR: [
        { paperId: { in: [...new Set(offers.map(({ slot }) => slot.paperId))] } },
        {
          fingerprint: {
            in: offers.flatMap(({ frozen }) => (frozen ? fingerprintOf(frozen) : [])),
          },
        },
      ],
    },
    select: { paperId: true, itemId: true, try: true, fingerprint: true },
  });
  const filled = new Set(held.map((row) => `${row.paperId} ${row.itemId} ${row.try}`));
  const taken = new Set(held.map(({ fingerprint }) => fingerprint));

  const variants: Prisma.VariantCreateManyInput[] = [];
  const responses: Prisma.ResponseCreateManyInput[] = [];
  const refused: Slot[] = [];
  for (const { slot, frozen } of offers) {
    const { paperId, item } = slot;
    if (filled.has(`${paperId} ${item.id} ${slot.try}`)) continue;
    const response = { id: randomUUID(), paperId, itemId: item.id, try: slot.try };
    if (frozen === null) {
      responses.push({ ...response, variantId: item.sampleId });
      continue;
    }
    const fingerprint = fingerprintOf(frozen);
    const isRepeat = taken.has(fingerprint);
    if (isRepeat && !mayRepeat) {
      refused.push(slot);
      continue;
    }
    taken.add(fingerprint);
    const variantId = randomUUID();
    variants.push({ id: variantId, ...frozen.row });
    responses.push({ ...response, variantId, fingerprint: isRepeat ? null : fingerprint });
  }
  await db.variant.createMany({ data: variants });
  await db.response.createMany({ data: responses });
  return refused;
}
