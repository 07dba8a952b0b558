import { setFlagsFromString } from 'node:v8';

/**
 * V8 notes where long-lived objects are made, and from then on makes those in its old generation. The
 * code that reads a prelude, which stays, then reads each program, which does not; and a dead object in
 * the old generation keeps the rest of its program alive. Call this before any prelude is read.
 */
export function keepProgramsYoung(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}
