/** What works on values of any type, guided by their classes. */
import { literal, sequence } from '../../../core/build';
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression, Primitive } from '../../../core/expressions';
import {
  BOOL,
  NEVER,
  reference,
  SIZE,
  slice,
  STR,
  UNIT,
  WORD,
  type AppliedType,
} from '../../../core/types';
import { LIMITS } from '../../../limits';
import {
  blockOf,
  callOf,
  choose,
  equals,
  GENERATED,
  integer,
  primitive,
  setWord,
  sharing,
  when,
  wordOf,
} from '../../words/build';
import {
  absurd,
  allocateWords,
  assign,
  compare,
  forEachBelow,
  logical,
  numberAs,
  routine,
  unreachable,
  wordAt,
  wordsAfter,
} from '../build';
import { shown, shownAsCall } from '../notation';
import {
  ANY_COUNT,
  ARRAY_CLASS,
  ARRAY_LENGTH,
  classOf,
  FAMILY,
  FIRST_ELEMENT,
  nameOf,
  SLOT_COUNT,
} from './classes';
import {
  addressIn,
  hasKind,
  hasMutableBit,
  isReference,
  lengthIn,
  slotBehind,
  VTABLE_STAND_IN,
  vtableIn,
} from './references';

const span = GENERATED;

function plus(count: Expression, more: number): Expression {
  return primitive('wrappingAdd', [count, integer(more)]);
}

function copyEach(from: Expression, to: Expression, count: Expression): Expression {
  return forEachBelow(count, (index) => assign(wordAt(to, index), copy(wordAt(from, index))));
}

/** Its elements are yet to be stored. */
export function newArray(length: Expression): Expression {
  return callOf(NEW_ARRAY, [length]);
}

const NEW_ARRAY = routine('array.new', [WORD], (length) => {
  // An array of nothing can be longer than any heap, and so long that its size would wrap round.
  const most = literal(BigInt(LIMITS.heapBytes), SIZE, span);
  const fits = compare('lt', numberAs(SIZE, length), most);
  const words = choose(fits, plus(length, FIRST_ELEMENT), numberAs(WORD, most));
  return sharing(allocateWords(words), (block) =>
    sequence([setWord(block, 0, ARRAY_CLASS.address), setWord(block, ARRAY_LENGTH, length)], block),
  );
});

export function arrayOf(elements: readonly Expression[]): Expression {
  const block = blockOf([ARRAY_CLASS.address, integer(elements.length), ...elements]);
  return shown(block, (print) => `[${elements.map(print).join(', ')}]`);
}

/** A new array of copies of these slots. */
export function arrayFrom(first: Expression, length: Expression): Expression {
  return callOf(ARRAY_FROM, [first, length]);
}

const ARRAY_FROM = routine('array.from', [WORD, WORD], (first, length) =>
  sharing(newArray(length), (block) =>
    sequence([copyEach(first, wordsAfter(block, FIRST_ELEMENT), length)], block),
  ),
);

export function repeat(element: Expression, length: Expression): Expression {
  return callOf(REPEAT, [element, length]);
}

const REPEAT = routine('array.repeat', [WORD, WORD], (element, length) =>
  sharing(newArray(length), (block) => {
    const first = wordsAfter(block, FIRST_ELEMENT);
    const fill = forEachBelow(length, (index) => assign(wordAt(first, index), copy(element)));
    return sequence([fill], block);
  }),
);

/**
 * A value that shares no slot with this one. It copies what an unboxed layout would hold in place, so
 * it stops at references, and at blocks without slots, which never change.
 */
export function copy(word: Expression): Expression {
  return callOf(COPY, [word]);
}

const COPY: FunctionDeclaration = routine('copy', [WORD], (word) => {
  const ofRecord = (count: Expression): Expression =>
    sharing(allocateWords(plus(count, 1)), (block) => {
      const fields = copyEach(wordsAfter(word, 1), wordsAfter(block, 1), count);
      return sequence([setWord(block, 0, wordOf(word, 0)), fields], block);
    });
  const ofArray = arrayFrom(wordsAfter(word, FIRST_ELEMENT), wordOf(word, ARRAY_LENGTH));
  const ofBlock = sharing(wordOf(wordOf(word, 0), SLOT_COUNT), (count) =>
    choose(equals(count, 0), word, choose(equals(count, ANY_COUNT), ofArray, ofRecord(count))),
  );
  // A slot that is yet to be written holds 0.
  return choose(compare('le', word, integer(0)), word, ofBlock);
});

