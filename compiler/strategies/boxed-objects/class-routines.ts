/**
 * What erased code asks of a value's class. An `int[]` holds its numbers unboxed, and may be passed
 * as a `T[]`, so each array class has methods that load and store an element as a carrier. Each is
 * written once here, generic in what the receiver holds, and compiled for each class that has objects.
 */
import { exit, labelled, literal, nothing, read, sequence } from '../../core/build';
import type { Expression, Local } from '../../core/expressions';
import type { Method } from '../../core/objects';
import {
  BOOL,
  elementOf,
  int,
  NEVER,
  objectArray,
  UNIT,
  type ObjectType,
  type Type,
  type TypeVariable,
} from '../../core/types';
import type { Span } from '../../diagnostics/source';
import { at, lazy } from '../../support';
import { choose, GENERATED, primitive, when } from '../words/build';
import { assign, carry, Steps, uncarry } from './carriers';

const INDEX = int('index', 32, true);
const HELD: TypeVariable = { kind: 'variable', name: 'E', maybeUnsized: false };
const span = GENERATED;

export class ClassRoutines {
  private readonly loader: Method;
  private readonly storer: Method;
  private readonly renewer: Method;
  private readonly copier: Method;
  private readonly converter: Method;

  constructor(readonly object: ObjectType) {
    const array = objectArray(HELD);
    this.loader = this.define('<load>', 'virtual', [array, INDEX], (operand) =>
      carry(element(operand(0), operand(1), null), object),
    );
    this.storer = this.define('<store>', 'virtual', [array, INDEX, object], (operand) =>
      sequence([element(operand(0), operand(1), uncarry(operand(2), HELD))], operand(2)),
    );
    this.renewer = this.define('<renew>', 'virtual', [object], (operand) =>
      carry(uncarry(operand(0), HELD), object),
    );
    this.copier = this.define(
      '<copy>',
      'static',
      [object, INDEX, object, INDEX, INDEX],
      (operand) => this.copying([0, 1, 2, 3, 4].map(operand)),
      UNIT,
    );
    this.converter = this.define('<as array>', 'static', [object], (operand) =>
      this.converting(operand(0)),
    );
  }

  /** What the receiver of one of these methods holds: `element` if it is an array, or `value` if a box. */
  receiverOf(method: Method): 'element' | 'value' | null {
    if (method === this.renewer) return 'value';
    return method === this.loader || method === this.storer ? 'element' : null;
  }

  isOwn(method: Method): boolean {
    return method.span === GENERATED;
  }

  load(array: Expression, index: Expression): Expression {
    return this.invoke(this.loader, [array, index], array.span);
  }

  store(array: Expression, index: Expression, value: Expression): Expression {
    return this.invoke(this.storer, [array, index, value], array.span);
  }

  /** A copy of a record's carrier, and any other reference as it is. */
  renew(value: Expression): Expression {
    return this.invoke(this.renewer, [value], value.span);
  }

  /** As the intrinsic `copyRange`, between arrays of which one may hold carriers. */
  copy(operands: readonly Expression[], place: Span): Expression {
    return this.invoke(this.copier, operands, place);
  }

  /** Generic code makes a `T[]` as an array of carriers, which must be copied to become an `int[]`. */
  asArray(array: Expression, known: Type): Expression {
    return { ...this.invoke(this.converter, [array], array.span, elementOf(known)), type: known };
  }

  private copying(operands: readonly Expression[]): Expression {
    const operand = (index: number): Expression => at(operands, index);
    const classOf = (array: Expression): Expression => primitive('classOf', [array], this.object);
    const shifted = (start: Expression, by: Expression): Expression =>
      primitive('wrappingAdd', [start, by], INDEX);
    return choose(
      primitive('eq', [classOf(operand(0)), classOf(operand(2))], BOOL),
      primitive('copyRange', operands, UNIT),
      counting(operand(4), (index) => {
        const value = this.load(operand(0), shifted(operand(1), index));
        return this.store(operand(2), shifted(operand(3), index), value);
      }),
    );
  }

  private converting(array: Expression): Expression {
    const type = objectArray(HELD);
    const steps = new Steps();
    const length = steps.keep({ kind: 'arrayLength', array, at: span, type: INDEX, span });
    const copy = steps.keep({ kind: 'newArray', length, at: span, type, span });
    const zero = literal(0n, INDEX, span);
    steps.effects.push(this.copy([array, zero, copy, zero, length], span));
    const isNull = primitive('eq', [array, { kind: 'null', type: this.object, span }], BOOL);
    const isExact: Expression = {
      kind: 'instanceOf',
      value: array,
      target: type,
      type: BOOL,
      span,
    };
    const isReady: Expression = {
      kind: 'logical',
      operator: 'or',
      left: isNull,
      right: isExact,
      type: BOOL,
      span,
    };
    return choose(isReady, array, steps.before(copy));
  }

  private invoke(
    method: Method,
    args: readonly Expression[],
    place: Span,
    held: Type = this.object,
  ): Expression {
    const type = method.signature().result;
    const isVirtual = method.form === 'virtual';
    return {
      kind: 'invoke',
      method,
      isVirtual,
      site: this.object,
      typeArgs: [held],
      args,
      at: place,
      type,
      span: place,
    };
  }

  private define(
    name: string,
    form: Method['form'],
    types: readonly Type[],
    write: (operand: (index: number) => Expression) => Expression,
    result: Type = this.object,
  ): Method {
    const parameters = types.map((type): Local => ({ name: 'operand', type, mutable: false }));
    const signature = { typeParameters: [HELD], constraints: [], parameters: types, result };
    return {
      name,
      span,
      origin: 'prelude',
      isConstant: false,
      methodOf: null,
      owner: this.object.class,
      form,
      signature: () => signature,
      body: lazy(() => ({
        parameters,
        value: write((index) => read(at(parameters, index), span)),
      })),
    };
  }
}

function element(array: Expression, index: Expression, value: Expression | null): Expression {
  return { kind: 'element', array, index, value, at: span, type: HELD, span };
}

function counting(count: Expression, turn: (index: Expression) => Expression): Expression {
  const steps = new Steps();
  const index = steps.keep(literal(0n, INDEX, span), true);
  const done = { name: 'done' };
  const body = sequence(
    [
      when(primitive('ge', [index, count], BOOL), sequence([exit(done, span)], nothing(span))),
      turn(index),
    ],
    assign(index, primitive('wrappingAdd', [index, literal(1n, INDEX, span)], INDEX)),
  );
  return steps.before(
    labelled(done, sequence([{ kind: 'loop', body, type: NEVER, span }], nothing(span))),
  );
}
