/**
 * An error's message may quote anything: Prisma's quotes the row, zod's and JSON's their input, and
 * the compiler's the program. No list of patterns would catch all that, so the message is left out.
 * What is kept says what kind of error it was, and where it was thrown.
 */
import { outageMessage } from '../db/outage';

export interface LoggedError {
  readonly type: string;
  /** Such as `ENOSPC`, `SQLITE_FULL`, Prisma's `P2028` or PostgreSQL's `57P01`. */
  readonly code?: string;
  /** In our own words, if the database is full, gone or busy. Under `npm run dev`, the error's. */
  readonly message?: string;
  readonly stack?: readonly string[];
  readonly cause?: LoggedError;
}

const MOST_CAUSES = 5;
const CODE = /^[A-Z\d_]{1,40}$/;
const FRAME = /^ {4}at (.+:\d+:\d+\)?)$/;

/** Where libraries put the fault behind theirs. `meta` and `driverAdapterError` are Prisma's. */
interface Fault {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly cause?: unknown;
  readonly errors?: readonly unknown[];
  readonly meta?: { readonly driverAdapterError?: unknown };
}

export function describeError(error: unknown): LoggedError {
  const described = describe(error, 0);
  return { ...described, message: described.message ?? outageMessage(error) ?? undefined };
}

function describe(error: unknown, depth: number): LoggedError {
  if (typeof error !== 'object' || error === null) return { type: typeof error };
  const fault: Fault = error;
  const cause = fault.cause ?? fault.meta?.driverAdapterError ?? fault.errors?.[0];
  const isError = error instanceof Error;
  return {
    type: isError ? error.name : kindOf(fault),
    code: codeOf(fault),
    message: isError && process.env.NODE_ENV === 'development' ? error.message : undefined,
    stack: isError ? framesOf(error) : undefined,
    cause: cause !== undefined && depth < MOST_CAUSES ? describe(cause, depth + 1) : undefined,
  };
}

/** A driver's fault is a plain object, such as `{ kind: 'DatabaseNotReachable', host, port }`. */
function kindOf({ kind }: Fault): string {
  return typeof kind === 'string' && /^[A-Za-z]{1,40}$/.test(kind) ? kind : 'object';
}

function codeOf({ code, originalCode }: Fault): string | undefined {
  return [originalCode, code].find(
    (each): each is string => typeof each === 'string' && CODE.test(each),
  );
}

/** A stack begins with the message, and lines of that may be made to look like frames. */
export function framesOf({ stack = '', message }: Error): string[] {
  return stack
    .replace(message, '')
    .split('\n')
    .flatMap((line) => FRAME.exec(line)?.[1] ?? []);
}
