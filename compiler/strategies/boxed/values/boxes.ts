/**
 * Scalars and their boxes. A slot always holds a word. Outside a slot, a value whose type is known is
 * *held* as a machine would have it: a scalar bare, and the empty tuple as nothing at all.
 */
import { literal, sequence } from '../../../core/build';
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { int, isScalar, UNIT, WORD, type AppliedType, type Type } from '../../../core/types';
import { cached } from '../../../support';
import {
  addressOf,
  blockOf,
  callOf,
  choose,
  constantBlock,
  GENERATED,
  integer,
  primitive,
  setWord,
  sharing,
  wordOf,
} from '../../words/build';
import { fromWord, toWord } from '../../words/scalars';
import { compare, numberAs, routine, wordsAfter } from '../build';
import { shown, shownAs, shownAsCall } from '../notation';
import { classOf } from './classes';

/** Integers, characters and truth values from 0 to below this have one box each, off the heap. */
const CACHED = 256;
const BOX_WORDS = 2;
const HALF = int('u64', 64, false);

export function heldType(type: Type): AppliedType {
  if (type.kind === 'variable') return WORD;
  if (type.kind === 'never' || isScalar(type)) return type;
  return type.head === UNIT.head ? UNIT : WORD;
}

/** Whether generic code knows nothing of it. */
export function isOpaque(type: Type): boolean {
  return type.kind === 'variable' || type.kind === 'projection';
}

function isWide(type: Type): boolean {
  return type.kind === 'int' && type.bits === 128;
}

/** Whether a call through a table passes a value of this declared type as its bits. */
export function fitsInWord(type: Type): boolean {
  return isScalar(type) && !isWide(type);
}

export function bitsOf(value: Expression): Expression {
  return shownAs(toWord(value), value);
}

export function fromBits(word: Expression, type: Type): Expression {
  return shownAs(fromWord(word, type), word);
}

const boxers = new Map<string, FunctionDeclaration>();

export function box(value: Expression): Expression {
  const type = heldType(value.type);
  const boxer = cached(boxers, type.head, () =>
    routine(`box<${type.head}>`, [type], (scalar) => newBox(scalar, type)),
  );
  return callOf(boxer, [value]);
}

function newBox(scalar: Expression, type: AppliedType): Expression {
  const { address } = classOf(type);
  if (isWide(type)) {
    const high = primitive('shr', [scalar, integer(64)], type);
    return blockOf([address, numberAs(WORD, scalar), numberAs(WORD, high)]);
  }
  if (type.kind === 'float') return blockOf([address, toWord(scalar)]);

  const cache = addressOf({
    kind: 'variable',
    name: `${type.head}.boxes`,
    length: BOX_WORDS * CACHED,
  });
  return sharing(toWord(scalar), (bits) => {
    // Writing an entry again costs less than asking whether it has been written.
    const entry = wordsAfter(cache, primitive('wrappingMul', [bits, integer(BOX_WORDS)]));
    const small = sharing(entry, (block) =>
      sequence([setWord(block, 0, address), setWord(block, 1, bits)], block),
    );
    const isSmall = compare('lt', numberAs(HALF, bits), literal(BigInt(CACHED), HALF, GENERATED));
    return choose(isSmall, small, blockOf([address, bits]));
  });
}

export function unbox(word: Expression, type: AppliedType): Expression {
  const joined = (block: Expression): Expression => {
    const half = (index: number): Expression =>
      numberAs(type, numberAs(HALF, wordOf(block, index)));
    return primitive('or', [half(1), primitive('shl', [half(2), integer(64)], type)], type);
  };
  const scalar = isWide(type) ? sharing(word, joined) : fromWord(wordOf(word, 1), type);
  return shownAsCall(scalar, `unbox<${type.head}>`, [word]);
}

export function constantBox(value: bigint | number, of: Type): Expression {
  const type = heldType(of);
  const halves = isWide(type)
    ? [integer(value), integer(BigInt(value) >> 64n)]
    : [toWord(literal(value, type, GENERATED))];
  const block = constantBlock(`constant ${value}`, () => [classOf(type).address, ...halves]);
  return shown(block, () => String(value));
}
