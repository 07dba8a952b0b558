/**
 * A checked expression. A *value* has its type. An *untyped* expression, such as `null`, a lambda
 * or `new()`, takes one from its context, though it may have a *natural* type to fall back on.
 */
import type { Expression } from '../../../core/expressions';
import { UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type * as ast from '../syntax/ast';

export interface Value {
  readonly kind: 'value';
  readonly core: Expression;
  /** If so, `core` is a place. */
  readonly isVariable?: boolean;
  /** Why it may not be changed here: "a read-only field". */
  readonly readOnlyAs?: string;
  /** Simpler code, for where the value is dropped. */
  readonly effect?: Expression;
  /** What was cast to an interface, if a call may be made on that without a box. */
  readonly uncast?: Value;
}

/** Builds the converted expression. Nothing is declared or reported until it is called. */
export type Conversion = () => Expression;

export interface Untyped {
  readonly kind: 'untyped';
  /** For messages: "`null`", "a lambda". */
  readonly what: string;
  readonly span: Span;
  convert(target: Type): Conversion | null;
  readonly natural?: Value | null;
  readonly isNull?: boolean;
  /** The elements of a tuple. */
  readonly parts?: readonly Operand[];
  /** The elements of a collection expression. */
  readonly items?: readonly Operand[];
  readonly callable?: Callable;
}

/** What inference needs of a lambda or a method group. */
export interface Callable {
  readonly writtenParameters: readonly Type[] | null;
  resultFor(parameters: readonly Type[]): Type | null;
  /** Reports the error in its body, if that is why it did not convert. */
  explain(): void;
  /** The `Func` or `Action` that `var` gives it. */
  ownType(): Type | null;
}

export type Operand = Value | Untyped;

export interface Argument {
  readonly name: ast.Name | null;
  readonly mode: ast.Mode;
  readonly operand: Operand;
}

export function valueOf(core: Expression): Value {
  return { kind: 'value', core };
}

export function variableAt(core: Expression, readOnlyAs?: string): Value {
  return { kind: 'value', core, isVariable: true, readOnlyAs };
}

export function positional(operand: Operand): Argument {
  return { name: null, mode: 'value', operand };
}

export function naturalOf(operand: Operand): Value | null {
  return operand.kind === 'value' ? operand : (operand.natural ?? null);
}

export function typeOf(operand: Operand): Type | null {
  return naturalOf(operand)?.core.type ?? null;
}

export function spanOf(operand: Operand): Span {
  return operand.kind === 'value' ? operand.core.span : operand.span;
}

export function isNull(operand: Operand): boolean {
  return operand.kind === 'untyped' && operand.isNull === true;
}

/** Where no context has a say. */
export function alone(operand: Operand): Value {
  if (operand.kind === 'value') {
    if (operand.core.type === UNIT) invalid(operand.core.span, 'this has no value: it is `void`');
    return operand;
  }
  const type = operand.callable?.ownType();
  const converted = type && operand.convert(type);
  if (converted) return valueOf(converted());
  operand.callable?.explain();
  return operand.natural ?? invalid(operand.span, `no type can be inferred for ${operand.what}`);
}
