/** Overrides, abstract members, and the implementation of interfaces. */
import { sameType, someSubterm, type ObjectType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { zip } from '../../../support';
import { implementationIn } from '../symbols/dispatch';
import { refuseMissingMember } from '../symbols/left-out';
import { MethodSymbol } from '../symbols/members';
import { quoted, showType } from '../symbols/naming';
import {
  explicitlyImplementedBy,
  implementationFor,
  overriddenBy,
  ownSited,
  resultsOf,
  viewOf,
  type Sited,
} from '../symbols/overriding';
import type { TypeParameter } from '../symbols/scope';
import { declarationOf, type TypeSymbol } from '../symbols/type';
import { hasModifier } from '../syntax/ast';
import {
  ancestryOf,
  classesAbove,
  interfacesListedBy,
  isReferenceType,
  isSubtype,
} from '../types/relations';
import { ownersOf } from '../check/lookup';

export function checkInheritance(type: TypeSymbol): void {
  for (const method of type.declaredMethods()) {
    if (method.isOverride) checkOverride(method);
    if (method.syntax.explicitInterface) checkExplicit(method);
    const isConstrained = method.syntax.typeParameters.some(
      (one) => one.bounds.length > 0 || one.keywords.includes('new'),
    );
    if (isConstrained && (method.isOverride || method.syntax.explicitInterface)) {
      invalid(
        method.syntax.name.span,
        'this method inherits its constraints, and cannot repeat them',
      );
    }
  }
  const listed = interfacesListedBy(type);
  for (const [index, one] of listed.entries()) {
    const twin = listed.slice(0, index).find((other) => couldUnify(one, other));
    if (twin) invalid(type.span, `${quoted(one)} and ${quoted(twin)} could be the same interface`);
  }
  if (type.isInterface) return;
  for (const wanted of listed.flatMap(virtualMethodsOf)) checkImplementation(type, wanted);
  if (type.isAbstract) return;
  for (const wanted of classesAbove(type.site()).flatMap(virtualMethodsOf)) {
    const { method } = implementationIn(type.site(), wanted.method, wanted.site);
    if (method instanceof MethodSymbol && method.isAbstract) {
      invalid(
        type.span,
        `\`${type.name}\` does not implement the inherited abstract member ${nameOf(wanted)}`,
      );
    }
  }
}

function couldUnify(one: Type, other: Type): boolean {
  if (one.kind === 'variable') return one === other || !someSubterm(other, (part) => part === one);
  if (other.kind === 'variable') return couldUnify(other, one);
  return (
    one.head === other.head &&
    zip<Type, Type>(one.args, other.args).every(([a, b]) => couldUnify(a, b))
  );
}

function virtualMethodsOf(site: ObjectType): Sited[] {
  return (declarationOf(site)?.declaredMethods() ?? [])
    .filter(({ isVirtual }) => isVirtual)
    .map((method) => ({ method, site }));
}

function nameOf({ method, site }: Sited): string {
  return `\`${showType(site)}.${method.name.replace(/^([gs]et)_(.*)/, '$2.$1')}\``;
}

function checkOverride(method: MethodSymbol): void {
  const { name } = method.syntax;
  const original = overriddenBy(method);
  if (!original) {
    refuseMissingMember(ownersOf(method.owner.apply()), {
      ...name,
      text: name.text.replace(/^[gs]et_/, ''),
    });
    return invalid(name.span, `\`${name.text}\` has no suitable method to override`);
  }
  const theirs = original.method;
  if (!theirs.isVirtual || hasModifier(theirs.syntax, 'sealed')) {
    invalid(
      name.span,
      `cannot override ${nameOf(original)}: it is ${theirs.isVirtual ? 'sealed' : 'not virtual'}`,
    );
  }
  if (method.access !== theirs.access) {
    invalid(name.span, `an override of ${nameOf(original)} must be ${theirs.access} too`);
  }
  const [own, wanted] = resultsOf(ownSited(method), original);
  if (!sameType(own, wanted) && !(isReferenceType(own) && isSubtype(own, wanted))) {
    invalid(name.span, `an override of ${nameOf(original)} must return ${quoted(wanted)}`);
  }
}

function checkExplicit(method: MethodSymbol): void {
  const { span } = method.syntax.name;
  const named = method.explicitInterface() ?? method.owner.apply();
  if (!interfacesListedBy(method.owner).some((one) => sameType(one, named))) {
    invalid(span, `\`${method.owner.name}\` does not list the interface ${quoted(named)}`);
  }
  if (!explicitlyImplementedBy(method)) {
    invalid(span, `${quoted(named)} has no such member to implement`);
  }
}

function checkImplementation(type: TypeSymbol, wanted: Sited): void {
  const found = implementationFor(type, wanted);
  if (!found) {
    const superclass = type.superclass();
    const isInherited =
      superclass !== null && ancestryOf(superclass).some((one) => sameType(one, wanted.site));
    if (isInherited || !wanted.method.isAbstract) return;
    invalid(
      type.span,
      `\`${type.name}\` does not implement the interface member ${nameOf(wanted)}`,
    );
  }
  const { typeParameters } = found.method;
  const outline = (of: Sited, { constraints }: TypeParameter): string =>
    [
      ...constraints().keywords.filter((word) => word !== 'notnull'),
      ...constraints().bounds().map(viewOf(of, typeParameters)).map(showType),
    ]
      .sort()
      .join();
  if (
    zip(typeParameters, wanted.method.typeParameters).some(
      ([own, theirs]) => outline(found, own) !== outline(wanted, theirs),
    )
  ) {
    invalid(
      found.method.owner === type ? found.method.syntax.name.span : type.span,
      `the constraints must match those of ${nameOf(wanted)}`,
    );
  }
}
