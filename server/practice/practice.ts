import { z } from 'zod';
import { levelSchema } from '@/content/presentation';
import type { Served } from '../attempts/schemas';
import { serveVariant } from '../attempts/serve';
import { shuffledTypes, topicIdSchema, typeIdSchema } from '../catalog/catalog';
import { idForRequest, type Learner } from '../learner';

/** One type, or a mix of a topic's types. */
export const drillSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('type'), id: typeIdSchema, level: levelSchema }),
  z.object({ kind: z.literal('topic'), id: topicIdSchema, level: levelSchema }),
]);
export type Drill = z.infer<typeof drillSchema>;

export function startPractice(learner: Learner, requestId: string, drill: Drill): Promise<Served> {
  const mixedTopic = drill.kind === 'topic' ? drill.id : undefined;
  const [type] = mixedTopic ? shuffledTypes(mixedTopic) : [drill.id];
  if (type === undefined) throw new Error(`the topic ${drill.id} has no question types`);
  const id = idForRequest(learner, requestId);
  return serveVariant(learner, { id, type, level: drill.level, mixedTopic });
}

export const tallySchema = z.object({ type: z.string(), answered: z.int(), correct: z.int() });
export type Tally = z.infer<typeof tallySchema>;

/** How the learner has done at each type that they have answered, in quizzes too. */
export async function tallyByType({ db, userId }: Learner): Promise<Tally[]> {
  const rows = await db.$queryRaw`
    SELECT v."type", COUNT(*) AS "answered",
           COUNT(CASE WHEN a."status" = 'correct' THEN 1 END) AS "correct"
    FROM "Attempt" a JOIN "Variant" v ON v."id" = a."variantId"
    WHERE a."userId" = ${userId} AND a."answeredAt" IS NOT NULL
    GROUP BY v."type"`;
  const count = z.coerce.number();
  return z.array(tallySchema.extend({ answered: count, correct: count })).parse(rows);
}
