import { z } from 'zod';
import { levelSchema, type Level } from '@/content/presentation';
import { shuffledTopics, shuffledTypes } from '../catalog/catalog';

const LEVELS: readonly Level[] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3];

const planSchema = z.array(z.object({ type: z.string(), level: levelSchema }));
export type Plan = z.infer<typeof planSchema>;

/**
 * The topics take turns, and so do the types within each. So each topic comes up about equally
 * often, however many types it has, and no type comes up twice running.
 */
export function drawPlan(topic?: string): Plan {
  const decks = (topic === undefined ? shuffledTopics() : [topic]).map(shuffledTypes);
  return planSchema.parse(
    LEVELS.map((level, index) => {
      const deck = decks[index % decks.length] ?? [];
      return { type: deck[Math.floor(index / decks.length) % deck.length], level };
    }),
  );
}

export function readPlan(stored: string): Plan {
  return planSchema.parse(JSON.parse(stored));
}
