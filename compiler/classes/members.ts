/** Which members a type has, and what their declarations say when seen from that type. */
import type { ObjectClass } from '../core/objects';
import {
  asSuper,
  boundOf,
  erasureOf,
  isRaw,
  isSubclass,
  ownType,
  parentsOf,
  seenFrom,
  superclassesOf,
} from '../core/subtyping';
import { mapArguments, substitute, substitution, type Type } from '../core/types';
import { sideTable } from '../side-table';
import { at, cached, zip } from '../support';
import { inClosureOrder } from './lattice';
import type { Relations } from './relations';
import {
  ancestorsOf,
  classesOf,
  mapHeader,
  renewHeader,
  symbolOf,
  upperBound,
  type ClassSymbol,
  type FieldSymbol,
  type Header,
  type MethodSymbol,
} from './symbols';

const methodTables = sideTable<ObjectClass, Map<string, readonly MethodSymbol[]>>();

/** The type in which the members of a value of this type are looked up. */
export function siteOf(relations: Relations, type: Type): Type {
  const bound = boundOf(type);
  if (bound.kind === 'intersection') return mapArguments(bound, (part) => siteOf(relations, part));
  return bound.kind === 'objectArray' ? relations.platform.root() : relations.capture(bound);
}

export function erasedHeader(header: Header): Header {
  return { ...mapHeader(header, erasureOf), typeParameters: [] };
}

export function headerIn(site: Type, method: MethodSymbol): Header {
  const header = method.header();
  const { owner } = method;
  const base = method.form !== 'static' && owner.parameters.length > 0 && asSuper(site, owner);
  if (!base) return header;
  if (isRaw(base)) return erasedHeader(header);
  return renewHeader(header, substitution(owner.parameters, base.args));
}

export function fieldTypeIn(site: Type, field: FieldSymbol): Type {
  const base = !field.isStatic && asSuper(site, field.owner);
  return base ? seenFrom(base, field.type) : field.type;
}

/** `other` in terms of the type parameters of `header`; `null` unless the two have the same ones. */
export function adapted(relations: Relations, other: Header, header: Header): Header | null {
  if (other.typeParameters.length !== header.typeParameters.length) return null;
  const renaming = substitution(other.typeParameters, header.typeParameters);
  const rename = (type: Type): Type => substitute(type, renaming);
  const isAlike = zip(header.typeParameters, other.typeParameters).every(([own, theirs]) =>
    relations.isSame(upperBound(own), rename(upperBound(theirs))),
  );
  return isAlike ? mapHeader(other, rename) : null;
}

export function hasSameParameters(relations: Relations, header: Header, other: Header): boolean {
  if (header.parameters.length !== other.parameters.length) return false;
  const theirs = adapted(relations, other, header)?.parameters;
  return (
    theirs !== undefined && header.parameters.every((t, i) => relations.isSame(t, at(theirs, i)))
  );
}

/** Whether a method with `header` can override one with `other`, results aside. */
export function isSubsignature(relations: Relations, header: Header, other: Header): boolean {
  return (
    hasSameParameters(relations, header, other) ||
    hasSameParameters(relations, header, erasedHeader(other))
  );
}

/** Superclasses from the nearest, and then interfaces. */
function inLookupOrder(owners: readonly ClassSymbol[]): ClassSymbol[] {
  const classes = owners.flatMap(superclassesOf).filter((one) => !one.isInterface);
  const interfaces = owners.flatMap(ancestorsOf).filter((one) => one.isInterface);
  return [...new Set(classes.map(symbolOf)), ...inClosureOrder(interfaces)];
}

/** Those that are neither overridden nor hidden, whatever their access. */
export function methodsOf(relations: Relations, site: Type, name: string): readonly MethodSymbol[] {
  if (site.kind !== 'object') return collectMethods(relations, site, name);
  const table = cached(methodTables, site.class, () => new Map<string, readonly MethodSymbol[]>());
  const known = table.get(name);
  if (known) return known;
  const methods = collectMethods(relations, ownType(site.class), name);
  // A library class outlives the program, which may ask it for any number of names.
  if (methods.length > 0) table.set(name, methods);
  return methods;
}

function collectMethods(relations: Relations, site: Type, name: string): MethodSymbol[] {
  const owners = classesOf(site);
  const isInherited = ({ owner, form }: MethodSymbol): boolean =>
    form === 'virtual' || !owner.isInterface || owners.includes(owner);
  const all = inLookupOrder(owners).flatMap((one) => one.methodsNamed(name).filter(isInherited));

  const supersedes = (method: MethodSymbol, other: MethodSymbol): boolean => {
    if (method.owner === other.owner) return false;
    const isBelow = isSubclass(method.owner, other.owner);
    const isConcrete =
      !method.owner.isInterface && !method.isAbstract && method.access === 'public';
    if (!isBelow && !(isConcrete && other.owner.isInterface)) return false;
    if (method.owner.isInterface && !other.owner.isInterface && other.access === 'public') {
      return false;
    }
    const from = isBelow ? ownType(method.owner) : site;
    return isSubsignature(relations, headerIn(from, method), headerIn(from, other));
  };
  return all.filter((other) => !all.some((method) => supersedes(method, other)));
}

/** More than one means that the name is ambiguous. */
export function fieldsOf(site: Type, name: string): FieldSymbol[] {
  const known = new Map<ObjectClass, FieldSymbol[]>();
  const inAll = (owners: readonly ObjectClass[]): FieldSymbol[] => {
    const found = [...new Set(owners.flatMap(inClass))];
    const inherited = found.filter(({ access }) => access !== 'private');
    return inherited.length > 0 ? inherited : found;
  };
  const inClass = (owner: ObjectClass): FieldSymbol[] =>
    cached(known, owner, () => {
      const own = symbolOf(owner).fieldNamed(name);
      return own ? [own] : inAll(parentsOf(owner).map((parent) => parent.class));
    });
  return inAll(classesOf(site));
}
