/**
 * Places. One is a slot, or a local that holds its scalar bare. It is named by a *path*, an expression
 * without effects that may be evaluated any number of times, once some effects have run.
 */
import { sequence } from '../../../core/build';
import type { Expression } from '../../../core/expressions';
import { reference, WORD, type Type } from '../../../core/types';
import { at } from '../../../support';
import { bind, GENERATED, primitive, use, wordOf } from '../../words/build';
import { variableOf, wordAt, wordsAfter } from '../build';
import { shown, shownAsCall } from '../notation';
import { ARRAY_LENGTH, fieldOf, FIRST_ELEMENT } from '../values/classes';
import type { Conversions } from '../values/conversions';
import { addressIn, lengthIn, reborrowed, referenceTo, slotBehind } from '../values/references';
import { copy } from '../values/routines';

export interface Place {
  readonly path: Expression;
  /** The reference that it lies behind, which is all that there is of one without a size. */
  readonly pointer: Expression | null;
  /** The type that its declaration gives it, if it is a field. */
  readonly declared: Type | null;
  /** Whether nothing will look at it again, so that a read may take its block. */
  readonly isSpent: boolean;
}

export function placeOf(path: Expression, isSpent: boolean): Place {
  return { path, pointer: null, declared: null, isSpent };
}

export function behind(pointer: Expression): Place {
  return { path: slotBehind(pointer), pointer, declared: null, isSpent: false };
}

export function fieldIn(whole: Place, type: Type, variant: number, index: number): Place {
  const fields = type.kind === 'data' ? at(type.data.variants(), variant).fields : null;
  return {
    ...placeOf(fieldOf(whole.path, type, variant, index), whole.isSpent),
    declared: fields && at(fields, index).type,
  };
}

/** Those of an array, a slice or a `str`. */
export interface Elements {
  readonly first: Expression;
  readonly count: Expression;
  at(index: Expression): Place;
}

export function elementsIn({ path, pointer, isSpent }: Place, type: Type): Elements {
  const [first, count] =
    type.kind !== 'array' && pointer
      ? [addressIn(pointer), lengthIn(pointer)]
      : [
          shown(wordsAfter(path, FIRST_ELEMENT), (print) => `&${print(path)}[0]`),
          shownAsCall(wordOf(path, ARRAY_LENGTH), 'length', [path]),
        ];
  const slot = (index: Expression): Expression =>
    shown(wordAt(first, index), (print) => `${print(path)}[${print(index)}]`);
  return { first, count, at: (index) => placeOf(slot(index), isSpent) };
}

/** Whether a value of this type may have slots. */
export function needsCopy(type: Type): boolean {
  if (type.kind === 'tuple') return type.args.length > 0;
  if (type.kind === 'data') return type.data.variants().some(({ fields }) => fields.length > 0);
  return ['variable', 'projection', 'array'].includes(type.kind);
}

export function read(place: Place, type: Type, conversions: Conversions): Expression {
  const { path, declared, isSpent } = place;
  const value = needsCopy(type) && !isSpent ? copy(path) : path;
  return conversions.received(value, declared ?? type, type);
}

/**
 * A scalar that is held bare has no slot, and gets one of its own for this borrow. That is a shared
 * one, or else of a temporary: a local that is borrowed mutably lives in a slot all along.
 */
export function borrow(place: Place, mutable: boolean, conversions: Conversions): Expression {
  const { path, pointer } = place;
  const spelled = (word: Expression, of: Expression): Expression =>
    shown(word, (print) => `&${mutable ? 'mut ' : ''}${print(of)}`);
  if (pointer) return spelled(reborrowed(pointer, mutable), path);
  if (path.type === WORD) return spelled(referenceTo(addressOfSlot(path), mutable), path);

  const [slot, word] = [variableOf('slot'), conversions.word(path)];
  const borrowed = referenceTo(addressOfSlot(use(slot)), mutable);
  return spelled(sequence([bind(slot, word)], borrowed), word);
}

function addressOfSlot(place: Expression): Expression {
  if (place.kind === 'word') return wordsAfter(place.block, place.index);
  const type = reference(WORD, true);
  return primitive('reinterpret', [
    { kind: 'borrow', place, forever: false, type, span: GENERATED },
  ]);
}
