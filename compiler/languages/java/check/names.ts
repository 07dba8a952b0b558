/** What names and selections stand for: variables, classes or packages. */
import type { Context as Use } from '../../../api-erasure';
import { fieldsOf, fieldTypeIn, siteOf } from '../../../classes/members';
import { classesOf } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import type { ObjectClass } from '../../../core/objects';
import { boundOf, erasureOf, isObjectLike, ownType, rawType } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { present } from '../../../support';
import { isVisible, refuseLeftOut, requireAccess } from '../symbols/access';
import { JavaClass } from '../symbols/class';
import type { JavaField } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { INT } from '../symbols/primitives';
import { findType } from '../symbols/scope';
import { cannotFind, joinPath } from '../symbols/unit';
import type * as ast from '../syntax/ast';
import { after, assign, element, lengthOf, read, sequence, sharing, UNPLACED } from './build';
import type { Context, Variable } from './context';
import { cast, use, useAs } from './conversions';
import { checkOperand, checkValue } from './expressions';
import { constantOf, ensureInitialised } from './initialisation';
import { valueOf, type Value } from './operand';

/** A variable, a field or an array element. */
export interface Location {
  readonly kind: 'location';
  /** As seen from here, and not captured. */
  readonly type: Type;
  /** The type that is declared for it, whose erasure a stored value needs. */
  readonly declared: Type;
  readonly use: Use;
  /** What is evaluated to find it: an object, or an array and an index. */
  readonly operands: readonly Expression[];
  /** Why it cannot be assigned here, if it cannot. */
  readonly readOnly: string | null;
  /** Whether reading it here would look ahead to a field that is declared later. */
  readonly isAhead?: boolean;
  load(operands: readonly Expression[]): Expression;
  /** The result has no use but its effect, unless `yields` is set. */
  store(operands: readonly Expression[], value: Expression, yields: boolean): Expression;
}

export type Meaning =
  | Value
  | Location
  | { readonly kind: 'class'; readonly class: JavaClass; readonly path: readonly ast.Name[] }
  | { readonly kind: 'package'; readonly path: readonly ast.Name[] };

export function meaningOf(cx: Context, node: ast.Expression): Meaning {
  switch (node.kind) {
    case 'name':
      return meaningOfName(cx, node);
    case 'select':
      return meaningOfSelection(cx, node);
    case 'index':
      return elementLocation(cx, node);
    case 'super':
      return superValue(cx, node);
    default:
      return checkValue(cx, node);
  }
}

export function valueOfMeaning(cx: Context, meaning: Meaning, node: ast.Expression): Value {
  if (meaning.kind === 'value') return meaning;
  if (meaning.kind !== 'location') {
    return cannotFind(
      'variable',
      meaning.path.slice(0, meaning.kind === 'package' ? 1 : undefined),
    );
  }
  if (meaning.isAhead) invalid(node.span, 'illegal forward reference');
  return valueOf(meaning.load(meaning.operands), node, cx.relations.capture(meaning.type));
}

/** A value from which a member of `owner` is selected. */
export function useAsReceiver(cx: Context, value: Value, owner: ObjectClass): Expression {
  const receiver = use(cx, value, value.type, 'receiver');
  return boundOf(value.type).kind === 'intersection'
    ? cast(receiver, rawType(owner), 'later-bound')
    : receiver;
}

export function requireDereferenceable({ type, span }: Value): void {
  if (!isObjectLike(type) || type.kind === 'null') {
    invalid(span, `${quoted(type)} cannot be dereferenced`);
  }
}

function superValue(cx: Context, node: ast.ExpressionOf<'super'>): Value {
  const self = cx.receiver(node.span, 'variable `super`');
  const named = node.qualifier && meaningOf(cx, node.qualifier);
  const isOwn = !named || (named.kind === 'class' && named.class === cx.owner);
  const type = isOwn
    ? !cx.owner.isInterface && cx.owner.superclass()
    : cx.owner.interfaces().find((one) => named.kind === 'class' && one.class === named.class);
  return valueOf(self, node, type || invalid(node.span, 'this is not a direct supertype'));
}

