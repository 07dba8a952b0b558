/**
 * Values in boxes, where types are reified in the source but generic code is to have one body.
 *
 * A place whose declared type is a type parameter is a *slot*: one word, which holds a reference. A
 * value type gets there in a box, its *carrier*, and null stands for its zero. Carriers may be
 * shared, so whoever changes one first replaces it with a copy. All other places are as they were.
 */
import { declare, read, sequence } from '../../core/build';
import type { Expression, Local } from '../../core/expressions';
import { isScalar, reference, UNIT, type Type } from '../../core/types';

export function isValueType(type: Type): boolean {
  return isScalar(type) || type.kind === 'data';
}

export function isSlotPointer(type: Type): boolean {
  return type.kind === 'reference' && type.args[0].kind === 'variable';
}

export function isGenericArray(type: Type): boolean {
  return type.kind === 'objectArray' && type.args[0].kind === 'variable';
}

/** A type in a body that knows no type argument. `object` is the root class. */
export function wordFor(type: Type, object: Type): Type {
  if (isSlotPointer(type)) return reference(object, true);
  return type.kind === 'variable' ? object : type;
}

/** A reference is its own carrier. */
export function carry(value: Expression, object: Type): Expression {
  return { kind: 'toObject', value, purpose: 'carrier', type: object, span: value.span };
}

export function uncarry(value: Expression, type: Type): Expression {
  return { kind: 'fromObject', value, isCarried: true, at: value.span, type, span: value.span };
}

export function borrow(place: Expression): Expression {
  const type = reference(place.type, true);
  return { kind: 'borrow', place, forever: false, type, span: place.span };
}

export function dereference(pointer: Expression, type: Type): Expression {
  return { kind: 'dereference', pointer, type, span: pointer.span };
}

export function assign(target: Expression, value: Expression): Expression {
  return { kind: 'assign', operator: null, target, value, type: UNIT, span: value.span };
}

/** Evaluates expressions in order, so that their values can be used later and repeatedly. */
export class Steps {
  readonly effects: Expression[] = [];

  keep(value: Expression, mutable: boolean = false): Expression {
    const local: Local = { name: mutable ? 'slot' : 'kept', type: value.type, mutable };
    this.effects.push(declare(local, value, value.span));
    return read(local, value.span);
  }

  before(result: Expression): Expression {
    return this.effects.length > 0 ? sequence(this.effects, result) : result;
  }
}
