/** What a learner does to their cards. An *action* is one request, and happens at most once. */
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { inChunks } from '../db/chunks';
import { idForRequest, type Learner } from '../learner';
import { cardOf, paceOf, type Card } from './card';
import { ratingSchema, type CardEvent } from './events';
import { record, type Change } from './log';
import { changeStudy, type Study } from './profile';

/** As in Anki, time away from the screen does not count as study. */
const LONGEST_REVIEW_MS = 60_000;

export const ratingRequestSchema = z.object({
  /** The revision of the card that was on the screen. */
  revision: z.int32().nonnegative(),
  rating: ratingSchema,
  milliseconds: z.int().nonnegative(),
});
export type RatingRequest = z.infer<typeof ratingRequestSchema>;

/** `leech` is recorded too, and has just made the card one. */
export const ratingOutcomeSchema = z.enum(['recorded', 'leech', 'stale']);
export type RatingOutcome = z.infer<typeof ratingOutcomeSchema>;

export function rateCard(
  learner: Learner,
  requestId: string,
  cardId: string,
  { revision, rating, milliseconds }: RatingRequest,
): Promise<RatingOutcome> {
  const action = idForRequest(learner, requestId);
  return changeStudy(learner, async (study) => {
    if (await study.db.reviewLog.count({ where: { action } })) return 'recorded';
    const card = await loadCard(study, cardId);
    if (card.source === 'skill') {
      throw new TRPCError({ code: 'BAD_REQUEST', message: 'The compiler rates a skill card.' });
    }
    if (card.schedule.revision !== revision) return 'stale';

    const event = { kind: 'rate', rating, pace: paceOf(card, study.options) } as const;
    const [rated] = await record(study, action, [
      { card, event, milliseconds: Math.min(milliseconds, LONGEST_REVIEW_MS) },
      ...(await siblingBurials(study, card)),
    ]);
    const { leech, suspended } = rated?.schedule ?? card.schedule;
    const isNews = leech !== card.schedule.leech || suspended !== card.schedule.suspended;
    return isNews ? 'leech' : 'recorded';
  });
}

export async function loadCard({ db, userId }: Study, id: string): Promise<Card> {
  const row = await db.card.findUnique({ where: { id, userId, retired: false } });
  if (!row) throw new TRPCError({ code: 'NOT_FOUND', message: 'You have no such card.' });
  return cardOf(row);
}

/** One card of a note gives away the others. Those in learning stay, as their steps are timed. */
async function siblingBurials(study: Study, { id, source, subject }: Card): Promise<Change[]> {
  const { db, userId, today, options } = study;
  if (!options.burySiblings) return [];
  const rows = await db.card.findMany({ where: { userId, source, subject, retired: false } });
  return rows
    .map(cardOf)
    .filter(({ schedule: { phase, dueDay } }) => phase === 'new' || (dueDay ?? Infinity) <= today)
    .filter((card) => card.id !== id && card.schedule.buriedUntil <= today)
    .map((card) => ({ card, event: { kind: 'bury' } }));
}

const DAYS_ERROR = 'The days until it is due must be a whole number from 0 to 36500.';

export const commandSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['suspend', 'unsuspend', 'bury', 'unbury', 'reset']) }),
  z.object({
    kind: z.literal('reschedule'),
    days: z.int(DAYS_ERROR).min(0, DAYS_ERROR).max(36_500, DAYS_ERROR),
  }),
]);
export type Command = z.infer<typeof commandSchema> & CardEvent;

/** Resolves to how many cards it has changed. Those that are not the learner's are passed over. */
export async function command(
  learner: Learner,
  requestId: string,
  cardIds: readonly string[],
  event: Command,
): Promise<number> {
  const action = idForRequest(learner, requestId);
  await inChunks(cardIds, (ids) =>
    changeStudy(learner, async (study) => {
      const rows = await study.db.card.findMany({
        where: { id: { in: ids } },
        include: { log: { where: { action }, select: { id: true } } },
      });
      const changes = rows
        .filter(({ userId, retired, log }) => userId === study.userId && !retired && !log.length)
        .map((row) => ({ card: cardOf(row), event }))
        .filter(({ card }) => hasEffect(event, card, study.today));
      await record(study, action, changes);
    }),
  );
  return learner.db.reviewLog.count({ where: { action } });
}

function hasEffect({ kind }: Command, { schedule }: Card, today: number): boolean {
  switch (kind) {
    case 'suspend':
    case 'unsuspend':
      return schedule.suspended === (kind === 'unsuspend');
    case 'bury':
    case 'unbury':
      return schedule.buriedUntil > today === (kind === 'unbury');
    case 'reset':
    case 'reschedule':
      return schedule.phase !== 'new';
  }
}
