/**
 * Marks the guards that unoptimised rustc decides during compilation, since calls behind them get
 * no instances. rustc does not evaluate guards; it only notices a branch on a *constant operand*:
 *
 * - a literal, a constant or a const parameter: `if false`, `if T::EMPTY`, `match N`;
 * - a variable that is given such a value and never changed, if this is its only use, or if the
 *   branch comes straight after its `let`.
 *
 * `!`, `&&` and `||` are branches themselves, so this applies to their operands. A comparison is
 * computed at run time, even `1 > 2`. An arm that earlier arms cover is dropped altogether.
 *
 * Beyond these cases rustc's clean-up passes sometimes reveal a constant, and sometimes not. Such a
 * guard is *doubtful*. The program still runs correctly, but its instances are not reported.
 */
import { isUseful } from '../../../core/coverage';
import type {
  Arm,
  Body,
  Expression,
  ExpressionOf,
  Local,
  Pattern,
} from '../../../core/expressions';
import { someSubterm, type Type } from '../../../core/types';
import {
  borrowedLocals,
  childrenOf,
  descendantsOf,
  mapChildren,
  somePattern,
} from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { cached } from '../../../support';
import type { FunctionItem } from '../items/items';

export const doubtfulGuards = new WeakMap<FunctionItem, Span>();

export function markDecided(item: FunctionItem, body: Body): Expression {
  const guards = new Guards(body);
  const marked = guards.mark(body.value);
  if (guards.doubt) doubtfulGuards.set(item, guards.doubt);
  return marked;
}

interface Usage {
  /** What it is ever given. */
  readonly values: Expression[];
  reads: number;
  /** Whether another variable is made from it, which rustc may merge with it. */
  isCopied: boolean;
}

/** A block of nothing but a value is that value. */
function bare(node: Expression): Expression {
  return node.kind === 'sequence' && node.effects.length === 0 ? bare(node.result) : node;
}

function isConstantOperand(node: Expression): boolean {
  const inner = bare(node);
  return (
    inner.kind === 'literal' ||
    inner.kind === 'valueOf' ||
    (inner.kind === 'call' && inner.callee.isConstant)
  );
}

/** Whether some call in it could need an instance of a function of the program. */
function mayInstantiate(node: Expression): boolean {
  const isOurs = (type: Type): boolean =>
    type.kind === 'variable' || (type.kind === 'data' && !type.head.startsWith('std::'));
  return descendantsOf(node).some(
    (part) =>
      part.kind === 'call' &&
      (part.callee.origin !== 'prelude' || part.typeArgs.some((arg) => someSubterm(arg, isOurs))),
  );
}

/** rustc switches on single values and on variants. Other patterns take comparisons. */
function takesComparisons(pattern: Pattern): boolean {
  return somePattern(
    pattern,
    (part) =>
      part.kind === 'text' ||
      part.kind === 'elements' ||
      (part.kind === 'range' && (part.low !== part.high || part.type.kind === 'float')),
  );
}

/** The branch that is the very first thing a statement does, if there is one. */
function firstBranchOn(node: Expression): Expression | null {
  if (node.kind === 'local') return node;
  if (node.kind === 'if') return firstBranchOn(node.condition);
  if (node.kind === 'match') return firstBranchOn(node.subject);
  if (node.kind === 'logical') return firstBranchOn(node.left);
  const isTransparent =
    ['sequence', 'let', 'return', 'absurd'].includes(node.kind) ||
    (node.kind === 'primitive' && node.operator === 'not');
  const [first] = childrenOf(node);
  return first && isTransparent ? firstBranchOn(first) : null;
}

class Guards {
  doubt: Span | null = null;
  private readonly usages = new Map<Local, Usage>();
  private readonly borrowed: ReadonlySet<Local>;
  /** The reads of a variable that come straight after its `let`. */
  private readonly adjacent = new Set<Expression>();
  /** The reads that may come straight after it in rustc's code, though not in the source. */
  private readonly nearby = new Set<Expression>();
  private readonly nodes: readonly Expression[];
  private readonly constantish = new Map<Expression, boolean>();
  private hasDeadCode: boolean | undefined;

