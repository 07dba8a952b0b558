/** Checks the body of a method, a local function or a lambda, and writes its Core. */
import { checkAssignments } from '../../../classes/assignment';
import type { Body, Expression, Local, Primitive } from '../../../core/expressions';
import { UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { liftClosures } from '../rewrite/closures';
import { rootType } from '../symbols/library';
import { passedType, type MethodSymbol, type Parameter } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { isKnown } from '../symbols/type';
import * as ast from '../syntax/ast';
import { validateLocalFunction } from '../validate/members';
import { nothing, read, returning, sequence, truth } from './build';
import { constructorPrologue } from './constructors';
import { Block, contextIn, type Context, type Routine } from './context';
import { convert } from './conversions';
import { checkArm, checkEffect } from './expressions';
import { initialisationOnEntry } from './initialisation';
import {
  isClosure,
  isOutput,
  mustNotReach,
  objectionTo,
  type Closure,
  type Heading,
} from './markers';
import { checkReturn, checkStatements, declaresFunctions } from './statements';

export interface Plan {
  readonly parameters: readonly Pick<Parameter, 'name' | 'type' | 'mode'>[];
  /** `null` to find out what the body returns, and no more. */
  readonly result: Type | null;
  readonly body: ast.Body;
  readonly outer: Routine | null;
  readonly isStatic?: boolean;
  readonly mayYield?: boolean;
  /** What runs first, with the parameters in scope. */
  readonly prologue?: (cx: Context) => Expression[];
}

export interface CheckedRoutine {
  readonly heading: Heading;
  readonly value: Expression;
  readonly routine: Routine;
}

export function checkRoutine(around: Context, plan: Plan): CheckedRoutine {
  const { result, body, outer, isStatic = false } = plan;
  const statements = body.kind === 'block' ? body.statements : [];
  const isIterator = statements.some((one) =>
    ast.someStatement(one, ({ kind }) => kind === 'yield'),
  );
  const yields = plan.mayYield && result && isIterator ? yieldedBy(plan, result) : null;
  const routine: Routine = { outer, isStatic, result, returned: [], yields };
  const block = new Block(routine, outer && around.block, declaresFunctions(statements));
  const cx = { ...around, routine, block, jumps: [] };

  const discards = plan.parameters.filter(({ name }) => name.text === '_').length;
  const parameters = plan.parameters.map((one): Local => {
    if (one.name.text === '_' && discards > 1) {
      return { name: '_', type: passedType(one), mutable: false };
    }
    return block.variable(
      one.name,
      passedType(one),
      one.mode === 'in' ? 'an `in` parameter' : undefined,
    );
  });
  const outputs = parameters.filter((_, index) => plan.parameters[index]?.mode === 'out');
  const prologue = plan.prologue?.(cx) ?? [];
  const effects =
    body.kind === 'block' ? checkStatements(cx, statements) : [checkArrow(cx, body.value)];
  const value = sequence([...block.hoisted, ...prologue, ...effects], endOf(routine, body.span));
  const heading = {
    parameters,
    outputs,
    result: result ?? UNIT,
    variables: cx.scope.variables,
    yields,
  };
  return { heading, value, routine };
}

function checkArrow(cx: Context, node: ast.Expression): Expression {
  if (cx.routine.result !== UNIT) return checkReturn(cx, checkArm(cx, node), node.span);
  return node.kind === 'throw' ? convert(checkArm(cx, node), UNIT) : checkEffect(cx, node);
}

function endOf({ result, yields }: Routine, body: Span): Expression {
  const span = { ...body, start: Math.max(body.start, body.end - 1) };
  if (yields) return returning(truth(false, span), span);
  if (!result || result === UNIT) return nothing(span);
  return mustNotReach('not all code paths return a value', result, span);
}

function yieldedBy({ parameters, body }: Plan, result: Type): Type {
  const byReference = parameters.find(({ mode }) => mode !== 'value');
  if (byReference) {
    invalid(byReference.name.span, 'an iterator cannot take a parameter by reference');
  }
  const names = ['IEnumerable', 'IEnumerator', 'IEnumerable`1', 'IEnumerator`1'];
  if (result.kind === 'object' && names.some((name) => isKnown(result, name))) {
    return result.args[0] ?? rootType();
  }
  return invalid(body.span, `a method that yields cannot return ${quoted(result)}`);
}

function planOf(method: MethodSymbol, outer: Routine | null): Plan {
  const { body, role } = method.syntax;
  return {
    parameters: method.parameters(),
    result: method.result(),
    body: present(body, 'body')(),
    outer,
    mayYield: role !== 'constructor',
  };
}

export function checkBody(method: MethodSymbol): Body {
  const { owner, scope, syntax } = method;
  if (!syntax.body) return intrinsic(method);
  const self = method.isStatic
    ? null
    : { name: 'this', type: method.receiverType(), mutable: false };
  const cx: Context = { ...contextIn(owner, scope), method, self };
  const prologue = (inner: Context): Expression[] => [
    ...initialisationOnEntry(method),
    ...(syntax.role === 'constructor' ? constructorPrologue(inner, method) : []),
  ];
  const { heading, value } = checkRoutine(cx, { ...planOf(method, null), prologue });
  if (!owner.inPrelude) {
    checkAssignments(value, {
      isOutput,
      objectionTo,
      outputsOf: (node) => (isClosure(node) ? node.heading : heading).outputs,
      calledBy: (call) => (call.kind === 'invoke' && cx.functions.get(call.method)) || null,
    });
  }
  return liftClosures(method, self, heading, value);
}

export function checkLocalFunction(cx: Context, method: MethodSymbol): Closure {
  if (!cx.owner.inPrelude) validateLocalFunction(method);
  const plan = {
    ...planOf(method, cx.routine),
    isStatic: ast.hasModifier(method.syntax, 'static'),
  };
  const { heading, value } = checkRoutine({ ...cx, scope: method.scope }, plan);
  const closure: Closure = {
    kind: 'delay',
    body: value,
    heading,
    of: method,
    type: UNIT,
    span: method.span,
  };
  cx.functions.set(method, closure);
  return closure;
}

/** Only the prelude has `extern` methods, and each is the primitive of its name. */
function intrinsic(method: MethodSymbol): Body {
  const { name, span } = method;
  const parameters = method
    .parameters()
    .map((one) => ({ name: one.name.text, type: one.type, mutable: false }));
  const operator = (name.charAt(0).toLowerCase() + name.slice(1)) as Primitive;
  const args = parameters.map((local) => read(local, span));
  return { parameters, value: { kind: 'primitive', operator, args, type: method.result(), span } };
}
