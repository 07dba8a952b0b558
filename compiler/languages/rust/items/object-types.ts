import { dynamicType, sameType, someSubterm, substitute, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { zip } from '../../../support';
import type * as ast from '../syntax/ast';
import { rejectReturnedTypes } from '../synthetic/compatibility';
import { TraitObject } from '../synthetic/trait-object';
import type { TypeContext } from './context';
import { isAutoTrait } from './items';

/** What `dyn Trait<A, Item = B> + Send` means. */
export function traitObjectType(
  context: TypeContext,
  { bounds, span }: ast.TypeOf<'dynamic'>,
): Type {
  const [path, extra] = bounds.filter((bound) => !isAutoTrait(context.traitNamed(bound)));
  if (!path) return unsupported(span, '`dyn` of nothing but auto traits');
  if (extra) invalid(extra.span, 'only auto traits can be added to the trait of a `dyn`');
  const autoTraits = bounds.map((bound) => context.traitNamed(bound)).filter(isAutoTrait);
  const object = TraitObject.of(context.traitNamed(path), autoTraits);
  rejectReturnedTypes(object, span);

  const { args, equalities } = context.trait(path, object.hidden);
  const own = args.slice(1);
  if (own.some((arg) => someSubterm(arg, (part) => part === object.hidden))) {
    invalid(
      path.span,
      `the argument of \`${object.trait.name}\` must be given: it cannot be \`Self\` here`,
    );
  }
  const bindings = new Map(zip(object.trait.parameters.slice(1), own));
  const values = object.members.map((open) => {
    const wanted = substitute(open, bindings);
    const equality = equalities.find(({ projection }) => sameType(projection, wanted));
    return (
      equality?.type ??
      invalid(path.span, `the associated type \`${open.member.name}\` must be given`)
    );
  });
  if (equalities.length > values.length) {
    unsupported(path.span, 'fixing an associated type of a `dyn` twice');
  }
  return dynamicType(object, [...own, ...values]);
}
