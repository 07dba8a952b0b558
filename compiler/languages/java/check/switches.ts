/**
 * `switch`. Each case's code follows a labelled block that holds all the earlier ones, so leaving
 * that block jumps to the case, and falling through comes free:
 *
 *     end: { second: { first: { tests } first's code } second's code }
 */
import type { Expression, Label } from '../../../core/expressions';
import { BOOL, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, zip } from '../../../support';
import { quoted } from '../symbols/naming';
import { INT, widens } from '../symbols/primitives';
import type * as ast from '../syntax/ast';
import {
  block,
  exit,
  invoke,
  labelled,
  primitive,
  sequence,
  sharing,
  unreachable,
  when,
} from './build';
import { commonType, joinArms } from './conditionals';
import type { Context, JumpTarget } from './context';
import { convertNumber, fitTo, use } from './conversions';
import { checkValue } from './expressions';
import { isConstant, valueOf, type Operand, type Value } from './operand';
import { checkStatements, type Checked } from './statements';
import { requireFolded } from './strings';

export function checkSwitch(cx: Context, node: ast.StatementOf<'switch'>): Checked {
  const selector = checkValue(cx, node.selector);
  return cx.aimingAt('switch', [], (target) => {
    const { core, completes } = checkCases(cx, node, selector, target, node.span);
    return { core: labelled(target.end, core), completes: completes || target.isBroken };
  });
}

export function checkSwitchExpression(cx: Context, node: ast.ExpressionOf<'switch'>): Operand {
  const { span } = node;
  const selector = checkValue(cx, node.selector);
  return cx.aimingAt('switch expression', [], (target) => {
    if (!node.cases.some(isDefault)) {
      invalid(span, 'the switch expression does not cover all possible input values');
    }
    const { core, completes } = checkCases(cx, node, selector, target, span);
    if (completes) invalid(span, 'switch expression completes without providing a value');
    if (target.yields.length === 0) {
      invalid(span, 'switch expression does not have any result expressions');
    }

    const arms = target.yields.map(({ operand }) => operand);
    const poly = joinArms(cx, arms, span, (values, type) => {
      const outcomes = new Set(
        values.map(({ core }) => (core.kind === 'literal' ? core.value : null)),
      );
      if (type === BOOL && outcomes.size === 1 && !outcomes.has(null)) {
        // javac drops the code that such a condition rules out.
        unsupported(span, 'a `switch` expression that is always true, or always false');
      }
      for (const [{ code }, value] of zip(target.yields, values)) {
        // Unlike an arm of `?:`, one of these needs its own type first.
        const own =
          value.core.kind === 'null'
            ? value
            : { ...value, core: use(cx, value, value.type, 'arm') };
        code.splice(0, code.length, exit(target.end, value.span, use(cx, own, type, 'arm')));
      }
      const whole = labelled(target.end, sequence([core], unreachable(type, span)));
      return valueOf(whole, node, cx.relations.capture(type));
    });
    const values = arms.filter((arm) => arm.kind === 'value');
    const common = values.length === arms.length ? commonType(cx, values) : null;
    const isPrimitiveLike =
      common !== null && common.kind !== 'variable' && cx.library.unboxed(common).kind !== 'object';
    return { ...poly, isPrimitiveLike };
  });
}

function isDefault({ labels }: ast.Case): boolean {
  return labels.length === 0;
}

function checkCases(
  cx: Context,
  { cases }: ast.Switch,
  selector: Value,
  target: JumpTarget,
  span: Span,
): Checked {
  const type = cx.library.unboxed(selector.type);
  const isText = cx.library.isString(type);
  if (!isText && !widens(type, INT)) {
    invalid(selector.span, `selector type ${quoted(selector.type)} is not allowed`);
  }
  const [fallback, second] = cases.filter(isDefault);
  if (second) invalid(second.span, 'duplicate default label');

  const starts = new Map(cases.map((one): [ast.Case, Label] => [one, { name: 'case' }]));
  const startOf = (one: ast.Case | undefined): Label => (one && starts.get(one)) ?? target.end;
  const seen = new Set<unknown>();
  const dispatch = sharing(
    'selector',
    use(cx, selector, isText ? type : INT, 'subject'),
    (subject) => {
      const tests = cases.flatMap((one) =>
        one.labels.map((label) => {
          const constant = checkLabel(cx, label, selector.type, seen);
          const matches = isText
            ? invoke(
                cx.library.method('String', 'equals', cx.library.root()),
                [subject, constant],
                label.span,
              )
            : primitive('eq', [subject, convertNumber(constant, INT)], BOOL, label.span);
          return when(matches, [exit(startOf(one), label.span)]);
        }),
      );
      const nullCheck =
        isText && tests.length === 0
          ? [invoke(cx.library.method('String', 'length'), [subject], span)]
          : [];
      return block([...nullCheck, ...tests, exit(startOf(fallback), span)], span);
    },
  );

  return cx.scoped(() => {
    let core = dispatch;
    let completes = !fallback;
    for (const one of cases) {
      const body = checkStatements(cx, one.body);
      const leaves = body.completes && (!one.fallsThrough || one === at(cases, cases.length - 1));
      completes ||= leaves;
      const end = leaves && !one.fallsThrough ? [exit(target.end, one.span)] : [];
      core = block([labelled(startOf(one), core), ...body.effects, ...end], span);
    }
    return { core, completes };
  });
}

function checkLabel(
  cx: Context,
  label: ast.Expression,
  type: Type,
  seen: Set<unknown>,
): Expression {
  const value = fitTo(cx, checkValue(cx, label), type);
  requireFolded(value);
  if (!isConstant(value) || !('value' in value.core)) {
    invalid(label.span, 'constant expression required');
  }
  if (seen.has(value.core.value)) invalid(label.span, 'duplicate case label');
  seen.add(value.core.value);
  return value.core;
}
