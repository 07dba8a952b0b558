/** What a name, or a member selected from something, means. */
import { seenFrom } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { enclosing } from '../symbols/access';
import type { FieldSymbol } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { ownSited, type Sited } from '../symbols/overriding';
import { findName, missingName, resolveType, selectName, type Named } from '../symbols/scope';
import { declarationOf } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { fieldNameIn } from '../types/tuples';
import { after, dereference, fieldOf, lengthOf, member, read, toObject, upcast } from './build';
import { constantOf } from './constants';
import { isInitialising, requireCapturable, selfOf, type Context } from './context';
import { asOperand, checkMeaning } from './expressions';
import { ensureInitialised } from './initialisation';
import {
  explainAbsence,
  extensionsNamed,
  lookUp,
  methodsAmong,
  refuseMissingExtension,
  type Found,
  type Query,
} from './lookup';
import { alone, valueOf, variableAt, type Operand, type Value } from './operand';
import type { PropertyAccess } from './properties';

/** What a member is selected from. */
export interface Target {
  readonly type: Type;
  /** The object, if there is one, or else the reason why there is none. */
  readonly object: (() => Value) | null;
  /** Whether a static member will do. */
  readonly allowsStatic: boolean;
  readonly isBase?: boolean;
}

export interface MethodGroup {
  readonly kind: 'methods';
  readonly name: ast.Name;
  readonly typeArgs: readonly Type[];
  readonly methods: readonly Sited[];
  readonly target: Target;
  readonly span: Span;
}

export type Meaning = Operand | Named | MethodGroup | PropertyAccess;

export function targetOf(value: Value): Target {
  return { type: value.core.type, object: () => value, allowsStatic: false };
}

export function baseTarget(cx: Context, span: Span): Target {
  const type = present(cx.owner.superclass(), 'superclass');
  const self = toObject(selfOf(cx, span, '`base`').core, type);
  return { ...targetOf(valueOf(upcast(self, type))), isBase: true };
}

export function checkName(cx: Context, node: ast.ExpressionOf<'name'>, isCalled: boolean): Meaning {
  const { name, span } = node;
  const typeArgs = node.typeArgs.map((arg) => resolveType(cx.scope, arg));
  const local = checkLocal(cx, name, typeArgs, span);
  if (local) return local;
  const query = { name, arity: typeArgs.length, isCalled };
  const object = (): Value => selfOf(cx, span, `the non-static member \`${name.text}\``);
  const imported = cx.scope.namespace.outwards().flatMap((one) => one.imports().types);
  const targets = [...enclosing(cx.owner).map((one) => one.apply()), ...imported].map(
    (type, index): Target => ({ type, object: index === 0 ? object : null, allowsStatic: true }),
  );
  const isVariable = cx.scope.variables.some((one) => one.name === name.text);
  for (const target of isVariable ? [] : targets) {
    const found = lookUp(cx.scope, target.type, query);
    if (found.length > 0) return meaningOf(cx, found, target, name, typeArgs, span);
    const [captured] = target.object ? cx.owner.membersNamed(`<${name.text}>P`) : [];
    if (captured?.kind === 'field') {
      return fieldAccess(cx, { member: captured, site: cx.owner.site() }, target, span);
    }
  }
  const named = findName(cx.scope, name, typeArgs);
  if (named) return named;
  for (const { type } of targets) explainAbsence(cx.scope, type, query);
  return missingName(cx.scope, name, typeArgs.length);
}

function checkLocal(
  cx: Context,
  name: ast.Name,
  typeArgs: readonly Type[],
  span: Span,
): Meaning | null {
  const found = cx.block.find(name.text);
  if (!found) return null;
  const { binding, routine } = found;
  if (binding.kind === 'function') {
    const target = { type: cx.owner.apply(), object: null, allowsStatic: true };
    return { kind: 'methods', name, typeArgs, methods: [ownSited(binding.method)], target, span };
  }
  if (typeArgs.length > 0) return null;
  if (binding.kind === 'pending') {
    invalid(span, `cannot use \`${name.text}\` before it is declared`);
  }
  if (binding.kind === 'constant') return valueOf({ ...binding.value, span });
  const { local, readOnlyAs } = binding;
  requireCapturable(cx, routine, local, span);
  const place = read(local, span);
  return variableAt(local.type.kind === 'reference' ? dereference(place) : place, readOnlyAs);
}

/** In `Color Color`, the name stands for the member or for the type, whichever the next one needs. */
function checkTarget(cx: Context, base: ast.Expression): Target | Named {
  if (base.kind === 'base') return baseTarget(cx, base.span);
  const named = base.kind === 'name' && base.typeArgs.length === 0 && typeOfNamesake(cx, base.name);
  const object = (): Value => alone(asOperand(cx, checkMeaning(cx, base), base.span));
  if (named) return { type: named, object, allowsStatic: true };
  const meaning = checkMeaning(cx, base);
  if (meaning.kind === 'namespace') return meaning;
  if (meaning.kind !== 'type') return targetOf(alone(asOperand(cx, meaning, base.span)));
  if (meaning.type.kind === 'variable') {
    invalid(base.span, `cannot look up a member in the type parameter ${quoted(meaning.type)}`);
  }
  return { type: meaning.type, object: null, allowsStatic: true };
}

