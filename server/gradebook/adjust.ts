/** Changing marks by decision: an override for one learner, or a question dropped for all. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { InSet } from '../courses/access';
import { audit } from '../courses/audit';
import { describePerson } from '../courses/identity';
import type { ItemRow, Queries } from '../db/database';
import { FOR_MARKING, markPaper } from '../papers/marks';
import { changeSet } from '../sets/change';
import { refuse } from '../sets/schedule';
import { idSchema, lineOfText } from '../trpc/inputs';

const reasonSchema = lineOfText('A reason', 500);
const POINTS_ERROR = 'Points must be a number from 0, with at most two decimals.';

export const overrideSchema = z.object({
  paperId: idSchema,
  itemId: idSchema,
  /** `null` goes back to the compiler's mark. */
  points: z.number(POINTS_ERROR).min(0, POINTS_ERROR).multipleOf(0.01, POINTS_ERROR).nullable(),
  reason: reasonSchema,
});

export const dropSchema = z.object({
  itemId: idSchema,
  dropped: z.boolean(),
  reason: reasonSchema,
});

export async function publishedItem(db: Queries, setId: string, id: string): Promise<ItemRow> {
  const item = await db.item.findUnique({
    where: { id, setId, set: { publishedAt: { not: null } } },
  });
  if (item) return item;
  throw new TRPCError({ code: 'NOT_FOUND', message: 'No published set has that question.' });
}

export function override(
  inSet: InSet,
  { paperId, itemId, points, reason }: z.infer<typeof overrideSchema>,
): Promise<void> {
  return changeSet(inSet, async (db, set) => {
    const item = await publishedItem(db, set.id, itemId);
    if (points !== null && points > item.points) refuse(`The question is out of ${item.points}.`);
    const include = { ...FOR_MARKING, member: true };
    const paper = await db.paper.findUnique({ where: { id: paperId, setId: set.id }, include });
    if (!paper) throw new TRPCError({ code: 'NOT_FOUND', message: 'The set has no such paper.' });

    const key = { paperId, itemId };
    const overrides = points === null ? [] : [{ ...key, points, reason }];
    await db.override.deleteMany({ where: key });
    await db.override.createMany({ data: overrides });
    const [before, after] = [paper, { ...paper, overrides }].map(
      (each) => markPaper(set, [item], each).items[0]?.points ?? 'no mark',
    );
    const what = `the mark of ${describePerson(paper.member)} for question ${item.position}`;
    await audit(db, inSet, `${points === null ? 'Restored' : 'Overrode'} ${what}`, [
      `${before} → ${after}`,
      `Reason: ${reason}`,
    ]);
  });
}

export function drop(
  inSet: InSet,
  { itemId, dropped, reason }: z.infer<typeof dropSchema>,
): Promise<void> {
  return changeSet(inSet, async (db, set) => {
    const item = await publishedItem(db, set.id, itemId);
    if (item.dropped === dropped) return;
    await db.item.update({ where: { id: itemId }, data: { dropped } });
    await audit(db, inSet, `${dropped ? 'Dropped' : 'Restored'} question ${item.position}`, [
      `Reason: ${reason}`,
    ]);
  });
}
