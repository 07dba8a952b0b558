/** What the name of a type or a namespace means at some place. */
import { boundedVariable } from '../../../classes/symbols';
import {
  intersection,
  objectArray,
  UNIT,
  type ObjectType,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, lazy } from '../../../support';
import type * as ast from '../syntax/ast';
import { classesAbove, isValueType } from '../types/relations';
import { tupleOf } from '../types/tuples';
import { requireAccess } from './access';
import { refuseMissingType } from './left-out';
import { known, knownType, rootType } from './library';
import { quoted } from './naming';
import { KEYWORDS } from './primitives';
import { declarationOf, nullableOf, withArity, type TypeSymbol } from './type';
import { findInNamespace, findThroughUsings, type NamespaceScope } from './unit';

export interface Scope {
  readonly namespace: NamespaceScope;
  readonly owner: TypeSymbol | null;
  /** Those of the enclosing methods, outermost first. */
  readonly variables: readonly TypeParameter[];
}

export interface Constraints {
  readonly keywords: ast.TypeParameter['keywords'];
  readonly bounds: () => readonly Type[];
}

export interface TypeParameter extends TypeVariable {
  readonly syntax: ast.TypeParameter;
  readonly constraints: () => Constraints;
}

export type Named =
  | { readonly kind: 'type'; readonly type: Type }
  | { readonly kind: 'namespace'; readonly name: string };

/** Every variable that this front end meets is one of its own. */
export function parameterOf(variable: TypeVariable): TypeParameter {
  return variable as TypeParameter;
}

/** An override does not repeat its constraints: they are `borrowed`. */
export function declareTypeParameters(
  list: readonly ast.TypeParameter[],
  scope: () => Scope,
  borrowed?: (index: number) => Constraints | null,
): TypeParameter[] {
  return list.map((syntax, index) => {
    const bounds = lazy(() => syntax.bounds.map((bound) => resolveType(scope(), bound)));
    const constraints = lazy(() => borrowed?.(index) ?? { keywords: syntax.keywords, bounds });
    const variable = boundedVariable(syntax.name.text, () => {
      const all = constraints().bounds();
      return all.length > 1 ? intersection(all) : (all[0] ?? rootType());
    });
    return { ...variable, syntax, constraints };
  });
}

export function isVar(scope: Scope, syntax: ast.Type): boolean {
  const isPlain = syntax.kind === 'named' && !syntax.qualifier && syntax.typeArgs.length === 0;
  return isPlain && syntax.name.text === 'var' && !findName(scope, syntax.name, []);
}

export function resolveResult(scope: Scope, syntax: ast.Type): Type {
  return syntax.kind === 'keyword' && syntax.keyword === 'void' ? UNIT : resolveType(scope, syntax);
}

/** The type of a value. */
export function resolveType(scope: Scope, syntax: ast.Type): Type {
  const type = resolveAnyType(scope, syntax);
  if (declarationOf(type)?.isStatic) {
    invalid(syntax.span, `the static class ${quoted(type)} cannot be used as a type here`);
  }
  return type;
}

/** A static class will do. */
export function resolveAnyType(scope: Scope, syntax: ast.Type): Type {
  const named = resolveName(scope, syntax);
  if (named.kind === 'type') return named.type;
  return invalid(syntax.span, `\`${named.name}\` is a namespace, but is used like a type`);
}

export function resolveName(scope: Scope, syntax: ast.Type): Named {
  if (syntax.kind !== 'named') return { kind: 'type', type: resolveStructure(scope, syntax) };
  const { qualifier, name } = syntax;
  const args = syntax.typeArgs.map((arg) => resolveType(scope, arg));
  if (qualifier) return selectName(scope, resolveName(scope, qualifier), name, args);
  return findName(scope, name, args) ?? missingName(scope, name, args.length);
}

