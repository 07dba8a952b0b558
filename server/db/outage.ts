/**
 * Tells a failure of the database, which passes, from a bug, which does not. Prisma, better-auth and
 * tRPC each wrap the driver's error, and their classes are loaded more than once, so this goes by
 * the shapes of all the errors inside one.
 */
import { z } from 'zod';

const OUTAGES = {
  full: 'The server cannot save anything just now: its disk is full or failing. What was saved earlier is safe. Try again soon.',
  unreachable:
    'The server cannot reach its database just now. What was saved earlier is safe. Try again soon.',
  busy: 'The server’s database is too busy just now. What was saved earlier is safe. Try again soon.',
} as const;
type Outage = keyof typeof OUTAGES;

/** Of Node, SQLite, PostgreSQL (whose first two characters are a class) and Prisma's adapters. */
const CODES: readonly (readonly [Outage, RegExp])[] = [
  ['full', /^(ENOSPC|EDQUOT|EFBIG|SQLITE_(FULL|IOERR|READONLY|CANTOPEN).*|53100|58030)$/],
  ['unreachable', /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/],
  ['unreachable', /^(08[0-9A-Z]{3}|57P0\d|25006|DatabaseNotReachable|ConnectionClosed)$/],
  ['busy', /^(SQLITE_BUSY.*|53300|57014|SocketTimeout|TooManyConnections)$/],
];

/** `pg` gives these no code, and Prisma gives its timeouts the code of a misused transaction. */
const MESSAGES: readonly (readonly [Outage, RegExp])[] = [
  ['unreachable', /^(Connection terminated|Client has encountered a connection error)/],
  ['busy', /^timeout exceeded when trying to connect/],
  ['busy', /Transaction API error: (Unable to start a transaction|.* an expired transaction)/],
];

/** The adapter keeps only SQLite's number, whose low byte is one of these. */
const SQLITE_NAMES: Partial<Record<number, string>> = {
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
};

const text = z.string().catch('');
const errorSchema = z.object({
  code: text,
  kind: text,
  extendedCode: z.int().catch(0),
  message: text,
  cause: z.unknown().optional(),
  errors: z.array(z.unknown()).catch([]),
  meta: z.object({ driverAdapterError: z.unknown() }).nullable().catch(null),
});

const DEEPEST_WRAPPING = 8;

function outageOf(error: unknown, depth: number): Outage | undefined {
  const { data } = errorSchema.safeParse(error);
  if (!data || depth > DEEPEST_WRAPPING) return undefined;
  const { code, kind, extendedCode, message, cause, errors, meta } = data;
  const names = [code, kind, SQLITE_NAMES[extendedCode & 0xff] ?? ''];
  const [outage] =
    CODES.find(([, pattern]) => names.some((name) => pattern.test(name))) ??
    MESSAGES.find(([, pattern]) => pattern.test(message)) ??
    [];
  const inner = [cause, meta?.driverAdapterError, ...errors];
  return outage ?? inner.map((each) => outageOf(each, depth + 1)).find(Boolean);
}

/** Words for the user if the database is full, gone or overloaded. `null` for any other error. */
export function outageMessage(error: unknown): string | null {
  const outage = outageOf(error, 0);
  return outage ? OUTAGES[outage] : null;
}
