/**
 * Constant fields, and the initialisation of classes.
 *
 * A class is initialised when it is first instantiated, or one of its static methods or fields that
 * is no constant is first used. Each such use calls `<ensure>`, which the first time round does the
 * same for the superclass, and then runs the static initialisers in `<clinit>`.
 */
import type { Body, Expression } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { isObjectLike } from '../../../core/subtyping';
import { BOOL, UNIT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { ancestorsOf } from '../../../classes/symbols';
import { sideTable } from '../../../side-table';
import { cached, lazy } from '../../../support';
import type { JavaClass } from '../symbols/class';
import type { JavaField } from '../symbols/members';
import type * as ast from '../syntax/ast';
import { checkInitialiser } from './arrays';
import { checkStaticInitialisers } from './body';
import { invoke, literal, primitive, staticField, when } from './build';
import { Context } from './context';
import { convertNumber } from './conversions';
import { isConstant, type Value } from './operand';
import { requireFolded } from './strings';

/** What a class has beyond what it declares. */
export interface Initialisation {
  readonly fields: readonly ObjectField[];
  readonly methods: readonly Method[];
  readonly ensure: Method | null;
}

const constants = sideTable<JavaField, Expression | null>();

function canBeConstant(cx: Pick<Context, 'library'>, type: Type): boolean {
  return !isObjectLike(type) || cx.library.isString(type);
}

/** The value of a final variable of this type, if it is a constant. */
export function constantValue(cx: Context, value: Value, type: Type): Expression | null {
  if (!canBeConstant(cx, type)) return null;
  requireFolded(value);
  if (!isConstant(value)) return null;
  return isObjectLike(type) ? value.core : convertNumber(value.core, type);
}

export function constantOf(
  field: JavaField,
  evaluating: readonly JavaField[] = [],
): Expression | null {
  const { initialiser, name } = field.syntax;
  if (!field.isFinal || !initialiser || evaluating.includes(field)) return null;
  return cached(constants, field, () => {
    if (!looksConstant(initialiser) || !canBeConstant(field.owner, field.type)) return null;
    const scope = field.owner.scope(field.isStatic ? 'static' : 'instance');
    const cx = new Context(scope, null, [...evaluating, field]);
    cx.initialiser = name.span;
    return constantValue(cx, checkInitialiser(cx, initialiser, field.type), field.type);
  });
}

function looksConstant(node: ast.Expression): boolean {
  switch (node.kind) {
    case 'literal':
    case 'name':
      return true;
    case 'select':
      return looksConstant(node.base);
    case 'parenthesised':
      return looksConstant(node.inner);
    case 'cast':
      return looksConstant(node.value);
    case 'unary':
      return looksConstant(node.operand);
    case 'binary':
      return [node.left, node.right].every(looksConstant);
    case 'conditional':
      return [node.condition, node.ifTrue, node.ifFalse].every(looksConstant);
    default:
      return false;
  }
}

/** No code, for a class with nothing to initialise. Nor while a constant is sought: none runs it. */
export function ensureInitialised(
  cx: Pick<Context, 'evaluating'>,
  owner: JavaClass,
  span: Span,
): Expression[] {
  const ensure = cx.evaluating.length === 0 && owner.initialisation().ensure;
  return ensure ? [invoke(ensure, [], span)] : [];
}

export function staticRoutine(
  owner: JavaClass,
  name: string,
  origin: Method['origin'],
  body: () => Expression,
): Method {
  const signature = { typeParameters: [], constraints: [], parameters: [], result: UNIT };
  return {
    name,
    span: owner.span,
    origin: owner.inPrelude ? 'prelude' : origin,
    isConstant: false,
    methodOf: null,
    owner,
    form: 'static',
    signature: () => signature,
    body: lazy((): Body => ({ parameters: [], value: body() })),
  };
}

export function initialisationOf(owner: JavaClass): Initialisation {
  const { span } = owner;
  const hasCode =
    owner.syntax.members.some((member) => member.kind === 'initialiser' && member.isStatic) ||
    owner
      .declaredFields()
      .some((one) => one.isStatic && one.syntax.initialiser && !constantOf(one));
  const own = hasCode
    ? [staticRoutine(owner, '<clinit>', 'program', () => checkStaticInitialisers(owner))]
    : [];
  const above = initialisedBefore(owner).flatMap((one) => one.initialisation().ensure ?? []);
  if (!hasCode && above.length === 0) return { fields: [], methods: [], ensure: null };

  const flag: ObjectField = { name: '<initialised>', owner, isStatic: true, type: BOOL };
  const ensure = staticRoutine(owner, '<ensure>', 'derived', () =>
    when(primitive('not', [staticField(flag, null, span)], BOOL, span), [
      staticField(flag, literal(1n, BOOL, span), span),
      ...[...above, ...own].map((method) => invoke(method, [], span, span)),
    ]),
  );
  return { fields: [flag], methods: [...own, ensure], ensure };
}

/** The superclass, and then the interfaces that have code of their own, each after its parents. */
function initialisedBefore(owner: JavaClass): JavaClass[] {
  const superclass = owner.superclass();
  if (owner.isInterface || !superclass) return [];
  const interfaces = owner.interfaces().flatMap((type) => ancestorsOf(type.class).toReversed());
  const withCode = interfaces.filter(
    (one) =>
      one.isInterface && one.declaredMethods().some((m) => !m.isAbstract && m.form !== 'static'),
  );
  return [superclass.class, ...withCode] as JavaClass[];
}
