import type { Expression, Label } from '../../../core/expressions';
import { BOOL } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { at } from '../../../support';
import { known } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { elementTypeOf, resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { ancestorsIn } from '../types/relations';
import {
  block,
  counting,
  declare,
  element,
  labelled,
  leaveUnless,
  lengthOf,
  loop,
  member,
  sharing,
  temporary,
} from './build';
import { callNamed } from './calls';
import { cast } from './casts';
import { nested, type Context } from './context';
import { convert } from './conversions';
import { deconstruct } from './deconstruction';
import { cleaningUp, disposalOf } from './disposal';
import { asOperand, checkCondition, checkValue } from './expressions';
import { extensionsNamed, membersOf } from './lookup';
import { asScope, type Cleanup } from './markers';
import { select, targetOf } from './names';
import { alone, valueOf, variableAt, type Value } from './operand';
import { checkNested, checkStatements } from './statements';

type ForEach = ast.StatementOf<'foreach'>;

function turnOf(cx: Context, body: ast.Statement, end: Label, cleanup: Cleanup | null): Expression {
  const next = { name: 'continue' };
  return labelled(next, checkNested({ ...cx, jumps: [...cx.jumps, { end, next, cleanup }] }, body));
}

export function checkLoop(outer: Context, node: ast.StatementOf<'loop'>): Expression {
  const { span } = node;
  const cx = nested(outer);
  const setup = checkStatements(cx, node.setup);
  const [inner, end] = [nested(cx), { name: 'break' }];
  const test = (): Expression[] =>
    node.condition ? [leaveUnless(checkCondition(inner, node.condition), end)] : [];
  const turn = (): Expression[] => [
    turnOf(inner, node.body, end, null),
    ...checkStatements(inner, node.steps),
  ];
  const parts = node.testsFirst ? [...test(), ...turn()] : [...turn(), ...test()];
  return block(
    [...cx.block.hoisted, ...setup, loop(end, [...inner.block.hoisted, ...parts], span)],
    span,
  );
}

export function checkForEach(outer: Context, node: ForEach): Expression {
  const cx = nested(outer);
  const subject = checkValue(cx, node.subject);
  const code = elementTypeOf(subject.core.type)
    ? overArray(cx, node, subject.core)
    : overEnumerator(cx, node, subject);
  return asScope(block([...cx.block.hoisted, code], node.span));
}

/** Each turn has variables of its own. The item is cast to their type. */
function checkTurn(
  outer: Context,
  node: ForEach,
  item: Expression,
  end: Label,
  cleanup: Cleanup | null,
): Expression {
  const { variable, span } = node;
  const cx = nested(outer);
  const role = 'the variable of a `foreach`';
  let start: Expression[];
  if (variable.kind === 'declaration') {
    const type = variable.type ? resolveType(cx.scope, variable.type) : item.type;
    const value = cast(cx, valueOf(item), type, variable.span);
    start = [declare(cx.block.variable(variable.name, type, role), value, variable.span)];
  } else {
    start = deconstruct(cx, variable, () => valueOf(item), role);
  }
  return block([...cx.block.hoisted, ...start, turnOf(cx, node.body, end, cleanup)], span);
}

function overArray(cx: Context, node: ForEach, subject: Expression): Expression {
  const { type, span } = subject;
  const end = { name: 'break' };
  const cells =
    type.kind === 'object'
      ? member(subject, at(known('Grid`1').instanceFields(), 0), type, span)
      : subject;
  return sharing('array', cells, (array) =>
    counting(lengthOf(array, span), end, (index) =>
      checkTurn(cx, node, element(array, index, null, span), end, null),
    ),
  );
}

/** A public `GetEnumerator` comes before the interfaces, so that a struct's enumerator needs no box. */
function enumerable(cx: Context, subject: Value): Value {
  const { type, span } = subject.core;
  const isPattern = membersOf(cx.scope, type, 'GetEnumerator').some(
    ({ member }) => member.access === 'public',
  );
  if (isPattern) return subject;
  const generic = ancestorsIn(type, known('IEnumerable`1'));
  if (generic.length > 1) {
    invalid(span, `${quoted(type)} is an \`IEnumerable<T>\` for more than one \`T\``);
  }
  const [found] = [...generic, ...ancestorsIn(type, known('IEnumerable'))];
  if (found) return { ...valueOf(convert(subject, found)), uncast: subject };
  if (extensionsNamed(cx.scope, 'GetEnumerator').length > 0) return subject;
  return invalid(
    span,
    `\`foreach\` cannot operate on ${quoted(type)}: it has no public \`GetEnumerator\``,
  );
}

function overEnumerator(cx: Context, node: ForEach, subject: Value): Expression {
  const { span } = node.subject;
  return temporary(callNamed(cx, enumerable(cx, subject), 'GetEnumerator', [], span), (place) => {
    const [enumerator, end] = [variableAt(place), { name: 'break' }];
    const advance = convert(valueOf(callNamed(cx, enumerator, 'MoveNext', [], span)), BOOL);
    const current = select(cx, targetOf(enumerator), { text: 'Current', span }, span, false);
    const cleanup = disposalOf(enumerator, span);
    const turn = checkTurn(cx, node, alone(asOperand(cx, current, span)).core, end, cleanup);
    const finish = cleanup ? [cleaningUp(cx, cleanup)] : [];
    return block([loop(end, [leaveUnless(advance, end), turn], node.span), ...finish], node.span);
  });
}
