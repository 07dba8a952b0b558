import type { Run } from '../../evidence';

export interface Thrown {
  /** The class, without its package. */
  readonly exception: string;
  /** The line of the innermost frame that is the program's own. */
  readonly line: number;
}

const HEADING = /^Exception in thread "main" (?:[^\s.:]+\.)*([^\s.:]+)/m;
const FRAME = /^\s+at .*\([^():]+\.java:(\d+)\)$/m;

/** `null` if the run went to the end. */
export function thrownBy({ succeeded, stderr }: Run): Thrown | null {
  if (succeeded) return null;
  const [exception, line] = [HEADING.exec(stderr)?.[1], FRAME.exec(stderr)?.[1]];
  if (!exception || !line) throw new Error(`a run failed with no stack trace: ${stderr}`);
  return { exception, line: Number(line) };
}