  constructor(private readonly body: Body) {
    this.nodes = descendantsOf(body.value);
    this.borrowed = borrowedLocals(body.value);
    for (const node of this.nodes) this.record(node);
  }

  mark(node: Expression): Expression {
    const marked = mapChildren(node, (child) => this.mark(child));
    if (marked.kind === 'if') return { ...marked, condition: this.condition(marked.condition) };
    if (marked.kind === 'logical') return { ...marked, left: this.condition(marked.left) };
    return marked.kind === 'match' ? this.match(marked) : marked;
  }

  private usage(local: Local): Usage {
    return cached(this.usages, local, () => ({ values: [], reads: 0, isCopied: false }));
  }

  private record(node: Expression): void {
    const give = (local: Local, value: Expression): void => {
      this.usage(local).values.push(value);
      const source = bare(value);
      if (source.kind === 'local') this.usage(source.local).isCopied = true;
    };
    if (node.kind === 'local') this.usage(node.local).reads++;
    if (node.kind === 'let' && node.value) give(node.local, node.value);
    if (node.kind === 'assign' && node.target.kind === 'local') {
      give(node.target.local, node.operator ? node : node.value);
      this.usage(node.target.local).reads--;
    }
    if (node.kind === 'sequence') this.recordOrder(childrenOf(node));
  }

  private recordOrder(statements: readonly Expression[]): void {
    let quietRun: Local[] = [];
    for (const statement of statements) {
      const read = firstBranchOn(statement);
      if (read?.kind === 'local' && quietRun.at(-1) === read.local) this.adjacent.add(read);
      if (quietRun.length > 0) this.recordNearby(statement, quietRun);
      const isQuiet =
        statement.kind === 'let' && (!statement.value || !hasCallOrBranch(statement.value));
      const assigned =
        statement.kind === 'assign' && statement.target.kind === 'local'
          ? statement.target.local
          : null;
      const given = isQuiet ? statement.local : assigned;
      if (given) quietRun.push(given);
      else if (hasCallOrBranch(statement)) quietRun = [];
    }
  }

  /** The reads up to the statement's first call or branch, in rustc's block of the `let`s before. */
  private recordNearby(node: Expression, locals: readonly Local[]): boolean {
    if (node.kind === 'local' && locals.includes(node.local)) this.nearby.add(node);
    if (node.kind === 'loop') return false;
    const isBranch = ['if', 'match', 'logical'].includes(node.kind);
    const children = isBranch ? childrenOf(node).slice(0, 1) : childrenOf(node);
    const reachesEnd = children.every((child) => this.recordNearby(child, locals));
    return reachesEnd && !isBranch && !(node.kind === 'call' && !node.callee.isConstant);
  }

  private condition(marked: Expression): Expression {
    const node = bare(marked);
    if (node.kind === 'logical') return { ...node, right: this.condition(node.right) };
    if (node.kind === 'primitive' && node.operator === 'not' && node === marked) {
      return { ...node, args: node.args.map((arg) => this.condition(arg)) };
    }
    return this.decide(marked, 1);
  }

  /** `uses` is how many times the branch reads its operand. */
  private decide(marked: Expression, uses: number): Expression {
    const node = bare(marked);
    const decided = (value: Expression): Expression => ({
      kind: 'decided',
      value,
      type: node.type,
      span: node.span,
    });
    if (isConstantOperand(node)) return decided(node);
    if (!this.mayBeConstant(node)) return marked;

    if (node.kind === 'local') {
      const { values, reads, isCopied } = this.usage(node.local);
      const [value] = values;
      const isFixed =
        value && values.length === 1 && !node.local.mutable && isConstantOperand(value);
      const isOnlyUse = reads === 1 && uses === 1 && !this.borrowed.has(node.local);
      if (isFixed && (isOnlyUse || this.adjacent.has(node))) return decided(value);
      const isPlainlyKept =
        !isCopied &&
        (values.length > 1 || (isFixed && !this.nearby.has(node))) &&
        !this.mayHaveDeadCode();
      if (isPlainlyKept) return marked;
    }
    this.suspect(this.body.value, node.span);
    return marked;
  }

