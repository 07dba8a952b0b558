/** `switch`, as a statement and as an expression. Each tests its cases in turn. */
import type { Expression } from '../../../core/expressions';
import { BOOL, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { at } from '../../../support';
import type * as ast from '../syntax/ast';
import { isSubtype, isValueType } from '../types/relations';
import {
  block,
  declare,
  exit,
  labelled,
  logical,
  machine,
  raise,
  read,
  sequence,
  unreachable,
  when,
} from './build';
import { branching } from './conditionals';
import { nested, type Context } from './context';
import { boxed, commonTypeOf } from './conversions';
import { checkArm, checkCondition, checkValue } from './expressions';
import { mustNotReach } from './markers';
import { admitsNull } from './nullable';
import type { Operand } from './operand';
import { checkPattern } from './patterns';
import { checkStatement, reserveNames } from './statements';

/** Checks the cases in order, and rejects one that those before it plainly leave nothing for. */
class Cases {
  readonly binding: Expression;
  readonly subject: Expression;
  private readonly constants = new Set<string>();
  private readonly types: Type[] = [];

  constructor(cx: Context, syntax: ast.Expression) {
    const { core } = checkValue(cx, syntax);
    const local = { name: 'subject', type: core.type, mutable: false };
    this.binding = declare(local, core, syntax.span);
    this.subject = read(local, syntax.span);
  }

  get isExhausted(): boolean {
    const { type } = this.subject;
    const hasNull = this.constants.has('null') || (isValueType(type) && !admitsNull(type));
    const hasType = hasNull && this.types.some((one) => isSubtype(type, one));
    return this.constants.has('all') || hasType || (type === BOOL && this.constants.size === 2);
  }

  check(cx: Context, { pattern, guard }: ast.Case): Expression {
    const { test, covers, requires } = checkPattern(cx, this.subject, pattern);
    const isTaken =
      this.isExhausted ||
      (typeof covers === 'string' && this.constants.has(covers)) ||
      (requires !== undefined && this.types.some((type) => isSubtype(requires, type)));
    if (isTaken) invalid(pattern.span, 'this case is unreachable: an earlier one handles it');
    if (guard) return logical('and', test, checkCondition(cx, guard));
    if (typeof covers === 'string') this.constants.add(covers);
    else if (covers) this.types.push(covers);
    // The last case of an exhaustive `switch` cannot fail, which definite assignment must know.
    return this.isExhausted ? logical('or', test, unreachable(BOOL, pattern.span)) : test;
  }
}

export function checkSwitchExpression(cx: Context, node: ast.ExpressionOf<'switch'>): Operand {
  const { span } = node;
  const cases = new Cases(cx, node.subject);
  const arms = node.arms.map((arm) => {
    const inner = nested(cx);
    return {
      test: cases.check(inner, arm),
      value: checkArm(inner, arm.value),
      lets: inner.block.hoisted,
    };
  });
  const operands = arms.map(({ value }) => value);
  return branching('this `switch`', span, operands, commonTypeOf(operands), (values, type) => {
    const end = { name: 'switch' };
    const tries = arms.map(({ test, lets }, index) =>
      block([...lets, when(test, [exit(end, span, at(values, index))])], span),
    );
    const failure = raise(machine('Unmatched', [boxed(cases.subject)], span), type, span);
    return labelled(end, sequence([cases.binding, ...tries], failure));
  });
}

/** No section may run on into the next, so each stands inside its test, and `default` comes last. */
export function checkSwitch(outer: Context, node: ast.StatementOf<'switch'>): Expression {
  const { sections, span } = node;
  const cases = new Cases(outer, node.subject);
  const [end, fallback] = [{ name: 'break' }, { name: 'default' }];
  const cx = {
    ...nested(outer, true),
    jumps: [...outer.jumps, { end, next: null, cleanup: null }],
  };
  reserveNames(
    cx,
    sections.flatMap(({ statements }) => statements),
  );

  const tries: Expression[] = [];
  let otherwise: Expression[] | null = null;
  for (const section of sections) {
    const inner = nested(cx);
    const tests = section.cases.flatMap((one) => (one ? cases.check(inner, one) : []));
    const test = tests.length > 0 ? tests.reduce((any, one) => logical('or', any, one)) : null;
    const body = [
      ...section.statements.flatMap((statement) => checkStatement(inner, statement, cx.block)),
      mustNotReach('control cannot fall out of a `switch` section', UNIT, section.span),
    ];
    const defaults = section.cases.length - tests.length;
    if (defaults > (otherwise ? 0 : 1)) invalid(section.span, 'a `switch` has only one `default`');
    if (defaults > 0) otherwise = body;
    cx.block.hoisted.push(...inner.block.hoisted);
    if (test) tries.push(when(test, defaults > 0 ? [exit(fallback, span)] : body));
  }
  const search = labelled(fallback, block(tries, span));
  return labelled(
    end,
    block([cases.binding, ...cx.block.hoisted, search, ...(otherwise ?? [])], span),
  );
}