function meaningOfName(cx: Context, node: ast.ExpressionOf<'name'>): Meaning {
  const { name } = node;
  const variable = cx.variable(name.text);
  if (variable) return variableLocation(variable, node);

  for (let owner: JavaClass | null = cx.owner; owner; owner = owner.outer) {
    const field = findField(cx, ownType(owner), name);
    if (!field) continue;
    const isHidden = field.access === 'private' && field.owner !== owner;
    if (isHidden && owner.outer && findField(cx, ownType(owner.outer), name)) continue;
    requireInherited(cx, field, ownType(owner), name);
    const object = field.isStatic
      ? null
      : cx.receiver(name.span, `variable \`${name.text}\``, owner);
    return fieldLocation(cx, field, ownType(owner), object, node);
  }
  for (const isOnDemand of [false, true]) {
    for (const source of cx.owner.unit.staticSources(name.text, isOnDemand)) {
      const field = findField(cx, rawType(source), name);
      if (field?.isStatic) return fieldLocation(cx, field, rawType(source), null, node);
    }
  }
  const found = findType(cx.scope, name);
  if (!found) return { kind: 'package', path: [name] };
  if (found instanceof JavaClass) return { kind: 'class', class: found, path: [name] };
  return invalid(
    name.span,
    `cannot use the type variable \`${name.text}\` as a value, or select from it`,
  );
}

function meaningOfSelection(cx: Context, node: ast.ExpressionOf<'select'>): Meaning {
  const { name } = node;
  const base = meaningOf(cx, node.base);
  if (base.kind === 'package') {
    const path = [...base.path, name];
    const found = cx.owner.unit.findInPackage(joinPath(base.path), name);
    return found ? { kind: 'class', class: found, path } : { kind: 'package', path };
  }
  if (base.kind === 'class') {
    const site = rawType(base.class);
    const field = findField(cx, site, name);
    if (!field) {
      const nested = base.class.memberClass(name) ?? cannotFind('variable', [name]);
      requireAccess(cx.owner, { access: nested.access, owner: base.class }, name);
      return { kind: 'class', class: nested, path: [...base.path, name] };
    }
    requireInherited(cx, field, site, name);
    if (field.isStatic) return fieldLocation(cx, field, site, null, node);
    invalid(
      name.span,
      `non-static variable \`${name.text}\` cannot be referenced from a static context`,
    );
  }

  const value = valueOfMeaning(cx, base, node.base);
  requireDereferenceable(value);
  if (boundOf(value.type).kind === 'objectArray' && name.text === 'length') {
    return valueOf(lengthOf(use(cx, value, value.type, 'receiver'), node.span), node);
  }
  const site = siteOf(cx.relations, value.type);
  const field = findField(cx, site, name) ?? cannotFind('variable', [name]);
  requireInherited(cx, field, value.type, name);
  return fieldLocation(cx, field, site, useAsReceiver(cx, value, field.owner), node);
}

function findField(cx: Context, site: Type, name: ast.Name): JavaField | null {
  const [field, other] = fieldsOf(site, name.text).filter((one) => isVisible(cx.owner, one));
  if (other) invalid(name.span, `reference to \`${name.text}\` is ambiguous`);
  if (field) return field as JavaField;
  if (!cx.owner.inPrelude) refuseLeftOut(classesOf(site), name, ({ kind }) => kind === 'field');
  return null;
}

/** A private member belongs to its own class alone, not to a subclass or a type variable. */
export function isMemberOf(
  { access, owner }: Pick<JavaField, 'access'> & { owner: ObjectClass },
  site: Type,
): boolean {
  if (access !== 'private' || owner.inPrelude) return true;
  const type = site.kind === 'variable' && 'wildcard' in site ? boundOf(site) : site;
  return type.kind === 'object' && type.class === owner;
}

