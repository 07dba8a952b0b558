/**
 * Values that tell their class, as erasure needs. A class stands for the head of a type: `Maybe`, the
 * list, the function.
 *
 *     a `Bool`        0 or 1
 *     a `Char`        2 more than its code
 *     a number        a *box*: its class, then its bits
 *     a constructor   its class, its index if the type has several, then its fields
 *     a function      its class, its code, then what it captures
 *
 * A literal's box and a constructor without fields are static. A thunk is no value, and has no class.
 */
import { sequence } from '../../core/build';
import type { DataDeclaration } from '../../core/declarations';
import type { Expression } from '../../core/expressions';
import { BOOL, CHAR, UNIT, WORD, type Type } from '../../core/types';
import { sideTable } from '../../side-table';
import { at, cached } from '../../support';
import { runtimeClass, type RuntimeClass } from '../by-class/model';
import {
  addressOf,
  blockOf,
  choose,
  constantBlock,
  equals,
  integer,
  isConstant,
  primitive,
  sharing,
  stopping,
  wordOf,
} from './build';
import { sizesOf } from './data';
import type { Values } from './values';

const FIRST_CHAR = 2;
/** No address is this low. */
const PAST_CHARS = FIRST_CHAR + 0x110000;

const dataClasses = sideTable<DataDeclaration, RuntimeClass>();
const builtInClasses = new Map<string, RuntimeClass>();
const singletons = sideTable<DataDeclaration, Expression[]>();

/** `null` if the head is a variable, or if no value of the type is ever looked at. */
export function classOfType(type: Type): RuntimeClass | null {
  switch (type.kind) {
    case 'data':
      return cached(dataClasses, type.data, () => runtimeClass(type.data.name));
    case 'int':
    case 'float':
    case 'bool':
    case 'char':
    case 'function':
      return type === WORD ? null : builtInClass(type.head);
    default:
      return null;
  }
}

function builtInClass(head: string): RuntimeClass {
  return cached(builtInClasses, head, () => runtimeClass(head));
}

function isNumber(type: Type): boolean {
  return (type.kind === 'int' && type !== WORD) || type.kind === 'float';
}

function hasIndex(type: Type): boolean {
  return sizesOf(type).length > 1;
}

function construct(type: Type, variant: number, fields: readonly Expression[]): Expression {
  const owner = classOfType(type);
  if (!owner || type.kind !== 'data') return integer(0);
  const words = [addressOf(owner), ...(hasIndex(type) ? [integer(variant)] : []), ...fields];
  if (!fields.every(isConstant)) return blockOf(words);
  const name = `constant ${at(type.data.variants(), variant).name}`;
  if (fields.length > 0) return constantBlock(name, () => words);
  const made = cached(singletons, type.data, () => []);
  return (made[variant] ??= constantBlock(name, () => words));
}

function box(bits: Expression, type: Type): Expression {
  if (type.kind === 'char') return moved(bits, FIRST_CHAR);
  if (type.kind === 'variable' || !isNumber(type)) return bits;
  const owner = addressOf(builtInClass(type.head));
  if (isConstant(bits)) return constantBlock(`constant ${type.head}`, () => [owner, bits]);
  return sharing(bits, (copy) =>
    sequence([primitive('countBox', [], UNIT)], blockOf([owner, copy])),
  );
}

function unbox(value: Expression, type: Type): Expression {
  if (type.kind === 'char') return moved(value, -FIRST_CHAR);
  return isNumber(type) ? wordOf(value, 1) : value;
}

function moved(word: Expression, by: number): Expression {
  if (word.kind === 'literal') return integer(BigInt(word.value) + BigInt(by));
  return primitive('wrappingAdd', [word, integer(by)]);
}

function classOf(value: Expression): Expression {
  const isBelow = (end: number): Expression => primitive('lt', [value, integer(end)], BOOL);
  const named = ({ head }: typeof BOOL): Expression => addressOf(builtInClass(head));
  return choose(
    isBelow(PAST_CHARS),
    choose(isBelow(FIRST_CHAR), named(BOOL), named(CHAR)),
    wordOf(value, 0),
  );
}

/** As in Java, what generic code gives back is checked where its class is known. It cannot fail. */
function cast(value: Expression, declared: Type, type: Type): Expression | null {
  const owner = classOfType(type);
  if (!owner || (declared.kind !== 'variable' && declared.kind !== 'application')) return null;
  return sharing(value, (copy) =>
    sequence(
      [primitive('countCast', [], UNIT)],
      choose(primitive('eq', [classOf(copy), addressOf(owner)], BOOL), copy, stopping(WORD)),
    ),
  );
}

export const WITH_CLASSES: Values = {
  construct,
  fieldOf: (value, type, index) => wordOf(value, 1 + Number(hasIndex(type)) + index),
  isVariant: (value, _, variant) => equals(wordOf(value, 1), variant),
  indexOf: (value, type) => (hasIndex(type) ? wordOf(value, 1) : integer(0)),
  box,
  unbox,
  isNarrow: () => true,
  closureHeader: [addressOf(builtInClass('->'))],
  classes: { classOf, cast },
};
