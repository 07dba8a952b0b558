/**
 * One program under every strategy, side by side. Nothing here throws a `Diagnostic`: it comes back
 * as a `Refusal`. Whatever a method gives is plain data, which can be sent to another thread.
 */
import type { CompiledBody, CycleCall, InstanceGraph, RunResult, StrategyName } from './api';
import type { DiagnosticKind } from './diagnostics/diagnostic';

/** A range of the source. Offsets are in UTF-16 code units, `end` excluded. */
export interface SourceRange {
  readonly start: number;
  readonly end: number;
  /** Of `start`. Both count from 1, and the column counts code points. */
  readonly line: number;
  readonly column: number;
}

/** A `Diagnostic` as data. A range is `null` if there is none, or if it lies in the library. */
export interface Problem {
  readonly kind: DiagnosticKind;
  readonly message: string;
  readonly range: SourceRange | null;
  readonly notes: readonly { readonly message: string; readonly range: SourceRange | null }[];
  /** As the command line shows it, with carets. */
  readonly rendered: string;
}

export interface Refusal {
  readonly status: 'refused';
  readonly problem: Problem;
}

export interface LinkedLine {
  readonly text: string;
  /** The line of the source that it was made from, if there is one. */
  readonly sourceLine: number | null;
}

/** At most `LIMITS.listingLines` lines, each cut at `LIMITS.listingColumns`. */
export interface Listing {
  readonly lines: readonly LinkedLine[];
  /** If lines are missing, why. */
  readonly cut: string | null;
}

export interface Instantiations extends InstanceGraph {
  /** One turn of the calls that feed themselves; empty when instantiation ends. */
  readonly cycle: readonly CycleCall[];
}

/** A program that has been checked, once for all the strategies. */
export interface Lab {
  readonly status: 'checked';
  /** The language's own strategy. */
  readonly home: StrategyName;
  readonly checkMs: number;
  /** Every instantiation that the program asks for, as `mono` would make them. */
  graph(): Instantiations | Refusal;
  /** Each call has the compile-time limit to itself. */
  build(strategy: StrategyName): Trial | Refusal;
}

/** Bytes of machine code. The runtime is the same under every strategy, and is in neither. */
export interface CodeBytes {
  readonly program: number;
  /** What the program needs of its language's library. */
  readonly library: number;
}

/** The program, built under one strategy. */
export interface Trial {
  readonly status: 'built';
  readonly strategy: StrategyName;
  readonly hasMain: boolean;
  readonly bodies: readonly CompiledBody[];
  readonly codeBytes: CodeBytes;
  /** From the checked program to the executable. It is one measurement, by the wall clock. */
  readonly compileMs: number;
  /** A static ELF file. */
  readonly executable: Uint8Array;
  lowered(): Listing;
  /** Each of the program's own symbols, under a line `name:`. */
  assembly(): Listing;
  /** Runs the executable once. A library gives `null`. */
  run(options?: TrialOptions): Promise<RunResult | null>;
  /** As `run`, and then runs a counting build and a timed one, where they would say something. */
  measure(options?: TrialOptions): Promise<Measurement | null>;
}

export interface TrialOptions {
  readonly interpret?: boolean;
}

/** It has counts if the program finished or failed, and none if a limit stopped it. */
export interface Measurement extends RunResult {
  /** Only of a program that finished, in native code. */
  readonly time: RunTime | null;
}

/** How long `main` takes, in nanoseconds, with its output formatted but not written. */
export interface RunTime {
  readonly median: number;
  readonly lowerQuartile: number;
  readonly upperQuartile: number;
  /** A slow program has only one, and so no spread. */
  readonly runs: number;
}