function typeOfNamesake(cx: Context, name: ast.Name): Type | null {
  if (cx.block.find(name.text)) return null;
  const types = enclosing(cx.owner)
    .flatMap((owner) => lookUp(cx.scope, owner.apply(), { name, arity: 0, isCalled: false }))
    .flatMap(({ member }) =>
      member.kind === 'field' ? member.type : member.kind === 'property' ? member.type() : [],
    );
  const symbol = types[0] && declarationOf(types[0]);
  return symbol?.name === name.text && symbol.parameters.length === 0 ? symbol.apply() : null;
}

export function checkSelect(
  cx: Context,
  node: ast.ExpressionOf<'select'>,
  isCalled: boolean,
): Meaning {
  const target = checkTarget(cx, node.base);
  const typeArgs = node.typeArgs.map((arg) => resolveType(cx.scope, arg));
  if ('kind' in target) return selectName(cx.scope, target, node.name, typeArgs);
  return select(cx, target, node.name, node.span, isCalled, typeArgs);
}

export function select(
  cx: Context,
  target: Target,
  written: ast.Name,
  span: Span,
  isCalled: boolean,
  typeArgs: readonly Type[] = [],
): Meaning {
  const { type, object } = target;
  const name = { ...written, text: fieldNameIn(type, written.text) };
  if (type.kind === 'objectArray' && name.text === 'Length' && object) {
    return valueOf(Object.assign(lengthOf(object().core, span), { at: span }));
  }
  const through = target.isBase ? undefined : type;
  const query: Query = { name, arity: typeArgs.length, isCalled, through };
  const found = lookUp(cx.scope, type, query);
  if (found.length > 0 || (object && extensionsNamed(cx.scope, name.text).length > 0)) {
    return meaningOf(cx, found, target, name, typeArgs, span);
  }
  if (object && isCalled) refuseMissingExtension(cx.scope, type, name);
  explainAbsence(cx.scope, type, query);
  return invalid(name.span, `${quoted(type)} does not contain a definition for \`${name.text}\``);
}

function meaningOf(
  cx: Context,
  found: readonly Found[],
  target: Target,
  name: ast.Name,
  typeArgs: readonly Type[],
  span: Span,
): Meaning {
  const [first] = found;
  if (!first || first.member.kind === 'method') {
    return { kind: 'methods', name, typeArgs, methods: methodsAmong(found), target, span };
  }
  const { member, site } = first;
  if (member.kind === 'field') return fieldAccess(cx, { member, site }, target, span);
  if (member.kind === 'type') {
    if (!target.allowsStatic) invalid(name.span, 'a type cannot be reached through an expression');
    return selectName(cx.scope, { kind: 'type', type: site }, name, typeArgs);
  }
  const receiver = receiverFor(member, target, name.span);
  return { kind: 'property', property: member, site, target, receiver, args: null, span };
}

export function receiverFor(
  { name, isStatic }: { readonly name: string; readonly isStatic: boolean },
  { object, allowsStatic }: Target,
  span: Span,
): Value | null {
  if (isStatic && !allowsStatic) {
    invalid(span, `\`${name}\` is static, and must be reached through its type`);
  }
  if (isStatic) return null;
  return object
    ? object()
    : invalid(span, `an object is required for the non-static member \`${name}\``);
}

export function fieldAccess(
  cx: Context,
  { member: field, site }: Found<FieldSymbol>,
  target: Target,
  span: Span,
): Value {
  const receiver = receiverFor(field, target, span);
  if (field.isConstant) return valueOf(constantOf(cx, field, span));
  const isOwn = field.owner === cx.owner && (!receiver || isSelf(cx, receiver));
  const isFrozen = field.isReadOnly && !(isOwn && isInitialising(cx, field.isStatic));
  const readOnlyAs = isFrozen ? 'a read-only field' : undefined;
  if (!receiver) {
    const place = member(null, field, site, span);
    return variableAt(after(ensureInitialised(cx, field.owner, site, span), place), readOnlyAs);
  }
  if (!field.owner.isValueType) {
    return variableAt(member(toObject(receiver.core, site), field, site, span), readOnlyAs);
  }
  const place = fieldOf(receiver.core, field.owner.instanceFields().indexOf(field), span);
  const core = { ...place, type: seenFrom(site, field.type) };
  return { ...receiver, core, effect: undefined, readOnlyAs: readOnlyAs ?? receiver.readOnlyAs };
}

export function isSelf({ self }: Context, { core }: Value): boolean {
  const object = core.kind === 'dereference' ? core.pointer : core;
  return object.kind === 'local' && object.local === self;
}
