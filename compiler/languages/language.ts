import type { DictionaryAnalysis } from '../api-dictionary';
import type { ErasureAnalysis } from '../api-erasure';
import type { SlotKind } from '../api-vtables';
import type { Target } from '../core/closed-world';
import type { FunctionDeclaration, Program } from '../core/declarations';
import type { Method } from '../core/objects';
import type { DynamicType, Type } from '../core/types';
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

/** Core, and how its language spells what any strategy makes of it. */
export interface NamedProgram {
  readonly core: Program;
  /** The type arguments may be open or stand for many, and the function may be a class's method. */
  nameOf(target: Target): InstanceName;
  printType(type: Type): string;
  /** If not, a function that comes from the program is only a piece of one, as a thunk's code is. */
  isWritten?(declaration: FunctionDeclaration): boolean;
}

/** What the slots of a dynamic type's vtables are for, in the real compiler's terms. */
export interface VtableOutline {
  readonly trait: string;
  readonly kinds: readonly SlotKind[];
}

export interface MonoProgram extends NamedProgram {
  readonly strategy: 'mono';
  /** Refuses if the real compiler's list of instances cannot be told for certain from this one. */
  vouchFor(instance: Target, traits: InstanceTraits): void;
  describeVtable(type: DynamicType): VtableOutline;
}

export interface ErasureProgram extends NamedProgram {
  readonly strategy: 'erasure';
  symbolOf(erased: Method): string;
  analyze(erased: Erased): ErasureAnalysis;
}

export interface DictionaryProgram extends NamedProgram {
  readonly strategy: 'dictionary';
  /** The dictionaries are the evidence in Core, which the strategy passes just as it stands. */
  analyze(): DictionaryAnalysis;
}

/** Its facts are the `function` and the `arguments` of each body. */
export interface ClrProgram extends NamedProgram {
  readonly strategy: 'clr';
  /** If a run that printed this was cut short by a gap in the prelude, what that lacks. */
  gapIn(stderr: string): string | null;
}

/** With how to report what the language's own strategy does. */
export type CheckedProgram = MonoProgram | ErasureProgram | DictionaryProgram | ClrProgram;

export interface Language {
  /** Work that is done once, before the first program, and does not count toward its time. */
  prepare?(): unknown;
  check(source: Source): CheckedProgram;
}
