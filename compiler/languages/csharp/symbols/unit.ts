/** A source file: its namespaces, the types in them, and what its `using` directives bring in. */
import type { ObjectClass } from '../../../core/objects';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import type * as ast from '../syntax/ast';
import { isLibraryNamespace } from './left-out';
import { known } from './library';
import { resolveAnyType, resolveName, type Named, type Scope } from './scope';
import { TypeSymbol, withArity } from './type';

interface Imports {
  readonly namespaces: readonly string[];
  /** From `using static`. */
  readonly types: readonly Type[];
  readonly aliases: ReadonlyMap<string, Named>;
}

export function qualified(namespace: string, name: string): string {
  return namespace ? `${namespace}.${name}` : name;
}

export class NamespaceScope {
  /** The prelude has no unit. */
  constructor(
    readonly unit: Unit | null,
    readonly name: string,
    readonly outer: NamespaceScope | null = null,
    private readonly usings: readonly ast.Using[] = [],
  ) {}

  readonly imports = lazy((): Imports => {
    // One directive does not affect the next.
    const namespace = new NamespaceScope(this.unit, this.name, this.outer);
    const scope: Scope = { namespace, owner: null, variables: [] };
    const [namespaces, types, aliases] = [[] as string[], [] as Type[], new Map<string, Named>()];
    for (const { alias, isStatic, target } of this.usings) {
      if (isStatic) {
        types.push(resolveAnyType(scope, target));
        continue;
      }
      const named = resolveName(scope, target);
      if (alias && aliases.has(alias.text)) invalid(alias.span, 'this alias is declared twice');
      if (alias) aliases.set(alias.text, named);
      else if (named.kind === 'namespace') namespaces.push(named.name);
      else invalid(target.span, 'a `using` directive takes a namespace; consider `using static`');
    }
    return { namespaces, types, aliases };
  });

  /** Itself and those around it. */
  outwards(): NamespaceScope[] {
    return [this, ...(this.outer?.outwards() ?? [])];
  }

  /** The namespaces whose types need no qualifier here. */
  searched(): string[] {
    return this.outwards().flatMap((one) => [one.name, ...one.imports().namespaces]);
  }
}

export class Unit {
  /** By qualified name and arity, without the nested ones. */
  readonly topLevel = new Map<string, TypeSymbol>();
  readonly namespaces = new Set<string>();
  readonly scopes: NamespaceScope[] = [];
  /** Each type that the source spells out, whose arguments must meet their constraints. */
  readonly written: { readonly type: Type; readonly span: Span }[] = [];
  /** The classes that closures, delegates and iterators became. */
  readonly made: ObjectClass[] = [];

  constructor(file: ast.Namespace) {
    this.declare(file, null);
    for (const [name, { span }] of this.topLevel) {
      if (this.namespaces.has(name)) invalid(span, `\`${name}\` is also the name of a namespace`);
    }
  }

  private declare(syntax: ast.Namespace, outer: NamespaceScope | null): void {
    const name = qualified(outer?.name ?? '', syntax.name);
    const scope = new NamespaceScope(this, name, outer, syntax.usings);
    this.namespaces.add(name);
    this.scopes.push(scope);
    for (const declaration of syntax.types) {
      const type = new TypeSymbol(scope, declaration, null);
      if (this.topLevel.has(type.id)) invalid(type.span, `\`${type.name}\` is already defined`);
      this.topLevel.set(type.id, type);
    }
    for (const inner of syntax.namespaces) this.declare(inner, scope);
  }

  readonly types = lazy((): TypeSymbol[] => {
    const withNested = (type: TypeSymbol): TypeSymbol[] => [
      type,
      ...type.nested.flatMap(withNested),
    ];
    return [...this.topLevel.values()].flatMap(withNested);
  });
}

/** `key` is a name with its arity. */
export function findInNamespace(
  unit: Unit | null,
  namespace: string,
  key: string,
): TypeSymbol | Named | null {
  const name = qualified(namespace, key);
  const own = unit?.topLevel.get(name);
  if (own) return own;
  if (unit?.namespaces.has(name) || isLibraryNamespace(name)) return { kind: 'namespace', name };
  const type = known.find(key);
  return type?.namespace.name === namespace && (type.access === 'public' || !unit) ? type : null;
}

export function findThroughUsings(
  start: NamespaceScope,
  name: ast.Name,
  arity: number,
): TypeSymbol | Named | null {
  const key = withArity(name.text, arity);
  const { unit } = start;
  if (!unit) return known.find(key) ?? findInNamespace(unit, '', key);
  for (const scope of start.outwards()) {
    const { namespaces, aliases } = scope.imports();
    const declared = findInNamespace(unit, scope.name, key) ?? aliases.get(key);
    if (declared) return declared;
    const [found, other] = new Set(
      namespaces
        .map((one) => findInNamespace(unit, one, key))
        .filter((one) => one?.kind === 'type'),
    );
    if (other) invalid(name.span, `\`${name.text}\` is an ambiguous reference`);
    if (found) return found;
  }
  return null;
}