  private match(node: ExpressionOf<'match'>): Expression {
    const covering: Pattern[] = [];
    const compares = node.arms.some(({ pattern }) => takesComparisons(pattern));
    const arms = node.arms.filter(({ pattern, guard, body }) => {
      const isReachable = isUseful(covering, pattern);
      if (!isReachable && compares) this.suspect(body, body.span);
      if (isReachable && !guard) covering.push(pattern);
      return isReachable;
    });
    const guarded = arms.map((arm): Arm => ({
      ...arm,
      guard: arm.guard && this.condition(arm.guard),
    }));
    const marked = { ...node, arms: guarded };

    const isSwitch = ['int', 'bool', 'char'].includes(node.subject.type.kind) && arms.length > 1;
    if (!isSwitch || !this.mayBeConstant(node.subject)) return marked;
    const has = (test: (part: Pattern) => boolean): boolean =>
      arms.some(({ pattern }) => somePattern(pattern, test));
    if (!has((part) => part.kind === 'range' && part.low === part.high)) return marked;
    if (
      compares ||
      arms.some(({ guard }) => guard) ||
      has((part) => part.kind === 'bind' && part.byReference)
    ) {
      this.suspect(this.body.value, node.subject.span);
      return marked;
    }
    if (!has((part) => part.kind === 'bind'))
      return { ...marked, subject: this.decide(node.subject, 1) };
    this.suspect(this.body.value, node.subject.span);
    return marked;
  }

  private suspect(region: Expression, span: Span): void {
    if (!this.doubt && mayInstantiate(region)) this.doubt = span;
  }

  /** Dead code can remove the other uses and assignments of a variable. */
  private mayHaveDeadCode(): boolean {
    return (this.hasDeadCode ??= this.nodes.some(
      (node) =>
        (node.kind === 'sequence' &&
          node.effects.some((effect) => effect.type.kind === 'never') &&
          node.result.type.kind !== 'never') ||
        guardsOf(node).some(isConstantOperand),
    ));
  }

  /** Whether rustc's clean-up passes could conceivably make a constant operand of it. */
  private mayBeConstant(node: Expression): boolean {
    const known = this.constantish.get(node);
    if (known !== undefined) return known;
    this.constantish.set(node, false);
    const result = isConstantOperand(node) || this.revealsConstant(node);
    this.constantish.set(node, result);
    return result;
  }

  private revealsConstant(node: Expression): boolean {
    const may = (part: Expression): boolean => this.mayBeConstant(part);
    switch (node.kind) {
      case 'local':
        return this.usage(node.local).values.some(may);
      case 'decided':
        return true;
      case 'sequence':
        return may(node.result);
      case 'primitive':
        // `x == true` is simplified to `x`.
        return (
          ['eq', 'ne', 'not'].includes(node.operator) &&
          node.args.every((arg) => arg.type.kind === 'bool' && may(arg))
        );
      case 'logical':
        return may(node.left);
      case 'labelled':
        return (
          descendantsOf(node).filter((part) => part.kind === 'exit' && part.label === node.label)
            .length < 2
        );
      case 'if':
      case 'match': {
        const results =
          node.kind === 'if' ? [node.ifTrue, node.ifFalse] : node.arms.map((arm) => arm.body);
        const arriving = results.filter((result) => result.kind !== 'absurd');
        return arriving.some(may) && (arriving.length === 1 || guardsOf(node).some(may));
      }
      default:
        return false;
    }
  }
}

function hasCallOrBranch(node: Expression): boolean {
  return descendantsOf(node).some(
    (part) =>
      (part.kind === 'call' && !part.callee.isConstant) ||
      part.kind === 'if' ||
      part.kind === 'loop',
  );
}

/** The operands that a node branches on. */
function guardsOf(node: Expression): Expression[] {
  const operands = (condition: Expression): Expression[] => {
    const inner = bare(condition);
    const isBranch =
      inner.kind === 'logical' || (inner.kind === 'primitive' && inner.operator === 'not');
    return isBranch ? childrenOf(inner).flatMap(operands) : [inner];
  };
  if (node.kind === 'if') return operands(node.condition);
  if (node.kind === 'logical') return operands(node.left);
  if (node.kind !== 'match' || node.arms.length < 2) return [];
  return [node.subject, ...node.arms.flatMap(({ guard }) => (guard ? operands(guard) : []))];
}
