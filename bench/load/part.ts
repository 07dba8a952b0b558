import type { Hall } from './hall';
import { Recorder } from './recorder';
import { usageDuring, type Usage } from './usage';

/** One stretch of a run. A step belongs to the part in which it began. */
export interface Part {
  readonly name: string;
  readonly recorder: Recorder;
  readonly usage: Usage;
}

export async function runPart(
  name: string,
  hall: Hall,
  work: () => Promise<unknown>,
): Promise<Part> {
  const recorder = (hall.recorder = new Recorder());
  return { name, recorder, usage: await usageDuring(hall.server.pid, work) };
}
