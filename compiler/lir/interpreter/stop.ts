import type { StopReason } from '../stops';

/** Thrown from wherever the run has to end, and caught by `interpret`. */
export class Stop extends Error {
  constructor(readonly reason: StopReason) {
    super(reason);
  }
}
