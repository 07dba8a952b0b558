/** Checks the bodies of methods, constructors and initialisers, and writes their Core. */
import { checkAssignments } from '../../../classes/assignment';
import type { Body, Expression, Local, Primitive } from '../../../core/expressions';
import { UNIT } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present, zip } from '../../../support';
import { placeOnLines } from '../flow/lines';
import type { JavaClass } from '../symbols/class';
import type { JavaField, JavaMethod } from '../symbols/members';
import type * as ast from '../syntax/ast';
import { checkInitialiser } from './arrays';
import { block, nothing, read, sequence, unreachable, UNPLACED } from './build';
import { checkDelegation } from './constructors';
import { Context } from './context';
import { use } from './conversions';
import { constantOf, ensureInitialised } from './initialisation';
import { checkStatement, declareVariable } from './statements';

export function checkBody(method: JavaMethod): Body {
  const { span, syntax, owner } = method;
  const cx = new Context(method.scope, method);
  const { parameters: types, result } = method.header();
  const initialisers = method.isConstructor && !isDelegating(syntax) ? checkInitialisers(cx) : [];
  const own = zip(syntax.parameters, types).map(
    ([one, type]) => declareVariable(cx, one, type, true).local,
  );
  const parameters = cx.self ? [cx.self, ...own] : own;
  if (!syntax.body) return { parameters, value: intrinsic(method, parameters) };

  const { delegation, block: code } = syntax.body();
  const opening =
    method.form === 'static'
      ? ensureInitialised(cx, owner, span).map((call) => cx.mark(call, span))
      : [];
  if (method.isConstructor && owner.superclass()) {
    const call = delegation ?? implicitSuper(method.nameSpan);
    opening.push(cx.mark(checkDelegation(cx, call), call.span));
  }
  const { core, completes } = checkStatement(cx, code);
  const closing = { ...span, start: span.end - 1 };
  if (completes && result !== UNIT) invalid(closing, 'missing return statement');

  const end = result === UNIT ? nothing(closing) : unreachable(result, closing);
  const value = sequence([...opening, ...initialisers, core], end);
  return {
    parameters,
    value: finish(cx, value, method.isConstructor ? blankFinals(owner, false) : []),
  };
}

export function checkStaticInitialisers(owner: JavaClass): Expression {
  const cx = new Context(owner.scope('static'), null);
  return finish(cx, block(checkInitialisers(cx), owner.span), blankFinals(owner, true));
}

function finish(cx: Context, value: Expression, blanks: readonly JavaField[]): Expression {
  if (cx.owner.inPrelude) return value;
  const areAssigned = cx.method !== null && isDelegating(cx.method.syntax);
  checkAssignments(value, { self: cx.self, blanks, areAssigned });
  return placeOnLines(value, cx.marks);
}

function isDelegating({ result, body }: ast.Method): boolean {
  return result === null && body?.().delegation?.to.text === 'this';
}

function implicitSuper(span: Span): ast.Delegation {
  return { to: { text: 'super', span }, typeArgs: [], args: [], span, anchor: span };
}

export function blankFinals(owner: JavaClass, isStatic: boolean): JavaField[] {
  return owner
    .declaredFields()
    .filter((one) => one.isFinal && one.isStatic === isStatic && !one.syntax.initialiser);
}

/** As in javac, each constructor that calls `super` gets its own copy of the instance's. */
function checkInitialisers(cx: Context): Expression[] {
  const { owner, self, scope } = cx;
  const isStatic = self === null;
  cx.scope = owner.scope(scope.place);
  const effects = owner.syntax.members.flatMap((member): Expression[] => {
    if (member.kind === 'initialiser' && member.isStatic === isStatic) {
      cx.initialiser = member.block.span;
      const { core, completes } = checkStatement(cx, member.block);
      return completes
        ? [core]
        : invalid(member.block.span, 'initializer must be able to complete normally');
    }
    if (member.kind !== 'field' || !member.initialiser) return [];
    const field = present(owner.fieldNamed(member.name.text), 'field');
    if (field.isStatic !== isStatic || (isStatic && constantOf(field))) return [];

    const { type } = field;
    const { span } = member.name;
    cx.initialiser = span;
    const value = use(cx, checkInitialiser(cx, member.initialiser, type), type, 'field');
    const object = self && read(self, span);
    return [cx.mark({ kind: 'member', object, field, value, at: UNPLACED, type, span }, span)];
  });
  cx.scope = scope;
  cx.initialiser = null;
  return effects;
}

/** Only the prelude has native methods, and each is the primitive of its name. */
function intrinsic(method: JavaMethod, parameters: readonly Local[]): Expression {
  const { span } = method;
  const args = parameters.map((local) => read(local, span));
  return {
    kind: 'primitive',
    operator: method.name as Primitive,
    args,
    type: method.header().result,
    span,
  };
}
