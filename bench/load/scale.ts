import type { Paper } from './hall';

/** How large a run is. Its length follows from these and from how long a request may wait. */
export interface Scale {
  readonly paper: Paper;
  /** Those who start in the same second, and those who sign in together. */
  readonly classSize: number;
  readonly learners: number;
  readonly arrivalMs: number;
  /** Of the quiet part, and of the flood. */
  readonly partMs: number;
  readonly floodPerSecond: number;
  /** Everybody's last save and hand-in fall within this. */
  readonly endingMs: number;
  /** Of each kind, where a save is set beside a bare call. */
  readonly calls: number;
}

export const EXAM_DAY: Scale = {
  paper: {
    types: [
      ...['mono-instances', 'mono-output', 'mono-blowup'],
      ...['erasure-bound', 'erasure-boxing', 'erasure-bridge', 'erasure-checkcast'],
      ...['dictionary-output', 'dictionary-translation', 'ghc-dfun'],
    ],
    level: 2,
    variants: 5,
    saveEveryMs: 20_000,
  },
  classSize: 300,
  learners: 2000,
  arrivalMs: 60_000,
  partMs: 20_000,
  floodPerSecond: 300,
  endingMs: 5000,
  calls: 2000,
};

export const TARGETS = { firstQuestionMs: 2000, saveMs: 250, memoryMb: 1000, saveCost: 2 };