function requireInherited(cx: Context, field: JavaField, site: Type, name: ast.Name): void {
  requireAccess(cx.owner, field, name);
  if (!isMemberOf(field, site)) {
    invalid(name.span, `\`${name.text}\` has private access in \`${field.owner.name}\``);
  }
}

function variableLocation(variable: Variable, { span }: ast.Expression): Location {
  const { local, constant, isAssignable } = variable;
  return {
    kind: 'location',
    type: local.type,
    declared: local.type,
    use: 'variable',
    operands: [],
    readOnly: isAssignable ? null : `cannot assign a value to final variable \`${local.name}\``,
    load: () => (constant ? { ...constant, span } : read(local, span)),
    store: (_, value, yields) =>
      yields
        ? sequence([assign(local, value, span)], read(local, span))
        : assign(local, value, span),
  };
}

function fieldLocation(
  cx: Context,
  field: JavaField,
  site: Type,
  object: Expression | null,
  node: ast.ExpressionOf<'name' | 'select'>,
): Location {
  const { span } = node;
  const type = fieldTypeIn(site, field);
  const isSimple = node.kind === 'name';
  const isOwn = field.owner === cx.owner && field.isStatic === (cx.self === null);
  const isInitialising = isOwn && (cx.initialiser !== null || cx.method?.isConstructor === true);
  const isBlank =
    !field.syntax.initialiser && (isSimple || (node.base.kind === 'this' && !field.isStatic));

  function access([given]: readonly Expression[], value: Expression | null): Expression {
    const member = (object: Expression | null, stored: Expression | null): Expression => ({
      kind: 'member',
      field,
      object,
      value: stored,
      at: UNPLACED,
      name: node.name.span,
      type,
      span,
    });
    if (!field.isStatic) return member(present(given, 'object'), value);
    const before = given ? [given] : [];
    const ensure = field.owner === cx.owner ? [] : ensureInitialised(cx, field.owner, span);
    if (!value || ensure.length === 0) {
      return after([...before, ...ensure], member(null, value));
    }
    const store = (copy: Expression): Expression => sequence(ensure, member(null, copy));
    return after(before, sharing('value', value, store, field.type));
  }

  return {
    kind: 'location',
    type,
    declared: field.type,
    use: 'field',
    operands: object ? [object] : [],
    readOnly:
      field.isFinal && !(isInitialising && isBlank)
        ? `cannot assign a value to final variable \`${field.name}\``
        : null,
    isAhead:
      isSimple &&
      isOwn &&
      cx.initialiser !== null &&
      field.syntax.name.span.start >= cx.initialiser.start,
    load(operands): Expression {
      const constant = constantOf(field, cx.evaluating);
      if (!constant) return access(operands, null);
      if (isSimple) return { ...constant, span };
      return after(field.isStatic ? operands : [access(operands, null)], { ...constant, span });
    },
    store: access,
  };
}

function elementLocation(cx: Context, node: ast.ExpressionOf<'index'>): Location {
  const array = checkValue(cx, node.array);
  const arrayType = boundOf(array.type);
  if (arrayType.kind !== 'objectArray') {
    return invalid(node.array.span, `array required, but ${quoted(array.type)} found`);
  }
  const [type] = arrayType.args;
  const access = ([base, index]: readonly Expression[], value: Expression | null): Expression => ({
    ...element(present(base, 'array'), present(index, 'index'), value, node.span),
    type,
  });
  return {
    kind: 'location',
    type,
    declared: erasureOf(type),
    use: 'element',
    operands: [
      use(cx, array, arrayType, 'subject'),
      useAs(cx, checkOperand(cx, node.index), INT, 'operand'),
    ],
    readOnly: null,
    load: (operands) => access(operands, null),
    store: access,
  };
}
