import type { Level } from '@/content/presentation';
import { insertOnce, type Prisma } from '../db/database';
import type { Learner } from '../learner';
import { shapeOf } from '../playground/shape';
import type { Served } from './schemas';
import { secretSeed } from './variants';

export interface Order {
  /** The new attempt's id. */
  readonly id: string;
  readonly type: string;
  readonly level: Level;
  readonly quiz?: Prisma.QuizCreateNestedOneWithoutAttemptsInput;
  readonly card?: Prisma.CardCreateNestedOneWithoutAttemptsInput;
  readonly position?: number;
  readonly mixedTopic?: string;
}

/** Generates a variant and freezes it in a new attempt, unless that attempt exists. */
export async function serveVariant(
  { db, compute, userId, now }: Learner,
  order: Order,
): Promise<Served> {
  const { type, level, ...attempt } = order;
  const served = { attemptId: order.id };
  if (await db.attempt.count({ where: { id: order.id } })) return served;

  const seed = secretSeed();
  const variant = await compute.run(userId, 'generate', { type, seed, level });
  const { generatorVersion } = variant;
  const frozen = { body: JSON.stringify(variant), shape: shapeOf(variant) };
  await insertOnce(
    db.attempt.create({
      data: {
        ...attempt,
        createdAt: now(),
        user: { connect: { id: userId } },
        variant: { create: { type, level, seed, generatorVersion, ...frozen } },
      },
      select: { id: true },
    }),
  );
  return served;
}
