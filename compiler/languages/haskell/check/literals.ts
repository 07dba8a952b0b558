/**
 * A number is `fromInteger` or `fromRational` of its digits, and so needs a dictionary; but where its
 * type turns out to be one of the machine's, GHC writes the constant instead.
 */
import type { Expression } from '../../../core/expressions';
import { nearestDecimal } from '../../../core/fold';
import { CHAR, rangeOf, TEXT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { literal } from '../../../core/build';
import { INTEGER } from '../entities/built-in';
import { takeParameters, listOf, lookUp, type Context, type Emit } from './context';
import { settled, unify } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { libraryName } from '../syntax/shorthands';
import { applyHead, callLibrary, instantiate } from './applications';

/** Beyond this, neither part of a fraction can fit. */
const LARGEST_EXPONENT = 400;

export function checkLiteral(cx: Context, node: ast.ExpressionOf<'literal'>, expected: Type): Emit {
  const { literal: written, span } = node;
  if (written.kind === 'char') {
    unify(expected, CHAR, span);
    return () => literal(BigInt(written.value), CHAR, span);
  }
  if (written.kind === 'string') {
    unify(expected, listOf(cx, CHAR), span);
    return () => stringOf(cx, written.value, span);
  }

  const name = libraryName(written.kind === 'integer' ? 'fromInteger' : 'fromRational', span);
  const conversion = instantiate(cx, lookUp(cx, name), name, node);
  unify(expected, takeParameters(cx, conversion.type, 1, span).result, span);
  return () => {
    const type = settled(expected);
    const digits = written.kind === 'integer' ? String(written.value) : written.digits;
    if (type.kind === 'float') return literal(nearestDecimal(digits, type.bits), type, span);
    if (written.kind === 'fraction') {
      return applyHead(conversion, () => [fractionOf(cx, digits, span)], span);
    }
    if (type === INTEGER) return integerOf(cx, written.value, span);
    if (type.kind === 'int' && fits(written.value)) return literal(written.value, type, span);
    return applyHead(
      conversion,
      () => [
        integerOf(cx, type.kind === 'int' ? BigInt.asIntN(64, written.value) : written.value, span),
      ],
      span,
    );
  };
}

export function stringOf(cx: Context, value: string, span: Span): Expression {
  if (value === '') return callLibrary(cx, '[]', [CHAR], [], span);
  return callLibrary(cx, 'unpackText', [], [{ kind: 'text', value, type: TEXT, span }], span);
}

export function failure(cx: Context, message: string, type: Type, span: Span): Expression {
  return callLibrary(cx, 'patternFailure', [type], [stringOf(cx, message, span)], span);
}

function fits(value: bigint): boolean {
  return value <= rangeOf(INTEGER).max;
}

function integerOf(cx: Context, value: bigint, span: Span): Expression {
  if (fits(value)) return literal(value, INTEGER, span);
  return failure(cx, 'Integer overflow: a literal is beyond the limit of 64 bits', INTEGER, span);
}

function fractionOf(cx: Context, digits: string, span: Span): Expression {
  const [mantissa = '', exponent = '0'] = digits.toLowerCase().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const power = Math.max(
    -LARGEST_EXPONENT,
    Math.min(LARGEST_EXPONENT, Number(exponent) - fraction.length),
  );
  let numerator = BigInt(whole + fraction) * 10n ** BigInt(Math.max(0, power));
  let denominator = 10n ** BigInt(Math.max(0, -power));
  for (const factor of [2n, 5n]) {
    while (numerator % factor === 0n && denominator % factor === 0n) {
      numerator /= factor;
      denominator /= factor;
    }
  }
  return callLibrary(
    cx,
    ':%',
    [INTEGER],
    [numerator, denominator].map((one) => integerOf(cx, one, span)),
    span,
  );
}
