/** A program or the prelude: its scopes, its items, and an index of its impls. */
import type {
  ClassDeclaration,
  FunctionDeclaration,
  InstanceDeclaration,
} from '../../../core/declarations';
import type { Body } from '../../../core/expressions';
import { ListMap } from '../../../core/list-map';
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, cached, flatMap, present } from '../../../support';
import type * as ast from '../syntax/ast';
import { findAttribute } from '../syntax/attributes';
import { Build } from '../syntax/build';
import { pointerCallable } from '../synthetic/callable';
import type { Closure } from '../synthetic/closure';
import type { Opaque } from '../synthetic/opaque';
import type { Provider } from '../synthetic/provider';
import type { WrittenType } from './binders';
import type { TypeContext } from './context';
import { deriveFor, tupleImpls } from './derive';
import { AliasItem, DataItem, FunctionItem, ImplItem, TraitItem, type Origin } from './items';
import { primitivesNamed } from './primitives';
import { Scope, type Definition, type Namespace } from './scope';

/** A body whose types are all known. */
export interface InferredBody {
  hiddenType(opaque: Opaque): Type;
  emit(): Body;
}

/** What items need from the passes around them. */
export interface Services {
  /** Reads items that the compiler wrote, all placed at `span`. `bodyText` fills in an empty body. */
  readGenerated(text: string, span: Span, bodyText?: () => string): ast.Item[];
  inferBody(item: FunctionItem): InferredBody;
  /** The value of an array length, a const argument or a discriminant. */
  evaluate(value: ast.Expression, type: Type, context: TypeContext): Type;
}

/** The head under which an impl for every type is filed. */
const BLANKET = '*';
const INHERENT = '';
/** The head of a function pointer is this, and then the number of its parameters. */
const POINTER = 'fn/';

/** By trait, and then by head. */
type ImplIndex = Map<string, Map<string, ImplItem[]>>;
const NO_IMPLS: readonly ImplItem[] = [];

export class Crate {
  readonly root = new Scope(this, 'module', null, '');
  readonly library: Crate;
  readonly isLibrary: boolean;
  readonly scopes: Scope[] = [this.root];
  readonly data: DataItem[] = [];
  readonly aliases: AliasItem[] = [];
  readonly traits: TraitItem[] = [];
  readonly impls: ImplItem[] = [];
  readonly freeFunctions: FunctionItem[] = [];
  /** These three grow as signatures are read and bodies are checked. */
  readonly closures: Closure[] = [];
  readonly opaques: Opaque[] = [];
  readonly writtenTypes: WrittenType[] = [];
  /** The functions that some body makes a pointer to, and the traits that some body makes a vtable for. */
  readonly addressTaken = new Set<FunctionDeclaration | ClassDeclaration>();
  readonly blockScopes = new Map<ast.ItemGroup, Scope>();
  private readonly index: ImplIndex = new Map();
  /** An array length in an impl's header is checked while the index is still being filled. */
  private readonly isIndexed: boolean = false;
  private readonly answers = new ListMap<string, readonly ImplItem[]>();
  private readonly tupleIndexes = new Map<string, ImplIndex>();
  private readonly libraryItems = new Map<string, Definition>();
  private readonly providers = new Map<string, Provider>();
  private readonly ids = new Set<string>();

  constructor(
    items: readonly ast.Item[],
    library: Crate | null,
    private readonly services: Services,
  ) {
    this.library = library ?? this;
    this.isLibrary = library === null;
    this.declareAll(items, this.root, this.isLibrary ? 'prelude' : 'program');
    for (const scope of this.scopes) scope.checkImports();
    for (const item of this.data) {
      for (const { text, span, bodyText } of deriveFor(item.syntax)) {
        const origin = this.isLibrary ? 'prelude' : 'derived';
        this.declareAll(services.readGenerated(text, span, bodyText), item.scope, origin);
      }
    }
    for (const impl of this.impls) file(impl, this.index);
    this.isIndexed = true;
  }

  inferBody(item: FunctionItem): InferredBody {
    return this.services.inferBody(item);
  }

