import { z } from 'zod';
import { levelSchema, type Level } from '@/content/presentation';
import { shuffledTopics, shuffledTypes } from '../catalog/catalog';

const LEVELS: readonly Level[] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3];

const planSchema = z.array(z.object({ type: z.string(), level: levelSchema }));
export type Plan = z.infer<typeof planSchema>;

/**
 * The topics take turns, and so do the types within each. So each topic comes up about equally
 * often, however many types it has, and no type comes up twice running. A topic that has run out of
 * types goes last in its round, which may be cut short.
 */
export function drawPlan(topic?: string): Plan {
  const decks = (topic === undefined ? shuffledTopics() : [topic]).map(shuffledTypes);
  return planSchema.parse(
    LEVELS.map((level, index) => {
      const round = Math.floor(index / decks.length);
      const turns = decks.toSorted((a, b) => Number(a.length <= round) - Number(b.length <= round));
      const deck = turns[index % decks.length] ?? [];
      return { type: deck[round % deck.length], level };
    }),
  );
}

export function readPlan(stored: string): Plan {
  return planSchema.parse(JSON.parse(stored));
}
