import type { DictionaryFacts } from '@specimen/compiler';

/** A function applied to dictionaries in GHC's Core: `==`, with `$fEq[] $dEq`. */
export interface DictionaryCall {
  readonly callee: string;
  readonly arguments: readonly string[];
}

export interface CoreBinding {
  /** The dictionaries that the binding itself takes, in order: `$dOrd`, `$dShow`. */
  readonly parameters: readonly string[];
  /** In the order of the dump. */
  readonly calls: readonly DictionaryCall[];
}

export interface GhcRun {
  readonly stdout: string;
  readonly succeeded: boolean;
}

export type GhcVerdict =
  | { readonly kind: 'rejected'; readonly stderr: string }
  | {
      readonly kind: 'builds';
      /** Each list is sorted. */
      readonly facts: DictionaryFacts;
      /** By the keys of `facts.dictionaries`. */
      readonly bindings: Readonly<Record<string, CoreBinding>>;
      /** Class defaults, `$dmsize`, and the methods of instances, `$fSizeMaybe size`. */
      readonly methods: Readonly<Record<string, CoreBinding>>;
      /** `null` if there is no `main`. */
      readonly run: GhcRun | null;
    };
