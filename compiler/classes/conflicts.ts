/** Rejects a class whose methods, own or inherited, cannot all be there at once. */
import {
  asSuper,
  erasureOf,
  isObjectLike,
  isSubclass,
  ownType,
  parentsOf,
} from '../core/subtyping';
import { sameType, substitute, substitution, type Type } from '../core/types';
import { invalid } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import { cached } from '../support';
import { erasedHeader, hasSameParameters, headerIn, isSubsignature, methodsOf } from './members';
import { implementationOf, overrides } from './overriding';
import type { Relations } from './relations';
import {
  ACCESS_LEVELS,
  ancestorsOf,
  type ClassSymbol,
  type Header,
  type MethodSymbol,
} from './symbols';

export function rejectConflicts(relations: Relations, origin: ClassSymbol): void {
  new Conflicts(relations, origin).check();
}

/** No type may extend one generic class with two different lists of arguments. */
export function rejectTwoParameterisations(
  relations: Relations,
  supertypes: readonly Type[],
  span: Span,
): void {
  const { print } = relations.platform;
  const seen = new Map<ClassSymbol, Type>();
  for (const supertype of supertypes.length > 1 ? supertypes : []) {
    for (const ancestor of supertype.kind === 'object' ? ancestorsOf(supertype.class) : []) {
      const here = asSuper(supertype, ancestor) ?? supertype;
      const before = cached(seen, ancestor, () => here);
      if (relations.isSame(before, here)) continue;
      invalid(
        span,
        `\`${ancestor.name}\` cannot be inherited with different arguments: ` +
          `\`${print(before)}\` and \`${print(here)}\``,
      );
    }
  }
}

function* pairsOf<T>(items: readonly T[]): Generator<[earlier: T, later: T]> {
  for (const [index, later] of items.entries()) {
    for (const earlier of items.slice(0, index)) yield [earlier, later];
  }
}

class Conflicts {
  private readonly site: Type;

  constructor(
    private readonly relations: Relations,
    private readonly origin: ClassSymbol,
  ) {
    this.site = ownType(origin);
  }

  check(): void {
    const { origin } = this;
    rejectTwoParameterisations(this.relations, parentsOf(origin), origin.span);
    this.checkDistinct(origin.constructors());

    const inherited = new Map<string, MethodSymbol[]>();
    for (const method of ancestorsOf(origin)
      .slice(1)
      .flatMap((one) => one.declaredMethods())) {
      if (this.isInherited(method)) cached(inherited, method.name, () => []).push(method);
    }
    for (const name of new Set(origin.declaredMethods().map((method) => method.name))) {
      this.checkDistinct(origin.methodsNamed(name));
    }
    for (const [name, above] of inherited) {
      const own = origin.methodsNamed(name);
      for (const method of own) this.checkDeclared(method, above);
      for (const [one, other] of pairsOf(above)) this.checkErasures(one, other);
      for (const method of above) this.checkImplemented(method);
      if (above.length > 1) this.checkAgreement(name);
    }
    const abstract = origin.declaredMethods().find(({ isAbstract }) => isAbstract);
    if (abstract && !origin.isAbstract) this.lacks(abstract);
  }

  private isInherited({ owner, form, access }: MethodSymbol): boolean {
    if (owner.isInterface) return form === 'virtual';
    return access === 'public' || (access !== 'private' && !this.origin.isInterface);
  }

  private header(method: MethodSymbol): Header {
    return headerIn(this.site, method);
  }

  private show(method: MethodSymbol): string {
    const { print } = this.relations.platform;
    const name = method.owner.constructors().includes(method) ? method.owner.name : method.name;
    const parameters = method.header().parameters.map((type) => print(type));
    return `\`${name}(${parameters.join(', ')})\` in \`${method.owner.name}\``;
  }

  private placeOf(method: MethodSymbol): Span {
    return method.owner === this.origin ? method.nameSpan : this.origin.span;
  }

  private eraseAlike(one: MethodSymbol, other: MethodSymbol): boolean {
    const [left, right] = [erasedHeader(one.header()), erasedHeader(other.header())];
    return hasSameParameters(this.relations, left, right);
  }

  private checkDistinct(overloads: readonly MethodSymbol[]): void {
    for (const [earlier, later] of pairsOf(overloads)) {
      if (!this.eraseAlike(earlier, later)) continue;
      if (hasSameParameters(this.relations, earlier.header(), later.header())) {
        invalid(later.nameSpan, `${this.show(later)} is already defined`);
      }
      this.clash(later.nameSpan, later, earlier, '');
    }
  }

  private clash(span: Span, one: MethodSymbol, other: MethodSymbol, reason: string): never {
    const pair = `${this.show(one)} and ${this.show(other)}`;
    return invalid(span, `name clash: ${pair} have the same erasure${reason}`);
  }

  /** A method answers to the erasure of each that it overrides, and so can clash through those. */
  private checkDeclared(method: MethodSymbol, above: readonly MethodSymbol[]): void {
    const isOverridden = (other: MethodSymbol): boolean =>
      isSubsignature(this.relations, method.header(), this.header(other));
    const overridden = above.filter(isOverridden);
    for (const other of overridden) this.checkOverride(method, other);
    for (const other of above) {
      if (overridden.includes(other) || (method.form === 'static' && other.owner.isInterface)) {
        continue;
      }
      const alike = [method, ...overridden].find((one) => this.eraseAlike(one, other));
      if (alike) this.clash(method.nameSpan, alike, other, ', yet neither overrides the other');
    }
  }