  /** The provider for the types with this head. `make` gives it, if there is none yet. */
  provide(head: string, make: () => Provider): Provider {
    return cached(this.providers, head, make);
  }

  providerOf(head: string): Provider | undefined {
    const { library } = this;
    if (!head.startsWith(POINTER)) return this.providers.get(head) ?? library.providers.get(head);
    return library.provide(head, () =>
      pointerCallable(library, Number(head.slice(POINTER.length))),
    );
  }

  evaluate(value: ast.Expression, type: Type, context: TypeContext): Type {
    return this.services.evaluate(value, type, context);
  }

  newId(scope: Scope, name: ast.Name): string {
    const path = `${this.isLibrary ? 'std' : 'crate'}::${scope.prefix}${name.text}`;
    const id = this.ids.has(path) ? `${path}#${this.ids.size}` : path;
    this.ids.add(id);
    return id;
  }

  /** The module whose names are in scope everywhere. */
  prelude(): Scope {
    const definition = this.library.root.member('type', 'prelude')?.definition;
    return present(definition?.kind === 'module' ? definition.scope : null, 'prelude');
  }

  /** `name` is below `std`: `ops::Add`. */
  libraryTrait(name: string): TraitItem {
    const definition = this.library.definitionOf('type', name);
    return present(definition.kind === 'trait' ? definition.item : null, name);
  }

  libraryFunction(name: string): FunctionItem {
    const definition = this.library.definitionOf('value', name);
    return present(definition.kind === 'function' ? definition.item : null, name);
  }

  /** The impls of a trait that a type with this head could match. */
  traitImpls(trait: ClassDeclaration, heads: readonly string[]): readonly ImplItem[] {
    const find = (): ImplItem[] =>
      flatMap([...heads, BLANKET], (head) => this.filedUnder(trait.id, head));
    return this.isIndexed ? cached(this.answers.after(trait.id), heads, find) : find();
  }

  inherentImpls(head: string): readonly ImplItem[] {
    return this.filedUnder(INHERENT, head);
  }

  instancesOf(owner: ClassDeclaration, head: string): InstanceDeclaration[] {
    const provided = owner instanceof TraitItem ? this.providerOf(head)?.implsOf(owner) : [];
    return [...(provided ?? []), ...this.traitImpls(owner, [head])].map((impl) => impl.instance());
  }

  allFunctions(): FunctionItem[] {
    return [
      ...this.freeFunctions,
      ...flatMap(this.traits, (trait) => [...trait.functions.values()]),
      ...flatMap(this.impls, (impl) => [...impl.functions().values()]),
    ].sort((left, right) => left.span.start - right.span.start);
  }

  private filedUnder(traitId: string, head: string): readonly ImplItem[] {
    const own = this.index.get(traitId)?.get(head) ?? NO_IMPLS;
    if (!this.isLibrary) return joined(this.library.filedUnder(traitId, head), own);
    if (!head.startsWith('(')) return own;
    return joined(own, this.tupleIndex(head).get(traitId)?.get(head) ?? NO_IMPLS);
  }

  /** The impls for tuples of one length are written when that length is first met. */
  private tupleIndex(head: string): ImplIndex {
    return cached(this.tupleIndexes, head, () => {
      const index: ImplIndex = new Map();
      const text = tupleImpls(Number(head.slice(1, -1)));
      for (const item of this.services.readGenerated(text, at(this.traits, 0).syntax.span)) {
        if (item.kind === 'impl') file(new ImplItem(item, this.root, 'prelude'), index);
      }
      return index;
    });
  }

  private definitionOf(namespace: Namespace, name: string): Definition {
    return cached(this.libraryItems, name, () => {
      const path = new Build(at(this.traits, 0).syntax.span).library(name);
      return present(this.root.follow(path.segments, namespace, path), name).definition;
    });
  }

  private declareAll(items: readonly ast.Item[], scope: Scope, origin: Origin): void {
    for (const item of items) this.declare(item, scope, origin);
  }

