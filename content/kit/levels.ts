import type { Level } from '../presentation';

export const LEVELS: readonly Level[] = [1, 2, 3];

/** The effort, by a question type's own measure, that each level stands for. */
export type Bands = Readonly<Record<Level, readonly [least: number, most: number]>>;

export function levelOf(effort: number, bands: Bands): Level | null {
  return LEVELS.find((level) => effort >= bands[level][0] && effort <= bands[level][1]) ?? null;
}
