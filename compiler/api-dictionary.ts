/** What `analyze` reports of a program whose constraints become dictionaries. Names are GHC's. */
import type { Excerpt, ListingLine } from './api-listing';

/** What GHC's Core shows too, before it is optimised. */
export interface DictionaryFacts {
  /**
   * For each top-level binding and record selector, every dictionary that its code passes:
   * `$fEq[] ($p1Ord $dOrd)`. A parameter is `$dEq`, or `$dEq_1` and `$dEq_2` where a class repeats.
   * The order within a list carries no meaning.
   */
  readonly dictionaries: Readonly<Record<string, readonly string[]>>;
}

/** Why a constraint holds, which is also how its dictionary is made. */
export interface Derivation {
  /** `Eq [a]`. */
  readonly constraint: string;
  /** The whole of it: `$fEq[] ($p1Ord $dOrd)`. */
  readonly expression: string;
  readonly rule: 'given' | 'instance' | 'superclass';
  /** The parameter, instance or selector that the rule applies: `$dOrd`, `$fEq[]`, `$p1Ord`. */
  readonly name: string;
  /** Where the parameter's binding, the instance or the class is; `null` in the library. */
  readonly line: number | null;
  readonly premises: readonly Derivation[];
}

/** A use of something overloaded. */
export interface DictionarySite {
  /** The name, operator, literal or statement. */
  readonly excerpt: Excerpt;
  /** What takes the dictionaries, written or not: `same`, `==`, `fromInteger`, `>>`. */
  readonly callee: string;
  readonly isMethod: boolean;
  /** One for each constraint of the callee, in the order of its context. */
  readonly arguments: readonly Derivation[];
}

export interface DictionaryParameter {
  readonly name: string;
  readonly constraint: string;
}

export interface Binding {
  /** Its key in `DictionaryFacts`. An operator is in brackets. */
  readonly name: string;
  /** With its context: `Ord a => a -> Bool`. */
  readonly type: string;
  readonly hasSignature: boolean;
  readonly parameters: readonly DictionaryParameter[];
  /** Of its equations, and its signature if that stands directly before them. */
  readonly firstLine: number;
  readonly lastLine: number;
  /** In source order, those of its local functions included. */
  readonly sites: readonly DictionarySite[];
}

export interface ClassInfo {
  readonly name: string;
  /** The first is selected by `$p1` and the class's name. */
  readonly superclasses: readonly string[];
  /** `null` in the library, here and in `InstanceInfo`. */
  readonly line: number | null;
  /** The defaults that the program writes. */
  readonly defaults: readonly Binding[];
}

export interface InstanceInfo {
  /** `$fEqMaybe`. */
  readonly name: string;
  readonly class: string;
  /** `Maybe a`. */
  readonly type: string;
  /** In the order of its dictionary arguments. */
  readonly context: readonly { readonly class: string; readonly type: string }[];
  readonly isDerived: boolean;
  readonly line: number | null;
  /** The methods that the program writes. Their parameters start with the context's. */
  readonly methods: readonly Binding[];
}

/**
 * - `parameter`: a dictionary that a definition takes, or its type in a signature.
 * - `dictionary`: one that is passed.
 * - `record`: what stands for the heading of a class or an instance.
 * - `call`: a function that the source does not name, such as `fromInteger`.
 */
export type DictionaryMark = 'parameter' | 'dictionary' | 'record' | 'call';

export interface DictionaryAnalysis {
  readonly strategy: 'dictionary';
  readonly facts: DictionaryFacts;
  /** In source order. */
  readonly bindings: readonly Binding[];
  /** The program's, and then all the library's. */
  readonly classes: readonly ClassInfo[];
  readonly instances: readonly InstanceInfo[];
  /** The source, with each dictionary written in as a part of its own. */
  readonly listing: readonly ListingLine<DictionaryMark>[];
}
