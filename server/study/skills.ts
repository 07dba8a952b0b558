/** Where questions and cards meet: the skill cards, and what an answer does to the schedule. */
import { TRPCError } from '@trpc/server';
import { levelSchema, type Level } from '@/content/presentation';
import type { Served } from '../attempts/schemas';
import { serveVariant } from '../attempts/serve';
import type { Library } from '../cards/library';
import type { Learner } from '../learner';
import { loadCard } from './actions';
import { cardOf, paceOf } from './card';
import { AGAIN, GOOD } from './events';
import { record, type Change } from './log';
import { openStudy, type Study } from './profile';

/** More would bury the one fact that was missing. */
const MOST_NOTES_BROUGHT_FORWARD = 4;
const LONGEST_SKILL_REVIEW_MS = 15 * 60_000;

/** The variant for a skill's next review. It stays the same until it is answered. */
export async function serveSkill(learner: Learner, cardId: string): Promise<Served> {
  const { id, source, subject, ordinal, schedule } = await loadCard(
    await openStudy(learner),
    cardId,
  );
  if (source !== 'skill') {
    throw new TRPCError({ code: 'BAD_REQUEST', message: 'That is not a skill card.' });
  }
  return serveVariant(learner, {
    id: `${id}-${schedule.revision}`,
    type: subject,
    level: levelSchema.parse(ordinal),
    card: { connect: { id } },
  });
}

export interface GradedAnswer {
  readonly attemptId: string;
  readonly servedAt: Date;
  readonly type: string;
  readonly level: Level;
  /** Whether the question was served as a skill's review. */
  readonly isReview: boolean;
  readonly isCorrect: boolean;
  readonly misconception: string | null;
}

/** A review rates its skill. Any answer that is not right brings forward what bears on it. */
export async function learnFrom(study: Study, answer: GradedAnswer): Promise<void> {
  const { db, userId, library, options, now } = study;
  const skills = await db.card.findMany({
    where: { userId, source: 'skill', subject: answer.type, ordinal: answer.level, retired: false },
  });
  const related = await db.card.findMany({
    where: {
      ...{ userId, source: 'library', retired: false },
      subject: { in: answer.isCorrect ? [] : relatedNotes(library, answer) },
    },
  });

  const ratings = (answer.isReview ? skills : []).map(cardOf).map((card): Change => ({
    card,
    event: { kind: 'rate', rating: answer.isCorrect ? GOOD : AGAIN, pace: paceOf(card, options) },
    milliseconds: clamp(now.getTime() - answer.servedAt.getTime(), 0, LONGEST_SKILL_REVIEW_MS),
  }));
  const advances = (answer.isReview || answer.isCorrect ? related : [...skills, ...related])
    .filter(({ suspended }) => !suspended)
    .map((row): Change => ({ card: cardOf(row), event: { kind: 'bring-forward' } }));
  await record(study, answer.attemptId, [...ratings, ...advances]);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Those that correct the misconception, then those on the question's type. */
function relatedNotes({ notes }: Library, { type, misconception }: GradedAnswer): string[] {
  const guids = [
    ...notes.filter((note) => misconception && note.misconceptions.includes(misconception)),
    ...notes.filter((note) => note.questions.includes(type)),
  ].map(({ guid }) => guid);
  return [...new Set(guids)].slice(0, MOST_NOTES_BROUGHT_FORWARD);
}
