/**
 * Where rustc starts to collect instances in a library.
 *
 * Another crate can call what is exported, and any method of a trait impl. It compiles a generic,
 * `#[inline]` or `const` function for itself, so it can also call whatever such a body names, public
 * or not. The same goes for a closure that an `impl Trait` hides, and for what a constant points at.
 * Of all these, the functions that are neither generic nor `#[inline]` are compiled here.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Type } from '../../core/types';
import { descendantsOf } from '../../core/walk';
import { reachable } from '../../support';
import { runnable } from './check/promotion';
import type { Crate } from './items/crate';
import { DataItem, FunctionItem, TraitItem } from './items/items';
import { NAMESPACES, Scope, type Binding } from './items/scope';
import { findAttribute } from './syntax/attributes';
import { Closure } from './synthetic/closure';
import { FunctionValue } from './synthetic/function-value';
import { reveal } from './synthetic/opaque';

type Exported = Scope | DataItem | TraitItem | FunctionItem;

export function libraryRoots(crate: Crate): FunctionItem[] {
  const exported = reachable<Exported>([crate.root], (item) => exposedBy(item, crate));
  const traitMethods = crate.impls.flatMap((impl) => {
    const trait = impl.trait()?.class;
    return trait ? [...impl.functions().values(), ...trait.functions.values()] : [];
  });
  const starts = [...exported, ...traitMethods].filter((item) => item instanceof FunctionItem);
  return [...reachable<FunctionDeclaration>(starts.map(runnable), reachedThrough)]
    .filter((item) => item instanceof FunctionItem)
    .filter((item) => isWritten(item) && !isCompiledByCaller(item))
    .sort((left, right) => left.span.start - right.span.start);
}

/** A static is compiled whether or not it is used, and so is all that it points at. */
export function staticRoots(crate: Crate): FunctionDeclaration[] {
  const statics = crate.freeFunctions.filter(({ syntax }) => syntax.form === 'static');
  return statics.map(runnable).filter(({ isConstant }) => !isConstant);
}

function isWritten(item: FunctionItem): boolean {
  return item.origin === 'program' && !item.isConstant;
}

function isCompiledByCaller({ generics, syntax }: FunctionItem): boolean {
  const inline = findAttribute(syntax, 'inline');
  return generics.all.length > 0 || (inline !== undefined && !inline.args.includes('never'));
}

function reachedThrough(item: FunctionDeclaration): FunctionDeclaration[] {
  if (!(item instanceof FunctionItem)) return namedBy(item);
  if (!isWritten(item)) return [];
  const isCopied = isCompiledByCaller(item) || item.syntax.form === 'const fn';
  return [...(isCopied ? namedBy(item) : []), ...functionsIn(item.signature().result)];
}

function namedBy(item: FunctionDeclaration): FunctionDeclaration[] {
  const body = item.body();
  return (body ? descendantsOf(body.value) : []).flatMap((node) => {
    if (node.kind === 'call' || node.kind === 'pointerTo') return [node.callee];
    return node.kind === 'construct' ? codeOf(node.type) : [];
  });
}

/** What a call of a value of this type runs. */
function codeOf(type: Type): FunctionDeclaration[] {
  const data = type.kind === 'data' ? type.data : null;
  if (data instanceof Closure) return [data.callable.call()];
  return data instanceof FunctionValue ? [data.target] : [];
}

function functionsIn(root: Type): FunctionDeclaration[] {
  const partsOf = (type: Type): readonly Type[] => {
    if (type.kind === 'variable') return [];
    const captured =
      type.kind === 'data' && type.data instanceof Closure ? type.data.capturedTypes() : [];
    return [...type.args, ...captured.map(reveal)];
  };
  return [...reachable([root], partsOf)].flatMap(codeOf);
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
