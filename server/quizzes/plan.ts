import { z } from 'zod';
import { levelSchema, type Level } from '@/content/presentation';
import { shuffledTypes } from '../catalog/catalog';

const LEVELS: readonly Level[] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3];

const planSchema = z.array(z.object({ type: z.string(), level: levelSchema }));
export type Plan = z.infer<typeof planSchema>;

/** The types take turns, so each comes up about equally often and never twice running. */
export function drawPlan(): Plan {
  const types = shuffledTypes();
  return planSchema.parse(
    LEVELS.map((level, index) => ({ type: types[index % types.length], level })),
  );
}

export function readPlan(stored: string): Plan {
  return planSchema.parse(JSON.parse(stored));
}
