/** Takes values into words and out of them. Every box and every cast of a program starts here. */
import { nothing, sequence } from '../../../core/build';
import type { Expression } from '../../../core/expressions';
import { UNIT, WORD, type Type } from '../../../core/types';
import { primitive, sharing } from '../../words/build';
import { absurd, unreachable } from '../build';
import { shownAs } from '../notation';
import { bitsOf, box, fitsInWord, fromBits, heldType, isOpaque, unbox } from './boxes';
import { classOf } from './classes';
import { cast } from './routines';

type Counter = 'countBox' | 'countCast' | 'countDictionary' | 'countIndirectCall';

export class Conversions {
  constructor(
    /** Only the code that a program writes is counted. */
    readonly isCounted: boolean,
    private readonly casts: boolean,
  ) {}

  /** Counts once `value` has been evaluated. */
  counted(counter: Counter, value: Expression): Expression {
    if (!this.isCounted) return value;
    const count = primitive(counter, [], UNIT);
    const counting = sharing(value, (result) => sequence([count], result));
    return shownAs(counting, value);
  }

  /** The value as one of this type is held. */
  as(type: Type, value: Expression): Expression {
    const [from, to] = [heldType(value.type), heldType(type)];
    if (from.head === to.head) return value;
    const instead = (result: Expression): Expression => shownAs(sequence([value], result), value);
    if (from.kind === 'never') return absurd(value, to);
    if (to.kind === 'never') return instead(unreachable(to));
    if (to === UNIT) return instead(nothing(value.span));
    if (from === UNIT) return instead(classOf(UNIT).bare());
    return to === WORD ? this.counted('countBox', box(value)) : unbox(value, to);
  }

  word(value: Expression): Expression {
    return this.as(WORD, value);
  }

  /** A value that comes from where its type was `declared`, to code that knows it as `actual`. */
  received(value: Expression, declared: Type, actual: Type): Expression {
    const isKnown = actual.kind !== 'variable' && !isOpaque(actual) && actual.kind !== 'never';
    const isCast = this.casts && isOpaque(declared) && isKnown;
    return this.as(actual, isCast ? this.counted('countCast', cast(value, actual)) : value);
  }

  /** An argument or a result, as the word that a call through a table passes. */
  send(value: Expression, declared: Type): Expression {
    return fitsInWord(declared) ? bitsOf(this.as(declared, value)) : this.word(value);
  }

  /** Undoes `send`. */
  arrive(word: Expression, declared: Type, actual: Type): Expression {
    const value = fitsInWord(declared) ? fromBits(word, declared) : word;
    return this.received(value, declared, actual);
  }
}
