/**
 * Marks the guards that unoptimised rustc decides during compilation, since calls behind them get
 * no instances. rustc does not evaluate guards: `if 1 > 2` keeps both sides. It only notices a
 * branch on a constant operand, and drops an arm that earlier arms cover. `!`, `&&` and `||` are
 * branches themselves, so it is their operands that count.
 *
 * Where it is doubtful whether rustc removes some call, the program still runs correctly, but its
 * instances are not reported.
 */
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Arm, Expression, ExpressionOf, Pattern } from '../../../core/expressions';
import { someSubterm, type Type } from '../../../core/types';
import { descendantsOf, reviseChildren, somePattern } from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { copyWith, lazy } from '../../../support';
import { isNegation, mayLeave, reachableArms } from './branches';
import { withoutDiscarded } from './discards';
import { isPlainlyComputed, Operands, type Verdict } from './operands';

/** Something in each body that rustc may or may not remove. */
export const doubts = sideTable<FunctionDeclaration, { what: string; span: Span }>();

export function markDecided(item: FunctionDeclaration, written: Expression): Expression {
  const body = withoutDiscarded(written, (span) =>
    doubts.set(item, { what: 'an unused value', span }),
  );
  const operands = lazy(() => new Operands(body));
  const verdictOn = (node: Expression): Verdict =>
    isPlainlyComputed(node) ? 'computed' : operands().verdictOn(node);
  const bodyMayInstantiate = lazy(() => mayInstantiate(body));

  /** A branch that may leave early also controls what follows it. */
  function doubt(branch: Expression, span: Span): void {
    if (doubts.has(item)) return;
    if (mayLeave(branch) ? bodyMayInstantiate() : mayInstantiate(branch)) {
      doubts.set(item, { what: 'a branch', span });
    }
  }

  function operand(node: Expression, branch: Expression): Expression {
    const verdict = verdictOn(node);
    if (verdict === 'doubtful') doubt(branch, node.span);
    if (typeof verdict === 'string') return mark(node);
    return { kind: 'decided', value: verdict, type: node.type, span: node.span };
  }

  function condition(node: Expression, branch: Expression): Expression {
    if (node.kind !== 'logical' && !isNegation(node)) return operand(node, branch);
    return reviseChildren(node, (part) => condition(part, branch));
  }

  function match(node: ExpressionOf<'match'>): Expression {
    const kept = reachableArms(node);
    const has = (test: (part: Pattern) => boolean): boolean =>
      node.arms.some(({ pattern }) => somePattern(pattern, test));
    const dropped = has(takesComparisons) ? node.arms.filter((arm) => !kept.includes(arm)) : [];
    for (const { body: unreachable } of dropped) doubt(unreachable, unreachable.span);

    const arms = kept.map(({ pattern, guard, body: result }): Arm => ({
      pattern,
      guard: guard && condition(guard, node),
      body: mark(result),
    }));
    const isSwitch = isSwitchable(node.subject.type) && arms.length > 1 && has(isSingleValue);
    const isOneSwitch =
      !has(takesComparisons) &&
      !has(({ kind }) => kind === 'bind') &&
      !arms.some(({ guard }) => guard);
    if (isSwitch && isOneSwitch) {
      return copyWith(node, { arms, subject: operand(node.subject, node) });
    }
    if (isSwitch && verdictOn(node.subject) !== 'computed') doubt(node, node.subject.span);
    return copyWith(node, { arms, subject: mark(node.subject) });
  }

  function mark(node: Expression): Expression {
    if (node.kind === 'match') return match(node);
    const tested = node.kind === 'if' ? node.condition : node.kind === 'logical' ? node.left : null;
    return reviseChildren(node, (child) =>
      child === tested ? condition(child, node) : mark(child),
    );
  }

  return mark(body);
}

function isSwitchable({ kind }: Type): boolean {
  return kind === 'int' || kind === 'bool' || kind === 'char';
}

function isSingleValue(pattern: Pattern): boolean {
  return pattern.kind === 'range' && pattern.low === pattern.high && isSwitchable(pattern.type);
}

/** rustc switches on single values and on variants, and compares for anything else. */
function takesComparisons(pattern: Pattern): boolean {
  return ['text', 'elements', 'range'].includes(pattern.kind) && !isSingleValue(pattern);
}

/** Whether some call, pointer or vtable in it could need an instance of a function of the program. */
function mayInstantiate(node: Expression): boolean {
  const isOurs = (type: Type): boolean =>
    type.kind === 'variable' ||
    type.kind === 'dynamic' ||
    (type.kind === 'data' && !type.data.inPrelude);
  return descendantsOf(node).some((part) => {
    if (part.kind !== 'call' && part.kind !== 'pointerTo') return part.kind === 'pack';
    return (
      part.callee.origin !== 'prelude' || part.typeArgs.some((arg) => someSubterm(arg, isOurs))
    );
  });
}
