/** The values of constants, as blocks that exist before the program starts. */
import type { Expression } from '../../../core/expressions';
import { valueOf } from '../../../core/evaluate';
import { elementOf, int } from '../../../core/types';
import { cached } from '../../../support';
import { addressOf, blockOf, constantBlock, integer, isConstant, wordOf } from '../../words/build';
import { keptIn, wordsAfter } from '../build';
import { shown } from '../notation';
import { constantBox } from './boxes';
import { ARRAY_CLASS, classOf, constArgumentsOf, FIRST_ELEMENT } from './classes';
import { referenceTo, sliceOf } from './references';

const BYTE = int('u8', 8, false);
const bytes: Expression[] = [];

export function textOf(text: string): Expression {
  const encoded = new TextEncoder().encode(text);
  const boxes = (): Expression[] =>
    Array.from(encoded, (byte) => (bytes[byte] ??= constantBox(BigInt(byte), BYTE)));
  const word = sliceOf(constantBlock('text', boxes), integer(encoded.length), false, 'str');
  return shown(word, () => JSON.stringify(text));
}

/**
 * The address of a slot that holds the value, and must not be written. A reference is no plain address,
 * so a value that has one is put together when it is first needed.
 */
export function constantSlot(name: string, value: Expression): Expression {
  const slot = blockFor(name, [wordFor(value)]);
  if (isConstant(slot)) return slot;
  return keptIn(wordOf(addressOf({ kind: 'variable', name, length: 1 }), 0), slot);
}

function blockFor(name: string, words: readonly Expression[]): Expression {
  return words.every(isConstant) ? constantBlock(name, () => words) : blockOf(words);
}

function wordFor(value: Expression): Expression {
  const { type } = value;
  switch (value.kind) {
    case 'literal':
      return constantBox(value.value, type);
    case 'text':
      return textOf(value.value);
    case 'array': {
      // A long array is often one value, repeated.
      const known = new Map<Expression, Expression>();
      const elements = value.elements.map((one) => cached(known, one, () => wordFor(one)));
      return blockFor('constant', [ARRAY_CLASS.address, integer(elements.length), ...elements]);
    }
    case 'borrow': {
      const { place } = value;
      if (elementOf(type).kind !== 'slice' || place.kind !== 'array') {
        return referenceTo(blockFor('constant', [wordFor(place)]), false);
      }
      const first = wordsAfter(wordFor(place), FIRST_ELEMENT);
      return sliceOf(first, integer(place.elements.length), false);
    }
    default:
      if (value.kind !== 'construct' || type.kind === 'variable') {
        throw new Error(`internal error: a ${value.kind} is not data`);
      }
      return blockFor('constant', [
        classOf(type, value.variant).address,
        ...constArgumentsOf(type).map((one) => constantBox(valueOf(one.argument), one.type)),
        ...value.fields.map(wordFor),
      ]);
  }
}
