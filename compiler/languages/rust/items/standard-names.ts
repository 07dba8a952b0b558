/**
 * The names that the real standard library has, whether or not the prelude does. They tell a
 * mistake from something that we leave out, and show when a member that we leave out would have
 * been found before one of the program's.
 */
import type { Type } from '../../../core/types';
import { cached } from '../../../support';
import type { TraitItem } from './items';
import recorded from './standard-names.json';

const TYPES: Readonly<Record<string, string>> = recorded.types;
const TRAITS: Readonly<Record<string, string>> = recorded.traits;

export const OMITTED_PRELUDE_NAMES: ReadonlySet<string> = new Set(
  'AsyncFn AsyncFnMut AsyncFnOnce Drop Extend TryFrom TryInto Unpin'.split(' '),
);

/** The methods of the traits among those. */
export const OMITTED_TRAIT_METHODS: ReadonlySet<string> = new Set(
  'extend try_from try_into'.split(' '),
);

const sets = new Map<string, ReadonlySet<string>>();

function namesIn(list: string = ''): ReadonlySet<string> {
  return cached(sets, list, () => new Set(list.split(' ')));
}

/** The functions and constants of a type's impls without a trait. */
export function standardMembers(type: Type): ReadonlySet<string> {
  if (type.kind === 'int') return namesIn(TYPES.integer);
  if (type.kind === 'float') return namesIn(TYPES.float);
  if (type.kind === 'variable') return namesIn();
  return namesIn(TYPES[type.kind === 'data' ? type.head : type.kind]);
}

/** The paths, below `std`, of the traits that have a member of this name. */
export function standardTraitsWith(name: string): string[] {
  return Object.keys(TRAITS).filter((path) => namesIn(TRAITS[path]).has(name));
}

export function isOmittedFrom(trait: TraitItem, name: string): boolean {
  return standardTraitsWith(name).some((path) => trait.id === `std::${path}`);
}
