/** What the compiler offers its users. Results are plain data: no compiler tree leaves here. */
import type { DictionaryAnalysis } from './api-dictionary';
import type { ErasureAnalysis } from './api-erasure';
import type { Lab, LinkedLine, Problem, Refusal } from './api-lab';
import type { Vtables } from './api-vtables';
import type { Source } from './diagnostics/source';

export const STRATEGIES = ['mono', 'erasure', 'dictionary', 'clr', 'size'] as const;
export type StrategyName = (typeof STRATEGIES)[number];
export type Stage = 'core' | 'lowered' | 'lir' | 'asm';

/**
 * What a real compiler's output shows too. Each generic function written in the program is mapped
 * to the sorted argument lists of its instances: `{ "left": ["bool, u8", "u8, bool"] }`.
 */
export type MonoFacts =
  { readonly diverges: true } | { readonly instances: Readonly<Record<string, readonly string[]>> };

/** One compiled body of a function that is written in the program, generic or not. */
export interface InstanceNode {
  /** Its index in `InstanceGraph.nodes`. */
  readonly id: number;
  /** The function, as `MonoFacts` names it: `wrap`, `Pair::swap`, `Shape::area`. */
  readonly function: string;
  /** Its entry in the function's list in `MonoFacts`: `u8, bool`. `null` if it is left out. */
  readonly arguments: string | null;
  /** The whole name: `wrap::<u8>`, `<Square as Shape>::area`, `main`. */
  readonly label: string;
  /** What each type parameter in scope stands for, `Self` and an impl's included. */
  readonly bindings: readonly { readonly parameter: string; readonly type: string }[];
  /** The lines of the definition whose body this is: the impl's method, or the default. */
  readonly firstLine: number;
  readonly lastLine: number;
  readonly isRoot: boolean;
}

export interface CallSite {
  readonly line: number;
  readonly column: number;
  /** The call as it is written: `nest(Wrap(x), n - 1)`. */
  readonly text: string;
  /** The callee in the caller's own terms: `nest::<Wrap<T>>`, `<T as Shape>::area`. */
  readonly callee: string;
}

/** One call in one instance. Two calls that need the same instance are two edges. */
export interface InstanceEdge extends CallSite {
  readonly from: number;
  readonly to: number;
  /** Whether the call reaches its target through library or derived code, as `println!` does. */
  readonly indirect: boolean;
}

/** Nodes are in order of discovery. A node's edges are in the order that its body makes calls. */
export interface InstanceGraph {
  readonly nodes: readonly InstanceNode[];
  readonly edges: readonly InstanceEdge[];
}

export interface CycleCall extends CallSite {
  readonly caller: string;
  /** Whether it passes a parameter of the caller that goes round the cycle, inside a larger type. */
  readonly grows: boolean;
}

export interface MonoAnalysis {
  readonly strategy: 'mono';
  readonly facts: MonoFacts;
  /** When instantiation runs away: the path from a root through the first turns of the cycle. */
  readonly graph: InstanceGraph;
  /** One turn of the calls that feed themselves; empty when instantiation ends. */
  readonly cycle: readonly CycleCall[];
  /** Empty when instantiation runs away. */
  readonly vtables: Vtables;
}

