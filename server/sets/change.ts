import type { InSet } from '../courses/access';
import type { Queries, SetRow } from '../db/database';
import { lockSet } from './slots';

/** Retiming a large class takes longer than a transaction is usually given. */
const TIMEOUT_MS = 60_000;

/** One transaction with the set locked. `set` is as it stands under the lock. */
export function changeSet<Result>(
  { db, set }: InSet,
  change: (db: Queries, set: SetRow) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => change(tx, await lockSet(tx, set.id)), {
    timeout: TIMEOUT_MS,
  });
}
