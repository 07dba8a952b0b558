/** The messages between this process and its launcher. */
import * as z from 'zod/mini';

export interface Job {
  /** Where to put the executable for the moment that starting it takes. */
  readonly folder: string;
  readonly bytes: Uint8Array;
  /** After this long the program is told to stop, and `graceMs` later it is killed. */
  readonly wallMs: number;
  readonly graceMs: number;
  /** It is killed once it has written more than this. */
  readonly outputCap: number;
}

const exited = z.object({
  kind: z.literal('exited'),
  status: z.nullable(z.int()),
  signal: z.nullable(z.string()),
  /** Why the launcher sent it a signal, if it did. */
  stoppedFor: z.nullable(z.enum(['time-limit', 'output-limit'])),
  stdout: z.instanceof(Uint8Array),
  stderr: z.instanceof(Uint8Array),
});

const unstarted = z.object({ kind: z.literal('unstarted'), why: z.string() });

export const replySchema = z.object({
  id: z.int(),
  report: z.discriminatedUnion('kind', [exited, unstarted]),
});

export type Exit = z.infer<typeof exited>;
export type Report = z.infer<typeof replySchema>['report'];
