/**
 * A *nested* type holds itself at larger arguments, as `enum Tree<T> { Leaf(T), Node(Box<Tree<(T, T)>>) }`
 * does. Declaring one is fine, and so is borrowing one. But to drop one rustc must visit every type
 * that it may hold, and it gives up.
 */
import type { DataDeclaration } from '../../../core/declarations';
import type { Body } from '../../../core/expressions';
import { someSubterm, type DataType, type Type } from '../../../core/types';
import { descendantsOf, isPlace } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import { zip } from '../../../support';
import { quoted } from '../infer/unsatisfied';

function ownedBy(type: Type): DataType[] {
  if (type.kind === 'variable' || ['reference', 'functionPointer', 'dynamic'].includes(type.kind)) {
    return [];
  }
  return [...(type.kind === 'data' ? [type] : []), ...type.args.flatMap(ownedBy)];
}

export function isNested(data: DataDeclaration): boolean {
  const grows = ({ args }: DataType): boolean =>
    zip(args, data.parameters).some(
      ([arg, parameter]) => arg !== parameter && someSubterm(arg, (part) => part === parameter),
    );
  return data
    .variants()
    .flatMap(({ fields }) => fields.flatMap(({ type }) => ownedBy(type)))
    .some((held) => held.data === data && grows(held));
}

export function rejectOwning(
  nested: readonly DataDeclaration[],
  { parameters, value }: Body,
): void {
  const values = descendantsOf(value).filter((node) => !isPlace(node) && node.kind !== 'absurd');
  const owners = [...parameters.map(({ type }) => ({ type, span: value.span })), ...values];
  for (const { type, span } of owners) {
    if (!ownedBy(type).some(({ data }) => nested.includes(data))) continue;
    invalid(
      span,
      `overflow while working out how to drop ${quoted(type)}: it holds ever larger types`,
    );
  }
}
