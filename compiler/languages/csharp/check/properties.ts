/** Properties and indexers, whose use is a call of one accessor or the other. */
import type { Expression } from '../../../core/expressions';
import { seenFrom } from '../../../core/subtyping';
import type { ObjectType, Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { isAccessible } from '../symbols/access';
import type { PropertySymbol } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { haveSameParameters, type Sited } from '../symbols/overriding';
import { hasModifier, INDEXER } from '../syntax/ast';
import { argumentsOf, callOn, resolve } from './calls';
import type { Context } from './context';
import { explainAbsence, lookUp, membersOf } from './lookup';
import { receiverFor, type Target } from './names';
import type { Argument, Value } from './operand';
import { Spills } from './places';

export interface PropertyAccess {
  readonly kind: 'property';
  readonly property: PropertySymbol;
  readonly site: ObjectType;
  readonly target: Target;
  readonly receiver: Value | null;
  /** An indexer's. */
  readonly args: readonly Expression[] | null;
  readonly span: Span;
}

export function typeOfProperty({ property, site }: PropertyAccess): Type {
  return seenFrom(site, property.type());
}

function anyAccessor(property: PropertySymbol, site: ObjectType): Sited[] {
  const method = property.getter() ?? property.setter();
  return method ? [{ method, site }] : [];
}

/** An override may leave one accessor to its base. */
function accessorOf(cx: Context, access: PropertyAccess, role: 'getter' | 'setter'): Sited | null {
  const { property, site } = access;
  const own = property[role]();
  if (own) return { method: own, site };
  if (!hasModifier(property.syntax, 'override')) return null;
  const [sibling] = anyAccessor(property, site);
  for (const { member, site: above } of membersOf(cx.scope, site, property.name)) {
    const method = member.kind === 'property' && member[role]();
    const isAlike = (one: Sited): boolean =>
      sibling !== undefined && haveSameParameters(sibling, one);
    const twins = member.kind === 'property' ? [member.getter(), member.setter()] : [];
    if (method && twins.some((twin) => twin && isAlike({ method: twin, site: above }))) {
      return { method, site: above };
    }
  }
  return null;
}

/** Calls the setter if there is a value, and otherwise the getter. */
export function callAccessor(
  cx: Context,
  access: PropertyAccess,
  value: Expression | null,
): Expression {
  const { property, target, receiver, args, span } = access;
  const accessor = accessorOf(cx, access, value ? 'setter' : 'getter');
  const name = `\`${property.name}\``;
  if (!accessor) {
    return invalid(span, value ? `${name} is read-only` : `${name} has no \`get\` accessor`);
  }
  if (!isAccessible(cx.scope, accessor.method, target.isBase ? undefined : target.type)) {
    invalid(span, `the \`${value ? 'set' : 'get'}\` accessor of ${name} is inaccessible`);
  }
  const all = [...(args ?? []), ...(value ? [value] : [])];
  return callOn(receiver, accessor, [], all, span, target.isBase);
}

/** The same access, whose receiver and arguments are not evaluated again. */
export function spilled(access: PropertyAccess, spills: Spills): PropertyAccess {
  const { receiver, args } = access;
  const isInPlace = receiver?.isVariable && receiver.core.type.kind !== 'object';
  const kept = receiver && {
    ...receiver,
    core: isInPlace ? spills.place(receiver.core) : spills.value(receiver.core),
    isVariable: isInPlace,
  };
  return { ...access, receiver: kept, args: args && args.map((arg) => spills.value(arg)) };
}

export function indexerOf(
  cx: Context,
  target: Target,
  args: readonly Argument[],
  span: Span,
): PropertyAccess {
  const name = { text: INDEXER, span };
  const query = {
    name,
    arity: 0,
    isCalled: false,
    through: target.isBase ? undefined : target.type,
  };
  const indexers = lookUp(cx.scope, target.type, query).flatMap(({ member, site }) =>
    member.kind === 'property' ? { property: member, site } : [],
  );
  if (indexers.length === 0) {
    explainAbsence(cx.scope, target.type, query);
    invalid(span, `cannot apply indexing to ${quoted(target.type)}`);
  }
  const all = indexers.map(({ property, site }) => ({
    method: property.indexing(),
    site,
    property,
  }));
  const candidates = all.filter(
    (one, index) =>
      !all
        .slice(0, index)
        .some(
          (earlier) =>
            haveSameParameters(earlier, one) && hasModifier(earlier.property.syntax, 'override'),
        ),
  );
  const chosen = resolve(cx, candidates, { name, typeArgs: [], args }, []);
  const { property, site } =
    candidates.find(({ method }) => method === chosen.method) ?? invalid(span, 'no indexer fits');
  const receiver = receiverFor(property, target, span);
  return {
    kind: 'property',
    property,
    site,
    target,
    receiver,
    args: argumentsOf(chosen, span),
    span,
  };
}
