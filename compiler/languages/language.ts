import type { DictionaryAnalysis } from '../api-dictionary';
import type { ErasureAnalysis } from '../api-erasure';
import type { Target } from '../core/closed-world';
import type { Program } from '../core/declarations';
import type { Method } from '../core/objects';
import type { Type } from '../core/types';
import type { Source } from '../diagnostics/source';
import type { Erased } from '../strategies/erasure/erasure';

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

export interface MonoProgram {
  readonly strategy: 'mono';
  readonly core: Program;
  /** The type arguments may be open, and the function a class's method. */
  nameOf(target: Target): InstanceName;
  printType(type: Type): string;
  /** Refuses if the real compiler's list of instances cannot be told for certain from this one. */
  vouchFor(instance: Target, traits: InstanceTraits): void;
}

export interface ErasureProgram {
  readonly strategy: 'erasure';
  readonly core: Program;
  nameOf(erased: Method): string;
  analyze(erased: Erased): ErasureAnalysis;
}

export interface DictionaryProgram {
  readonly strategy: 'dictionary';
  readonly core: Program;
  /** The dictionaries are the evidence in Core, which the strategy passes just as it stands. */
  analyze(): DictionaryAnalysis;
}

/** Core, and how to report what the language's own strategy does with it. */
export type CheckedProgram = MonoProgram | ErasureProgram | DictionaryProgram;

export interface Language {
  readonly extension: string;
  /** Work that is done once, before the first program, and does not count toward its time. */
  prepare?(): unknown;
  check(source: Source): CheckedProgram;
}
