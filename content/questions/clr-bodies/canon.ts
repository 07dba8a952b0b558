/** Which body a type argument gets, worked out as a learner would: rightly or not. */
import { at } from '../../kit/lists';
import { code } from '../../kit/prose';
import { named, SLICE, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import { CANON, showType } from './types';

export type Kind = 'class' | 'struct' | 'enum';
/** Of the types that the program declares. */
export type Kinds = ReadonlyMap<string, Kind>;

export const BELIEFS = [
  'string-is-a-value',
  'same-layout-shares',
  'class-of-value-specialised',
  'struct-of-reference-is-canon',
  'struct-arguments-kept',
  'references-have-own-bodies',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

const LIBRARY_CLASSES = ['string', 'object', 'List'];
const SIGNED: Readonly<Record<string, string>> = { uint: 'int', ulong: 'long' };

export function isReference({ name }: Type, kinds: Kinds): boolean {
  return name === SLICE || LIBRARY_CLASSES.includes(name) || kinds.get(name) === 'class';
}

export function canonical(type: Type, kinds: Kinds, belief: Belief | null = null): Type {
  const { name, args } = type;
  const inner = args.map((arg) => canonical(arg, kinds, belief));
  const holdsReference = inner.some((arg) => showType(arg).includes(CANON.name));
  if (belief === 'references-have-own-bodies') return type;
  if (belief === 'string-is-a-value' && name === 'string') return type;

  if (isReference(type, kinds)) {
    const isOfValues = args.length > 0 && !holdsReference;
    return belief === 'class-of-value-specialised' && isOfValues ? type : CANON;
  }
  if (belief === 'struct-arguments-kept') return type;
  if (belief === 'struct-of-reference-is-canon' && holdsReference) return CANON;
  if (belief === 'same-layout-shares' && args.length === 0) {
    return named(kinds.get(name) === 'enum' ? 'int' : (SIGNED[name] ?? name));
  }
  return named(name, ...inner);
}

/** Why the type gets the body that it does, as a clause. */
export function reasonFor(type: Type, kinds: Kinds): string {
  const name = code(type.name);
  if (type.name === SLICE) {
    const isOfValues = !isReference(at(type.args, 0), kinds);
    return isOfValues ? 'an array is a reference, whatever it holds' : 'an array is a reference';
  }
  if (isReference(type, kinds)) {
    return type.args.length > 0
      ? `${name} is a class, whatever its argument`
      : `${name} is a class`;
  }
  if (showType(canonical(type, kinds)) !== showType(type)) {
    return `${name} is a struct, and only the references in it are replaced`;
  }
  if (type.args.length > 0) return `${name} is a struct, with no reference to replace`;
  if (kinds.get(type.name) === 'enum') return 'an enum is a value type of its own';
  return kinds.has(type.name) ? `${name} is a struct` : `${name} is a value type`;
}
