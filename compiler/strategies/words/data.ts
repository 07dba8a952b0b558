/**
 * Values of data types as words. A variant without fields is its own index. Any other is a block of
 * its fields, which the index precedes if several variants have fields. So `[]` is 0, and `x : xs`
 * is the address of two words.
 */
import type { Expression } from '../../core/expressions';
import { BOOL, type Type } from '../../core/types';
import { at } from '../../support';
import {
  blockOf,
  choose,
  constantBlock,
  equals,
  GENERATED,
  integer,
  isConstant,
  primitive,
  wordOf,
} from './build';
import type { Values } from './values';

const NARROW = new Set<Type['kind']>(['bool', 'char', 'data', 'function', 'reference']);

/** A scalar is its bits. */
export const PLAIN: Values = {
  construct,
  fieldOf,
  isVariant,
  indexOf,
  box: (bits) => bits,
  unbox: (value) => value,
  isNarrow: ({ kind }) => NARROW.has(kind),
  closureHeader: [],
};

/** How many fields each variant has. */
export function sizesOf(type: Type): number[] {
  if (type.kind === 'tuple') return [type.args.length];
  if (type.kind !== 'data') throw new Error(`internal error: a ${type.kind} has no variants`);
  return type.data.variants().map(({ fields }) => fields.length);
}

function storesIndex(type: Type): boolean {
  return sizesOf(type).filter((size) => size > 0).length > 1;
}

function construct(type: Type, variant: number, fields: readonly Expression[]): Expression {
  if (fields.length === 0) return integer(variant);
  const words = storesIndex(type) ? [integer(variant), ...fields] : fields;
  if (!words.every(isConstant)) return blockOf(words);
  const name = type.kind === 'data' ? at(type.data.variants(), variant).name : 'tuple';
  return constantBlock(`constant ${name}`, () => words);
}

function fieldOf(value: Expression, type: Type, index: number): Expression {
  return wordOf(value, Number(storesIndex(type)) + index);
}

function isVariant(value: Expression, type: Type, variant: number): Expression {
  const sizes = sizesOf(type);
  if (at(sizes, variant) === 0) return equals(value, variant);
  if (!storesIndex(type)) return isBlock(value, type);
  const right = equals(wordOf(value, 0), variant);
  if (!sizes.includes(0)) return right;
  return {
    kind: 'logical',
    operator: 'and',
    left: isBlock(value, type),
    right,
    type: BOOL,
    span: GENERATED,
  };
}

function indexOf(value: Expression, type: Type): Expression {
  const withFields = sizesOf(type).findIndex((size) => size > 0);
  if (withFields < 0) return value;
  return choose(
    isBlock(value, type),
    storesIndex(type) ? wordOf(value, 0) : integer(withFields),
    value,
  );
}

function isBlock(value: Expression, type: Type): Expression {
  return primitive('ge', [value, integer(sizesOf(type).length)], BOOL);
}
