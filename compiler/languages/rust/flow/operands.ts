/**
 * Whether unoptimised rustc sees a constant in the operand of a branch.
 *
 * It does for a literal, a constant or a const parameter. It does for a variable that is given one
 * of those and never changed, if this is the variable's only use or comes straight after its `let`.
 * It does not for a call, a field, arithmetic or a comparison of numbers, nor for a variable that
 * has other uses or other values, and whose last assignment is in an earlier basic block.
 *
 * In between, rustc's clean-up passes sometimes reveal a constant and sometimes do not: when dead
 * code holds the variable's other uses, say. The verdict is then *doubtful*.
 */
import type { Expression, Local } from '../../../core/expressions';
import { borrowedLocals, childrenOf, descendantsOf } from '../../../core/walk';
import { cached, lazy, reachable } from '../../../support';
import {
  bare,
  guardsOf,
  isBranch,
  isNegation,
  mayLeave,
  neverEnds,
  reachableArms,
} from './branches';

/** Either of these, or the constant that rustc sees. */
export type Verdict = 'computed' | 'doubtful' | Expression;

interface Usage {
  /** All that it is ever given. */
  readonly values: Expression[];
  /** Its reads, and its places as a target. */
  readonly mentions: Expression[];
  /** Whether another variable is made from it, which rustc may merge with it. */
  isCopied: boolean;
}

function isConstant(node: Expression): boolean {
  const inner = bare(node);
  return (
    inner.kind === 'literal' ||
    inner.kind === 'valueOf' ||
    (inner.kind === 'call' && inner.callee.isConstant)
  );
}

/** Most guards are calls or comparisons of numbers, whose verdict needs no look at the rest of the body. */
export function isPlainlyComputed(written: Expression): boolean {
  const node = bare(written);
  return node.kind === 'primitive'
    ? node.args.some((arg) => arg.type.kind !== 'bool')
    : isCall(node);
}

function isCall(node: Expression): boolean {
  if (node.kind === 'callPointer' || node.kind === 'callSlot') return true;
  return node.kind === 'call' && !node.callee.isConstant;
}

/** The variable that a statement gives a value to, with that value. */
function assignmentOf(node: Expression): { local: Local; value: Expression } | null {
  if (node.kind === 'let') return node.value && { local: node.local, value: node.value };
  if (node.kind !== 'assign' || node.target.kind !== 'local') return null;
  return { local: node.target.local, value: node.operator ? node : node.value };
}

/** What a statement branches on before it does anything else. */
function firstOperand(node: Expression): Expression {
  const isTransparent =
    isBranch(node) ||
    isNegation(node) ||
    ['sequence', 'let', 'return', 'absurd'].includes(node.kind);
  const [first] = childrenOf(node);
  return first && isTransparent ? firstOperand(first) : node;
}

export class Operands {
  private readonly nodes: readonly Expression[];
  private readonly usages = new Map<Local, Usage>();
  /** The reads of a variable that come straight after it is given a value. */
  private readonly adjacent = new Set<Expression>();
  /** The reads that may be in the same basic block as a constant given to their variable. */
  private readonly nearby = new Set<Expression>();
  private readonly suspects = new Map<Expression, boolean>();

  constructor(private readonly body: Expression) {
    this.nodes = descendantsOf(body);
    for (const node of this.nodes) this.recordUsage(node);
    for (const node of this.nodes) if (node.kind === 'sequence') this.recordOrder(childrenOf(node));
  }

  verdictOn(written: Expression): Verdict {
    const node = bare(written);
    if (isConstant(node)) return node;
    if (!this.mayBeConstant(node)) return 'computed';
    if (node.kind !== 'local') return 'doubtful';

    const { values, mentions, isCopied } = this.usage(node.local);
    const [value] = values;
    const isFixed = value && values.length === 1 && !node.local.mutable && isConstant(value);
    const isOnlyUse = mentions.length === 1 && !this.borrowed().has(node.local);
    if (isFixed && (isOnlyUse || this.adjacent.has(node))) return value;

    const isNeededElsewhere = mentions.some((other) => other !== node && this.needed().has(other));
    const staysVariable = values.length > 1 || (isFixed && !isCopied && isNeededElsewhere);
    const mayLoseMentions = mentions.some(
      (other) => other !== node && this.perhapsDead().has(other),
    );
    return staysVariable && !this.nearby.has(node) && !mayLoseMentions ? 'computed' : 'doubtful';
  }

  private readonly borrowed = lazy(() => borrowedLocals(this.body));

