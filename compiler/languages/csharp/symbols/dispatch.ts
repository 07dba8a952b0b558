/** What a virtual call runs. */
import type { Inherited, Method } from '../../../core/objects';
import { ownType, seenFrom } from '../../../core/subtyping';
import { sameType, type ObjectType } from '../../../core/types';
import { present } from '../../../support';
import { MadeClass } from '../rewrite/made';
import { ancestryOf, classesAbove, interfacesListedBy, isSubtype } from '../types/relations';
import { MethodSymbol } from './members';
import { implementationFor } from './overriding';
import { declarationOf } from './type';

export interface Implementation {
  readonly method: Method;
  readonly site: ObjectType;
}

/** See `Reification.implementationIn`. */
export function implementationIn(
  owner: ObjectType,
  called: Method,
  site: ObjectType,
): Implementation {
  if (!(called instanceof MethodSymbol)) return { method: called, site };
  const found = site.class.isInterface
    ? throughInterface(owner, called, site)
    : nearestOverride(owner, called);
  return found ?? { method: called, site };
}

function nearestOverride(owner: ObjectType, called: MethodSymbol): Implementation | null {
  const original = called.original();
  for (const site of classesAbove(owner)) {
    const symbol = declarationOf(site);
    const own = symbol?.methodsNamed(called.name).find((one) => one.original() === original);
    if (own) return entryFor(own, site);
    const added = symbol?.boxMethods().reflective.find(({ name }) => name === called.name);
    if (added) return { method: added, site };
  }
  return null;
}

function entryFor(method: MethodSymbol, site: ObjectType): Implementation {
  if (!method.owner.isValueType) return { method, site };
  return { method: present(method.owner.boxMethods().forwarders.get(method), 'forwarder'), site };
}

/** The nearest class that lists the interface decides: exactly that one, or else a variant. */
function throughInterface(
  owner: ObjectType,
  called: MethodSymbol,
  wanted: ObjectType,
): Implementation | null {
  if (owner.class instanceof MadeClass) {
    const method = owner.class.implementations.get(called);
    return method ? { method, site: owner } : null;
  }
  for (const site of classesAbove(owner)) {
    const symbol = present(declarationOf(site), 'declaration');
    const listed = interfacesListedBy(symbol).filter((one) => one.class === wanted.class);
    const chosen =
      listed.find((one) => sameType(seenFrom(site, one), wanted)) ??
      listed.find((one) => symbol.inPrelude || isSubtype(seenFrom(site, one), wanted));
    if (!chosen) continue;
    const found = implementationFor(symbol, { method: called, site: chosen });
    if (!found) return { method: called, site: seenFrom(site, chosen) as ObjectType };
    if (found.method.isVirtual) return nearestOverride(owner, found.method);
    return entryFor(found.method, seenFrom(site, found.site) as ObjectType);
  }
  return null;
}

export function inheritedBy(owner: ObjectType['class']): Inherited[] {
  const own = ownType(owner);
  return ancestryOf(own)
    .slice(1)
    .flatMap((site) =>
      (declarationOf(site)?.declaredMethods() ?? [])
        .filter((method) => method.form === 'virtual')
        .map((method) => {
          const implementation = implementationIn(own, method, site).method;
          return { method, implementation, isForwarded: false };
        }),
    )
    .filter(({ method, implementation }) => method !== implementation);
}