export function copySlots(from: Expression, to: Expression, count: Expression): Expression {
  return callOf(COPY_SLOTS, [from, to, count], UNIT);
}

/** Ranges that overlap are one vector that shifts its elements, and those keep their blocks. */
const COPY_SLOTS = routine('copy.slots', [WORD, WORD, WORD], (from, to, count) => {
  const pointer = (address: Expression): Expression =>
    primitive('reinterpret', [address], reference(WORD, true));
  const overlap = logical(
    'and',
    compare('lt', from, wordsAfter(to, count)),
    compare('lt', to, wordsAfter(from, count)),
  );
  const shift = primitive('copyElements', [pointer(from), pointer(to), count], UNIT);
  return choose(overlap, shift, copyEach(from, to, count));
});

function byteOf(text: Expression, index: Expression): Expression {
  return wordOf(wordAt(addressIn(text), index), 1);
}

function writer(name: string, operator: Primitive): FunctionDeclaration {
  return routine(name, [WORD], (text) =>
    sharing(lengthIn(text), (length) =>
      forEachBelow(length, (index) => primitive(operator, [byteOf(text, index)], UNIT)),
    ),
  );
}

export const WRITERS = {
  writeOutput: writer('text.writeOutput', 'writeOutputByte'),
  writeError: writer('text.writeError', 'writeErrorByte'),
} as const;

export function sameText(left: Expression, right: Expression): Expression {
  return callOf(SAME_TEXT, [left, right], BOOL);
}

const SAME_TEXT = routine('text.equals', [WORD, WORD], (left, right) => {
  const answer = (truth: bigint): Expression => literal(truth, BOOL, span);
  const requireSame = (one: Expression, other: Expression): Expression => {
    const differ = absurd({ kind: 'return', value: answer(0n), type: NEVER, span }, UNIT);
    return when(compare('ne', one, other), differ);
  };
  const bytes = forEachBelow(lengthIn(left), (index) =>
    requireSame(byteOf(left, index), byteOf(right, index)),
  );
  return sequence([requireSame(lengthIn(left), lengthIn(right)), bytes], answer(1n));
});

/** The class of a value's type, which for a sum is that of its first variant. */
export function familyOf(word: Expression): Expression {
  return callOf(FAMILY_OF, [word]);
}

const FAMILY_OF = routine('classOf', [WORD], (word) => {
  const ofReference = (mutable: boolean): Expression => classOf(reference(WORD, mutable)).address;
  return choose(
    isReference(word),
    choose(hasMutableBit(word), ofReference(true), ofReference(false)),
    wordOf(wordOf(word, 0), FAMILY),
  );
});

/** The value that a reference points at; or if that has no size, some block of its class. */
export function referentOf(pointer: Expression): Expression {
  return shown(callOf(REFERENT_OF, [pointer]), (print) => `(*${print(pointer)})`);
}

const REFERENT_OF = routine('referentOf', [WORD], (pointer) => {
  const unsized = choose(
    hasKind(pointer, 'dynamic'),
    wordOf(vtableIn(pointer), VTABLE_STAND_IN),
    choose(hasKind(pointer, 'str'), classOf(STR).bare(), classOf(slice(WORD)).bare()),
  );
  return choose(hasKind(pointer, 'slot'), slotBehind(pointer), unsized);
});

/** The same word, once its class has been checked. In a program that is well typed, none fails. */
export function cast(word: Expression, type: AppliedType): Expression {
  return shownAsCall(callOf(CAST, [word, classOf(type).address]), `cast<${nameOf(type)}>`, [word]);
}

const CAST = routine('cast', [WORD, WORD], (word, expected) =>
  choose(compare('eq', familyOf(word), expected), word, unreachable(WORD)),
);
