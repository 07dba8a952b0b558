/** Lowers `instanceOf`. Like a JIT, it answers for a value type from the type alone, without a box. */
import type { ExpressionOf } from '../../../core/expressions';
import { isRoot } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { present } from '../../../support';
import { constant, word, type Location } from '../builder';
import type { Routines } from './routines';

export function lowerInstanceOf(
  routines: Routines,
  node: ExpressionOf<'instanceOf'>,
  to: Location,
): void {
  const { frame } = routines;
  const { code, links, objects } = frame;
  const { value, span } = node;
  const heldBy = (type: Type): Type | null =>
    objects.reification?.heldBy?.(frame.close(type)) ?? null;
  const nature = routines.natureOf(value.type);
  const needsExactTypes = nature === 'value' || heldBy(node.target) !== null;
  const isUnsure = needsExactTypes && [value.type, node.target].some((type) => links.varies(type));
  const isOpaque = [value.type, node.target].some((type) => routines.natureOf(type) === 'unknown');
  if (isOpaque || isUnsure) return frame.delegate(node, [value], to);

  const target = heldBy(node.target) ?? node.target;
  if (nature === 'reference') {
    const object = frame.operand(value);
    if (objects.reification && isRoot(target)) {
      return code.store(to, code.compare('ne', object, word(0)));
    }
    return routines.call('isInstance', [object, routines.classObject(target, span)], span, to);
  }
  const location = frame.value(value);
  const held = heldBy(value.type);
  const reification = present(objects.reification, 'reified types');
  const holds = reification.isSubtype(held ?? frame.close(value.type), frame.close(target));
  const isPresent = held && holds ? code.load(frame.field(location, value.type, 0, 0), 'i8') : null;
  code.store(to, isPresent ?? constant('i8', Number(holds)));
}
