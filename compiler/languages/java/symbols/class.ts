import { inheritedBy } from '../../../classes/overriding';
import { ancestorsOf, type Access, type ClassSymbol } from '../../../classes/symbols';
import type { Inherited, Method } from '../../../core/objects';
import type { ObjectType, TypeVariable } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { cached, lazy } from '../../../support';
import { initialisationOf, type Initialisation } from '../check/initialisation';
import type * as ast from '../syntax/ast';
import { hasModifier } from '../syntax/reader';
import { refuseLeftOut } from './access';
import type { Library } from './library';
import { accessOf, JavaField, JavaMethod } from './members';
import { declareTypeParameters, resolveClassType, type Scope } from './scope';
import type { JavaUnit } from './unit';

const ARRAY_SUPERTYPES = ['java.lang.Object', 'java.io.Serializable', 'java.lang.Cloneable'];

/** The interfaces whose names javac knows before it reads a program, in that order. */
const KNOWN_TO_JAVAC = [
  'java.io.Serializable',
  'java.lang.Cloneable',
  'java.util.List',
  'java.lang.Comparable',
  'java.util.Comparator',
  'java.lang.Iterable',
  'java.util.Iterator',
  'java.util.function.Supplier',
  'java.lang.AutoCloseable',
];

export class JavaClass implements ClassSymbol {
  readonly id: string;
  readonly name: string;
  readonly runtimeName: string;
  readonly span: Span;
  readonly extent: Span;
  readonly isInterface: boolean;
  readonly includesArrays: boolean;
  readonly inPrelude: boolean;
  readonly access: Access;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  readonly precedence: number;
  readonly library: Library;
  readonly outermost: JavaClass;
  readonly parameters: readonly TypeVariable[];
  readonly nested: readonly JavaClass[];
  /** Methods and constructors, in source order. A default constructor comes first. */
  readonly routines: readonly JavaMethod[];
  private readonly ownFields: readonly JavaField[];
  private readonly fieldsByName: ReadonlyMap<string, JavaField>;
  private readonly routinesByName = new Map<string, JavaMethod[]>();
  private isResolvingParents = false;

  constructor(
    readonly unit: JavaUnit,
    readonly syntax: ast.Class,
    readonly outer: JavaClass | null,
  ) {
    const { name, modifiers, members } = syntax;
    const prefix = outer
      ? `${outer.runtimeName}$`
      : unit.syntax.package && `${unit.syntax.package}.`;
    this.name = name.text;
    this.id = this.runtimeName = prefix + name.text;
    this.span = name.span;
    this.extent = syntax.span;
    this.library = unit.library;
    this.outermost = outer?.outermost ?? this;
    this.isInterface = syntax.isInterface;
    this.includesArrays = ARRAY_SUPERTYPES.includes(this.runtimeName);
    this.inPrelude = unit.isLibrary;
    this.access = accessOf(modifiers, outer);
    this.isAbstract = syntax.isInterface || hasModifier(modifiers, 'abstract');
    this.isFinal = hasModifier(modifiers, 'final');
    this.precedence = precedenceOf(this);
    this.parameters = declareTypeParameters(syntax.typeParameters, () => this.scope('heading'));

    const methods = members.filter((member) => member.kind === 'method');
    const needsConstructor = !syntax.isInterface && methods.every(({ result }) => result);
    if (needsConstructor) methods.unshift(defaultConstructor(syntax, this.access));
    this.routines = methods.map((method) => new JavaMethod(this, method));
    for (const one of this.routines) cached(this.routinesByName, one.name, () => []).push(one);
    this.ownFields = members.flatMap((m) => (m.kind === 'field' ? new JavaField(this, m) : []));
    this.fieldsByName = new Map(this.ownFields.map((field) => [field.name, field]));
    this.nested = members.flatMap((m) => (m.kind === 'class' ? new JavaClass(unit, m, this) : []));
  }

  scope(place: Scope['place']): Scope {
    return { owner: this, variables: [], place };
  }

