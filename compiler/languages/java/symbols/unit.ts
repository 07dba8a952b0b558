/** One source file: its classes, and what its imports bring into scope. */
import type { ObjectType, Type, TypeVariable } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between, type Span } from '../../../diagnostics/source';
import { at, lazy } from '../../../support';
import { isLeftOutClass } from '../prelude';
import type * as ast from '../syntax/ast';
import { JavaClass } from './class';
import type { Library } from './library';

/** The packages of which we know every class by name. */
const KNOWN_PACKAGES = ['java.lang', 'java.util', 'java.util.function', 'java.io'];

export function joinPath(path: readonly ast.Name[]): string {
  return path.map(({ text }) => text).join('.');
}

export interface LoopTypes {
  readonly variable: Type;
  /** Of what the array or the iterator gives, before any conversion. */
  readonly item: Type;
}

export class JavaUnit {
  readonly topLevel: readonly JavaClass[];
  /** Each type with arguments that has been written, until its bounds are checked. */
  readonly unverified: { readonly type: ObjectType; readonly syntax: ast.NamedType }[] = [];
  /** What the erased listing spells out: type variables, for-each loops, and updates of wrappers. */
  readonly variableUses = new Map<Span, TypeVariable>();
  readonly loops = new Map<ast.StatementOf<'forEach'>, LoopTypes>();
  readonly updates = new Set<ast.ExpressionOf<'assign' | 'step'>>();
  private readonly byName: ReadonlyMap<string, JavaClass>;

  constructor(
    readonly library: Library,
    readonly syntax: ast.Unit,
    readonly isLibrary: boolean,
  ) {
    this.topLevel = syntax.classes.map((one) => new JavaClass(this, one, null));
    this.byName = new Map(this.topLevel.map((one) => [one.name, one]));
  }

  /** Each class before those nested in it. */
  readonly classes = lazy((): JavaClass[] => {
    const withNested = (one: JavaClass): JavaClass[] => [one, ...one.nested.flatMap(withNested)];
    return this.topLevel.flatMap(withNested);
  });

  findClass(name: ast.Name): JavaClass | null {
    const own = this.byName.get(name.text);
    if (own || this.isLibrary) return own ?? this.library.findBySimpleName(name.text);

    const { imports } = this.syntax;
    for (const { path, isOnDemand, isStatic } of imports) {
      if (isOnDemand || path.at(-1)?.text !== name.text) continue;
      const found = isStatic
        ? this.classAt(path.slice(0, -1)).memberClass(name)
        : this.classAt(path);
      if (found) return found;
    }
    const standard = this.findInPackage('java.lang', name);
    if (standard) return standard;
    for (const { path } of imports.filter(({ isOnDemand }) => isOnDemand)) {
      const owner = this.findPath(path);
      const found = owner ? owner.memberClass(name) : this.findInPackage(joinPath(path), name);
      if (found) return found;
    }
    return null;
  }

  findInPackage(packageName: string, name: ast.Name): JavaClass | null {
    if (packageName === this.syntax.package && !this.isLibrary) {
      return this.byName.get(name.text) ?? null;
    }
    const qualified = `${packageName}.${name.text}`;
    const found = this.library.find(qualified);
    if (found && (this.isLibrary || found.access === 'public')) return found;
    const isUnknown = /^javax?\./.test(packageName) && !KNOWN_PACKAGES.includes(packageName);
    if (isLeftOutClass(qualified) || (isUnknown && /^\p{Lu}/u.test(name.text))) {
      unsupported(name.span, `the class \`${qualified}\``);
    }
    return null;
  }

  /** The class that a fully qualified name stands for, or `null` if it may be a package. */
  findPath(path: readonly ast.Name[]): JavaClass | null {
    let found: JavaClass | null = null;
    for (const [index, name] of path.entries()) {
      if (found) found = found.memberClass(name) ?? cannotFind('class', [name]);
      else if (index > 0) found = this.findInPackage(joinPath(path.slice(0, index)), name);
    }
    return found;
  }

  classAt(path: readonly ast.Name[]): JavaClass {
    return this.findPath(path) ?? cannotFind('class', path);
  }

  /** The classes from which a static member of this name may be imported, by name or on demand. */
  staticSources(name: string, isOnDemand: boolean): JavaClass[] {
    return this.syntax.imports
      .filter((one) => one.isStatic && one.isOnDemand === isOnDemand)
      .filter(({ path }) => isOnDemand || path.at(-1)?.text === name)
      .map(({ path }) => this.classAt(isOnDemand ? path : path.slice(0, -1)));
  }
}

export function cannotFind(what: string, path: readonly ast.Name[]): never {
  const span = between(at(path, 0).span, at(path, path.length - 1).span);
  return invalid(span, `cannot find symbol: ${what} \`${joinPath(path)}\``);
}
