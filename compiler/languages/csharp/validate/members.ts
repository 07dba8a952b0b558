/** What each member must be, apart from what it inherits. */
import { sameType, UNIT, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { zip } from '../../../support';
import { defaultArgument } from '../check/constants';
import { delegateOf, isCopyConstructor } from '../check/constructors';
import {
  ACCESS_LEVELS,
  accessOf,
  type FieldSymbol,
  type MemberSymbol,
  type MethodSymbol,
  type PropertySymbol,
} from '../symbols/members';
import { ownSited, viewOf } from '../symbols/overriding';
import { underNullable, type TypeSymbol } from '../symbols/type';
import { hasModifier, INDEXER } from '../syntax/ast';
import { operatorName, PAIRED_OPERATORS } from '../syntax/operator-names';
import { isInterface, isSubtype } from '../types/relations';
import { requireExposable } from './exposure';
import { checkTypeParameters, checkVariance } from './generics';
import { ACCESS, checkModifiers } from './modifiers';

export function checkMembers(type: TypeSymbol): void {
  if (type.form === 'enum') return type.members().forEach(checkUniqueness);
  for (const member of type.members()) {
    const { span } = member.syntax.name;
    if (member.name === type.name || type.ownParameters.some(({ name }) => name === member.name)) {
      invalid(span, `a member cannot be named \`${member.name}\` here`);
    }
    if (type.isStatic && !member.isStatic && member.kind !== 'type') {
      invalid(span, 'a static class has only static members');
    }
    if (hasModifier(member.syntax, 'protected') && (type.isValueType || type.isStatic)) {
      invalid(span, 'a struct or a static class cannot have a protected member');
    }
    if (member.kind === 'field') checkField(member);
    if (member.kind === 'property') checkProperty(member);
    if (member.kind === 'method') checkMethod(member);
    checkUniqueness(member);
  }
}

function clashes(one: MemberSymbol, other: MemberSymbol): boolean {
  if (one.kind === 'type' && other.kind === 'type') {
    return one.ownParameters.length === other.ownParameters.length;
  }
  const isExplicit = ({ syntax }: MemberSymbol): boolean =>
    'explicitInterface' in syntax && syntax.explicitInterface !== null;
  if (one.kind !== 'method' || other.kind !== 'method') {
    return one.name !== INDEXER && !isExplicit(one) && !isExplicit(other);
  }
  const view = viewOf(
    ownSited(other),
    other.typeParameters.map((own, index) => one.typeParameters[index] ?? own),
  );
  const areSame = (left: Type | null, right: Type | null): boolean =>
    left && right ? sameType(left, view(right)) : left === right;
  return (
    one.typeParameters.length === other.typeParameters.length &&
    one.parameters().length === other.parameters().length &&
    zip(one.parameters(), other.parameters()).every(
      ([a, b]) => (a.mode === 'value') === (b.mode === 'value') && areSame(a.type, b.type),
    ) &&
    areSame(one.explicitInterface(), other.explicitInterface()) &&
    (!/^op_(Im|Ex)plicit$/.test(one.name) || areSame(one.result(), other.result()))
  );
}

function checkUniqueness(member: MemberSymbol): void {
  const namesakes = member.owner?.membersNamed(member.name) ?? [];
  if (namesakes.slice(0, namesakes.indexOf(member)).some((other) => clashes(member, other))) {
    const name = member.name === '.ctor' ? 'this constructor' : `\`${member.name}\``;
    invalid(member.syntax.name.span, `\`${member.owner?.name}\` already defines ${name}`);
  }
}

function checkField(field: FieldSymbol): void {
  const { owner, syntax, isStatic } = field;
  const { span } = syntax.name;
  checkModifiers(syntax, `${ACCESS} new static readonly const volatile required`);
  requireExposable(field, field.type, span);
  if (isStatic) return;
  if (owner.isInterface) invalid(span, 'an interface cannot have an instance field');
  if (owner.isValueType && syntax.initialiser && owner.methodsNamed('.ctor').length === 0) {
    invalid(span, 'a struct with field initialisers must declare a constructor');
  }
  if (hasModifier(owner.syntax, 'readonly') && !field.isReadOnly && !field.name.startsWith('<')) {
    invalid(span, 'the fields of a read-only struct must be read-only');
  }
}

function checkProperty(property: PropertySymbol): void {
  const { owner, syntax } = property;
  const { span } = syntax.name;
  const accessors = [syntax.getter, syntax.setter].flatMap((one) => one ?? []);
  const rank = (one: typeof syntax | (typeof accessors)[number]): number =>
    ACCESS_LEVELS.indexOf(accessOf(one, owner));
  const restricted = accessors.filter((one) =>
    one.modifiers.some((word) => ACCESS.includes(word.text) && !syntax.modifiers.includes(word)),
  );
  const isAlone = accessors.length === 1 && !hasModifier(syntax, 'override');
  if (
    restricted.length > (isAlone ? 0 : 1) ||
    restricted.some((one) => rank(one) >= rank(syntax))
  ) {
    invalid(span, 'just one of two accessors may have a modifier, which must narrow its access');
  }
  if (property.name === INDEXER && property.isStatic) invalid(span, 'an indexer cannot be static');
  const isSettable = syntax.storage && syntax.setter && !syntax.isInitOnly && !property.isStatic;
  if (isSettable && hasModifier(owner.syntax, 'readonly')) {
    invalid(span, 'the properties of a read-only struct must be read-only');
  }
  requireExposable(property, property.type(), span);
}

function modifiersFor({ owner, syntax, name }: MethodSymbol): string {
  if (name === '.cctor') return 'static';
  if (syntax.role === 'constructor') return ACCESS;
  if (syntax.role === 'operator') return 'public static';
  if (syntax.explicitInterface) return owner.isValueType ? 'readonly' : '';
  const kinds = owner.isValueType
    ? 'override readonly'
    : owner.isInterface
      ? 'abstract virtual'
      : 'abstract virtual override sealed';
  return `${ACCESS} new static ${kinds}`;
}

function checkMethod(method: MethodSymbol): void {
  const { owner, syntax, isAbstract, isStatic } = method;
  const { span } = syntax.name;
  const has = (word: string): boolean => hasModifier(syntax, word);
  if (owner.isInterface && isStatic && (has('abstract') || has('virtual'))) {
    unsupported(span, 'a static abstract member');
  }
  if (owner.isInterface && syntax.explicitInterface) {
    unsupported(span, 'an explicit implementation in an interface');
  }
  checkModifiers(syntax, modifiersFor(method));
  if (owner.isInterface && method.name === '.ctor') {
    invalid(span, 'an interface cannot have a constructor');
  }
  if (isAbstract && syntax.body) invalid(span, 'an abstract member cannot have a body');
  if (!isAbstract && !syntax.body) invalid(span, 'this must have a body, since it is not abstract');
  if (has('abstract') && !owner.isAbstract) {
    invalid(span, `\`${owner.name}\` has an abstract member, but is not abstract`);
  }
  if (has('virtual') && owner.isFinal) {
    invalid(span, 'a sealed class cannot have a new virtual member');
  }
  if (has('sealed') && !method.isOverride) invalid(span, 'only an override can be sealed');
  if (method.isVirtual && method.access === 'private') {
    invalid(span, 'a virtual or abstract member cannot be private');
  }
  checkSignature(method);
  if (syntax.role === 'constructor') checkConstructor(method);
  if (syntax.role === 'operator') checkOperator(method);
  if (
    syntax.parameters[0]?.isExtended &&
    (!owner.isStatic || owner.owner || owner.parameters.length > 0)
  ) {
    invalid(
      span,
      'an extension method must be in a static class that is neither generic nor nested',
    );
  }
  for (const type of [method.result(), ...method.parameters().map((one) => one.type)]) {
    requireExposable(method, type, span);
  }
  if (!owner.isInterface || isStatic) return;
  checkVariance(method.result(), 'out', span);
  for (const { type, mode, name } of method.parameters()) {
    checkVariance(type, mode === 'value' ? 'in' : 'both', name.span);
  }
  for (const bound of method.typeParameters.flatMap((one) => one.constraints().bounds())) {
    checkVariance(bound, 'in', span);
  }
}

function checkSignature(method: MethodSymbol): void {
  checkTypeParameters(method.typeParameters, method, false);
  const parameters =
    method.syntax.role === 'accessor'
      ? method.parameters().filter(({ name }) => name.text !== 'value')
      : method.parameters();
  for (const [
    index,
    { name, type, mode, isParams, isExtended, fallback },
  ] of parameters.entries()) {
    const earlier = parameters.slice(0, index);
    if (
      earlier.some((one) => one.name.text === name.text) ||
      method.typeParameters.some((one) => one.name === name.text)
    ) {
      invalid(name.span, `the name \`${name.text}\` is already taken`);
    }
    if (isExtended && index > 0) {
      invalid(name.span, 'only the first parameter can be marked `this`');
    }
    if (isParams && (index < parameters.length - 1 || mode !== 'value' || fallback)) {
      invalid(name.span, 'a `params` parameter must come last, by value and without a default');
    }
    if (isParams && type.kind === 'object' && type.args.length === 1) {
      unsupported(name.span, 'a `params` collection');
    }
    if (isParams && type.kind !== 'objectArray') {
      invalid(name.span, 'a `params` parameter must be an array');
    }
    if (!fallback && !isParams && earlier.some((one) => one.fallback)) {
      invalid(name.span, 'optional parameters must come after all the required ones');
    }
    if (fallback && (mode === 'ref' || mode === 'out')) {
      invalid(name.span, `a \`${mode}\` parameter cannot have a default`);
    }
    if (fallback) defaultArgument(method, index, type, name.span);
  }
}

export function validateLocalFunction(method: MethodSymbol): void {
  checkModifiers(method.syntax, 'static');
  if (!method.syntax.body) invalid(method.syntax.name.span, 'a local function must have a body');
  if (method.syntax.parameters[0]?.isExtended) {
    invalid(method.syntax.name.span, 'a local function cannot be an extension method');
  }
  checkSignature(method);
}

function checkConstructor(method: MethodSymbol): void {
  const { owner, isStatic, syntax } = method;
  const { span } = syntax.name;
  if (isStatic && (syntax.parameters.length > 0 || syntax.delegation)) {
    invalid(span, 'a static constructor takes no parameters, and calls no other');
  }
  if (isStatic) return;
  if (owner.isValueType && syntax.parameters.length === 0 && !hasModifier(syntax, 'public')) {
    invalid(span, "a struct's constructor without parameters must be public");
  }
  const hasPrimary = owner.methodsNamed('.ctor').some((one) => one.syntax.isPrimary);
  if (
    hasPrimary &&
    !syntax.isPrimary &&
    !isCopyConstructor(method) &&
    syntax.delegation?.to !== 'this'
  ) {
    invalid(span, 'beside a primary constructor, any other must call `this(...)`');
  }
}

function checkOperator(method: MethodSymbol): void {
  const { owner, name, syntax } = method;
  const { span } = syntax.name;
  if (!method.isStatic || method.access !== 'public') {
    invalid(span, 'an operator must be public and static');
  }
  const isOwn = (type: Type): boolean => sameType(underNullable(type) ?? type, owner.apply());
  const [result, types] = [method.result(), method.parameters().map(({ type }) => type)];
  if (result === UNIT) invalid(span, 'an operator cannot return `void`');
  if (name === 'op_Implicit' || name === 'op_Explicit') {
    const [other, second] = [result, ...types].filter((type) => !isOwn(type));
    if (!other || second) {
      invalid(span, 'a conversion must be to or from its own type, and not both');
    }
    if (
      isInterface(other) ||
      (other.kind !== 'variable' &&
        (isSubtype(other, owner.apply()) || isSubtype(owner.apply(), other)))
    ) {
      invalid(span, 'a conversion cannot be to or from an interface, a base type or a derived one');
    }
  } else if (!types.some(isOwn)) {
    invalid(span, 'one parameter of an operator must have its own type');
  }
  for (const pair of PAIRED_OPERATORS) {
    const names = pair.map((operator) => operatorName(operator, 2) ?? '');
    const [count, other] = names.map((one) => owner.methodsNamed(one).length);
    if (names.includes(name) && count !== other) {
      invalid(span, `\`${pair.join('` and `')}\` must be declared together`);
    }
  }
}

export function checkConstructorChains(type: TypeSymbol): void {
  const constructors = type.methodsNamed('.ctor');
  for (const start of constructors) {
    let current = delegateOf(start);
    for (let steps = 0; current && steps < constructors.length; steps++) {
      if (current === start) invalid(start.syntax.name.span, 'this constructor calls itself');
      current = delegateOf(current);
    }
  }
}
