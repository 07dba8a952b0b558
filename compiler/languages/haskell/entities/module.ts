/** The program, or the library: what it defines, and what its names mean. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Parse } from '../../../syntax/grammar';
import { cached, flatMap, lazy, present } from '../../../support';
import { declareBindings } from '../check/bindings';
import { checkAlone, type Implementation } from '../check/implementations';
import { primitiveVariable } from '../check/primitives';
import { defineSelectors } from '../check/records';
import type * as ast from '../syntax/ast';
import { dependencyGroups, type Group } from '../../../dependencies';
import { DEFAULT_FIXITY } from '../syntax/fixity';
import { isConstructorName } from '../syntax/shorthands';
import { namesIn } from '../syntax/variables';
import { inferKinds } from '../validate/kinds';
import { BUILT_IN, tupleDeclaration } from './built-in';
import { ClassItem } from './classes';
import { DataItem, Synonym } from './data';
import type { Definition, Place } from './definition';
import { inferDerivedContexts } from './deriving';
import { Imports, type Namespace } from './imports';
import { nameInstances } from './instance-names';
import { DerivedInstance, WrittenInstance, type InstanceItem } from './instances';
import { resolveClass, resolveScheme } from './types';
import type { Variable } from './variable';

export type TypeItem = DataItem | Synonym | ClassItem;

const LARGEST_TUPLE = 62;
const CONS: ast.Fixity = { side: 'right', level: 5 };

export class Module {
  readonly library: Module;
  readonly isLibrary: boolean;
  readonly place: Place;
  readonly types = new Map<string, TypeItem>();
  readonly values = new Map<string, Variable>();
  /** Those of its own bindings. */
  readonly definitions: ReadonlyMap<string, Definition>;
  /** The type that each record field belongs to. */
  readonly fields = new Map<Variable, DataItem>();
  /** In a program, the methods and selectors that have yet to be checked. */
  readonly unchecked: (readonly [Definition, Implementation])[] = [];
  readonly imports: Imports;
  private readonly fixities = new Map<string, ast.Fixity>();
  private readonly tuples = new Map<string, DataItem>();

  constructor(
    readonly syntax: ast.Module,
    library: Module | null,
    readonly parse: Parse,
  ) {
    this.library = library ?? this;
    this.isLibrary = library === null;
    this.place = { origin: library ? 'program' : 'prelude', isLocal: false };
    this.imports = new Imports(syntax.imports);

    for (const declaration of syntax.types) this.declareType(declaration);
    for (const one of syntax.primitives) {
      this.add(this.values, one.name, primitiveVariable(this, one));
    }
    this.definitions = declareBindings(syntax.values, this.place);
    for (const [text, one] of this.definitions) {
      this.add(this.values, { text, span: one.span }, one);
    }
    const classes = syntax.types.filter((one) => one.kind === 'class');
    for (const fixity of [syntax.values, ...classes.map(({ body }) => body)].flatMap(
      (one) => one.fixities,
    )) {
      const { name } = fixity;
      if (!this.values.has(name.text)) {
        invalid(name.span, `the fixity of \`${name.text}\` lacks a binding`);
      }
      this.add(this.fixities, name, fixity);
    }
    if (this.isLibrary) this.deferBindings();
  }

  has(extension: string): boolean {
    return this.syntax.extensions.has(extension);
  }

  /** A program's code is checked all together; the library's and derived code when first compiled. */
  implement(definition: Definition, implementation: Implementation): void {
    if (this.isLibrary || implementation.isGenerated) {
      definition.writeWith((parameters) =>
        checkAlone(this, definition, implementation)(parameters),
      );
    } else this.unchecked.push([definition, implementation]);
  }

  findValue(name: ast.Name): Variable {
    const tuple = name.home === 'library' && this.tuple(name)?.constructors[0];
    return tuple || this.find('value', name, (module) => module.values);
  }

  findType(name: ast.Name): TypeItem {
    return (
      (name.home === 'library' && this.tuple(name)) ||
      this.find('type', name, (module) => module.types)
    );
  }

  libraryData(text: string): DataItem {
    const item = this.findType({ text, span: BUILT_IN, home: 'library' });
    return present(item instanceof DataItem ? item : null, text);
  }

  fixityOf(name: ast.Name): ast.Fixity {
    const isOwn = this.findValue(name) === this.values.get(name.text);
    return (isOwn ? this : this.library).ownFixity(name.text);
  }

  ownFixity(text: string): ast.Fixity {
    return text === ':' ? CONS : (this.fixities.get(text) ?? DEFAULT_FIXITY);
  }

  /** Whether the name, as it is written here, can mean something that this module defines. */
  canMeanOwn({ qualifier, home }: ast.Name): boolean {
    return (
      this.isLibrary || (home !== 'library' && (qualifier ?? this.syntax.name) === this.syntax.name)
    );
  }

  readonly typeGroups = lazy((): Group<TypeItem>[] =>
    dependencyGroups([...this.types.values()].reverse(), (item) =>
      mentionedBy(item.syntax).flatMap(
        (name) => (this.canMeanOwn(name) && this.types.get(name.text)) || [],
      ),
    ),
  );

  readonly kinds = lazy(() => inferKinds(this));

  /** The written ones, and then the derived. */
  readonly instances = lazy((): InstanceItem[] => [
    ...this.syntax.instances.map((one) => new WrittenInstance(this, one)),
    ...[...this.types.values()]
      .filter((item) => item instanceof DataItem)
      .flatMap((data) =>
        data.syntax.deriving.map(
          (name) => new DerivedInstance(data, resolveClass(this, name), name.span),
        ),
      ),
  ]);

  readonly instanceNames = lazy(() => nameInstances(this));
  readonly derivedContexts = lazy(() => inferDerivedContexts(this));

  private readonly instanceIndex = lazy(() => {
    const index = new Map<string, InstanceItem[]>();
    for (const instance of this.instances()) {
      const { class: owner, type } = instance.predicate;
      const head = type.kind === 'variable' || type.kind === 'application' ? '' : type.head;
      for (const key of [`${owner.id} ${head}`, owner.id]) {
        cached(index, key, () => []).push(instance);
      }
    }
    return index;
  });

  /** At least those that could fit a type with this head; without a head, all. */
  instancesOf(owner: { readonly id: string }, head: string | null): InstanceItem[] {
    const keys = head === null ? [owner.id] : [`${owner.id} ${head}`, `${owner.id} `];
    const own = flatMap(keys, (key) => this.instanceIndex().get(key) ?? []);
    return this.isLibrary ? own : [...own, ...this.library.instancesOf(owner, head)];
  }

  private add<T>(table: Map<string, T>, name: ast.Name, entry: T): void {
    if (table.has(name.text)) invalid(name.span, `multiple declarations of \`${name.text}\``);
    table.set(name.text, entry);
  }

  private declareType(syntax: ast.TypeDeclaration): void {
    if (syntax.kind === 'synonym') {
      return this.add(this.types, syntax.name, new Synonym(this, syntax));
    }
    if (syntax.kind === 'class') {
      const item = new ClassItem(this, syntax);
      this.add(this.types, syntax.name, item);
      for (const { name } of syntax.body.signatures) {
        this.add(this.values, name, present(item.members.get(name.text), 'method'));
      }
      return;
    }
    const data = new DataItem(this, syntax);
    this.add(this.types, syntax.name, data);
    for (const one of data.constructors) this.add(this.values, one.syntax.name, one);
    for (const selector of defineSelectors(data)) {
      this.add(this.values, { text: selector.name, span: selector.span }, selector);
      this.fields.set(selector, data);
    }
  }

  /** Every binding of the library has a signature, so none needs another to be checked first. */
  private deferBindings(): void {
    const signatures = new Map(
      this.syntax.values.signatures.map((one) => [one.name.text, one.scheme]),
    );
    for (const binding of this.syntax.values.bindings.filter((one) => one.kind === 'function')) {
      const { text } = binding.name;
      const definition = present(this.definitions.get(text), text);
      const syntax = present(signatures.get(text), `signature of ${text}`);
      definition.scheme = lazy(() => resolveScheme(this, new Map(), syntax, 1));
      this.implement(definition, {
        binding,
        member: null,
        scoped: syntax.binders ? 'all' : new Map(),
      });
    }
  }

  private tuple({ text, span }: ast.Name): DataItem | null {
    if (!this.isLibrary) return this.library.tuple({ text, span });
    if (!text.startsWith('(')) return null;
    if (text.length - 1 > LARGEST_TUPLE) {
      invalid(span, `a tuple has at most ${LARGEST_TUPLE} parts`);
    }
    return cached(
      this.tuples,
      text,
      () => new DataItem(this, present(tupleDeclaration(text), 'tuple')),
    );
  }

  private find<T>(
    namespace: Namespace,
    name: ast.Name,
    tableOf: (module: Module) => ReadonlyMap<string, T>,
  ): T {
    const { text, span, home } = name;
    const own = this.canMeanOwn(name) ? tableOf(this).get(text) : undefined;
    if (own && (home || this.isLibrary)) return own;
    const isImported =
      home !== undefined || (!this.isLibrary && this.imports.provide(namespace, name));
    if (own && isImported) {
      invalid(
        span,
        `ambiguous occurrence \`${text}\`: it could be the imported one, or the one defined here`,
      );
    }
    if (own) return own;
    if (isImported) {
      return tableOf(this.library).get(text) ?? unsupported(span, `\`${text}\` of the library`);
    }
    const what =
      namespace === 'type'
        ? 'type constructor or class'
        : isConstructorName(text)
          ? 'data constructor'
          : 'variable';
    return invalid(
      span,
      `not in scope: ${what} \`${name.qualifier ? `${name.qualifier}.` : ''}${text}\``,
    );
  }
}

function mentionedBy(syntax: ast.TypeDeclaration): ast.Name[] {
  const inTypes = (types: readonly ast.Type[]): ast.Name[] =>
    types.flatMap((type) => namesIn(type, 'constructor'));
  const inContext = ({ assertions }: ast.Context): ast.Name[] =>
    assertions.flatMap((one) => [one.class, ...inTypes([one.type])]);
  if (syntax.kind === 'synonym') return inTypes([syntax.type]);
  if (syntax.kind === 'data') {
    return inTypes(syntax.constructors.flatMap(({ fields }) => fields.map(({ type }) => type)));
  }
  const schemes = syntax.body.signatures.map(({ scheme }) => scheme);
  return [
    ...inContext(syntax.context),
    ...schemes.flatMap(({ context, type }) => [...inContext(context), ...inTypes([type])]),
  ];
}
