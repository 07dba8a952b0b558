/** The set builder: the questions of a draft. */
import { randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { GradedAttempt } from '../attempts/schemas';
import { variantOf } from '../attempts/variants';
import { questionOf, solutionOf, UNGRADED } from '../attempts/view';
import { shuffledTypes } from '../catalog/catalog';
import type { InSet } from '../courses/access';
import type { ItemRow, Queries, SetRow } from '../db/database';
import { idForRequest } from '../learner';
import { drillSchema, type Drill } from '../practice/practice';
import { wholeNumber } from '../trpc/inputs';
import { changeSet } from './change';
import { discardVariants } from './lifecycle';
import { isPasted } from './rules';
import { refuse } from './schedule';
import { drawFor } from './slots';

export const MAX_ITEMS = 40;

const ONLY_PROGRAM = 'This question is about your own program, so it has no other variant.';
const POINTS_ERROR = 'Points must be from 0.01 to 1000, with at most two decimals.';
export const pointsSchema = z
  .number(POINTS_ERROR)
  .min(0.01, POINTS_ERROR)
  .max(1000, POINTS_ERROR)
  .multipleOf(0.01, POINTS_ERROR);

export const orderSchema = z.object({
  drill: drillSchema,
  count: wholeNumber('The number of questions', 1, MAX_ITEMS),
  points: pointsSchema,
});
export type Order = z.infer<typeof orderSchema>;

export function itemsOf(db: Queries, setId: string): Promise<ItemRow[]> {
  return db.item.findMany({ where: { setId }, orderBy: { position: 'asc' } });
}

export function refuseUnlessDraft({ publishedAt }: SetRow): void {
  if (publishedAt !== null) refuse('The set is published, so its questions are fixed.');
}

export function changeDraft(
  inSet: InSet,
  change: (db: Queries, items: ItemRow[]) => Promise<void>,
): Promise<void> {
  return changeSet(inSet, async (db, set) => {
    refuseUnlessDraft(set);
    await change(db, await itemsOf(db, set.id));
  });
}

function find(items: readonly ItemRow[], id: string): ItemRow {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new TRPCError({ code: 'NOT_FOUND', message: 'The set has no such question.' });
  return item;
}

/**
 * A tag's questions get their types here, the least used first. So a question has the same type for
 * every learner, which keeps papers equally hard and gives its statistics a meaning.
 */
function typesFor(drill: Drill, count: number, items: readonly ItemRow[]): string[] {
  const types = drill.kind === 'topic' ? shuffledTypes(drill.id) : [drill.id];
  const used = items.map(({ type }) => type);
  const uses = (type: string): number => used.filter((other) => other === type).length;
  while (used.length < items.length + count) {
    used.push(types.reduce((rarest, type) => (uses(type) < uses(rarest) ? type : rarest)));
  }
  return used.slice(items.length);
}

export async function addItems(
  inSet: InSet,
  requestId: string,
  { drill, count, points }: Order,
): Promise<void> {
  const { compute, userId, set } = inSet;
  const prefix = idForRequest(inSet, requestId);
  const types = typesFor(drill, count, await itemsOf(inSet.db, set.id));
  const draws = types.map((type) => drawFor({ type, level: drill.level }));
  const samples = await compute.run(userId, 'drawVariants', draws);
  await changeDraft(inSet, async (db, items) => {
    if (items.some(({ id }) => id.startsWith(prefix))) return;
    if (items.length + count > MAX_ITEMS) refuse(`A set has at most ${MAX_ITEMS} questions.`);
    for (const [index, { row }] of samples.entries()) {
      const { id: sampleId } = await db.variant.create({
        data: { id: randomUUID(), ...row },
        select: { id: true },
      });
      const place = { id: `${prefix}-${index}`, setId: set.id, position: items.length + index + 1 };
      await db.item.create({
        data: { ...place, type: row.type, level: row.level, points, sampleId },
      });
    }
  });
}

/** Draws another sample, which stays pinned if the last was. */
export async function reroll(inSet: InSet, itemId: string): Promise<void> {
  const item = find(await itemsOf(inSet.db, inSet.set.id), itemId);
  if (isPasted(item)) refuse(ONLY_PROGRAM);
  const samples = await inSet.compute.run(inSet.userId, 'drawVariants', [drawFor(item)]);
  await changeDraft(inSet, async (db, items) => {
    const { sampleId } = find(items, itemId);
    for (const { row } of samples) {
      await db.item.update({ where: { id: itemId }, data: { sample: { create: row } } });
    }
    await discardVariants(db, [sampleId]);
  });
}

export const adjustmentSchema = z.object({
  points: pointsSchema.optional(),
  pinned: z.boolean().optional(),
  position: z.int().positive().optional(),
});

export function adjustItem(
  inSet: InSet,
  itemId: string,
  adjustment: z.infer<typeof adjustmentSchema>,
): Promise<void> {
  return changeDraft(inSet, async (db, items) => {
    const item = find(items, itemId);
    const { points, pinned, position = item.position } = adjustment;
    if (pinned === false && isPasted(item)) refuse(ONLY_PROGRAM);
    await db.item.update({ where: { id: itemId }, data: { points, pinned } });
    await renumber(db, items.filter((other) => other !== item).toSpliced(position - 1, 0, item));
  });
}

export function removeItem(inSet: InSet, itemId: string): Promise<void> {
  return changeDraft(inSet, async (db, items) => {
    const item = find(items, itemId);
    await db.item.delete({ where: { id: itemId } });
    await discardVariants(db, [item.sampleId]);
    await renumber(
      db,
      items.filter((other) => other !== item),
    );
  });
}

async function renumber(db: Queries, items: readonly ItemRow[]): Promise<void> {
  for (const [index, { id, position }] of items.entries()) {
    if (position !== index + 1) {
      await db.item.update({ where: { id }, data: { position: index + 1 } });
    }
  }
}

export async function viewSample({ db, set }: InSet, itemId: string): Promise<GradedAttempt> {
  const { sampleId } = find(await itemsOf(db, set.id), itemId);
  const variant = variantOf(await db.variant.findUniqueOrThrow({ where: { id: sampleId } }));
  return { ...questionOf(sampleId, null, variant), ...solutionOf(variant, UNGRADED) };
}
