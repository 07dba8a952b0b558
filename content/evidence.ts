/**
 * What is known of a program, language by language. The analysis is all that our compiler reports.
 * The evidence is the part that a real compiler can supply too, and a key depends on nothing else.
 */
import type {
  Analysis,
  ClrAnalysis,
  ClrFacts,
  Compiler,
  Diagnostic,
  DictionaryAnalysis,
  ErasureAnalysis,
  ErasureFacts,
  MonoAnalysis,
  MonoFacts,
  Program,
  RunOptions,
  StrategyName,
} from '@specimen/compiler';
import { passingFactsOf, type PassingFacts } from './kit/haskell/analysis';
import { readsOf, type Read } from './kit/java/reads';
import { dispatchOf, type Dispatch } from './kit/vtables';
import { sourceOf } from './languages';
import type { Language } from './presentation';
import type { Triable, Trials } from './trials';

interface Analyses {
  readonly rust: MonoAnalysis;
  readonly java: ErasureAnalysis;
  readonly haskell: DictionaryAnalysis;
  readonly csharp: ClrAnalysis;
}

interface Facts {
  readonly rust: MonoFacts;
  readonly java: ErasureFacts & { readonly reads: readonly Read[] };
  readonly haskell: PassingFacts;
  readonly csharp: ClrFacts;
}

export type AnalysisOf<L extends Language> = Analyses[L];
export type FactsOf<L extends Language> = Facts[L];

export interface Run {
  readonly stdout: string;
  /** Why it failed, as the language reports it: a panic's message, or a stack trace. */
  readonly stderr: string;
  readonly succeeded: boolean;
}

/** The program with one line changed or added, for a key that turns on what that line does. */
export interface Probe {
  readonly line: number;
  readonly source: string;
}

export type ExaminedProbe<L extends Language> = Probe & { readonly facts: FactsOf<L> };

export interface Evidence<L extends Language> {
  readonly facts: FactsOf<L>;
  /** `null` if the program was not run. */
  readonly run: Run | null;
  /** A Rust program has them only if it diverges. */
  readonly probes: readonly ExaminedProbe<L>[];
  /** Those that the type asks for. */
  readonly trials?: Trials;
  /** Of a Rust program. */
  readonly dispatch?: Dispatch;
}

export interface Examined<L extends Language> {
  readonly analysis: AnalysisOf<L>;
  readonly facts: FactsOf<L>;
  readonly dispatch?: Dispatch;
}

/** Each gives `null` for an analysis under another strategy than its language's own. */
const EXAMINERS: { readonly [L in Language]: (analysis: Analysis) => Examined<L> | null } = {
  rust: (analysis) =>
    analysis.strategy === 'mono'
      ? { analysis, facts: analysis.facts, dispatch: dispatchOf(analysis) }
      : null,
  java: (analysis) =>
    analysis.strategy === 'erasure'
      ? { analysis, facts: { ...analysis.facts, reads: readsOf(analysis) } }
      : null,
  haskell: (analysis) =>
    analysis.strategy === 'dictionary' ? { analysis, facts: passingFactsOf(analysis) } : null,
  csharp: (analysis) => (analysis.strategy === 'clr' ? { analysis, facts: analysis.facts } : null),
};

/** A run that is stopped at a limit says nothing of the program. */
export class Stopped extends Error {}

export interface Runnable extends Triable {
  /** Rejects with `Stopped` at a limit. */
  readonly run: () => Promise<Run>;
}

export function examine<L extends Language>(
  compiler: Compiler,
  language: L,
  text: string,
  options: RunOptions = {},
): Examined<L> & Runnable {
  const program = compiler.open(sourceOf(language, text));
  const examined = EXAMINERS[language](program.analyze());
  if (!examined) throw new Error(`a ${language} program was analysed under another strategy`);
  let running: Promise<Run> | undefined;
  const under = (strategy: StrategyName): Program => program.under(strategy);
  return { ...examined, under, run: () => (running ??= runOf(program, options)) };
}

async function runOf(program: Program, options: RunOptions): Promise<Run> {
  const { outcome, stdout, stderr } = await program.run(options);
  if (outcome !== 'finished' && outcome !== 'failed') {
    throw new Stopped(`the run was stopped: ${stderr.trim().split('\n').at(-1)}`);
  }
  return { stdout, stderr, succeeded: outcome === 'finished' };
}

/** The compiler's class is not at hand here, where only its types are imported. */
export function isDiagnostic(error: unknown): error is Diagnostic {
  return error instanceof Error && 'kind' in error && 'span' in error;
}