  private readonly parents = lazy(
    (): { superclass: ObjectType | null; interfaces: ObjectType[] } => {
      if (this.isResolvingParents) {
        invalid(this.span, `cyclic inheritance involving \`${this.name}\``);
      }
      // The prelude has no cycles, and an interrupt must not leave one of its classes marked.
      this.isResolvingParents = !this.inPrelude;
      const resolve = (syntax: ast.Type): ObjectType => {
        const type = resolveClassType(this.scope('heading'), syntax);
        let needed = type.class instanceof JavaClass && !type.class.inPrelude ? type.class : null;
        for (; needed; needed = needed.outer) needed.parents();
        return type;
      };
      const { superclass, interfaces } = this.syntax;
      const implicit = this.runtimeName === 'java.lang.Object' ? null : this.library.root();
      return {
        superclass: superclass ? resolve(superclass) : implicit,
        interfaces: interfaces.map(resolve),
      };
    },
  );

  superclass(): ObjectType | null {
    return this.parents().superclass;
  }

  interfaces(): readonly ObjectType[] {
    return this.parents().interfaces;
  }

  /** Its own or an inherited one. */
  memberClass(name: ast.Name): JavaClass | null {
    const inOne = (owner: ClassSymbol): JavaClass | undefined =>
      owner instanceof JavaClass ? owner.nested.find((one) => one.name === name.text) : undefined;
    const own = inOne(this);
    if (own && (own.access === 'public' || !own.inPrelude)) return own;
    const isInherited = (one: JavaClass): boolean =>
      one.inPrelude ? one.access === 'public' : one.access !== 'private';
    const [found, other] = ancestorsOf(this)
      .flatMap((owner) => inOne(owner) ?? [])
      .filter(isInherited);
    if (other && found?.outer && other.outer && !ancestorsOf(found.outer).includes(other.outer)) {
      invalid(name.span, `reference to \`${name.text}\` is ambiguous`);
    }
    if (!found && !own) refuseLeftOut([this], name, ({ kind }) => kind === 'class');
    return own ?? found ?? null;
  }

  readonly initialisation = lazy((): Initialisation => initialisationOf(this));

  declaredFields(): readonly JavaField[] {
    return this.ownFields;
  }

  readonly fields = lazy(() => [...this.ownFields, ...this.initialisation().fields]);
  readonly methods = lazy((): Method[] => [...this.routines, ...this.initialisation().methods]);
  readonly inherited = lazy((): Inherited[] => inheritedBy(this.library.relations, this));
  readonly declaredMethods = lazy(() => this.routines.filter((one) => !one.isConstructor));

  methodsNamed(name: string): readonly JavaMethod[] {
    return this.routinesByName.get(name) ?? [];
  }

  constructors(): readonly JavaMethod[] {
    return this.methodsNamed('<init>');
  }

  fieldNamed(name: string): JavaField | undefined {
    return this.fieldsByName.get(name);
  }
}

/**
 * javac orders classes by when it first met their qualified names: those that it knows already,
 * then identifiers as it scans, then names that it puts together, and last the library's.
 */
function precedenceOf({ unit, outer, name, runtimeName, span }: JavaClass): number {
  const { length } = span.source.text;
  if (!unit.isLibrary) {
    const isIdentifier = !outer && !unit.syntax.package;
    return isIdentifier ? (unit.syntax.firstMentions.get(name) ?? 0) : length + span.start;
  }
  const known = KNOWN_TO_JAVAC.indexOf(runtimeName);
  if (known >= 0) return known - KNOWN_TO_JAVAC.length;
  return (
    2 ** 30 +
    (unit.syntax.package === 'java.lang' ? 0 : 2 ** 20) +
    name.charCodeAt(0) * 256 +
    name.length
  );
}

function defaultConstructor({ name }: ast.Class, access: Access): ast.Method {
  const { span } = name;
  const keywords = access === 'package' ? [] : [{ text: access, span }];
  return {
    kind: 'method',
    modifiers: { keywords, annotations: [] },
    typeParameters: [],
    result: null,
    name,
    parameters: [],
    isVariadic: false,
    thrown: [],
    body: () => ({ delegation: null, block: { kind: 'block', statements: [], span } }),
    span,
  };
}