  /** The operands that no clean-up removes: of calls, borrows, and branches that guard a call. */
  private readonly needed = lazy((): ReadonlySet<Expression> => {
    const operands = this.nodes.flatMap((node) => {
      if (isCall(node) || node.kind === 'borrow') return childrenOf(node);
      // A `match` just after the `let` is decided early, and then no longer counts as a use.
      if (node.kind === 'match' && this.nearby.has(bare(node.subject))) return [];
      const [, ...controlled] = isBranch(node) ? childrenOf(node) : [];
      return controlled.flatMap(descendantsOf).some(isCall) ? guardsOf(node).slice(0, 1) : [];
    });
    return reachable(operands, (node) => (node.kind === 'primitive' ? node.args : []));
  });

  /** Code that may be removed before a branch is looked at. */
  private readonly perhapsDead = lazy((): ReadonlySet<Expression> => {
    const mayBeDecided = (guard: Expression): boolean =>
      this.mayBeConstant(guard) &&
      (guard.kind !== 'local' || this.usage(guard.local).values.length < 2);
    const regions = this.nodes.flatMap((node) => {
      const parts = childrenOf(node);
      const end = node.kind === 'sequence' ? parts.findIndex(neverEnds) : -1;
      if (end >= 0) return parts.slice(end + 1);
      const hasDeadArm = node.kind === 'match' && reachableArms(node).length < node.arms.length;
      if (!hasDeadArm && !guardsOf(node).some(mayBeDecided)) return [];
      return mayLeave(node) ? [this.body] : [...parts.slice(1), ...guardsOf(node).slice(1)];
    });
    return reachable(regions, childrenOf);
  });

  private usage(local: Local): Usage {
    return cached(this.usages, local, () => ({ values: [], mentions: [], isCopied: false }));
  }

  private recordUsage(node: Expression): void {
    if (node.kind === 'local') this.usage(node.local).mentions.push(node);
    const given = assignmentOf(node);
    if (!given) return;
    this.usage(given.local).values.push(given.value);
    const source = bare(given.value);
    if (source.kind === 'local') this.usage(source.local).isCopied = true;
  }

  private recordOrder(statements: readonly Expression[]): void {
    const recent = new Set<Local>();
    let previous: Local | undefined;
    for (const statement of statements) {
      const read = firstOperand(statement);
      if (read.kind === 'local' && read.local === previous) this.adjacent.add(read);
      if (recent.size > 0 && !this.recordNearby(statement, recent)) recent.clear();
      const given = assignmentOf(statement);
      if (given) recent.delete(given.local);
      if (given && this.mayBeConstant(given.value)) recent.add(given.local);
      previous = given?.local;
    }
  }

  /** Walks to the end of the basic block, and says whether that may lie beyond the node. */
  private recordNearby(node: Expression, recent: ReadonlySet<Local>): boolean {
    if (node.kind === 'local' && recent.has(node.local)) this.nearby.add(node);
    if (node.kind === 'loop') return false;
    const walk = (part: Expression): boolean => this.recordNearby(part, recent);
    if (!isBranch(node)) return childrenOf(node).every(walk) && !isCall(node);
    // A branch that is removed joins the blocks around it.
    const guards = guardsOf(node);
    const mayVanish = guards.length === 0 || guards.some(isConstant);
    (mayVanish ? childrenOf(node) : childrenOf(node).slice(0, 1)).forEach(walk);
    return mayVanish;
  }

  /** Whether rustc's clean-up passes could conceivably make a constant of it. */
  private mayBeConstant(node: Expression): boolean {
    const known = this.suspects.get(node);
    if (known !== undefined) return known;
    this.suspects.set(node, false);
    const result = isConstant(node) || this.mayReduceToConstant(node);
    this.suspects.set(node, result);
    return result;
  }

  private mayReduceToConstant(node: Expression): boolean {
    const may = (part: Expression): boolean => this.mayBeConstant(part);
    switch (node.kind) {
      case 'local':
        return this.usage(node.local).values.some(may);
      case 'sequence':
        return may(node.result);
      case 'logical':
        return may(node.left);
      case 'primitive':
        // `x == true` is simplified to `x`.
        return (
          ['eq', 'ne', 'not'].includes(node.operator) &&
          node.args.every((arg) => arg.type.kind === 'bool' && may(arg))
        );
      case 'labelled':
        return (
          descendantsOf(node).some((part) => part.kind === 'exit' && may(part.value)) ||
          may(node.body)
        );
      case 'if':
      case 'match': {
        const results =
          node.kind === 'if'
            ? [node.ifTrue, node.ifFalse]
            : reachableArms(node).map(({ body }) => body);
        const arriving = results.filter((result) => !neverEnds(result));
        return arriving.some(may) && (arriving.length === 1 || guardsOf(node).some(may));
      }
      default:
        return false;
    }
  }
}
