import type { Expression, ExpressionOf } from '../../core/expressions';
import type { Type } from '../../core/types';

/**
 * What one body does with values whose type it does not know. This is where erasure and dictionary
 * passing differ. Every operand has been translated, so a value of a `parameter` is a carrier.
 */
export interface Unknowns {
  /** What a call passes for a type argument. */
  typeArgument(type: Type): Type;
  /** A value that leaves generic code, as what code that knows its type needs. It stays a reference. */
  checked(value: Expression, declared: Type, known: Type): Expression;
  /** `node` makes, casts, tests or names a type that may mention a parameter. */
  onType(node: Expression, operands: readonly Expression[]): Expression | null;
  /** Reads an element of a `parameter[]`; or stores one, and gives it. */
  element(
    parameter: Type,
    array: Expression,
    index: Expression,
    value: Expression | null,
  ): Expression;
  /** A virtual call, whose first argument is the address of the receiver's slot. */
  callOn(parameter: Type, call: ExpressionOf<'invoke'>): Expression;
}
