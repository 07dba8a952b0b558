/**
 * Saving an answer as it is typed. Each page that edits a draft is a *writer*, and numbers its saves
 * upwards from the revision that it was shown, its *base*. A save is taken if it is newer than what
 * is stored, and what is stored is either its base or the same writer's. So a late retry changes
 * nothing, a lost acknowledgement holds nothing up, and a second tab is told of the first.
 */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { storable } from '@/content/storable';
import { ANSWER_LIMIT_BYTES } from '@/content';
import type { Prisma } from '../db/database';
import type { Learner } from '../learner';
import { answerTextSchema, idSchema } from '../trpc/inputs';
import { GRACE_MS } from './deadlines';

const DAY_SECONDS = 24 * 60 * 60;

export const saveSchema = z.object({
  id: idSchema,
  writer: idSchema,
  base: z.int32().nonnegative(),
  revision: z.int32().positive(),
  answer: answerTextSchema,
  form: z
    .string()
    .max(4 * ANSWER_LIMIT_BYTES, 'The answer is too long to save.')
    .overwrite(storable),
  seconds: z.int().nonnegative(),
});
export type Save = z.infer<typeof saveSchema>;

export const storedDraftSchema = z.object({
  revision: z.int(),
  answer: z.string(),
  form: z.string().nullable(),
  seconds: z.int(),
});
export type StoredDraft = z.infer<typeof storedDraftSchema>;

export const saveReceiptSchema = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('saved') }),
  z.object({ outcome: z.literal('conflict'), stored: storedDraftSchema }),
  z.object({ outcome: z.literal('closed') }),
]);
export type SaveReceipt = z.infer<typeof saveReceiptSchema>;

export function ownResponse({ userId }: Learner, id: string): Prisma.ResponseWhereInput {
  return {
    id,
    paper: { startedAt: { not: null }, member: { userId, role: 'learner', removedAt: null } },
  };
}

export function stillOpen(now: Date): Prisma.ResponseWhereInput {
  return { gradedAt: null, paper: { endsAt: { gte: new Date(now.getTime() - GRACE_MS) } } };
}

export async function saveDraft(learner: Learner, save: Save): Promise<SaveReceipt> {
  const { id, writer, base, revision, answer, form } = save;
  const { db } = learner;
  const now = learner.now();
  const own = ownResponse(learner, id);
  const { count } = await db.response.updateMany({
    where: {
      AND: [own, stillOpen(now)],
      revision: { lt: revision },
      OR: [{ revision: base }, { writer }],
    },
    data: {
      answer,
      form,
      revision,
      writer,
      savedAt: now,
      seconds: Math.min(save.seconds, DAY_SECONDS),
    },
  });
  if (count === 1) return { outcome: 'saved' };

  const stored = await db.response.findFirst({ where: own });
  if (!stored) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such question.' });
  if (stored.writer === writer && stored.revision >= revision) return { outcome: 'saved' };
  const isOpen = await db.response.count({ where: { id, ...stillOpen(now) } });
  return isOpen ? { outcome: 'conflict', stored } : { outcome: 'closed' };
}
