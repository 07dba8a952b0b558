/** The prelude's classes, each read when it is first named, and the facts of Java that rest on them. */
import { Relations } from '../../../classes/relations';
import type { Platform } from '../../../classes/symbols';
import { asSuper, boundOf, componentsOf, erasureOf, rawType } from '../../../core/subtyping';
import { sameType, UNIT, type ObjectType, type Type } from '../../../core/types';
import type { Parse } from '../../../syntax/grammar';
import { at, cached, present } from '../../../support';
import { LIBRARY_SOURCES } from '../prelude';
import { readUnit } from '../syntax/declarations';
import { Reader } from '../syntax/reader';
import type { JavaClass } from './class';
import type { JavaMethod } from './members';
import { showType } from './naming';
import { primitiveOf, PRIMITIVES, widens } from './primitives';
import { JavaUnit } from './unit';

const QUALIFIED_NAMES = new Map(
  [...LIBRARY_SOURCES.keys()].map((name) => [name.slice(name.lastIndexOf('.') + 1), name]),
);

const UNBOXED = new Map(
  PRIMITIVES.filter(({ type }) => type !== UNIT).map((one) => [
    `java.lang.${one.wrapper}`,
    one.type,
  ]),
);

export class Library implements Platform {
  readonly relations = new Relations(this);
  readonly widens = widens;
  readonly print = showType;
  private readonly loaded = new Map<string, JavaClass>();

  constructor(private readonly parse: Parse) {}

  find(qualifiedName: string): JavaClass | null {
    const source = LIBRARY_SOURCES.get(qualifiedName);
    if (!source) return null;
    return cached(this.loaded, qualifiedName, () => {
      const syntax = readUnit(new Reader(this.parse, true), source);
      return at(new JavaUnit(this, syntax, true).topLevel, 0);
    });
  }

  findBySimpleName(name: string): JavaClass | null {
    return this.find(QUALIFIED_NAMES.get(name) ?? name);
  }

  /** By its simple or its qualified name. */
  class(name: string): JavaClass {
    return present(this.findBySimpleName(name), `class ${name}`);
  }

  type(name: string): ObjectType {
    return rawType(this.class(name));
  }

  /** The overload with these erased parameters. */
  method(owner: string, name: string, ...parameters: readonly Type[]): JavaMethod {
    const overloads =
      name === '<init>' ? this.class(owner).constructors() : this.class(owner).methodsNamed(name);
    const isMatch = (declared: readonly Type[]): boolean =>
      declared.length === parameters.length &&
      declared.every((type, index) => sameType(erasureOf(type), at(parameters, index)));
    return present(
      overloads.find((method) => isMatch(method.header().parameters)),
      `method ${owner}.${name}`,
    );
  }

  root(): ObjectType {
    return this.type('Object');
  }

  isString(type: Type): boolean {
    return type.kind === 'object' && type.class.runtimeName === 'java.lang.String';
  }

  arrayInterfaces(): ObjectType[] {
    return [this.type('Serializable'), this.type('Cloneable')];
  }

  box(primitive: Type): ObjectType {
    return this.type(present(primitiveOf(primitive), 'primitive').wrapper);
  }

  unbox(type: Type): Type | null {
    const first = at(componentsOf(boundOf(type)), 0);
    if (first.kind === 'variable') return first.bounds ? this.unbox(first) : null;
    return (first.kind === 'object' && UNBOXED.get(first.class.runtimeName)) || null;
  }

  /** The primitive that a type is or unboxes to; failing that, the type itself. */
  unboxed(type: Type): Type {
    return this.unbox(type) ?? type;
  }

  readonly isCheckedException = (type: Type): boolean =>
    type.kind !== 'null' &&
    !asSuper(type, this.class('RuntimeException')) &&
    !asSuper(type, this.class('Error'));
}
