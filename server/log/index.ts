/**
 * The server's log: a line of JSON on stderr for each event. It must hold no answer, key or secret,
 * so a message is fixed text, the fields beside it are ids and numbers, and an error goes in `err`.
 */
import { pino } from 'pino';
import { describeError } from './errors';
import { levelSchema } from './level';

/** If whatever reads the log falls this far behind, lines are dropped. The server never waits. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

function write(line: string): void {
  if (process.stderr.writableLength < MOST_UNREAD_BYTES) process.stderr.write(line);
}

/** In a terminal, a line for each request would soon scroll the set-up link away. */
const DEFAULT_LEVEL = process.stderr.isTTY ? 'warn' : 'info';

// The pages' bundle and each worker have a copy of this module, so each reads the level itself.
export const log = pino(
  {
    level: levelSchema.catch(DEFAULT_LEVEL).parse(process.env.SPECIMEN_LOG_LEVEL),
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level): object => ({ level }) },
    serializers: { err: describeError },
    hooks: {
      // Given an error and no message, pino would take the error's.
      logMethod([first, message], method): void {
        method.call(this, first, typeof first === 'string' ? undefined : (message ?? 'An error'));
      },
    },
  },
  { write },
);
