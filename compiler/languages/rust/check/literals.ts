import { nearestDecimal } from '../../../core/fold';
import { BOOL, CHAR, rangeOf, TEXT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { shallow } from '../infer/unification';
import { quoted } from '../infer/unsatisfied';
import { PRIMITIVES } from '../items/primitives';
import type * as ast from '../syntax/ast';
import type { BodyContext, Checked } from './context';

/** A minus sign belongs to the literal, since `128i8` alone is out of range. */
export function checkLiteral(
  cx: BodyContext,
  literal: ast.Literal,
  span: Span,
  expected: Type | null,
  negated: boolean = false,
): Checked {
  switch (literal.kind) {
    case 'string':
      return cx.node(TEXT, span, () => ({ kind: 'text', value: literal.value }));
    case 'bool':
    case 'char':
      return cx.node(literal.kind === 'bool' ? BOOL : CHAR, span, () => ({
        kind: 'literal',
        value: BigInt(literal.value),
      }));
    case 'integer':
    case 'float': {
      const hint = expected && shallow(expected);
      const fits = hint?.kind === (literal.kind === 'integer' ? 'int' : 'float');
      const type =
        PRIMITIVES.get(literal.suffix ?? '') ?? (fits ? hint : cx.solver.fresh(span, literal.kind));
      return cx.node(type, span, () => {
        const final = cx.final(type);
        const value = numberAt(literal, final, negated, span);
        return {
          kind: 'literal',
          value: value ?? invalid(span, `literal out of range for ${quoted(final)}`),
        };
      });
    }
  }
}

function numberAt(
  literal: ast.Literal,
  type: Type,
  negated: boolean,
  span: Span,
): bigint | number | null {
  if (literal.kind === 'float' && type.kind === 'float') {
    const value = nearestDecimal(literal.digits, type.bits);
    if (!Number.isFinite(value)) return null;
    return negated ? -value : value;
  }
  if (literal.kind !== 'integer' || type.kind !== 'int') return null;
  if (negated && !type.signed) invalid(span, `cannot negate a value of type ${quoted(type)}`);
  const value = negated ? -literal.value : literal.value;
  const { min, max } = rangeOf(type);
  return min <= value && value <= max ? value : null;
}
