/** A misconception *recurs* once it has explained two wrong answers. */
import { z } from 'zod';
import { isMisconceptionId, MISCONCEPTIONS } from '@/content/misconceptions';
import { levelSchema } from '@/content/presentation';
import type { Library } from '../cards/library';
import { topicOf } from '../catalog/catalog';
import { dateOfDay, studyDayOf } from '../study/day';
import type { Study } from '../study/profile';

const RIGHT_ANSWERS_TO_SETTLE = 2;

export const recurringSchema = z.object({
  id: z.string(),
  title: z.string(),
  correction: z.string(),
  times: z.int(),
  /** The question on which it last showed. */
  last: z.object({
    attemptId: z.string(),
    date: z.iso.date(),
    type: z.string(),
    level: levelSchema,
  }),
  /** That type has since been answered rightly twice, at that level or above. */
  isSettled: z.boolean(),
  /** `erasure#casts`: where the lessons teach what is true. */
  lesson: z.string().nullable(),
});
export type Recurring = z.infer<typeof recurringSchema>;

const rowSchema = z.object({
  id: z.string(),
  attemptId: z.string(),
  answeredAt: z.coerce.date(),
  type: z.string(),
  level: z.coerce.number().pipe(levelSchema),
  times: z.coerce.number(),
  rightSince: z.coerce.number(),
});

/** Those not yet settled come first, and then the commonest. */
export async function recurringMisconceptions(study: Study): Promise<Recurring[]> {
  const { db, userId, library, zone } = study;
  const rows = await db.$queryRaw`
    WITH "graded" AS MATERIALIZED (
      SELECT a."id", a."misconception", a."status", a."answeredAt", v."type", v."level"
      FROM "Attempt" a JOIN "Variant" v ON v."id" = a."variantId"
      WHERE a."userId" = ${userId} AND a."answeredAt" IS NOT NULL
    ), "shown" AS (
      SELECT *, COUNT(*) OVER (PARTITION BY "misconception") AS "times", ROW_NUMBER() OVER (
               PARTITION BY "misconception" ORDER BY "answeredAt" DESC, "id") AS "recency"
      FROM "graded" WHERE "misconception" IS NOT NULL
    )
    SELECT "misconception" AS "id", "id" AS "attemptId", "answeredAt", "type", "level", "times",
           (SELECT COUNT(*) FROM "graded" g
            WHERE g."status" = 'correct' AND g."answeredAt" > s."answeredAt"
              AND g."type" = s."type" AND g."level" >= s."level") AS "rightSince"
    FROM "shown" s WHERE "recency" = 1 AND "times" > 1
    ORDER BY "times" DESC, "answeredAt" DESC`;

  return z
    .array(rowSchema)
    .parse(rows)
    .flatMap(({ id, times, rightSince, answeredAt, ...last }): Recurring[] => {
      // A stored answer outlives its misconception's and its type's place in the release.
      if (!isMisconceptionId(id) || topicOf(last.type) === null) return [];
      return [
        {
          id,
          ...MISCONCEPTIONS[id],
          times,
          last: { ...last, date: dateOfDay(studyDayOf(answeredAt, zone)) },
          isSettled: rightSince >= RIGHT_ANSWERS_TO_SETTLE,
          lesson: lessonOn(library, id, last.type),
        },
      ];
    })
    .sort((a, b) => Number(a.isSettled) - Number(b.isSettled));
}

function lessonOn({ notes }: Library, misconception: string, type: string): string | null {
  const correcting = notes.filter((note) => note.misconceptions.includes(misconception));
  const onType = notes.filter((note) => note.questions.includes(type));
  const note = correcting.find((each) => onType.includes(each)) ?? correcting[0] ?? onType[0];
  return note?.lesson ?? null;
}