/** One piece of machine code that a strategy makes of a function written in the program. */
export interface CompiledBody {
  /** As the facts name it. */
  readonly function: string;
  /** What it is the body for: `u8, bool`, `__Canon, int`, `4 bytes`. `null` if it is the only one. */
  readonly arguments: string | null;
  /** Its symbol. */
  readonly label: string;
  /** The labels of the instantiations that run it, where the strategy knows them. */
  readonly instantiations: readonly string[];
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Each generic method that runs, with the sorted argument lists of its native bodies. */
export interface ClrFacts {
  readonly instances: Readonly<Record<string, readonly string[]>>;
}

export interface ClrAnalysis {
  readonly strategy: 'clr';
  readonly facts: ClrFacts;
  readonly bodies: readonly CompiledBody[];
}

/** A program is analysed under its language's own strategy. */
export type Analysis = MonoAnalysis | ErasureAnalysis | DictionaryAnalysis | ClrAnalysis;
export type Facts = Analysis['facts'];

export interface MachineSymbol {
  readonly name: string;
  /** `runtime` is the start stub and the routines that the back end adds. */
  readonly origin: 'program' | 'prelude' | 'runtime';
  readonly address: number;
  readonly size: number;
}

export interface Executable {
  /** A static ELF file. */
  readonly bytes: Uint8Array;
  readonly symbols: readonly MachineSymbol[];
  /** The assembly of one of `symbols`, in Intel syntax, without a heading. */
  assembly(symbol: MachineSymbol): string;
  /** The same, with the line of `source` that each instruction was made from. */
  linkedAssembly(symbol: MachineSymbol, source: Source): LinkedLine[];
}

/** `failed` is the program's own doing: a panic, an exception, an overflow, a bad index. */
export type RunOutcome =
  'finished' | 'failed' | 'time-limit' | 'heap-limit' | 'stack-limit' | 'output-limit';

/** What a run did. "Counting" in docs/backend.md says just what counts in each language. */
export interface Counts {
  /** Checked by the program's own code, a failing one included. */
  readonly casts: number;
  /** Values that were put in a box. */
  readonly boxes: number;
  /** Times that its own code applied an instance to the dictionaries of its context. */
  readonly dictionaries: number;
  /** Calls that its own code made through a dictionary, a table or a pointer. */
  readonly indirectCalls: number;
}

export interface BuildOptions {
  /** On unless it is `false`. Facts, bodies, counts and output are the same either way. */
  readonly optimise?: boolean;
}

export interface RunOptions {
  readonly interpret?: boolean;
  /** Runs the counting build in place of `executable`. */
  readonly count?: boolean;
}

export interface RunResult {
  readonly engine: 'native' | 'interpreter';
  readonly outcome: RunOutcome;
  readonly stdout: string;
  /** Unless the run finished, this ends by saying why it stopped. */
  readonly stderr: string;
  /** Only a counting run has them. */
  readonly counts?: Counts;
}

export interface Build {
  readonly hasMain: boolean;
  readonly executable: Executable;
  /**
   * Runs the executable, confined; or interprets it, on request or where it cannot run.
   * Rejects with a `Diagnostic` if there is no `main`.
   */
  run(options?: RunOptions): Promise<RunResult>;
}

/** But for `lab` and `diagnose`, each method throws a `Diagnostic` for a program that it refuses. */
export interface Compiler {
  /** Runaway instantiation is a result here, and a `Diagnostic` in `build`. */
  analyze(source: Source): Analysis;
  /** Without a strategy, uses the language's own. */
  build(source: Source, strategy?: StrategyName): Build;
  emit(source: Source, stage: Stage, strategy?: StrategyName): string;
  /** For asking more than one thing of a program, which is then checked and translated only once. */
  open(source: Source, strategy?: StrategyName, options?: BuildOptions): Program;
  /** For comparing the strategies on one program. */
  lab(source: Source, options?: BuildOptions): Lab | Refusal;
  /** What the front end has against a program. A strategy may yet refuse one that it passes. */
  diagnose(source: Source): Problem | null;
}

export interface Program {
  /** Under the language's own strategy, whichever this one was opened with. */
  analyze(): Analysis;
  /** Bridges, stubs, derived code and the code of a lazy language's closures are left out. */
  bodies(): readonly CompiledBody[];
  /** Whether its strategy is the language's own. */
  isAtHome(): boolean;
  build(): Build;
  /** Gives what `build().run(options)` does, sooner: it optimises only a program that runs long. */
  run(options?: RunOptions): Promise<RunResult>;
  emit(stage: Stage): string;
  /** The same program under another strategy. It is not checked again. */
  under(strategy: StrategyName): Program;
}
