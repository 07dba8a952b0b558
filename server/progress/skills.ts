/** A *skill* is a question type at a level. Answers count alike from quizzes, practice and review. */
import { z } from 'zod';
import { questionTypes } from '@/content';
import { levelSchema } from '@/content/presentation';
import { standingOf, standingSchema } from '../cards/standing';
import { cardOf } from '../study/card';
import type { Study } from '../study/profile';

const RECENT_ANSWERS = 5;

export const skillSchema = z.object({
  type: z.string(),
  level: levelSchema,
  answered: z.int(),
  correct: z.int(),
  /** The latest answers, and the sum of their scores. */
  recent: z.object({ answered: z.int(), points: z.number() }),
  /** From 0 to 1. Answers not yet given count as nothing, so one lucky answer is not mastery. */
  mastery: z.number(),
  /** Where its skill card stands. */
  card: standingSchema.nullable(),
});
export type Skill = z.infer<typeof skillSchema>;

const tallySchema = z.object({
  type: z.string(),
  level: z.coerce.number(),
  answered: z.coerce.number(),
  correct: z.coerce.number(),
  points: z.coerce.number(),
});

export async function masteryBySkill(study: Study): Promise<Skill[]> {
  const { db, userId } = study;
  const rows = await db.$queryRaw`
    SELECT "type", "level", COUNT(*) AS "answered",
           COUNT(CASE WHEN "status" = 'correct' THEN 1 END) AS "correct",
           SUM(CASE WHEN "recency" <= ${RECENT_ANSWERS} THEN "score" ELSE 0.0 END) AS "points"
    FROM (
      SELECT v."type", v."level", a."status", a."score", ROW_NUMBER() OVER (
               PARTITION BY v."type", v."level" ORDER BY a."answeredAt" DESC, a."id") AS "recency"
      FROM "Attempt" a JOIN "Variant" v ON v."id" = a."variantId"
      WHERE a."userId" = ${userId} AND a."answeredAt" IS NOT NULL
    ) AS "graded"
    GROUP BY "type", "level"`;
  const tallies = z.array(tallySchema).parse(rows);
  const cards = await db.card.findMany({ where: { userId, source: 'skill', retired: false } });

  return questionTypes.flatMap(({ id: type }) =>
    Array.from(levelSchema.values, (level): Skill => {
      const tally = tallies.find((each) => each.type === type && each.level === level);
      const { answered, correct, points } = tally ?? { answered: 0, correct: 0, points: 0 };
      const card = cards.find(({ subject, ordinal }) => subject === type && ordinal === level);
      return {
        type,
        level,
        answered,
        correct,
        recent: { answered: Math.min(answered, RECENT_ANSWERS), points },
        mastery: points / RECENT_ANSWERS,
        card: card ? standingOf(study, cardOf(card)) : null,
      };
    }),
  );
}
