/** `new`, the initialisers of objects and collections, and `with`. */
import type { Expression } from '../../../core/expressions';
import type { ObjectType, Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { inaccessible, isAccessible, isVisible } from '../symbols/access';
import { known } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { methodsIn } from '../symbols/overriding';
import { resolveAnyType } from '../symbols/scope';
import { declarationOf, isDelegate, underNullable } from '../symbols/type';
import * as ast from '../syntax/ast';
import { CLONE } from '../syntax/records';
import { isCreatable } from '../types/constraints';
import { classesAbove, classOf, hasAncestor, isValueType } from '../types/relations';
import { checkInitialiser } from './arrays';
import { slotOf } from './assignments';
import { borrow, fromObject, invoke, sequence, sharing, temporary, zeroOf } from './build';
import { argumentsOf, callNamed, checkArguments, resolve } from './calls';
import type { Context } from './context';
import { convert } from './conversions';
import { asOperand, checkMeaning, checkOperand, checkValue } from './expressions';
import { asScope } from './markers';
import { select, targetOf } from './names';
import { some } from './nullable';
import {
  alone,
  positional,
  valueOf,
  variableAt,
  type Argument,
  type Operand,
  type Value,
} from './operand';
import { choose } from './overloads';

type Braces = ast.ExpressionOf<'braces'>;

/** Runs a constructor on `self`. One that `base` calls may be protected. */
export function constructorCall(
  cx: Context,
  site: ObjectType,
  self: Expression,
  args: readonly Argument[],
  span: Span,
  through?: Type,
): Expression {
  const owner = present(declarationOf(site), 'declaration');
  const all = methodsIn(site, '.ctor').filter(({ method }) => isVisible(cx.scope, method));
  const candidates = all.filter(({ method }) => isAccessible(cx.scope, method, through));
  const request = { name: { text: owner.name, span }, typeArgs: [], args };
  const barred =
    candidates.length < all.length &&
    !('method' in choose(candidates, request)) &&
    choose(all, request);
  if (barred && 'method' in barred) inaccessible(barred.method, span);
  const chosen = resolve(cx, candidates, request, [owner], { text: '.ctor', span });
  return invoke(chosen.method, site, [], [self, ...argumentsOf(chosen, span)], span);
}

export function hasDefaultConstructor(site: ObjectType): boolean {
  return methodsIn(site, '.ctor').some(({ method }) => method.syntax.parameters.length === 0);
}

export function construct(
  cx: Context,
  type: Type,
  args: readonly Argument[],
  span: Span,
): Expression {
  if (type.kind === 'variable') {
    if (args.length > 0) invalid(span, `\`new ${type.name}()\` cannot take arguments`);
    if (!isCreatable(type)) {
      invalid(span, `cannot create a ${quoted(type)}: it lacks the \`new()\` constraint`);
    }
    const struct = cx.scope.namespace.unit
      ?.types()
      .find((one) => one.isValueType && hasDefaultConstructor(one.site()));
    if (struct) {
      unsupported(
        span,
        `\`new ${type.name}()\`, where a struct has a constructor without parameters,`,
      );
    }
    return { kind: 'create', type, span };
  }
  if (isDelegate(type)) {
    if (args.length !== 1) invalid(span, 'a new delegate takes one method');
    return convert(at(args, 0).operand, type);
  }
  const site = present(classOf(type), 'class');
  if (isValueType(type)) {
    if (args.length === 0 && !hasDefaultConstructor(site)) return zeroOf(type, span);
    return temporary(zeroOf(type, span), (place) =>
      sequence([constructorCall(cx, site, borrow(place), args, span)], place),
    );
  }
  const symbol = declarationOf(type);
  if (!symbol || symbol.isAbstract || symbol.isStatic) {
    invalid(span, `cannot create an instance of ${quoted(type)}, which is abstract or static`);
  }
  return sharing('object', { kind: 'new', type, span }, (object) =>
    sequence([constructorCall(cx, site, object, args, span, type)], object),
  );
}

export function checkNew(cx: Context, node: ast.ExpressionOf<'new'>): Operand {
  const { initialiser, span } = node;
  const written = node.type && resolveAnyType(cx.scope, node.type);
  const args = checkArguments(cx, node.args);
  const make = (type: Type): Expression => {
    const made = construct(cx, type, args, span);
    requireMembers(type, initialiser, span);
    return { ...(initialiser ? initialised(cx, made, initialiser) : made), span };
  };
  if (written) return valueOf(make(written));
  const convertTo = (type: Type) => (): Expression => {
    const inner = underNullable(type);
    return inner ? some(make(inner), type) : make(type);
  };
  return { kind: 'untyped', what: '`new()`', span, convert: convertTo };
}

function requireMembers(type: Type, initialiser: Braces | null, span: Span): void {
  const site = classOf(type);
  const given = (initialiser?.items ?? []).map((item) =>
    item.kind === 'assign' && item.target.kind === 'name' ? item.target.name.text : null,
  );
  const missing = (site ? classesAbove(site) : [])
    .flatMap((one) => declarationOf(one)?.syntax.members ?? [])
    .find((member) => ast.hasModifier(member, 'required') && !given.includes(member.name.text));
  if (missing) invalid(span, `the required member \`${missing.name.text}\` must be set`);
}

function initialised(cx: Context, made: Expression, initialiser: Braces): Expression {
  return asScope(
    temporary(made, (place) => sequence(initialise(cx, variableAt(place), initialiser), place)),
  );
}

function initialise(cx: Context, object: Value, { items }: Braces): Expression[] {
  const isAssignment = (item: ast.Expression): item is ast.ExpressionOf<'assign'> =>
    item.kind === 'assign' && !item.operator;
  if (!items.some(isAssignment)) return items.map((item) => addition(cx, object, item));
  const names = new Set<string>();
  return items.flatMap((item) => {
    if (!isAssignment(item)) {
      return invalid(item.span, 'an object initialiser holds only assignments');
    }
    const { target, value, span } = item;
    const isIndex = target.kind === 'index' && target.base.kind === 'receiver';
    if (target.kind !== 'name' && !isIndex) return invalid(span, 'this does not name a member');
    if (target.kind === 'name' && names.size === names.add(target.name.text).size) {
      invalid(span, `\`${target.name.text}\` is initialised twice`);
    }
    const meaning =
      target.kind === 'name'
        ? select(cx, targetOf(object), target.name, target.span, false)
        : checkMeaning({ ...cx, receiver: object }, target);
    if (value.kind === 'braces') return initialise(cx, alone(asOperand(cx, meaning, span)), value);
    const slot = slotOf(cx, meaning, target.span, null, true);
    return slot.set(checkInitialiser(cx, value, slot.type));
  });
}

function addition(cx: Context, collection: Value, item: ast.Expression): Expression {
  const { type } = collection.core;
  if (!hasAncestor(type, known('IEnumerable'))) {
    invalid(
      item.span,
      `${quoted(type)} takes no collection initialiser: it is not an \`IEnumerable\``,
    );
  }
  const parts = item.kind === 'braces' ? item.items : [item];
  return callNamed(
    cx,
    collection,
    'Add',
    parts.map((part) => positional(checkOperand(cx, part))),
    item.span,
  );
}

export function checkWith(cx: Context, node: ast.ExpressionOf<'with'>): Expression {
  const subject = checkValue(cx, node.subject);
  const { type, span } = subject.core;
  if (isValueType(type)) return initialised(cx, subject.core, node.changes);
  if (!declarationOf(type)?.syntax.isRecord) {
    invalid(span, `${quoted(type)} is neither a record nor a struct`);
  }
  return initialised(
    cx,
    fromObject(callNamed(cx, subject, CLONE, [], span), type, span),
    node.changes,
  );
}
