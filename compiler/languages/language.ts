import type { StrategyName } from '../api';
import type { Target } from '../core/closed-world';
import type { Program } from '../core/declarations';
import type { Type } from '../core/types';
import type { Source } from '../diagnostics/source';

/** An instance as the language's real compiler names it. See `InstanceNode` for the three parts. */
export interface InstanceName {
  readonly function: string;
  readonly arguments: string | null;
  readonly label: string;
}

export interface InstanceTraits {
  /** How deeply its deepest type argument is nested. */
  readonly depth: number;
  readonly isRecursive: () => boolean;
}

export interface CheckedProgram {
  readonly core: Program;
  /** The type arguments may be open, and the function a class's method. */
  nameOf(target: Target): InstanceName;
  printType(type: Type): string;
  /** Refuses if the real compiler's list of instances cannot be told for certain from this one. */
  vouchFor(instance: Target, traits: InstanceTraits): void;
}

export interface Language {
  readonly extension: string;
  readonly strategy: StrategyName;
  check(source: Source): CheckedProgram;
}
