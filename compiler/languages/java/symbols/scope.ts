/** Resolves the types that a program writes. */
import { boundedVariable } from '../../../classes/symbols';
import { isObjectLike, rawType } from '../../../core/subtyping';
import {
  intersection,
  objectArray,
  objectType,
  UNIT,
  wildcard,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, plural, present } from '../../../support';
import type * as ast from '../syntax/ast';
import { requireAccess } from './access';
import type { JavaClass } from './class';
import { quoted } from './naming';
import { PRIMITIVES } from './primitives';
import { cannotFind, joinPath } from './unit';

export interface Scope {
  readonly owner: JavaClass;
  /** Those of the method. */
  readonly variables: readonly TypeVariable[];
  /** In a class's own heading, its members are not yet in scope. */
  readonly place: 'heading' | 'static' | 'instance';
}

export function declareTypeParameters(
  syntax: readonly ast.TypeParameter[],
  scope: () => Scope,
): TypeVariable[] {
  return syntax.map(({ name, bounds }) =>
    boundedVariable(name.text, () => {
      const types = bounds.map((bound) => resolveReference(scope(), bound));
      return types.length > 1 ? intersection(types) : (types[0] ?? scope().owner.library.root());
    }),
  );
}

export function findType(scope: Scope, name: ast.Name): JavaClass | TypeVariable | null {
  const isNamed = (variable: TypeVariable): boolean => variable.name === name.text;
  const own = scope.variables.find(isNamed);
  if (own) return own;
  for (let owner: JavaClass | null = scope.owner; owner; owner = owner.outer) {
    const isInnermost = owner === scope.owner;
    const variable = owner.parameters.find(isNamed);
    if (variable && isInnermost && scope.place !== 'static') return variable;
    if (variable) {
      const what = `non-static type variable \`${name.text}\``;
      invalid(name.span, `${what} cannot be referenced from a static context`);
    }
    const member = !(isInnermost && scope.place === 'heading') && owner.memberClass(name);
    if (member) return member;
  }
  return scope.owner.unit.findClass(name);
}

export function resolveName(scope: Scope, path: readonly ast.Name[]): JavaClass | TypeVariable {
  const first = findType(scope, at(path, 0));
  if (!first && joinPath(path) === 'var') invalid(at(path, 0).span, '`var` is not allowed here');
  if (!first) return scope.owner.unit.classAt(path);
  return path.slice(1).reduce((outer, name) => {
    if ('kind' in outer) invalid(name.span, 'cannot select from a type variable');
    const member = outer.memberClass(name) ?? cannotFind('class', [name]);
    requireAccess(scope.owner, { access: member.access, owner: outer }, name);
    return member;
  }, first);
}

/** The result may be `void`. */
export function resolveResult(scope: Scope, syntax: ast.Type): Type {
  switch (syntax.kind) {
    case 'primitive':
      return present(
        PRIMITIVES.find(({ name }) => name === syntax.name),
        'primitive',
      ).type;
    case 'array':
      return objectArray(resolveType(scope, syntax.element));
    case 'wildcard':
      return invalid(syntax.span, 'unexpected type: a wildcard is not allowed here');
    case 'named':
      return resolveNamed(scope, syntax);
  }
}

export function resolveType(scope: Scope, syntax: ast.Type): Type {
  const type = resolveResult(scope, syntax);
  return type === UNIT ? invalid(syntax.span, '`void` type not allowed here') : type;
}

export function resolveReference(scope: Scope, syntax: ast.Type): Type {
  const type = resolveType(scope, syntax);
  if (isObjectLike(type)) return type;
  return invalid(syntax.span, 'unexpected type: required a reference type, found a primitive');
}

/** For a type that is extended or instantiated. */
export function resolveClassType(scope: Scope, syntax: ast.Type): Type & { kind: 'object' } {
  const type = resolveResult(scope, syntax);
  const isExact = syntax.kind === 'named' && !syntax.args?.some(({ kind }) => kind === 'wildcard');
  return type.kind === 'object' && isExact ? type : notAClass(syntax.span, type);
}

function notAClass(span: Span, found: Type): never {
  if (found.kind === 'object') invalid(span, 'unexpected type: a wildcard is not allowed here');
  const what = found.kind === 'variable' ? `type parameter ${quoted(found)}` : quoted(found);
  return invalid(span, `unexpected type: required a class, found ${what}`);
}

function resolveNamed(scope: Scope, syntax: ast.NamedType): Type {
  const { unit } = scope.owner;
  const { path, args, span } = syntax;
  const found = resolveName(scope, path);
  const expected = 'kind' in found ? 0 : found.parameters.length;
  if (args && expected === 0) invalid(span, `type \`${found.name}\` does not take parameters`);
  if ('kind' in found) {
    unit.variableUses.set(at(path, 0).span, found);
    return found;
  }
  if (!args) return rawType(found);
  if (args.length !== expected) {
    invalid(
      span,
      `wrong number of type arguments: \`${found.name}\` takes ${plural(expected, 'type')}`,
    );
  }

  const resolveArgument = (arg: ast.Type): Type => {
    if (arg.kind !== 'wildcard') return resolveReference(scope, arg);
    return wildcard(arg.side, arg.bound ? resolveReference(scope, arg.bound) : unit.library.root());
  };
  const type = objectType(found, args.map(resolveArgument));
  if (!unit.isLibrary) unit.unverified.push({ type, syntax });
  return type;
}
