/** A declared type. For a value type, the symbol is also the class of its boxes. */
import type { DataDeclaration } from '../../../core/declarations';
import type { Inherited, Method, ObjectClass, ObjectField } from '../../../core/objects';
import { rawType } from '../../../core/subtyping';
import { dataType, objectType, type ObjectType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { cached, lazy } from '../../../support';
import { initialisationOf, type Initialisation } from '../check/initialisation';
import { boxMethodsOf, type BoxMethods } from '../check/boxes';
import * as ast from '../syntax/ast';
import { withImplicitMembers } from '../syntax/implicit-members';
import { inheritedBy } from './dispatch';
import { known, knownType } from './library';
import {
  accessOf,
  FieldSymbol,
  MethodSymbol,
  PropertySymbol,
  type Access,
  type MemberSymbol,
} from './members';
import { INT, PRIMITIVES } from './primitives';
import { declareTypeParameters, resolveType, type Scope, type TypeParameter } from './scope';
import type { NamespaceScope } from './unit';

interface Parents {
  readonly superclass: ObjectType | null;
  readonly interfaces: readonly ObjectType[];
}

const IMPLICIT_BASES = {
  class: 'Object',
  interface: 'Object',
  delegate: 'Object',
  struct: 'ValueType',
  enum: 'Enum',
} as const;

export class TypeSymbol implements ObjectClass {
  readonly kind = 'type';
  readonly id: string;
  readonly name: string;
  readonly runtimeName: string;
  readonly form: ast.TypeDeclaration['form'];
  readonly span: Span;
  readonly extent: Span;
  readonly access: Access;
  /** A delegate is an interface with one method, `Invoke`. */
  readonly isInterface: boolean;
  readonly isValueType: boolean;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  readonly includesArrays: boolean;
  readonly inPrelude: boolean;
  readonly ownParameters: readonly TypeParameter[];
  /** Those of the types around it, and then its own. */
  readonly parameters: readonly TypeParameter[];
  readonly nested: readonly TypeSymbol[];
  readonly scope: Scope;
  /** The local functions and lambdas that became methods of this type. */
  readonly lifted: Method[] = [];
  private readonly data: DataDeclaration;
  private isResolvingParents = false;

  constructor(
    readonly namespace: NamespaceScope,
    readonly syntax: ast.TypeDeclaration,
    readonly owner: TypeSymbol | null,
  ) {
    const { form, name, typeParameters } = syntax;
    const prefix = owner ? `${owner.runtimeName}+` : namespace.name && `${namespace.name}.`;
    this.name = name.text;
    this.id = this.runtimeName = prefix + withArity(name.text, typeParameters.length);
    this.form = form;
    this.span = name.span;
    this.extent = syntax.span;
    this.inPrelude = namespace.unit === null;
    this.access = accessOf(syntax, owner);
    this.isInterface = form === 'interface' || form === 'delegate';
    this.isValueType = form === 'struct' || form === 'enum';
    this.isStatic = ast.hasModifier(syntax, 'static');
    this.isAbstract = form === 'interface' || ast.hasModifier(syntax, 'abstract');
    this.isFinal = this.isValueType || this.isStatic || ast.hasModifier(syntax, 'sealed');
    this.includesArrays = this.id === 'System.Object' || this.id === 'System.Array';
    this.ownParameters = declareTypeParameters(typeParameters, () => this.heading());
    this.parameters = [...(owner?.parameters ?? []), ...this.ownParameters];
    this.scope = { namespace, owner: this, variables: [] };
    this.nested = syntax.members.flatMap((member) =>
      member.kind === 'type' ? new TypeSymbol(namespace, member, this) : [],
    );
    this.data = {
      // Without the keyword, this could be the head of one of Core's own types.
      id: `struct ${this.id}`,
      name: this.name,
      form: 'record',
      inPrelude: this.inPrelude,
      parameters: this.parameters,
      variants: lazy(() => [{ name: this.name, tag: 0n, fields: this.storedFields() }]),
    };
    symbolsOfData.set(this.data, this);
  }

  /** The type of its values, at these arguments. */
  apply(args: readonly Type[] = this.parameters): Type {
    const primitive = this.inPrelude && PRIMITIVES.get(this.name);
    return primitive || (this.isValueType ? dataType(this.data, args) : this.site(args));
  }

  /** The class in which its members are found. */
  site(args: readonly Type[] = this.parameters): ObjectType {
    return args.length === 0 ? rawType(this) : objectType(this, args);
  }

  /** Where its bases and constraints are resolved: its own members are not in scope. */
  private heading(): Scope {
    return { namespace: this.namespace, owner: this.owner, variables: this.ownParameters };
  }

  readonly bases = lazy((): Type[] => {
    if (this.isResolvingParents) invalid(this.span, `\`${this.name}\` depends on itself as a base`);
    // The prelude has no cycles, and an interrupt must not leave one of its types marked.
    this.isResolvingParents = !this.inPrelude;
    const bases = this.syntax.bases.map((base) => resolveType(this.heading(), base));
    for (const base of bases) if (base.kind === 'object') base.class.superclass();
    return bases;
  });

  private readonly parents = lazy((): Parents => {
    const classes = this.bases().filter((base) => base.kind === 'object');
    const [first] = classes;
    const isExtended = this.form === 'class' && first !== undefined && !first.class.isInterface;
    const implicit = this.id === 'System.Object' ? null : known(IMPLICIT_BASES[this.form]).site();
    const equatable = this.syntax.isRecord ? [known('IEquatable`1').site([this.apply()])] : [];
    const marker = this.markerAmong(classes);
    return {
      superclass: isExtended ? first : implicit,
      interfaces: [
        ...classes.filter((one) => one.class.isInterface),
        ...equatable,
        ...(marker ? [known(marker).site()] : []),
      ],
    };
  });

  /** The hidden interface by which the prelude knows such a type. */
  private markerAmong(bases: readonly ObjectType[]): string | null {
    if (this.form === 'delegate') return 'IDelegate';
    if ((this.form === 'enum' ? this.underlying() : this.apply()) === INT) return 'IStoredAsInt32';
    return !this.inPrelude && bases.some((one) => isKnown(one, 'IFormattable'))
      ? 'IOwnFormat'
      : null;
  }

  superclass(): ObjectType | null {
    return this.parents().superclass;
  }

  interfaces(): readonly ObjectType[] {
    return this.parents().interfaces;
  }

  /** The integer type of an enum. */
  underlying(): Type {
    return this.bases()[0] ?? INT;
  }

  /** In order of declaration, and then those that the language adds. */
  readonly members = lazy((): MemberSymbol[] => {
    const parent = this.superclass()?.class;
    const extendsRecord = parent instanceof TypeSymbol && parent.syntax.isRecord;
    const isInherited = (name: string): boolean =>
      parent instanceof TypeSymbol && parent.hasMember(name);
    const syntax = withImplicitMembers(this.syntax, { extendsRecord, isInherited });
    return syntax.flatMap((member): MemberSymbol[] => {
      if (member.kind === 'type') return this.nested.filter((one) => one.syntax === member);
      if (member.kind === 'field') return [new FieldSymbol(this, member)];
      if (member.kind === 'method') return [new MethodSymbol(this, member, this.scope)];
      return [new PropertySymbol(this, member)];
    });
  });

  private readonly membersByName = lazy(() => {
    const table = new Map<string, MemberSymbol[]>();
    for (const member of this.members()) cached(table, member.name, () => []).push(member);
    return table;
  });

  membersNamed(name: string): readonly MemberSymbol[] {
    return this.membersByName().get(name) ?? [];
  }

  private hasMember(name: string): boolean {
    const parent = this.superclass()?.class;
    return (
      this.membersByName().has(name) || (parent instanceof TypeSymbol && parent.hasMember(name))
    );
  }

  methodsNamed(name: string): MethodSymbol[] {
    return this.membersNamed(name).filter((member) => member.kind === 'method');
  }

  readonly declaredMethods = lazy(() => this.members().filter((one) => one.kind === 'method'));
  readonly declaredFields = lazy(() => this.members().filter((one) => one.kind === 'field'));
  readonly instanceFields = lazy(() => this.declaredFields().filter((one) => !one.isStatic));
  readonly initialisation = lazy((): Initialisation => initialisationOf(this));
  readonly boxMethods = lazy((): BoxMethods => boxMethodsOf(this));
  readonly inherited = lazy((): Inherited[] => inheritedBy(this));

  /** The one field of a box. */
  readonly boxed = lazy((): ObjectField => ({
    name: 'value',
    owner: this,
    isStatic: false,
    type: this.apply(),
  }));

  private storedFields(): readonly { name: string; type: Type }[] {
    if (this.form === 'enum') return [{ name: 'value__', type: this.underlying() }];
    return this.instanceFields().map(({ name, type }) => ({ name, type }));
  }

  readonly fields = lazy((): ObjectField[] => [
    ...(this.isValueType ? [this.boxed()] : this.instanceFields()),
    ...this.declaredFields().filter((one) => one.isStatic && !one.isConstant),
    ...this.initialisation().fields,
  ]);

  methods(): readonly Method[] {
    const { forwarders, reflective } = this.boxMethods();
    const added = [...forwarders.values(), ...reflective, ...this.initialisation().methods];
    return [...this.declaredMethods(), ...this.lifted, ...added];
  }
}

const symbolsOfData = sideTable<DataDeclaration, TypeSymbol>();

export function withArity(name: string, arity: number): string {
  return arity > 0 ? `${name}\`${arity}` : name;
}

/** The declaration of a struct, an enum, a class, an interface or a delegate. */
export function declarationOf(type: Type): TypeSymbol | null {
  if (type.kind === 'data') return symbolsOfData.get(type.data) ?? null;
  return type.kind === 'object' && type.class instanceof TypeSymbol ? type.class : null;
}

/** Whether this is the prelude's type of that name, at any arguments. */
export function isKnown(type: Type, name: string): boolean {
  const symbol = declarationOf(type);
  return symbol?.inPrelude === true && withArity(symbol.name, symbol.parameters.length) === name;
}

export function isString(type: Type): boolean {
  return isKnown(type, 'String');
}

export function isEnum(type: Type): boolean {
  return declarationOf(type)?.form === 'enum';
}

export function isDelegate(type: Type): type is ObjectType & { isDelegate: true } {
  return declarationOf(type)?.form === 'delegate';
}

export function nullableOf(value: Type): Type {
  return knownType('Nullable`1', value);
}

/** The `T` of a `T?`. */
export function underNullable(type: Type): Type | null {
  return (type.kind === 'data' && isKnown(type, 'Nullable`1') && type.args[0]) || null;
}