function resolveStructure(scope: Scope, syntax: Exclude<ast.Type, { kind: 'named' }>): Type {
  switch (syntax.kind) {
    case 'keyword': {
      if (syntax.keyword === 'void') invalid(syntax.span, '`void` cannot be used here');
      const name = KEYWORDS.get(syntax.keyword);
      return name ? knownType(name) : unsupported(syntax.span, `\`${syntax.keyword}\``);
    }
    case 'array': {
      const element = resolveType(scope, syntax.element);
      if (syntax.rank > 2) unsupported(syntax.span, 'an array of more than two dimensions');
      return syntax.rank === 1 ? objectArray(element) : knownType('Grid`1', element);
    }
    case 'nullable': {
      // On any other type, the mark only guides warnings.
      const inner = resolveType(scope, syntax.inner);
      return isValueType(inner) ? noted(scope, nullableOf(inner), syntax.span) : inner;
    }
    case 'tuple': {
      const types = syntax.elements.map(({ type }) => resolveType(scope, type));
      const names = syntax.elements.map(({ name }) => name?.text ?? null);
      return tupleOf(types, names, syntax.span);
    }
  }
}

/** Constraints cannot be checked while declarations are still being resolved. */
function noted(scope: Scope, type: Type, span: Span): Type {
  scope.namespace.unit?.written.push({ type, span });
  return type;
}

export function findName(scope: Scope, name: ast.Name, args: readonly Type[]): Named | null {
  const isNamed = (one: TypeParameter): boolean => args.length === 0 && one.name === name.text;
  const variable = scope.variables.findLast(isNamed);
  if (variable) return { kind: 'type', type: variable };
  for (let owner = scope.owner; owner; owner = owner.owner) {
    const type = owner.ownParameters.find(isNamed) ?? nestedIn(scope, owner.site(), name, args);
    if (type) return { kind: 'type', type };
  }
  const found = findThroughUsings(scope.namespace, name, args.length);
  return found && applied(scope, found, name, args);
}

function applied(
  scope: Scope,
  found: TypeSymbol | Named,
  name: ast.Name,
  args: readonly Type[],
): Named {
  if (!('syntax' in found)) return found;
  return { kind: 'type', type: noted(scope, found.apply(args), name.span) };
}

export function selectName(
  scope: Scope,
  base: Named,
  name: ast.Name,
  args: readonly Type[],
): Named {
  const key = withArity(name.text, args.length);
  if (base.kind === 'namespace') {
    const found = findInNamespace(scope.namespace.unit, base.name, key);
    if (found) return applied(scope, found, name, args);
    refuseMissingType([base.name], key, name.span);
    return invalid(name.span, `\`${name.text}\` does not exist in the namespace \`${base.name}\``);
  }
  const owner = declarationOf(base.type);
  const site = base.type.kind !== 'variable' && owner?.site(base.type.args);
  const type = site && nestedIn(scope, site, name, args);
  if (type) return { kind: 'type', type };
  if (owner?.inPrelude) unsupported(name.span, `\`${owner.name}.${name.text}\``);
  return invalid(name.span, `the type \`${name.text}\` does not exist in ${quoted(base.type)}`);
}

/** A type's own nested types are found without resolving its bases, which may mention them. */
function nestedIn(
  scope: Scope,
  site: ObjectType,
  name: ast.Name,
  args: readonly Type[],
): Type | null {
  const inOne = (one: ObjectType): Type | null => {
    const found = declarationOf(one)?.nested.find(
      (type) => type.name === name.text && type.ownParameters.length === args.length,
    );
    if (!found || (found.inPrelude && found.access !== 'public' && scope.namespace.unit)) {
      return null;
    }
    requireAccess(scope, found, name.span);
    return noted(scope, found.apply([...one.args, ...args]), name.span);
  };
  return inOne(site) ?? classesAbove(site).slice(1).map(inOne).find(Boolean) ?? null;
}

export function missingName(scope: Scope, name: ast.Name, arity: number): never {
  const { text, span } = name;
  if (text === 'dynamic' || text === 'field') unsupported(span, `\`${text}\``);
  if (text === 'var') invalid(span, '`var` may only declare a local variable');
  refuseMissingType(scope.namespace.searched(), withArity(text, arity), span);
  const library = known.find(withArity(text, arity));
  const message = `add \`using ${library?.namespace.name};\` to use the library's`;
  const notes = library?.access === 'public' ? [{ message, span: null }] : [];
  const generic = arity > 0 ? `${text}<${','.repeat(arity - 1)}>` : text;
  return invalid(span, `the name \`${generic}\` does not exist in the current context`, notes);
}

/** The elements of an array of one dimension or two. */
export function elementTypeOf(type: Type): Type | null {
  const isGrid = type.kind === 'object' && type.class.id === 'System.Grid`1';
  return isGrid || type.kind === 'objectArray' ? at(type.args, 0) : null;
}
