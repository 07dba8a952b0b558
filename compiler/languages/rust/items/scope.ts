/** Modules and blocks, the names in them, and who may see those names. */
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, cached, flatMap } from '../../../support';
import type * as ast from '../syntax/ast';
import type { Crate } from './crate';
import type { AliasItem, DataItem, FunctionItem, TraitItem } from './items';
import { PRIMITIVES } from './primitives';
import { OMITTED_PRELUDE_NAMES } from './standard-names';

export type Definition =
  | { readonly kind: 'module'; readonly scope: Scope }
  | { readonly kind: 'primitive'; readonly type: Type }
  | { readonly kind: 'data'; readonly item: DataItem }
  /** A variant of an enum, or the constructor of a struct. */
  | { readonly kind: 'variant'; readonly item: DataItem; readonly index: number }
  | { readonly kind: 'alias'; readonly item: AliasItem }
  | { readonly kind: 'trait'; readonly item: TraitItem }
  | { readonly kind: 'function'; readonly item: FunctionItem };

export type Namespace = 'type' | 'value';
export const NAMESPACES: readonly Namespace[] = ['type', 'value'];

export interface Binding {
  readonly definition: Definition;
  readonly visibility: ast.Visibility;
}

/** The imports being resolved, so that one which leads back to itself finds nothing. */
type Resolving = readonly ast.Import[];

export class Scope {
  readonly module: Scope;
  readonly imports: ast.Import[] = [];
  /** The method of an impl that this is inside. `prefix` then starts from that method. */
  method: FunctionItem | undefined;
  private readonly defined = {
    type: new Map<string, Binding>(),
    value: new Map<string, Binding>(),
  };
  private readonly importedMembers = {
    type: new Map<string, Binding>(),
    value: new Map<string, Binding>(),
  };
  private readonly found = {
    type: new Map<string, Definition | 'nothing'>(),
    value: new Map<string, Definition | 'nothing'>(),
  };
  private ownMethods: ReadonlyMap<string, readonly FunctionItem[]> | undefined;

  constructor(
    readonly crate: Crate,
    /** The variants of an enum form a module of their own. */
    readonly kind: 'module' | 'block',
    readonly parent: Scope | null,
    /** What precedes the names of its items in a symbol: `shapes::`. */
    readonly prefix: string,
  ) {
    this.module = kind === 'block' && parent ? parent.module : this;
    this.method = parent?.method;
  }

  define(namespace: Namespace, name: ast.Name, binding: Binding): void {
    if (name.text === '_') return;
    if (this.defined[namespace].has(name.text)) this.redefined(name);
    this.defined[namespace].set(name.text, binding);
  }

  /** Whether code in `viewer` may use what is declared here with this visibility. */
  shows(visibility: ast.Visibility, viewer: Scope): boolean {
    if (visibility === 'public') return true;
    if (visibility === 'crate') return viewer.crate === this.crate;
    const within =
      visibility === 'super' ? (this.module.parent?.module ?? this.module) : this.module;
    for (let scope: Scope | null = viewer; scope; scope = scope.parent) {
      if (scope === within) return true;
    }
    return false;
  }

  /** A name of this very scope: its own item, or else an import, or else a glob's. */
  member(namespace: Namespace, name: string, resolving: Resolving = []): Binding | undefined {
    const own = this.defined[namespace].get(name);
    if (own || this.imports.length === 0) return own;
    if (resolving.length > 0) return this.importedMember(namespace, name, resolving);
    const known = this.importedMembers[namespace];
    const binding = known.get(name) ?? this.importedMember(namespace, name, resolving);
    if (binding) known.set(name, binding);
    return binding;
  }

  private importedMember(
    namespace: Namespace,
    name: string,
    resolving: Resolving,
  ): Binding | undefined {
    for (const item of this.imports) {
      if (item.name?.text !== name || resolving.includes(item)) continue;
      const definition = this.imported(item, namespace, resolving);
      if (definition) return { definition, visibility: item.visibility };
    }
    for (const item of this.imports) {
      if (item.name || resolving.includes(item)) continue;
      const source = this.globSource(item, resolving);
      const binding = source?.member(namespace, name, [...resolving, item]);
      if (binding && source?.shows(binding.visibility, this)) {
        return { definition: binding.definition, visibility: item.visibility };
      }
    }
    return undefined;
  }

  /** What a bare name means here. */
  lookup(namespace: Namespace, name: string, resolving: Resolving = []): Definition | undefined {
    const search = (): Definition | undefined =>
      this.member(namespace, name, resolving)?.definition ??
      (this.kind === 'block'
        ? this.parent?.lookup(namespace, name, resolving)
        : this.builtIn(namespace, name));
    if (resolving.length > 0) return search();
    const result = cached(this.found[namespace], name, () => search() ?? 'nothing');
    return result === 'nothing' ? undefined : result;
  }

  /** Every name of this scope, imported ones included. */
  bindings(namespace: Namespace, resolving: Resolving = []): Binding[] {
    const imported = this.imports.flatMap((item): Binding[] => {
      if (resolving.includes(item)) return [];
      const { visibility } = item;
      if (item.name) {
        const definition = this.imported(item, namespace, resolving);
        return definition ? [{ definition, visibility }] : [];
      }
      const source = this.globSource(item, resolving);
      return (source?.bindings(namespace, [...resolving, item]) ?? [])
        .filter((binding) => source?.shows(binding.visibility, this))
        .map((binding) => (binding.visibility === 'public' ? { ...binding, visibility } : binding));
    });
    return [...this.defined[namespace].values(), ...imported];
  }

