/** Checks a program's declarations, and then its bodies. */
import { fieldTypes, sameType, substitute, substitution, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { LIMITS } from '../../../limits';
import { at, zip } from '../../../support';
import { constantOf } from '../check/constants';
import { contextIn } from '../check/context';
import { enclosing } from '../symbols/access';
import { quoted } from '../symbols/naming';
import { CHAR } from '../symbols/primitives';
import { declarationOf, isKnown, type TypeSymbol } from '../symbols/type';
import type { Unit } from '../symbols/unit';
import { unmetConstraint } from '../types/constraints';
import { isInterface } from '../types/relations';
import { requireExposable } from './exposure';
import { checkTypeParameters, checkVariance } from './generics';
import { checkInheritance } from './inheritance';
import { checkConstructorChains, checkMembers } from './members';
import { ACCESS, checkModifiers } from './modifiers';

const MODIFIERS = {
  class: 'abstract sealed static',
  struct: 'readonly',
  interface: '',
  enum: '',
  delegate: '',
} as const;

/** The library's classes whose members are all there, so that a program may extend them. */
const EXTENSIBLE =
  /^(Object|\w*Exception|(Equality)?Comparer|List|Dictionary|HashSet|Stack|Queue|LinkedList)$/;

export function validate(unit: Unit): void {
  const types = unit.types();
  for (const scope of unit.scopes) scope.imports();
  for (const pass of [checkHeading, checkLayout, checkMembers, checkInheritance]) {
    types.forEach(pass);
  }
  checkWrittenTypes(unit);
  for (const type of types) {
    for (const field of type.declaredFields()) {
      if (field.isConstant) constantOf(contextIn(type), field, type.span);
    }
    for (const method of type.declaredMethods()) method.body();
    checkConstructorChains(type);
  }
  checkWrittenTypes(unit);
}

function checkWrittenTypes({ written }: Unit): void {
  for (const { type, span } of written.splice(0)) {
    const symbol = declarationOf(type);
    if (!symbol || type.kind === 'variable') continue;
    const bindings = substitution(symbol.parameters, type.args);
    const unmet = unmetConstraint(symbol.parameters, type.args, (bound) =>
      substitute(bound, bindings),
    );
    if (unmet) invalid(span, unmet);
  }
}

function checkHeading(type: TypeSymbol): void {
  const { syntax, form, owner } = type;
  checkModifiers(syntax, `${owner ? `${ACCESS} new` : 'public internal'} ${MODIFIERS[form]}`);
  checkTypeParameters(type.ownParameters, type, type.isInterface);
  const bases = zip(type.bases(), syntax.bases);
  for (const [index, [base, { span }]] of bases.entries()) {
    if (bases.slice(0, index).some(([other]) => sameType(other, base))) {
      invalid(span, `${quoted(base)} is listed twice`);
    }
    if (type.isStatic) invalid(span, 'a static class cannot have a base');
    const problem = form === 'enum' ? enumBaseProblem(base, index) : baseProblem(type, base, index);
    if (problem) invalid(span, problem);
    const symbol = declarationOf(base);
    if (symbol?.inPrelude && symbol.form === 'class' && !EXTENSIBLE.test(symbol.name)) {
      unsupported(span, `extending ${quoted(base)}`);
    }
    if (type.isInterface || !isInterface(base)) requireExposable(type, base, span);
    if (type.isInterface) checkVariance(base, 'out', span);
  }
}

function enumBaseProblem(base: Type, index: number): string | null {
  return index > 0 || base.kind !== 'int' || base === CHAR
    ? 'an enum is based on one integer type'
    : null;
}

function baseProblem(type: TypeSymbol, base: Type, index: number): string | null {
  if (isInterface(base)) return null;
  if (type.form !== 'class') return `${quoted(base)} is not an interface`;
  if (index > 0) return 'a class has one base class, which must come before its interfaces';
  const symbol = declarationOf(base);
  const isSpecial = ['Array', 'Enum', 'ValueType'].some((name) => isKnown(base, name));
  if (symbol?.form !== 'class' || symbol.isFinal || isSpecial) {
    return `cannot derive from ${quoted(base)}`;
  }
  if (enclosing(symbol).includes(type)) return `\`${type.name}\` depends on itself as a base`;
  const isMixed = symbol.syntax.isRecord !== type.syntax.isRecord && !isKnown(base, 'Object');
  return isMixed
    ? 'only a record can derive from a record, and it can derive from nothing else'
    : null;
}

function checkLayout(struct: TypeSymbol): void {
  const holdsIt = (type: Type, depth: number): boolean =>
    type.kind === 'data' &&
    depth < LIMITS.nesting &&
    (declarationOf(type) === struct ||
      fieldTypes(type, 0).some((field) => holdsIt(field, depth + 1)));
  // A static field of type `S<S<T>>` would need ever larger instantiations laid out.
  const growsIt = (type: Type): boolean =>
    type.kind === 'data' &&
    declarationOf(type) === struct &&
    type.args.some((arg) => holdsIt(arg, 0));
  const fields = struct.form === 'struct' ? struct.declaredFields() : [];
  const index = fields.findIndex(({ type, isStatic }) =>
    isStatic ? growsIt(type) : holdsIt(type, 0),
  );
  if (index >= 0) {
    invalid(
      at(fields, index).syntax.name.span,
      `this makes the struct \`${struct.name}\` contain itself`,
    );
  }
}
