/** When a page next asks for its clock. A class reaches each moment together, and must not ask together. */
import { GRACE_MS } from './deadlines';
import type { Stage } from './stage';

const POLL_MS = 20_000;
const OPENING_SPREAD_MS = 1000;
const ENDING_SPREAD_MS = 5000;

/** `msLeft` is until the set opens or the paper ends. `chance` is from 0 to 1. */
export function nextPollMs(stage: Stage, msLeft: number | null, chance: number): number {
  if (msLeft === null || msLeft > POLL_MS + ENDING_SPREAD_MS) return POLL_MS;
  if (stage === 'early') return msLeft + Math.ceil(chance * OPENING_SPREAD_MS);
  // It asks shortly before the end whether there is more time, and then leaves the grace to the last saves.
  const spread = Math.ceil(chance * ENDING_SPREAD_MS);
  return msLeft > ENDING_SPREAD_MS ? msLeft - spread : Math.max(0, msLeft + GRACE_MS) + spread + 1;
}