  /** Two inherited methods that erase alike must come down to one method here. */
  private checkErasures(one: MethodSymbol, other: MethodSymbol): void {
    const { relations, origin } = this;
    if (one.owner === other.owner || !this.eraseAlike(one, other)) return;
    if (isSubclass(one.owner, other.owner) || isSubclass(other.owner, one.owner)) return;
    const [left, right] = [this.header(one), this.header(other)];
    if (isSubsignature(relations, left, right) || isSubsignature(relations, right, left)) return;
    const overridesBoth = (method: MethodSymbol): boolean =>
      [one, other].every((above) => overrides(relations, method, above, origin));
    if (origin.methodsNamed(one.name).some(overridesBoth)) return;
    this.clash(origin.span, one, other, ', yet neither overrides the other');
  }

  private checkImplemented(method: MethodSymbol): void {
    const { relations, origin } = this;
    if (!method.isAbstract && !method.owner.isInterface) return;
    const isMatch = (candidate: MethodSymbol): boolean =>
      isSubsignature(relations, this.header(candidate), this.header(method));
    const members = methodsOf(relations, this.site, method.name);
    const hiding = members.find(
      (one) => one.form === 'static' && one.access !== 'private' && isMatch(one),
    );
    const implementation = hiding ?? implementationOf(relations, method, origin);

    if (implementation && implementation.owner !== origin && !implementation.isAbstract) {
      const isNew = !isSubclass(implementation.owner, method.owner);
      if (isNew && !origin.isInterface) this.checkOverride(implementation, method);
    }
    if (origin.isAbstract || !method.isAbstract) return;
    if (implementation && !implementation.isAbstract) return;
    const byDefault = (one: MethodSymbol): boolean =>
      one.owner.isInterface && !one.isAbstract && isMatch(one);
    if (implementation || !members.some(byDefault)) this.lacks(implementation ?? method);
  }

  private lacks(method: MethodSymbol): never {
    const { name, span } = this.origin;
    const missing = `does not override abstract method ${this.show(method)}`;
    return invalid(span, `\`${name}\` is not abstract and ${missing}`);
  }

  /** Of the methods that nothing overrides, any two with one signature must be able to be one. */
  private checkAgreement(name: string): void {
    const { relations, origin } = this;
    const members = methodsOf(relations, this.site, name).filter(
      (method) => method.owner !== origin && method.form === 'virtual',
    );
    for (const [one, other] of pairsOf(members)) {
      const [left, right] = [this.header(one), this.header(other)];
      if (!isSubsignature(relations, left, right) && !isSubsignature(relations, right, left)) {
        continue;
      }
      const pair = `${this.show(one)} and ${this.show(other)}`;
      const inherits = (problem: string): never =>
        invalid(origin.span, `\`${origin.name}\` inherits ${problem}: ${pair}`);

      const inClasses = [one, other].filter(({ owner }) => !owner.isInterface);
      if (inClasses.length === 2 && !one.isAbstract && !other.isAbstract) {
        inherits('two methods with the same signature');
      }
      const isSettled = members.some(
        (method) =>
          !method.owner.isInterface && isSubsignature(relations, this.header(method), left),
      );
      if (!isSettled && !(one.isAbstract && other.isAbstract)) {
        inherits('unrelated default methods');
      }
      if (!this.canReturn(left, right) && !this.canReturn(right, left)) {
        inherits('methods with unrelated return types');
      }
    }
  }

  private checkOverride(method: MethodSymbol, other: MethodSymbol): void {
    const { print, isCheckedException } = this.relations.platform;
    const verb = method.form === 'static' && other.form === 'static' ? 'hide' : 'override';
    const cannot = (reason: string): never =>
      invalid(
        this.placeOf(method),
        `${this.show(method)} cannot ${verb} ${this.show(other)}: ${reason}`,
      );

    if (method.form === 'static' && other.form !== 'static') cannot('overriding method is static');
    if (other.form === 'static' && method.form !== 'static') cannot('overridden method is static');
    if (method.owner.isInterface && !other.owner.isInterface && !method.isAbstract) {
      cannot('a default method may not override a member of the root class');
    }
    if (other.isFinal) cannot('overridden method is final');
    if (ACCESS_LEVELS.indexOf(method.access) < ACCESS_LEVELS.indexOf(other.access)) {
      cannot(`attempting to assign weaker access privileges; was ${other.access}`);
    }
    const [header, above] = [this.header(method), this.header(other)];
    if (!this.canReturn(header, above)) {
      cannot(
        `return type \`${print(header.result)}\` is not compatible with \`${print(above.result)}\``,
      );
    }
    const allowed = above.thrown.map((type) => inTermsOf(header, above, type));
    const isAllowed = (type: Type): boolean =>
      !isCheckedException(type) || allowed.some((one) => this.relations.isSubtype(type, one));
    const extra = header.thrown.find((type) => !isAllowed(type));
    if (extra) cannot(`overridden method does not throw \`${print(extra)}\``);
  }

  private canReturn(header: Header, above: Header): boolean {
    const { relations } = this;
    const wanted = inTermsOf(header, above, above.result);
    if (!isObjectLike(header.result) || !isObjectLike(wanted)) {
      return sameType(header.result, wanted);
    }
    if (relations.conversion(header.result, wanted)) return true;
    const isErased = !hasSameParameters(relations, header, above);
    return isErased && relations.isSubtype(header.result, erasureOf(wanted));
  }
}

function inTermsOf(header: Header, above: Header, type: Type): Type {
  if (header.typeParameters.length !== above.typeParameters.length) return erasureOf(type);
  return substitute(type, substitution(above.typeParameters, header.typeParameters));
}
