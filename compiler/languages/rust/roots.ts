/**
 * Where rustc starts to collect instances in a library.
 *
 * Another crate can call what is exported, and any method of a trait impl. It compiles a generic,
 * `#[inline]` or `const` function for itself, so it can also call whatever such a body names, public
 * or not. Of all these, the functions that are neither generic nor `#[inline]` are compiled here.
 */
import type { Type } from '../../core/types';
import { descendantsOf } from '../../core/walk';
import { reachable } from '../../support';
import type { Crate } from './items/crate';
import { DataItem, FunctionItem, TraitItem } from './items/items';
import { NAMESPACES, Scope, type Binding } from './items/scope';
import { findAttribute } from './syntax/attributes';

type Exported = Scope | DataItem | TraitItem | FunctionItem;

export function libraryRoots(crate: Crate): FunctionItem[] {
  const exported = reachable<Exported>([crate.root], (item) => exposedBy(item, crate));
  const traitMethods = crate.impls.flatMap((impl) => {
    const trait = impl.trait()?.class;
    return trait ? [...impl.functions().values(), ...trait.functions.values()] : [];
  });
  const starts = [...exported, ...traitMethods].filter((item) => item instanceof FunctionItem);
  return [...reachable(starts.filter(isWritten), namedByCopiedBody)]
    .filter((item) => !isCompiledByCaller(item))
    .sort((left, right) => left.span.start - right.span.start);
}

function isWritten(item: FunctionItem): boolean {
  return item.origin === 'program' && !item.isConstant;
}

function isCompiledByCaller({ generics, syntax }: FunctionItem): boolean {
  const inline = findAttribute(syntax, 'inline');
  return generics.all.length > 0 || (inline !== undefined && !inline.args.includes('never'));
}

function namedByCopiedBody(item: FunctionItem): FunctionItem[] {
  const body = isCompiledByCaller(item) || item.syntax.form === 'const fn' ? item.body() : null;
  return (body ? descendantsOf(body.value) : [])
    .map((node) => (node.kind === 'call' ? node.callee : null))
    .filter((callee) => callee instanceof FunctionItem)
    .filter(isWritten);
}

/** A type is exported even from a private module, if an exported signature mentions it. */
function exposedBy(item: Exported, crate: Crate): Exported[] {
  if (item instanceof Scope) {
    if (item.crate !== crate) return [];
    return NAMESPACES.flatMap((namespace) => item.bindings(namespace)).flatMap(publicItems);
  }
  if (item instanceof TraitItem) return [...item.functions.values()];
  if (item instanceof FunctionItem) {
    const { parameters, result } = item.signature();
    return [...parameters, result].flatMap(publicTypesIn);
  }

  const methods = crate
    .inherentImpls(item.id)
    .flatMap((impl) => [...impl.functions().values()])
    .filter((method) => method.syntax.visibility === 'public');
  const fields = item.syntax.variants
    .flatMap((variant) => variant.fields)
    .filter((field) => field.visibility === 'public')
    .map((field) => item.generics.context.type(field.type));
  const associated = crate.impls
    .filter((impl) => publicTypesIn(impl.selfType()).includes(item))
    .flatMap((impl) => [...impl.types().values()]);
  return [...methods, ...[...fields, ...associated].flatMap(publicTypesIn)];
}

function publicItems({ definition, visibility }: Binding): Exported[] {
  if (visibility !== 'public' || definition.kind === 'primitive') return [];
  if (definition.kind === 'module') return [definition.scope];
  if (definition.kind === 'alias') return publicTypesIn(definition.item.type());
  return definition.item.scope.crate.isLibrary ? [] : [definition.item];
}

function publicTypesIn(type: Type): DataItem[] {
  if (type.kind === 'variable') return [];
  const item = type.kind === 'data' && type.data instanceof DataItem ? type.data : null;
  const isPublic = item && !item.inPrelude && item.syntax.visibility === 'public';
  return [...(isPublic ? [item] : []), ...type.args.flatMap(publicTypesIn)];
}
