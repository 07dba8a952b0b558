import { log } from '.';
import { framesOf } from './errors';

const LEVEL_OF = {
  error: 'error',
  trace: 'error',
  warn: 'warn',
  log: 'debug',
  info: 'debug',
  debug: 'debug',
} as const;

/**
 * Next, better-auth and Node itself report through `console`, and quote addresses and inputs as they
 * do. From now on such a call is a line of the log, which keeps its error and its caller but no text.
 */
export function captureConsole(): void {
  for (const [method, level] of Object.entries(LEVEL_OF)) {
    const print = (...printed: unknown[]): void => {
      const err = printed.find((each) => each instanceof Error);
      const where = err ? { err } : { stack: framesOf(new Error()).slice(1) };
      log[level](where, 'A library wrote to the console');
    };
    Object.assign(console, { [method]: print });
  }
}
