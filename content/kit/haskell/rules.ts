import type { Block } from '../../presentation';
import { sentences } from '../prose';

/** The rules that every question about GHC starts from, then its own. */
export function ghcRules(...own: readonly string[]): Block {
  return { kind: 'rules', text: sentences('As GHC 9.0 compiles it, unoptimised.', ...own) };
}

export const CORE_RULE =
  '`ghc -ddump-ds-preopt` shows each dictionary, with its parts bound by `let`.';

const INSTANCE_RULE =
  'An instance is named `$f`, its class and its type constructor: `$fEqInt`, `$fEq[]`, `$fEq(,)`. ' +
  'It is applied to one dictionary for each constraint of its context. A derived or library ' +
  'instance asks for its own class at each type argument, from left to right.';

const SUPERCLASS_RULE =
  '`$p1C` and `$p2C` select the first and second superclass of a class `C`, so `$p1Ord` takes ' +
  '`Eq` from `Ord`.';

/** What a pasted program uses of the library, that the rules above do not cover. */
export function libraryRules(notes: readonly string[] = []): Block[] {
  return notes.length > 0 ? [{ kind: 'rules', text: sentences(...notes) }] : [];
}

/** How GHC spells a dictionary. */
export function namingRules(hasSuperclasses: boolean): Block {
  return { kind: 'rules', text: sentences(INSTANCE_RULE, hasSuperclasses && SUPERCLASS_RULE) };
}
