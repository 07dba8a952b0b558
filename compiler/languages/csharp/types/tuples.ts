/** A tuple is a `ValueTuple`. The names of its elements ride on the type, and never tell two apart. */
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { known } from '../symbols/library';
import { withArity } from '../symbols/type';

type Names = readonly (string | null)[];

export function tupleOf(elements: readonly Type[], names: Names, span: Span): Type {
  const symbol = known.find(withArity('ValueTuple', elements.length));
  if (!symbol) return unsupported(span, `a tuple of ${elements.length} elements`);
  if (names.some((name, index) => name !== null && names.indexOf(name) < index)) {
    invalid(span, 'the names of the elements of a tuple must differ');
  }
  const type = symbol.apply(elements);
  return names.some(Boolean) ? Object.assign({ elementNames: names }, type) : type;
}

export function elementsOfTuple(type: Type): readonly Type[] | null {
  return type.kind === 'data' && type.head.startsWith('struct System.ValueTuple`')
    ? type.args
    : null;
}

/** The field that a name stands for: `Item2` for the name of the second element. */
export function fieldNameIn(type: Type, name: string): string {
  const index = 'elementNames' in type ? (type.elementNames as Names).indexOf(name) : -1;
  return index < 0 ? name : `Item${index + 1}`;
}
