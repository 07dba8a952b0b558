/** The shape of control flow in a body. */
import { usefulArms } from '../../../core/coverage';
import type { Arm, Expression, ExpressionOf, Label } from '../../../core/expressions';
import { childrenOf, descendantsOf } from '../../../core/walk';
import { sideTable } from '../../../side-table';
import { cached } from '../../../support';

/** A block of nothing but a value is that value. */
export function bare(node: Expression): Expression {
  return node.kind === 'sequence' && node.effects.length === 0 ? bare(node.result) : node;
}

export function isNegation(node: Expression): boolean {
  return node.kind === 'primitive' && node.operator === 'not';
}

export function isBranch({ kind }: Expression): boolean {
  return kind === 'if' || kind === 'match' || kind === 'logical';
}

export function neverEnds({ type, kind }: Expression): boolean {
  return type.kind === 'never' || kind === 'absurd';
}

/** Whether control can go into it and not come out at its end. */
export function mayLeave(node: Expression): boolean {
  const parts = descendantsOf(node);
  const labels = new Set<Label>(
    parts.flatMap((part) => (part.kind === 'labelled' ? [part.label] : [])),
  );
  return parts.some((part) =>
    part.kind === 'exit' ? !labels.has(part.label) : part.type.kind === 'never',
  );
}

const knownArms = sideTable<Expression, readonly Arm[]>();

export function reachableArms(node: ExpressionOf<'match'>): readonly Arm[] {
  return cached(knownArms, node, () => usefulArms(node.arms));
}

/** The operands that a node branches on. */
export function guardsOf(node: Expression): Expression[] {
  const operands = (condition: Expression): Expression[] => {
    const inner = bare(condition);
    return inner.kind === 'logical' || isNegation(inner)
      ? childrenOf(inner).flatMap(operands)
      : [inner];
  };
  if (node.kind === 'if') return operands(node.condition);
  if (node.kind === 'logical') return operands(node.left);
  if (node.kind !== 'match' || node.arms.length < 2) return [];
  return [node.subject, ...node.arms.flatMap(({ guard }) => (guard ? operands(guard) : []))];
}
