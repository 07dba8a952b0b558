import { randomInt } from 'node:crypto';
import { LEVELS } from '@/content/kit/levels';

/** Every run takes new programs, unless `ORACLE_SEED` names where to start. */
export const ORACLE_SEED = Number(process.env.ORACLE_SEED ?? randomInt(1, 2 ** 47));

/** Consecutive seeds, with the levels in turn. */
export function drawsOf(type: string, first: number, count: number) {
  return Array.from({ length: count }, (_, index) => ({
    type,
    seed: first + index,
    level: LEVELS[index % LEVELS.length],
  }));
}