  /** The traits whose methods can be called here. */
  traitsInScope(): readonly TraitItem[] {
    const inherited = this.outerForTraits()?.traitsInScope() ?? [];
    return [...new Set([...this.ownTraits(), ...inherited])];
  }

  /** The methods of this name in those traits. */
  traitMethods(name: string): readonly FunctionItem[] {
    const own = (this.ownMethods ??= methodsByName(this.ownTraits())).get(name);
    const inherited = this.outerForTraits()?.traitMethods(name) ?? [];
    return own ? [...new Set([...own, ...inherited])] : inherited;
  }

  private ownTraits(): TraitItem[] {
    return flatMap(this.bindings('type'), ({ definition }) =>
      definition.kind === 'trait' ? [definition.item] : [],
    );
  }

  private outerForTraits(): Scope | null {
    const outer = this.kind === 'block' ? this.parent : this.crate.prelude();
    return outer === this ? null : outer;
  }

  checkImports(): void {
    const seen = new Set<string>();
    for (const item of this.imports) {
      const resolved = NAMESPACES.filter((namespace) => this.imported(item, namespace, []));
      if (resolved.length === 0) this.failToResolve(item.path);
      if (!item.name && !this.globSource(item, [])) {
        invalid(item.span, 'expected a module or an enum');
      }
      if (!item.name || item.name.text === '_') continue;
      for (const namespace of resolved) {
        const key = `${namespace} ${item.name.text}`;
        if (seen.has(key) || this.defined[namespace].has(item.name.text)) this.redefined(item.name);
        seen.add(key);
      }
    }
  }

  /**
   * Follows a path through modules and enums. Gives the last definition reached and how many names
   * that took; the rest, if any, may be associated items.
   */
  follow(
    names: readonly ast.Name[],
    namespace: Namespace,
    options: { readonly isInternal?: boolean; readonly resolving?: Resolving } = {},
  ): { definition: Definition; used: number } | undefined {
    const { isInternal = false, resolving = [] } = options;
    const spaceOf = (index: number): Namespace => (index === names.length - 1 ? namespace : 'type');
    let definition: Definition | undefined = isInternal
      ? { kind: 'module', scope: this.crate.library.root }
      : names[0] && this.lookup(spaceOf(0), names[0].text, resolving);
    if (!definition) return undefined;

    let used = 1;
    for (; used < names.length; used++) {
      const name = at(names, used);
      const scope: Scope | undefined = membersOf(definition);
      const binding: Binding | undefined =
        name.text === 'super'
          ? scope?.enclosing()
          : scope?.member(spaceOf(used), name.text, resolving);
      if (!scope || !binding) break;
      if (!isInternal && !scope.shows(binding.visibility, this)) {
        if (scope.crate !== this.crate) break;
        invalid(name.span, `\`${name.text}\` is private`);
      }
      definition = binding.definition;
    }
    return { definition, used };
  }

  /** Says why a path means nothing. A name that only we lack is refused, not rejected. */
  failToResolve(names: readonly ast.Name[]): never {
    const reached = this.follow(names, 'type');
    const used = Math.min(reached?.used ?? 0, names.length - 1);
    const { text, span } = at(names, used);
    const written = names.slice(0, used + 1).map((name) => name.text);
    const isLibrary =
      reached?.definition.kind === 'module' &&
      reached.definition.scope.crate === this.crate.library;
    if (isLibrary && used > 0) {
      unsupported(span, `\`${names.map((name) => name.text).join('::')}\``);
    }
    if (used === 0 && OMITTED_PRELUDE_NAMES.has(text)) unsupported(span, `\`${text}\``);
    return invalid(span, `cannot find \`${written.join('::')}\` in this scope`);
  }

  private enclosing(): Binding | undefined {
    const scope = this.module.parent?.module;
    return scope && { definition: { kind: 'module', scope }, visibility: 'public' };
  }

  private builtIn(namespace: Namespace, name: string): Definition | undefined {
    const prelude = this.crate.prelude();
    const standard = prelude === this ? undefined : prelude.member(namespace, name)?.definition;
    if (standard || namespace === 'value') return standard;
    if (name === 'super') return this.enclosing()?.definition;
    if (name === 'self') return { kind: 'module', scope: this };
    if (name === 'crate') return { kind: 'module', scope: this.crate.root };
    if (name === 'std' || name === 'core') {
      return { kind: 'module', scope: this.crate.library.root };
    }
    const type = PRIMITIVES.get(name);
    return type && { kind: 'primitive', type };
  }

  private imported(
    item: ast.Import,
    namespace: Namespace,
    resolving: Resolving,
  ): Definition | undefined {
    const reached = this.follow(item.path, namespace, { resolving: [...resolving, item] });
    return reached?.used === item.path.length ? reached.definition : undefined;
  }

  private globSource(item: ast.Import, resolving: Resolving): Scope | undefined {
    const definition = this.imported(item, 'type', resolving);
    return definition && membersOf(definition);
  }

  private redefined({ text, span }: ast.Name): never {
    return invalid(span, `the name \`${text}\` is defined more than once`);
  }
}

function methodsByName(traits: readonly TraitItem[]): Map<string, FunctionItem[]> {
  const methods = new Map<string, FunctionItem[]>();
  for (const { functions } of traits) {
    for (const [name, item] of functions) cached(methods, name, () => []).push(item);
  }
  return methods;
}

function membersOf(definition: Definition): Scope | undefined {
  if (definition.kind === 'module') return definition.scope;
  return definition.kind === 'data' ? definition.item.variantScope : undefined;
}
