/** The only way in which a schedule changes: an entry goes into the log, and the caches follow. */
import type { LogRow, Prisma, Queries } from '../db/database';
import type { Card } from './card';
import { eventSchema, type CardEvent } from './events';
import { placeOf, queueOf } from './filing';
import { daysSinceReview } from './fsrs';
import type { Study } from './profile';
import { apply, rebuild, type Entry } from './schedule';

export interface Change {
  readonly card: Card;
  readonly event: CardEvent;
  /** How long a rating took. */
  readonly milliseconds?: number;
}

/** At most one change for each card. Resolves to the cards as they are afterwards. */
export async function record(
  study: Study,
  action: string,
  changes: readonly Change[],
): Promise<Card[]> {
  const moment = { at: study.now, day: study.today };
  await study.db.reviewLog.createMany({
    data: changes.map((change) => logRowOf(study, action, change)),
  });
  const moves = changes.map(({ card, event }) => ({
    before: card,
    after: { ...card, schedule: apply(card.schedule, event, moment) },
  }));
  await save(study.db, moves);
  return moves.map(({ after }) => after);
}

export function logRowOf(
  { userId, now, today }: Study,
  action: string,
  { card, event, milliseconds }: Change,
): Prisma.ReviewLogCreateManyInput {
  const row = { userId, cardId: card.id, action, at: now, day: today };
  const counted = event.kind === 'rate' && {
    rating: event.rating,
    queue: queueOf(card),
    elapsedDays: daysSinceReview(card.schedule, today),
    milliseconds,
  };
  return { ...row, kind: event.kind, event: JSON.stringify(event), ...counted };
}

export const WITH_UNDO = { undoneBy: { select: { id: true } } } as const;

export function entryOf(row: LogRow & { undoneBy: object | null }): Entry {
  const event = eventSchema.parse(JSON.parse(row.event));
  return { event, at: row.at, day: row.day, isUndone: row.undoneBy !== null };
}

/** Works out these cards' schedules again, from nothing but their logs. */
export async function replay(db: Queries, cards: readonly Card[]): Promise<void> {
  const rows = await db.reviewLog.findMany({
    where: { cardId: { in: cards.map(({ id }) => id) } },
    include: WITH_UNDO,
    orderBy: { id: 'asc' },
  });
  await save(
    db,
    cards.map((card) => {
      const log = rows.filter(({ cardId }) => cardId === card.id).map(entryOf);
      return { before: card, after: { ...card, schedule: rebuild(log) } };
    }),
  );
}

interface Move {
  readonly before: Card;
  readonly after: Card;
}

async function save(db: Queries, moves: readonly Move[]): Promise<void> {
  for (const { ids, data } of differences(moves, ({ schedule }) => schedule)) {
    await db.card.updateMany({ where: { id: { in: ids } }, data });
  }
  for (const { ids, data } of differences(moves, placeOf)) {
    await db.filing.updateMany({ where: { cardId: { in: ids } }, data });
  }
}

interface Difference<Columns> {
  readonly ids: string[];
  readonly data: Partial<Columns>;
}

/** Cards that change alike share a statement, as all do when a whole search is suspended. */
function differences<Columns extends object>(
  moves: readonly Move[],
  columnsOf: (card: Card) => Columns,
): Iterable<Difference<Columns>> {
  const groups = new Map<string, Difference<Columns>>();
  for (const { before, after } of moves) {
    const old = new Map(Object.entries(columnsOf(before)));
    const changed = Object.entries(columnsOf(after)).filter(([key, is]) => is !== old.get(key));
    if (changed.length === 0) continue;
    const key = JSON.stringify(changed);
    const group = groups.get(key) ?? {
      ids: [],
      data: Object.fromEntries(changed) as Partial<Columns>,
    };
    group.ids.push(after.id);
    groups.set(key, group);
  }
  return groups.values();
}
