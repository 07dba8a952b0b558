/** Concatenation and interpolation. Neither boxes a value to get its text. */
import type { Expression } from '../../../core/expressions';
import { isScalar } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { stringType } from '../symbols/library';
import { INT } from '../symbols/primitives';
import { isString, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { machine, text } from './build';
import { checkConstant } from './constants';
import type { Context } from './context';
import { convert } from './conversions';
import { checkOperand } from './expressions';
import { lifted } from './nullable';
import { alone, typeOf, type Operand } from './operand';

function partOf(operand: Operand): Expression {
  return typeOf(operand) ? alone(operand).core : convert(operand, stringType());
}

function textOf(value: Expression): Expression {
  if (value.kind === 'null') return text('', value.span);
  return isString(value.type) ? value : machine('TextOf', [value], value.span, [value.type]);
}

function joined(left: Expression, right: Expression, span: Span): Expression {
  if (left.kind === 'string' && right.kind === 'string') {
    return text(left.value + right.value, span);
  }
  return machine('Join', [left, right], span);
}

export function concatenation(left: Operand, right: Operand, span: Span): Expression {
  return joined(textOf(partOf(left)), textOf(partOf(right)), span);
}

function checkHole(cx: Context, { value: syntax, format, alignment }: ast.Hole): Expression {
  const value = partOf(checkOperand(cx, syntax));
  const { span } = value;
  const show = (one: Expression): Expression => {
    const { type } = one;
    if (isString(type) || (isScalar(type) && format === null)) return textOf(one);
    if (format === null) return machine('Shown', [one], span, [type]);
    return machine('Formatted', [one, text(format, span)], span, [type]);
  };
  const shown = underNullable(value.type) ? lifted([value], text('', span), show) : show(value);
  return alignment ? machine('Aligned', [shown, checkConstant(cx, alignment, INT)], span) : shown;
}

export function checkInterpolation(
  cx: Context,
  { parts, span }: ast.ExpressionOf<'interpolation'>,
): Expression {
  const texts = parts.map((part) =>
    typeof part === 'string' ? text(part, span) : checkHole(cx, part),
  );
  // A lone hole may be null, which the result never is.
  const all = texts.length > 1 ? texts : [text('', span), ...texts];
  return all.reduce((left, right) => joined(left, right, span));
}
