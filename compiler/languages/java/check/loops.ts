import { uncaptured } from '../../../classes/relations';
import type { Expression } from '../../../core/expressions';
import { asSuper, boundOf, erasureOf, isObjectLike, rawType } from '../../../core/subtyping';
import type { ObjectType, Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { quoted } from '../symbols/naming';
import { resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import {
  block,
  counting,
  declare,
  element,
  invoke,
  labelled,
  leaveUnless,
  lengthOf,
  loop,
  sharing,
} from './build';
import type { Context, JumpTarget } from './context';
import { cast, fitTo, use } from './conversions';
import { checkCondition, checkValue } from './expressions';
import { valueOf, type Value } from './operand';
import {
  checkNested,
  checkStatements,
  declareVariable,
  inferredType,
  isInferred,
  type Checked,
} from './statements';

type ForEach = ast.StatementOf<'forEach'>;

export function checkLoop(
  cx: Context,
  node: ast.StatementOf<'loop'>,
  labels: readonly string[],
): Checked {
  const { span, testsFirst } = node;
  const { checked, matched } = cx.scoped(() =>
    cx.aimingAt('loop', labels, (target) => {
      const setup = checkStatements(cx, node.setup).effects;
      const condition = node.condition && checkCondition(cx, node.condition);
      const test = condition?.core;
      const constant = test ? test.kind === 'literal' && test.value : 1n;
      if (testsFirst && constant === 0n) invalid(node.body.span, 'unreachable statement');

      const inScope = testsFirst ? condition?.whenTrue : [];
      const body = checkNested(cx, node.body, inScope);
      const steps = cx.scoped(() => checkStatements(cx, node.steps).effects, inScope);
      const check =
        test && node.condition
          ? [cx.mark(leaveUnless(test, target.end), node.condition.anchor)]
          : [];
      const turn = [turnOf(target, body.core), ...steps];
      const repeat = loop(target.end, testsFirst ? [...check, ...turn] : [...turn, ...check], span);
      const reachesTest = testsFirst || body.completes || target.isContinued;
      const completes = target.isBroken || (reachesTest && constant !== 1n);
      return {
        checked: { core: block([...setup, repeat], span), completes },
        matched: target.isLeft ? [] : (condition?.whenFalse ?? []),
      };
    }),
  );
  for (const variable of matched) cx.declare(variable);
  return checked;
}

function turnOf(target: JumpTarget, body: Expression): Expression {
  return target.isContinued ? labelled(target.next, body) : body;
}

export function checkForEach(cx: Context, node: ForEach, labels: readonly string[]): Checked {
  const subject = checkValue(cx, node.subject);
  const core = cx.scoped(() =>
    cx.aimingAt('loop', labels, (target) => {
      const type = boundOf(subject.type);
      if (type.kind === 'objectArray') return overArray(cx, node, subject, type.args[0], target);
      const iterable = asSuper(
        cx.relations.capture(uncaptured(subject.type)),
        cx.library.class('Iterable'),
      );
      if (iterable) return overIterable(cx, node, subject, iterable, target);
      return invalid(
        subject.span,
        `for-each not applicable to expression type ${quoted(subject.type)}`,
      );
    }),
  );
  return { core: cx.mark(core, node.subject.anchor), completes: true };
}

/** One turn: the variable, which `fetch` gives a value of the wanted type, and then the body. */
function checkTurn(
  cx: Context,
  node: ForEach,
  item: Value,
  target: JumpTarget,
  fetch: (wanted: Type) => Expression,
): Expression {
  const { variable, span } = node;
  const type = isInferred(variable)
    ? inferredType(cx, variable, item.type)
    : resolveType(cx.scope, variable.type);
  fitTo(cx, { ...item, span: node.subject.span }, type);
  const given = item.core.kind === 'element' ? item.type : cx.library.root();
  cx.owner.unit.loops.set(node, { variable: type, item: given });
  const { local } = declareVariable(cx, variable, type, true);
  const binding = cx.mark(declare(local, fetch(type), variable.name.span), node.subject.anchor);
  return block([binding, turnOf(target, checkNested(cx, node.body).core)], span);
}

function overArray(
  cx: Context,
  node: ForEach,
  subject: Value,
  type: Type,
  target: JumpTarget,
): Expression {
  const place = { span: node.variable.name.span, anchor: node.subject.anchor };
  return sharing('array', use(cx, subject, boundOf(subject.type), 'subject'), (array) =>
    counting(lengthOf(array, subject.span), target.end, (index) => {
      const item = valueOf(element(array, index, null, place.span), place, type);
      return checkTurn(cx, node, item, target, (wanted) =>
        isObjectLike(wanted) && isObjectLike(type)
          ? item.core
          : use(cx, item, wanted, 'loop-variable'),
      );
    }),
  );
}

function overIterable(
  cx: Context,
  node: ForEach,
  subject: Value,
  iterable: ObjectType,
  target: JumpTarget,
): Expression {
  const { library } = cx;
  const place = { span: node.variable.name.span, anchor: node.subject.anchor };
  const call = (owner: string, name: string, receiver: Expression): Expression =>
    invoke(library.method(owner, name), [receiver], place.span, place.anchor);

  const [argument = library.root()] = iterable.args;
  const bound =
    argument.kind === 'wildcard' && argument.side === 'upper' ? argument.args[0] : library.root();
  const type = argument.kind === 'wildcard' ? bound : argument;
  const own = use(cx, subject, subject.type, 'subject');
  const source =
    boundOf(subject.type).kind === 'intersection'
      ? cast(own, rawType(iterable.class), 'later-bound')
      : own;
  const start = call('Iterable', 'iterator', source);

  const iterate = (iterator: Expression): Expression => {
    const item = valueOf({ ...call('Iterator', 'next', iterator), type }, place);
    const turn = checkTurn(cx, node, item, target, (wanted) =>
      use(cx, item, wanted, 'loop-variable'),
    );
    return loop(
      target.end,
      [leaveUnless(call('Iterator', 'hasNext', iterator), target.end), turn],
      node.span,
    );
  };
  return sharing('iterator', start, iterate, erasureOf(start.type));
}
