/** Values that the checker itself needs: array lengths, const arguments, constants in patterns. */
import { ClosedWorld } from '../../../core/closed-world';
import { evaluateConstant, scalarOf } from '../../../core/evaluate';
import type * as core from '../../../core/expressions';
import { someSubterm, valueArgument, type Type } from '../../../core/types';
import { descendantsOf } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import type { TypeContext } from '../items/context';
import type * as ast from '../syntax/ast';
import { BodyContext } from './context';
import { checkAgainst } from './expressions';

export function evaluateNow(
  cx: Pick<BodyContext, 'crate'>,
  value: core.Expression,
): core.Expression {
  if (value.kind === 'literal') return value;
  const isGeneric = (type: Type): boolean => someSubterm(type, (part) => part.kind === 'variable');
  const dependent = descendantsOf(value).find((node) =>
    node.kind === 'valueOf' || node.kind === 'measure'
      ? isGeneric(node.argument)
      : node.kind === 'call' && node.typeArgs.some(isGeneric),
  );
  if (dependent) invalid(dependent.span, 'a constant here cannot depend on a generic parameter');
  const world = new ClosedWorld(cx.crate);
  return evaluateConstant(value, world, world.closer(new Map()));
}

export function evaluateArgument(node: ast.Expression, type: Type, types: TypeContext): Type {
  const cx = new BodyContext(types, null, node.span);
  const checked = checkAgainst(cx, node, type);
  cx.conclude();
  const value = BigInt(scalarOf(evaluateNow(cx, checked.emit())));
  return valueArgument(value, type.kind === 'bool' ? String(value === 1n) : String(value));
}
