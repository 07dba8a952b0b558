/**
 * References. One is a single word that needs no memory, and is negative, which no address is:
 *
 *     bit 63   62        61–60   59–32                                31–0
 *     1        mutable   kind    a length, or a vtable's address / 8   the address of a slot
 *
 * The kind says whether it points at one slot, at a slice, at a `str`, or at a slot whose type a
 * vtable hides. A `str` is a slice of boxed bytes.
 */
import type { Expression } from '../../../core/expressions';
import { int, WORD, type Type } from '../../../core/types';
import { integer, primitive, wordOf } from '../../words/build';
import { compare, numberAs, WORD_BYTES } from '../build';
import { shown, shownAs, shownAsCall } from '../notation';

export const KINDS = { slot: 0n, slice: 1n, str: 2n, dynamic: 3n } as const;
export type Kind = keyof typeof KINDS;

/** A vtable has a bare block of the dynamic type's class, and then what a call through it needs. */
export const [VTABLE_STAND_IN, VTABLE_RECORD] = [0, 1] as const;

const REFERENCE = -(1n << 63n);
const MUTABLE = 1n << 62n;
const KIND_SHIFT = 60n;
const EXTRA_SHIFT = 32n;
const ADDRESS = int('address', 32, false);

function bits(word: Expression, from: bigint, to: bigint): Expression {
  const mask = integer((1n << (to - from)) - 1n);
  return primitive('and', [primitive('shr', [word, integer(from)]), mask]);
}

export function isMutable(type: Type): boolean {
  return type.kind === 'reference' && type.mutable;
}

export function referenceTo(
  address: Expression,
  mutable: boolean,
  kind: Kind = 'slot',
): Expression {
  const tag = REFERENCE | (mutable ? MUTABLE : 0n) | (KINDS[kind] << KIND_SHIFT);
  return shownAs(primitive('or', [address, integer(tag)]), address);
}

function withExtra(thin: Expression, extra: Expression): Expression {
  return primitive('or', [thin, primitive('shl', [numberAs(WORD, extra), integer(EXTRA_SHIFT)])]);
}

export function sliceOf(
  first: Expression,
  length: Expression,
  mutable: boolean,
  kind: 'slice' | 'str' = 'slice',
): Expression {
  return shownAsCall(withExtra(referenceTo(first, mutable, kind), length), kind, [first, length]);
}

export function dynamicOf(pointer: Expression, vtable: Expression, mutable: boolean): Expression {
  const extra = primitive('shr', [vtable, integer(Math.log2(WORD_BYTES))]);
  const word = withExtra(referenceTo(addressIn(pointer), mutable, 'dynamic'), extra);
  return shownAsCall(word, 'pack', [pointer, vtable]);
}

/** The same reference, mutable or not. */
export function reborrowed(reference: Expression, mutable: boolean): Expression {
  const word = mutable
    ? primitive('or', [reference, integer(MUTABLE)])
    : primitive('and', [reference, integer(~MUTABLE)]);
  return shownAs(word, reference);
}

export function addressIn(reference: Expression): Expression {
  return shownAs(numberAs(WORD, numberAs(ADDRESS, reference)), reference);
}

/** A place. */
export function slotBehind(reference: Expression): Expression {
  return shown(wordOf(addressIn(reference), 0), (print) => `(*${print(reference)})`);
}

export function lengthIn(reference: Expression): Expression {
  return shownAsCall(bits(reference, EXTRA_SHIFT, KIND_SHIFT), 'length', [reference]);
}

export function vtableIn(reference: Expression): Expression {
  const address = primitive('shl', [lengthIn(reference), integer(Math.log2(WORD_BYTES))]);
  return shown(address, (print) => `${print(reference)}.vtable`);
}

export function isReference(word: Expression): Expression {
  return compare('lt', word, integer(0));
}

export function hasKind(reference: Expression, kind: Kind): Expression {
  return compare('eq', bits(reference, KIND_SHIFT, KIND_SHIFT + 2n), integer(KINDS[kind]));
}

export function hasMutableBit(reference: Expression): Expression {
  return compare('ne', primitive('and', [reference, integer(MUTABLE)]), integer(0));
}
