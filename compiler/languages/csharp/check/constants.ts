/** The values of constant fields, of the members of enums, and of default arguments. */
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { descendantsOf } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { at, cached, present } from '../../../support';
import type { FieldSymbol, MethodSymbol } from '../symbols/members';
import { holds } from '../symbols/primitives';
import { isKnown, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { borrow, isConstant, literal, temporary, zeroOf } from './build';
import { bitsOf, fromBits } from './casts';
import { contextIn, type Context } from './context';
import { convert } from './conversions';
import { checkOperand } from './expressions';

const values = sideTable<FieldSymbol, Expression>();

/** Arithmetic on `decimal` is the prelude's, and so is left until the program runs. */
function isConstantDecimal(core: Expression): boolean {
  const isPure = (node: Expression): boolean =>
    node.kind === 'invoke'
      ? isKnown(node.method.signature().result, 'Decimal') && node.method.origin === 'prelude'
      : isConstant(node);
  return isKnown(core.type, 'Decimal') && descendantsOf(core).every(isPure);
}

export function checkConstant(cx: Context, syntax: ast.Expression, type: Type): Expression {
  const core = convert(checkOperand(cx, syntax), type);
  if (isConstant(core) || isConstantDecimal(core)) return core;
  return invalid(syntax.span, 'a constant value is expected');
}

/** In the declaration of an enum, its members have the underlying type. */
export function constantOf(
  cx: Pick<Context, 'evaluating' | 'owner'>,
  field: FieldSymbol,
  span: Span,
): Expression {
  const { owner, syntax } = field;
  if (cx.evaluating.includes(field)) {
    invalid(syntax.name.span, `the constant \`${field.name}\` has a circular definition`);
  }
  const value = cached(values, field, () => {
    const inner = { ...contextIn(owner), evaluating: [...cx.evaluating, field] };
    if (owner.form === 'enum') return fromBits(enumeratorOf(inner, field), field.type);
    if (!syntax.initialiser) return invalid(syntax.name.span, 'a constant needs a value');
    return checkConstant(inner, syntax.initialiser, field.type);
  });
  const isWithin = cx.owner === owner && owner.form === 'enum' && cx.evaluating.length > 0;
  return { ...(isWithin ? bitsOf(value) : value), span };
}

function enumeratorOf(cx: Context, field: FieldSymbol): Expression {
  const { initialiser, name } = field.syntax;
  const type = field.owner.underlying();
  if (initialiser) return checkConstant(cx, initialiser, type);
  const fields = field.owner.declaredFields();
  const previous = fields[fields.indexOf(field) - 1];
  const before = previous && constantOf(cx, previous, name.span);
  const value = before?.kind === 'literal' ? BigInt(before.value) + 1n : 0n;
  if (!holds(type, value)) {
    invalid(name.span, `the value of \`${field.name}\` is too large for its type`);
  }
  return literal(value, type, name.span);
}

/** `type` is that of the parameter at this call. */
export function defaultArgument(
  method: MethodSymbol,
  index: number,
  type: Type,
  span: Span,
): Expression {
  const parameter = at(method.parameters(), index);
  const fallback = present(parameter.fallback, 'default argument');
  const cx = contextIn(method.owner, method.scope);
  const core = convert(checkOperand(cx, fallback), parameter.type);
  const isZero = core.kind === 'zero' || core.kind === 'null';
  const inner = core.kind === 'construct' && underNullable(core.type) ? at(core.fields, 1) : core;
  if (!isZero && !isConstant(inner) && !isConstantDecimal(inner)) {
    invalid(fallback.span, `the default value of \`${parameter.name.text}\` must be a constant`);
  }
  const value = isZero ? zeroOf(type, span) : { ...core, span };
  return parameter.mode === 'value' ? value : temporary(value, borrow);
}
