/**
 * A checked expression. A *value* has its type already. A *poly* expression, such as a call of a
 * generic method, gets its type from the context: it is fitted to a target, or else left alone.
 */
import type { Argument } from '../../../classes/overloads';
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type { Variable } from './context';

export interface Value {
  readonly kind: 'value';
  /** Its static type, captured. */
  readonly type: Type;
  /** Before the context has converted it. It is a literal exactly if the expression is constant. */
  readonly core: Expression;
  readonly span: Span;
  readonly anchor: Span;
  /** Simpler code, for where the value is dropped. */
  readonly effect?: Expression;
  /** The type that javac casts it to before unboxing, if that is not its own. */
  readonly unboxesAs?: Type;
  /** For a call of a generic method, the result type before its arguments were put in. */
  readonly declared?: Type;
  /** For a concatenation, the builder that holds it so far. */
  readonly builder?: Expression;
  /** A constant string whose text is left to be worked out at run time. */
  readonly isUnfolded?: boolean;
  /** The pattern variables that are in scope where this condition is true, and false. */
  readonly whenTrue?: readonly Variable[];
  readonly whenFalse?: readonly Variable[];
}

export interface Poly extends Argument<Value> {
  readonly kind: 'poly';
  readonly span: Span;
  /** Whether an enclosing `?:` takes it for a number or a boolean. */
  readonly isPrimitiveLike: boolean;
  alone(): Value;
}

export type Operand = Value | Poly;

export function valueOf(
  core: Expression,
  { span, anchor }: { readonly span: Span; readonly anchor: Span },
  type: Type = core.type,
): Value {
  return { kind: 'value', type, core, span, anchor };
}

export function alone(operand: Operand): Value {
  return operand.kind === 'poly' ? operand.alone() : operand;
}

export function isConstant({ core }: Value): boolean {
  return core.kind === 'literal' || core.kind === 'string';
}
