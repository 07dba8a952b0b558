/** Concatenation. Each operand is turned into text as soon as it has been evaluated. */
import type { Expression, ExpressionOf } from '../../../core/expressions';
import { boundOf, isObjectLike } from '../../../core/subtyping';
import { BOOL } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { CHAR, FLOAT, promoted } from '../symbols/primitives';
import type * as ast from '../syntax/ast';
import { invoke, sequence, sharing } from './build';
import type { Context } from './context';
import { use } from './conversions';
import { isConstant, valueOf, type Value } from './operand';

/** What a class file's constant pool can hold. */
const LONGEST_CONSTANT = 0xfffe;

export function stringConstant(cx: Context, value: string, span: Span): Expression {
  if (value.length > LONGEST_CONSTANT) invalid(span, 'constant string too long');
  return { kind: 'string', value, type: cx.library.type('String'), span };
}

export function concatenate(
  cx: Context,
  left: Value,
  right: Value,
  place: Pick<ast.Expression, 'span' | 'anchor'>,
): Value {
  const { span } = place;
  const [first, second] = [textOf(left.core), textOf(right.core)];
  if (first !== null && second !== null) {
    return valueOf(stringConstant(cx, first + second, span), place);
  }

  const builder = append(cx, left.builder ?? append(cx, newBuilder(cx, span), left), right);
  const core = invoke(cx.library.method('StringBuilder', 'toString'), [builder], span);
  const isUnfolded = [left, right].every((one) => isConstant(one) || one.isUnfolded);
  return { ...valueOf(core, place), builder, isUnfolded };
}

/** For a use that depends on whether the string is a constant. */
export function requireFolded({ isUnfolded, span }: Value): void {
  if (isUnfolded) unsupported(span, 'a string constant made from this floating-point number');
}

function newBuilder(cx: Context, span: Span): Expression {
  const type = cx.library.type('StringBuilder');
  const constructor = cx.library.method('StringBuilder', '<init>');
  return sharing('builder', { kind: 'new', type, span }, (builder) =>
    sequence([invoke(constructor, [builder], span)], builder),
  );
}

function append(cx: Context, builder: Expression, operand: Value): Expression {
  const { library } = cx;
  let type = operand.type;
  if (isObjectLike(type)) type = library.isString(boundOf(type)) ? boundOf(type) : library.root();
  else if (type !== BOOL && type !== CHAR) type = promoted(type);
  const args = [builder, use(cx, operand, type, 'concatenation')];
  return invoke(library.method('StringBuilder', 'append', type), args, operand.span);
}

function textOf(constant: Expression): string | null {
  if (constant.kind === 'string') return constant.value;
  if (constant.kind !== 'literal') return null;
  if (constant.type === BOOL) return String(constant.value === 1n);
  if (constant.type === CHAR) return String.fromCharCode(Number(constant.value));
  return constant.type.kind === 'float' ? plainDecimal(constant) : String(constant.value);
}

/** Only where every Java prints the same: few digits, and no exponent. */
function plainDecimal({ value, type }: ExpressionOf<'literal'>): string | null {
  const size = Math.abs(Number(value));
  const short = Number(Number(value).toPrecision(type === FLOAT ? 6 : 15));
  const isExact = (type === FLOAT ? Math.fround(short) : short) === value;
  if (!isExact || !(Object.is(value, 0) || (size >= 1e-3 && size < 1e7))) return null;
  return Number.isInteger(short) ? `${short}.0` : String(short);
}
