/** The rules on which the interpreter and native code must agree, beyond those in `lir.ts`. */
import type { RunOutcome } from '../api';
import { LIMITS } from '../limits';

/** Each allocation takes a whole number of these bytes. */
export const HEAP_GRANULE = 8;

export const TRACE_LINES = 1024;

/** Why a run ended, when neither a return from the entry function nor a `fail` ended it. */
export type StopReason = Exclude<RunOutcome, 'finished' | 'failed'> | 'invalid-access';

function megabytes(bytes: number): string {
  return `${bytes / 2 ** 20} MB`;
}

/** Written to stderr on a line of their own. They do not count toward the output limit. */
export const STOP_MESSAGES: Readonly<Record<StopReason, string>> = {
  'time-limit': `stopped: the program ran past the time limit of ${LIMITS.runSeconds} s\n`,
  'heap-limit': `stopped: the program reached the heap limit of ${megabytes(LIMITS.heapBytes)}\n`,
  'stack-limit': `stopped: the program reached the stack limit of ${megabytes(LIMITS.stackBytes)}\n`,
  'output-limit': `stopped: the program reached the output limit of ${megabytes(LIMITS.outputBytes)}\n`,
  'invalid-access': 'stopped: the program accessed invalid memory\n',
};

export function outcomeOf(reason: StopReason): RunOutcome {
  return reason === 'invalid-access' ? 'failed' : reason;
}

/** Bytes that are not UTF-8 become U+FFFD. A leading byte order mark is output like any other. */
export function decodeOutput(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

/** What to append to `stderr` so that `message` starts a line. */
export function onNewLine(stderr: string, message: string): string {
  return stderr === '' || stderr.endsWith('\n') ? message : `\n${message}`;
}
