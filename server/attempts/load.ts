import { TRPCError } from '@trpc/server';
import type { Variant } from '@/content/presentation';
import type { AttemptRow } from '../db/database';
import type { Learner } from '../learner';
import { variantOf } from './variants';

export interface LoadedAttempt {
  readonly row: AttemptRow;
  readonly variant: Variant;
}

/** Somebody else's attempt is as absent as one that never was. */
export async function loadAttempt({ db, userId }: Learner, id: string): Promise<LoadedAttempt> {
  const row = await db.attempt.findUnique({ where: { id, userId }, include: { variant: true } });
  if (!row) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such question.' });
  return { row, variant: variantOf(row.variant) };
}
