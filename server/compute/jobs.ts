/** What the request thread and the workers say to each other. */
import { z } from 'zod';
import type { Language, Level, Variant } from '@/content/presentation';
import type { Deck, RawNote } from '../anki/deck';
import type { Prepared } from '../anki/prepare';
import type { Upload } from '../anki/read';
import type { Export } from '../anki/write';
import type { Writing } from '../exports/write';
import type { PlaygroundJobs } from '../playground/jobs';
import type { Roster, RosterFile } from '../roster/read';
import type { Draw, Frozen } from '../sets/draw';
import type { PastingJobs } from '../sets/pasting/work';
import type { Refusable } from './refusal';

export interface Program {
  readonly language: Language;
  readonly source: string;
}

const symbolSchema = z.object({
  name: z.string(),
  origin: z.enum(['program', 'prelude', 'runtime']),
  address: z.int(),
  size: z.int(),
});
export type ExecutableSymbol = z.infer<typeof symbolSchema>;

export const runSchema = z.object({
  engine: z.enum(['native', 'interpreter']),
  outcome: z.enum([
    'finished',
    'failed',
    'time-limit',
    'heap-limit',
    'stack-limit',
    'output-limit',
  ]),
  stdout: z.string(),
  stderr: z.string(),
  /** From a run of the counting build, in a language that has something to count. */
  counts: z
    .object({ casts: z.int(), boxes: z.int(), dictionaries: z.int(), indirectCalls: z.int() })
    .optional(),
});
export type Run = z.infer<typeof runSchema>;

export const executionSchema = z.discriminatedUnion('built', [
  z.object({ built: z.literal(false), diagnostic: z.string() }),
  z.object({
    built: z.literal(true),
    executableBytes: z.int(),
    /** The program's own come first. */
    symbols: z.array(symbolSchema),
    /** `null` for a library. */
    run: runSchema.nullable(),
  }),
]);
export type Execution = z.infer<typeof executionSchema>;

export interface Jobs extends PlaygroundJobs, PastingJobs {
  generate: { input: { type: string; seed: number; level: Level }; output: Variant };
  drawVariants: { input: Draw[]; output: Frozen[] };
  /** `null` if its program no longer has one right answer. */
  solveAgain: { input: Variant; output: Variant | null };
  execute: { input: Program; output: Execution };
  /** `null` if the program has no such symbol. */
  disassemble: { input: { program: Program; symbol: number }; output: string | null };
  readDeck: { input: Upload; output: Refusable<Deck> };
  readRoster: { input: RosterFile; output: Refusable<Roster> };
  prepareNotes: { input: RawNote[]; output: Prepared };
  writeExport: { input: Writing; output: Refusable<Uint8Array> };
  unprintableTitle: { input: string; output: string | null };
  writePackage: { input: Export; output: Uint8Array };
}

export type JobName = keyof Jobs;

export interface Task<Name extends JobName = JobName> {
  /** A worker posts this back as it begins, which starts the clock. */
  readonly ticket: number;
  readonly name: Name;
  readonly input: Jobs[Name]['input'];
}
