/** A set that the server generates itself, on an instructor's orders. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../server/db/database';
import type { Order } from '../../server/sets/items';
import type { Browser } from './browser';

const LOOK_EVERY_MS = 100;

/** Ten questions, of ten types. */
const ORDERS: readonly Order[] = [
  { drill: { kind: 'topic', id: 'monomorphization', level: 2 }, count: 3, points: 1 },
  { drill: { kind: 'topic', id: 'erasure', level: 2 }, count: 4, points: 1 },
  { drill: { kind: 'topic', id: 'dictionary', level: 2 }, count: 3, points: 1 },
];

export async function draftSet({ api }: Browser, courseId: string): Promise<string> {
  const request = { courseId, requestId: randomUUID() };
  const setId = await api.sets.create.mutate({ ...request, title: 'Exam', kind: 'exam' });
  for (const order of ORDERS) {
    await api.sets.addItems.mutate({ setId, requestId: randomUUID(), ...order });
  }
  return setId;
}

/** Resolves once every variant is stored. Until then it keeps calling `meanwhile`. */
export async function publishSet(
  { api }: Browser,
  db: Database,
  setId: string,
  meanwhile?: () => Promise<void>,
): Promise<void> {
  await api.sets.publish.mutate({ setId });
  const where = { id: setId, needsVariants: false, generatingUntil: null };
  while (!(await db.problemSet.count({ where }))) {
    await meanwhile?.();
    await sleep(LOOK_EVERY_MS);
  }
}
