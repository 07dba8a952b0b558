/** Which members a name finds in a type. */
import type { ObjectType, Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { inaccessible, isAccessible, isVisible } from '../symbols/access';
import { refuseMissingMember } from '../symbols/left-out';
import { known } from '../symbols/library';
import type { MemberSymbol } from '../symbols/members';
import type { Sited } from '../symbols/overriding';
import type { Scope } from '../symbols/scope';
import { declarationOf, isDelegate, isString, type TypeSymbol } from '../symbols/type';
import { INDEXER, type Name } from '../syntax/ast';
import { ancestryOf, classesAbove, classOf, hasAncestor } from '../types/relations';

export interface Found<Member extends MemberSymbol = MemberSymbol> {
  readonly member: Member;
  readonly site: ObjectType;
}

/** A class does not have the members of its interfaces, but an interface or a variable does. */
function sitesOf(type: Type): readonly ObjectType[] {
  const site = classOf(type);
  return site && !site.class.isInterface ? classesAbove(site) : ancestryOf(type);
}

export function ownersOf(type: Type): Pick<TypeSymbol, 'id' | 'name'>[] {
  const owners = sitesOf(type).flatMap((site) => declarationOf(site) ?? []);
  return isDelegate(type) ? [...owners, { id: 'System.Delegate', name: 'Delegate' }] : owners;
}

function isNameable(member: MemberSymbol): boolean {
  if (member.kind === 'field' || member.kind === 'type') return true;
  return (
    !member.syntax.explicitInterface &&
    (member.kind === 'property' || member.syntax.role === 'method')
  );
}

function isOverloadable({ member }: Found): boolean {
  return member.kind === 'method' || member.name === INDEXER;
}

/** Every member of this name, nearest first, whatever its access. */
export function membersOf(scope: Scope, type: Type, name: string): Found[] {
  return sitesOf(type).flatMap((site) =>
    (declarationOf(site)?.membersNamed(name) ?? [])
      .filter((member) => isNameable(member) && isVisible(scope, member))
      .map((member) => ({ member, site })),
  );
}

export interface Query {
  readonly name: Name;
  readonly arity: number;
  /** If so, a member that is neither a method nor a delegate is passed over. */
  readonly isCalled: boolean;
  /** The type of the object, if it is not the current one. */
  readonly through?: Type;
}

/** Either some methods or indexers, or one member of another kind, or nothing. */
export function lookUp(
  scope: Scope,
  type: Type,
  { name, arity, isCalled, through }: Query,
): Found[] {
  const fits = ({ member }: Found): boolean => {
    if (member.kind === 'type') return member.ownParameters.length === arity && !isCalled;
    if (member.kind === 'method') return true;
    const type = member.kind === 'field' ? member.type : member.type();
    return arity === 0 && (!isCalled || isDelegate(type));
  };
  const usable = membersOf(scope, type, name.text)
    .filter(fits)
    .filter(({ member }) => isAccessible(scope, member, through));
  const isHiddenBy = (one: Found, other: Found): boolean => {
    if (other.site.class === one.site.class) return false;
    const isBelow = hasAncestor(other.site, one.site.class);
    if (!isBelow) {
      return one.site.class.isInterface && !other.site.class.isInterface && !isOverloadable(one);
    }
    if (one.member.kind === 'method' && other.member.kind === 'method') {
      return one.member.original() === other.member.original();
    }
    return !isOverloadable(one) || !isOverloadable(other);
  };
  const found = usable.filter((one) => !usable.some((other) => isHiddenBy(one, other)));
  if (found.length > 1 && !found.every(isOverloadable)) {
    invalid(name.span, `\`${name.text}\` is ambiguous`);
  }
  return found;
}

/** Explains why `lookUp` found nothing, if the name does exist. */
export function explainAbsence(scope: Scope, type: Type, { name, through, isCalled }: Query): void {
  const [found] = membersOf(scope, type, name.text);
  if (!found) return refuseMissingMember(ownersOf(type), name);
  if (!isAccessible(scope, found.member, through)) inaccessible(found.member, name.span);
  const use = isCalled ? 'like a method' : 'with these type arguments';
  invalid(name.span, `\`${name.text}\` cannot be used ${use}`);
}

export function methodsAmong(found: readonly Found[]): Sited[] {
  return found.flatMap(({ member, site }) =>
    member.kind === 'method' ? { method: member, site } : [],
  );
}

/** The extension methods of this name, in groups from the innermost namespace outwards. */
export function extensionsNamed(scope: Scope, name: string): Sited[][] {
  const { unit } = scope.namespace;
  const inType = (owner: TypeSymbol | null): Sited[] =>
    (owner?.isStatic ? owner.methodsNamed(name) : [])
      .filter((method) => method.syntax.parameters[0]?.isExtended && isAccessible(scope, method))
      .map((method) => ({ method, site: method.owner.site() }));
  const inNamespace = (namespace: string): Sited[] => {
    const own = [...(unit?.topLevel.values() ?? [])].filter(
      (one) => one.namespace.name === namespace,
    );
    return [...own, ...libraryExtensionsIn(namespace)].flatMap(inType);
  };
  return scope.namespace
    .outwards()
    .flatMap((one) => {
      const { namespaces, types } = one.imports();
      const imported = [...new Set(namespaces)].flatMap(inNamespace);
      return [inNamespace(one.name), [...imported, ...types.map(declarationOf).flatMap(inType)]];
    })
    .filter((group) => group.length > 0);
}

/** By namespace. */
const EXTENSION_CLASSES = new Map([
  ['System.Linq', 'Enumerable'],
  ['System.Collections.Generic', 'CollectionExtensions'],
  ['System', 'MemoryExtensions'],
]);

function libraryExtensionsIn(namespace: string): TypeSymbol[] {
  const owner = known.find(EXTENSION_CLASSES.get(namespace) ?? '');
  return owner ? [owner] : [];
}

/** Refuses if the real library may have an extension method of this name for such a receiver. */
export function refuseMissingExtension(
  scope: Scope,
  receiver: Type,
  name: Name,
  count?: number,
): void {
  if (!hasAncestor(receiver, known('IEnumerable'))) return;
  const isSpan = receiver.kind === 'objectArray' || isString(receiver);
  const searched = scope.namespace
    .searched()
    .filter((namespace) => isSpan || namespace !== 'System');
  const owners = [...EXTENSION_CLASSES]
    .filter(([namespace]) => searched.includes(namespace))
    .map(([namespace, owner]) => ({ id: `${namespace}.${owner}`, name: owner }));
  refuseMissingMember(owners, name, count);
}
