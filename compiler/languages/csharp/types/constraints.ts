/** Whether type arguments meet their `where` clauses. */
import { sameType, type Type } from '../../../core/types';
import { zip } from '../../../support';
import { quoted } from '../symbols/naming';
import { parameterOf, type TypeParameter } from '../symbols/scope';
import { declarationOf, underNullable } from '../symbols/type';
import { isInterface, isReferenceType, isSubtype, isValueType } from './relations';

/** The first complaint, if any. `view` puts all the arguments into a bound. */
export function unmetConstraint(
  parameters: readonly TypeParameter[],
  args: readonly Type[],
  view: (bound: Type) => Type,
): string | null {
  for (const [parameter, arg] of zip(parameters, args)) {
    const need = needOf(parameter, arg, view);
    if (need) {
      return `${quoted(arg)} cannot be the argument for \`${parameter.name}\`: it must ${need}`;
    }
  }
  return null;
}

function needOf(parameter: TypeParameter, arg: Type, view: (bound: Type) => Type): string | null {
  const { keywords, bounds } = parameter.constraints();
  if (keywords.includes('class') && !isReferenceType(arg)) return 'be a reference type';
  if (keywords.includes('struct') && (!isValueType(arg) || underNullable(arg))) {
    return 'be a value type that is not nullable';
  }
  const unmet = bounds()
    .map(view)
    .find((bound) => !sameType(arg, bound) && !isSubtype(arg, bound));
  if (unmet) return `${isInterface(unmet) ? 'implement' : 'derive from'} ${quoted(unmet)}`;
  if (keywords.includes('new') && !isCreatable(arg)) {
    return 'be concrete, with a public constructor that has no parameters';
  }
  return null;
}

export function isCreatable(type: Type): boolean {
  if (isValueType(type)) return true;
  if (type.kind === 'variable') return parameterOf(type).constraints().keywords.includes('new');
  const symbol = declarationOf(type);
  if (!symbol || symbol.isAbstract) return false;
  return symbol
    .methodsNamed('.ctor')
    .some(({ access, syntax }) => access === 'public' && syntax.parameters.length === 0);
}
