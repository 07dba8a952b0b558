/** An instructor's own program, from pasting it to a question of the set. */
import { randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import type { Variant } from '@/content/presentation';
import type { GradedAttempt } from '../../attempts/schemas';
import { questionOf, solutionOf, UNGRADED } from '../../attempts/view';
import { accepted } from '../../compute/refusal';
import type { InSet } from '../../courses/access';
import { idForRequest } from '../../learner';
import { shapeOf } from '../../playground/shape';
import { changeDraft, MAX_ITEMS, refuseUnlessDraft } from '../items';
import { refuse } from '../schedule';
import { pasteSchema, type Paste, type PastedText, type PasteReceipt } from './schemas';

/** For each set. A question that has been added needs its paste no longer. */
const PASTES_KEPT = 20;

export interface QuestionAt {
  readonly pasteId: string;
  /** Its place among the paste's questions, from 1. */
  readonly number: number;
}

export async function paste(
  inSet: InSet,
  requestId: string,
  text: PastedText,
): Promise<PasteReceipt> {
  const { compute, userId, set } = inSet;
  refuseUnlessDraft(set);
  const found = await compute.run(userId, 'listQuestions', text);
  if ('kind' in found) return { rejection: found };

  const id = idForRequest(inSet, `${set.id} ${requestId}`);
  await changeDraft(inSet, async (db) => {
    const create = { id, setId: set.id, body: JSON.stringify(found), createdAt: inSet.now() };
    await db.paste.upsert({ where: { id }, create, update: {} });
    const stale = await db.paste.findMany({
      where: { setId: set.id, id: { not: id } },
      orderBy: { createdAt: 'desc' },
      skip: PASTES_KEPT - 1,
      select: { id: true },
    });
    await db.paste.deleteMany({ where: { id: { in: stale.map((row) => row.id) } } });
  });
  return { pasteId: id };
}

export async function viewPaste({ db, set }: InSet, id: string): Promise<Paste> {
  const row = await db.paste.findUnique({ where: { id, setId: set.id } });
  if (!row) {
    throw new TRPCError({
      code: 'NOT_FOUND',
      message: 'That program is no longer kept. Paste it again.',
    });
  }
  return pasteSchema.parse(JSON.parse(row.body));
}

async function pose(inSet: InSet, { pasteId, number }: QuestionAt): Promise<Variant> {
  const { source, questions } = await viewPaste(inSet, pasteId);
  const question = questions[number - 1];
  if (!question) {
    throw new TRPCError({ code: 'NOT_FOUND', message: 'The program has no such question.' });
  }
  const { type, about } = question;
  return accepted(await inSet.compute.run(inSet.userId, 'poseQuestion', { type, about, source }));
}

export async function previewPasted(inSet: InSet, at: QuestionAt): Promise<GradedAttempt> {
  const variant = await pose(inSet, at);
  const question = questionOf(`${at.pasteId}-${at.number}`, null, variant);
  return { ...question, ...solutionOf(variant, UNGRADED) };
}

export async function addPasted(
  inSet: InSet,
  requestId: string,
  at: QuestionAt,
  points: number,
): Promise<void> {
  const id = idForRequest(inSet, requestId);
  const variant = await pose(inSet, at);
  const { type, about, generatorVersion } = variant;
  await changeDraft(inSet, async (db, items) => {
    if (items.some((item) => item.id === id)) return;
    if (items.length >= MAX_ITEMS) refuse(`A set has at most ${MAX_ITEMS} questions.`);
    const sampleId = randomUUID();
    const frozen = { body: JSON.stringify(variant), shape: shapeOf(variant) };
    await db.variant.create({
      data: { id: sampleId, type, generatorVersion, ...frozen },
      select: { id: true },
    });
    const place = { id, setId: inSet.set.id, position: items.length + 1 };
    await db.item.create({ data: { ...place, type, about, points, sampleId, pinned: true } });
  });
}