  private declare(syntax: ast.Item, scope: Scope, origin: Origin): void {
    const define = (namespace: Namespace, name: ast.Name, definition: Definition): void =>
      scope.define(namespace, name, { definition, visibility: syntax.visibility });
    const derive = findAttribute(syntax, 'derive');
    if (derive && syntax.kind !== 'struct' && syntax.kind !== 'enum') {
      invalid(derive.span, '`derive` applies only to a struct or an enum');
    }

    // Such an item's name would hold the impl's, which only `naming` knows how to write.
    if (scope.method && !['function', 'import', 'alias'].includes(syntax.kind)) {
      unsupported(syntax.span, 'a type, trait, impl or module declared inside a method');
    }

    switch (syntax.kind) {
      case 'import':
        scope.imports.push(syntax);
        return;
      case 'module': {
        const inner = this.newScope('module', scope, `${scope.prefix}${syntax.name.text}::`);
        define('type', syntax.name, { kind: 'module', scope: inner });
        return this.declareAll(syntax.items, inner, origin);
      }
      case 'function': {
        const item = added(this.freeFunctions, new FunctionItem(syntax, scope, origin, null));
        define('value', syntax.name, { kind: 'function', item });
        return this.declareBlocks(syntax.blocks, scope, `${scope.prefix}${syntax.name.text}::`);
      }
      case 'alias':
        return define('type', syntax.name, {
          kind: 'alias',
          item: added(this.aliases, new AliasItem(syntax, scope)),
        });
      case 'struct':
      case 'enum': {
        const item = added(this.data, new DataItem(syntax, scope));
        define('type', syntax.name, { kind: 'data', item });
        return syntax.variants.forEach(({ name, shape }, index) => {
          const definition: Definition = { kind: 'variant', item, index };
          if (!item.variantScope && shape !== 'struct') define('value', name, definition);
          item.variantScope?.define('type', name, { definition, visibility: 'public' });
          item.variantScope?.define('value', name, { definition, visibility: 'public' });
        });
      }
      case 'trait': {
        const item = added(this.traits, new TraitItem(syntax, scope, origin));
        define('type', syntax.name, { kind: 'trait', item });
        for (const { syntax: method } of item.functions.values()) {
          this.declareBlocks(
            method.blocks,
            scope,
            `${scope.prefix}${item.name}::${method.name.text}::`,
          );
        }
        return;
      }
      case 'impl': {
        const types = findAttribute(syntax, 'each')?.args.flatMap(primitivesNamed) ?? [undefined];
        for (const each of types) this.declareImpl(new ImplItem(syntax, scope, origin, each));
        return;
      }
    }
  }

  private declareBlocks(groups: readonly ast.ItemGroup[], parent: Scope, prefix: string): void {
    for (const group of groups) {
      const scope = this.newScope('block', parent, prefix);
      this.blockScopes.set(group, scope);
      this.declareAll(group.items, scope, this.isLibrary ? 'prelude' : 'program');
      this.declareBlocks(group.blocks, scope, prefix);
    }
  }

  private declareImpl(impl: ImplItem): void {
    this.impls.push(impl);
    for (const member of impl.syntax.members) {
      if (member.kind !== 'function' || member.blocks.length === 0) continue;
      const inner = this.newScope('block', impl.scope, '');
      inner.method = impl.functions().get(member.name.text);
      this.declareBlocks(member.blocks, inner, '');
    }
  }

  private newScope(kind: Scope['kind'], parent: Scope, prefix: string): Scope {
    return added(this.scopes, new Scope(this, kind, parent, prefix));
  }
}

function added<T>(list: T[], item: T): T {
  list.push(item);
  return item;
}

function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  return second.length === 0 ? first : [...first, ...second];
}

function file(impl: ImplItem, index: ImplIndex): void {
  const type = impl.selfType();
  const head = type.kind === 'variable' ? BLANKET : type.head;
  const { trait } = impl.syntax;
  const traitId = trait ? impl.generics.context.traitNamed(trait).id : INHERENT;
  const byHead = cached(index, traitId, () => new Map<string, ImplItem[]>());
  cached(byHead, head, () => []).push(impl);
}
