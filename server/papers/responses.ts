/** One response, as much of it as its reader may see. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { gradedSchema, openSchema } from '../attempts/schemas';
import { variantOf } from '../attempts/variants';
import { questionOf, solutionOf } from '../attempts/view';
import type { Program } from '../compute/jobs';
import { enterSet, MEMBERS } from '../courses/access';
import type { PaperRow, Prisma, ResponseRow, SetRow } from '../db/database';
import type { Learner } from '../learner';
import { isReleased } from './deadlines';
import { storedDraftSchema } from './drafts';
import { refuseDuringExam } from './exam-rules';
import { NO_ANSWER } from './grade';
import { servedVariantOf } from './served';
import { forbid } from './sit';
import { stageOf } from './stage';

export const openResponseSchema = openSchema.extend({ draft: storedDraftSchema });
export type OpenResponse = z.infer<typeof openResponseSchema>;

export const responseSchema = z.discriminatedUnion('state', [
  openResponseSchema,
  /** Homework whose key waits for the release. */
  gradedSchema
    .pick({ id: true, status: true, score: true, typed: true })
    .extend({ state: z.literal('withheld') }),
  gradedSchema,
]);
export type ResponseView = z.infer<typeof responseSchema>;

/** The columns that it takes to show a question that is open. */
export const OPEN_RESPONSE = {
  ...{ id: true, itemId: true, revision: true, answer: true, form: true, seconds: true },
  variant: { select: { body: true } },
} as const;

export function openResponseOf(
  row: Prisma.ResponseGetPayload<{ select: typeof OPEN_RESPONSE }>,
): OpenResponse {
  return {
    state: 'open',
    ...questionOf(row.id, 'responses', servedVariantOf(row.variant)),
    draft: row,
  };
}

/** The key of a pinned question is everybody's, and an unanswered one may yet be opened again. */
export function showsKey(set: SetRow, paper: PaperRow, row: ResponseRow, now: Date): boolean {
  if (isReleased(set, paper, now)) return true;
  const isShared = row.fingerprint === null;
  return (
    set.kind === 'homework' && row.status !== null && !NO_ANSWER.includes(row.status) && !isShared
  );
}

/** The staff see any response of a paper that has been started, with its key. */
export async function viewResponse(learner: Learner, id: string): Promise<ResponseView> {
  const absent = new TRPCError({ code: 'NOT_FOUND', message: 'You have no such question.' });
  const row = await learner.db.response.findUnique({
    where: { id, paper: { startedAt: { not: null } } },
    include: { paper: true, variant: true, key: true },
  });
  if (!row) throw absent;
  const { set, member, role } = await enterSet(learner, row.paper.setId, MEMBERS);
  const isOwn = row.paper.memberId === member.id;
  if (role === 'learner' && !isOwn) throw absent;

  const key = variantOf(row.key ?? row.variant);
  const graded = { ...questionOf(id, 'responses', key), ...solutionOf(key, row) };
  if (role !== 'learner') return graded;

  const stage = stageOf(set, row.paper, learner.now());
  if (stage === 'sitting') return openResponseOf(row);
  if (stage === 'handed-in') forbid('The results have not been released.');
  await refuseDuringExam(learner);
  if (row.status === null) return openResponseOf(row);
  return showsKey(set, row.paper, row, learner.now()) ? graded : { ...graded, state: 'withheld' };
}

/** The output and the symbols would give the answer away, so they go with the key. */
export async function releasedProgram(learner: Learner, id: string): Promise<Program> {
  const view = await viewResponse(learner, id);
  if (view.state !== 'graded') forbid('This program cannot be run until its key is released.');
  return { language: view.language, source: view.source };
}
