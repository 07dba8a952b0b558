/** Under dictionary passing, whatever depends on a type argument is an operation in the dictionary. */
import { sequence } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Expression, ExpressionOf } from '../../core/expressions';
import { printType } from '../../core/print-types';
import { elementOf, objectArray, type Type } from '../../core/types';
import type { Span } from '../../diagnostics/source';
import { at, cached } from '../../support';
import { callOperation, newOperation } from '../sharing/helpers';
import { assign, carry, dereference, uncarry } from './carriers';
import type { Unknowns } from './unknowns';

type Write = (...operands: Expression[]) => Expression;

export class Witnessed implements Unknowns {
  private readonly operations = new Map<string, FunctionDeclaration>();

  constructor(
    private readonly method: FunctionDeclaration,
    private readonly object: Type,
  ) {}

  typeArgument(type: Type): Type {
    return type;
  }

  checked(value: Expression): Expression {
    return value;
  }

  onType(node: Expression, operands: readonly Expression[]): Expression | null {
    const { object } = this;
    const { type, span } = node;
    const subject =
      node.kind === 'toObject' || node.kind === 'instanceOf'
        ? node.value.type
        : node.kind === 'newArray'
          ? elementOf(type)
          : type;
    if (subject.kind !== 'variable') return null;
    const operation = (name: string, write: Write): Expression =>
      this.shared(name, subject, operands, span, write);
    switch (node.kind) {
      case 'create':
        return operation('new', () => carry(node, object));
      case 'newArray':
        return operation('new array of', (length) => ({ ...node, length }));
      case 'toObject':
        return operation('box', (value) => ({ ...node, value: uncarry(value, subject) }));
      case 'instanceOf': {
        const test = newOperation(this.method, `test ${printType(subject)}`, operands, (given) => ({
          ...node,
          value: uncarry(at(given, 0), subject),
        }));
        return callOperation(test, operands, span);
      }
      case 'fromObject':
        return operation('unbox', (value) => carry({ ...node, value }, object));
      default:
        return null;
    }
  }

  element(
    parameter: Type,
    array: Expression,
    index: Expression,
    value: Expression | null,
  ): Expression {
    const { span } = array;
    const typed = { ...array, type: objectArray(parameter) };
    const place = (from: Expression, position: Expression): ExpressionOf<'element'> => ({
      kind: 'element',
      array: from,
      index: position,
      value: null,
      at: span,
      type: parameter,
      span,
    });
    if (!value) {
      return this.shared('load', parameter, [typed, index], span, (...operands) =>
        carry(place(at(operands, 0), at(operands, 1)), this.object),
      );
    }
    return this.shared('store', parameter, [typed, index, value], span, (...operands) => {
      const stored = at(operands, 2);
      return sequence(
        [{ ...place(at(operands, 0), at(operands, 1)), value: uncarry(stored, parameter) }],
        stored,
      );
    });
  }

  callOn(parameter: Type, call: ExpressionOf<'invoke'>): Expression {
    const operation = newOperation(this.method, call.method.name, call.args, (operands) => {
      const slot = dereference(at(operands, 0), this.object);
      const renew = assign(slot, carry(uncarry(slot, parameter), this.object));
      // An optional has the methods of the root class, and the interfaces of what it holds.
      const receiver: Expression = call.method.owner.isInterface
        ? {
            kind: 'toObject',
            value: uncarry(slot, parameter),
            purpose: 'receiver',
            type: this.object,
            span: call.span,
          }
        : slot;
      return sequence([renew], { ...call, args: operands.with(0, receiver) });
    });
    return callOperation(operation, call.args, call.span);
  }

  /** One operation serves all the places in the method that need the same of one parameter. */
  private shared(
    verb: string,
    parameter: Type,
    operands: readonly Expression[],
    span: Span,
    write: Write,
  ): Expression {
    const name = `${verb} ${printType(parameter)}`;
    const position = this.method.signature().typeParameters.findIndex((one) => one === parameter);
    const operation = cached(this.operations, `${verb} ${position}`, () =>
      newOperation(this.method, name, operands, (given) => write(...given)),
    );
    return callOperation(operation, operands, span);
  }
}
