/** Blocks, branches and loops. */
import { uncoveredValue } from '../../../core/coverage';
import type * as core from '../../../core/expressions';
import { BOOL, NEVER, UNIT, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { quoted } from '../infer/unsatisfied';
import type * as ast from '../syntax/ast';
import { Build } from '../syntax/build';
import { coerce, Join } from './coercion';
import type { BodyContext, Breakable, Checked } from './context';
import { check, checkAgainst } from './expressions';
import { checkPattern, isPlainBinding, type CheckedPattern } from './patterns';
import { initialise } from './places';

interface Arm {
  readonly pattern: CheckedPattern;
  readonly guard: Checked | null;
  readonly body: () => core.Expression;
}

interface Branch<T> {
  readonly value: T;
  readonly diverges: boolean;
}

/** Checks something that may be skipped, so that its diverging says nothing of what follows. */
export function branch<T>(cx: BodyContext, checkBranch: () => T): Branch<T> {
  const before = cx.diverges;
  cx.diverges = false;
  const result = { value: checkBranch(), diverges: cx.diverges };
  cx.diverges = before;
  return result;
}

export function checkBlock(
  cx: BodyContext,
  node: ast.ExpressionOf<'block'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const scope = node.items ? present(cx.crate.blockScopes.get(node.items), 'scope') : undefined;
  const checkContents = (): Checked =>
    cx.scoped(() => {
      for (const item of node.items?.items ?? []) {
        if (item.kind === 'function') cx.bind(item.name.text, undefined);
      }
      const { value: effects, diverges } = branch(cx, () =>
        node.statements.map((s) => checkStatement(cx, s)),
      );
      cx.diverges ||= diverges;
      if (node.result) {
        const join = new Join(cx, expected);
        const result = join.add(check(cx, node.result, expected));
        return cx.sequence(
          effects,
          { type: join.type, span: node.result.span, emit: result },
          span,
        );
      }
      return diverges ? neverEnding(cx, effects, span) : cx.sequence(effects, cx.unit(span), span);
    }, scope);

  if (node.label === null) return checkContents();
  const target = enter(cx, 'block', node.label, expected);
  const { value: contents } = branch(cx, checkContents);
  const body = target.result.add(contents);
  cx.breakables.pop();
  return cx.node(target.result.type, span, () => ({
    kind: 'labelled',
    label: target.end,
    body: body(),
  }));
}

/** A block without a value, whose end is never reached, has any type. */
function neverEnding(cx: BodyContext, effects: readonly Checked[], span: Span): Checked {
  const end = cx.node(NEVER, span, () => ({ kind: 'primitive', operator: 'abort', args: [] }));
  return cx.sequence(effects, end, span);
}

function checkStatement(cx: BodyContext, statement: ast.Statement): Checked {
  if (statement.kind === 'let') return checkLet(cx, statement);
  return statement.hasSemicolon
    ? check(cx, statement.value)
    : checkAgainst(cx, statement.value, UNIT);
}

function checkLet(cx: BodyContext, node: ast.Let): Checked {
  const { pattern, span } = node;
  const type = node.type ? cx.type(node.type) : cx.solver.fresh(pattern.span);
  const value = node.value && checkAgainst(cx, node.value, type);
  if (isPlainBinding(cx, pattern) && !node.otherwise) {
    const variable = cx.newVariable(pattern.name, type, pattern.mutable, !value);
    cx.bind(pattern.name.text, variable);
    return initialise(cx, variable, value, span);
  }
  if (!value) return unsupported(span, 'a `let` with a pattern and no value');

  const { otherwise } = node;
  const fallback = otherwise && branch(cx, () => checkAgainst(cx, otherwise, NEVER)).value;
  const arms: Arm[] = [
    { pattern: checkPattern(cx, pattern, type), guard: null, body: cx.unit(span).emit },
  ];
  if (fallback) {
    const any = checkPattern(cx, { kind: 'any', span }, type);
    arms.push({ pattern: any, guard: null, body: coerce(cx, fallback, UNIT).emit });
  }
  return matchNode(cx, UNIT, value, arms, span, pattern.span);
}

/** Binds the variables of a pattern that cannot fail. */
export function destructure(cx: BodyContext, pattern: ast.Pattern, value: Checked): Checked {
  const arm = {
    pattern: checkPattern(cx, pattern, value.type),
    guard: null,
    body: cx.unit(value.span).emit,
  };
  return matchNode(cx, UNIT, value, [arm], pattern.span, pattern.span);
}

export function checkIf(
  cx: BodyContext,
  node: ast.ExpressionOf<'if'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const condition = checkAgainst(cx, node.condition, BOOL);
  const join = new Join(cx, node.ifFalse ? expected : UNIT);
  const checkArm = (arm: ast.Expression | null): Branch<() => core.Expression> =>
    branch(cx, () => join.add(arm ? check(cx, arm, join.expected) : cx.unit(span)));
  const [ifTrue, ifFalse] = [checkArm(node.ifTrue), checkArm(node.ifFalse)];
  cx.diverges ||= ifTrue.diverges && ifFalse.diverges;
  return cx.node(join.type, span, () => ({
    kind: 'if',
    condition: condition.emit(),
    ifTrue: ifTrue.value(),
    ifFalse: ifFalse.value(),
  }));
}

export function checkMatch(
  cx: BodyContext,
  node: ast.ExpressionOf<'match'>,
  expected: Type | null,
): Checked {
  return checkArms(cx, check(cx, node.subject), node, expected);
}

function checkArms(
  cx: BodyContext,
  subject: Checked,
  { arms, span }: Pick<ast.ExpressionOf<'match'>, 'arms' | 'span'>,
  expected: Type | null,
): Checked {
  const join = new Join(cx, expected);
  const checked = arms.map(({ pattern, guard, body }) =>
    cx.scoped(() => ({
      pattern: checkPattern(cx, pattern, subject.type),
      guard: guard && branch(cx, () => checkAgainst(cx, guard, BOOL)).value,
      ...branch(cx, () => join.add(check(cx, body, join.expected))),
    })),
  );
  cx.diverges ||= checked.every(({ diverges }) => diverges);
  const emitted = checked.map(({ pattern, guard, value }): Arm => ({
    pattern,
    guard,
    body: value,
  }));
  return matchNode(cx, join.type, subject, emitted, span, subject.span);
}

function matchNode(
  cx: BodyContext,
  type: Type,
  subject: Checked,
  arms: readonly Arm[],
  span: Span,
  blame: Span,
): Checked {
  return cx.node(type, span, () => {
    const value = subject.emit(
      arms.some(({ pattern }) => pattern.access === 'write') ? 'write' : 'read',
    );
    const all = arms.map(({ pattern, guard, body }) => ({
      pattern: pattern.emit(),
      guard: guard && guard.emit(),
      body: body(),
    }));
    const certain = all.filter(({ guard }) => !guard).map(({ pattern }) => pattern);
    const missing = uncoveredValue(certain, value.type);
    if (missing) invalid(blame, `non-exhaustive patterns: \`${missing}\` is not covered`);
    return { kind: 'match', subject: value, arms: all };
  });
}

/** `x?` is a `match` that returns early with `None`, or with the error converted by `From`. */
export function checkTry(cx: BodyContext, node: ast.ExpressionOf<'try'>): Checked {
  const { span } = node;
  const build = new Build(span);
  const operand = check(cx, node.operand);
  const type = cx.known(operand.type, operand.span);
  const head = type.kind === 'data' ? type.head : '';
  const cases = (success: string, failure: ast.Pattern, value: ast.Expression): ast.MatchArm[] => [
    {
      pattern: build.variant(success, build.bind('#value')),
      guard: null,
      body: build.variable('#value'),
    },
    { pattern: failure, guard: null, body: { kind: 'return', value, span } },
  ];

  if (head === 'std::option::Option') {
    const none = 'option::Option::None';
    const arms = cases('option::Option::Some', build.variant(none), build.item(none));
    return checkArms(cx, operand, { arms, span }, null);
  }
  if (head !== 'std::result::Result') invalid(span, `\`?\` cannot be applied to ${quoted(type)}`);
  const error = 'result::Result::Err';
  const converted = build.call(error, build.call('convert::From::from', build.variable('#error')));
  const arms = cases('result::Result::Ok', build.variant(error, build.bind('#error')), converted);
  return checkArms(cx, operand, { arms, span }, null);
}

function enter(
  cx: BodyContext,
  keyword: Breakable['keyword'],
  name: string | null,
  expected: Type | null,
): Breakable {
  const labels = { end: { name: 'end' }, next: { name: 'next' } };
  const target = { keyword, name, ...labels, result: new Join(cx, expected), isContinued: false };
  cx.breakables.push(target);
  return target;
}

export function checkLoop(
  cx: BodyContext,
  node: ast.ExpressionOf<'loop'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const target = enter(cx, node.keyword, node.label, node.keyword === 'loop' ? expected : null);
  const { value: body } = branch(cx, () => checkAgainst(cx, node.body, UNIT));
  cx.breakables.pop();

  const turn = (): core.Expression =>
    target.isContinued
      ? { kind: 'labelled', label: target.next, body: body.emit(), type: UNIT, span }
      : body.emit();
  const loop = target.result.add({
    type: NEVER,
    span,
    emit: () => ({ kind: 'loop', body: turn(), type: NEVER, span }),
  });
  return cx.node(target.result.type, span, () => ({
    kind: 'labelled',
    label: target.end,
    body: loop(),
  }));
}

export function checkJump(cx: BodyContext, node: ast.ExpressionOf<'break' | 'continue'>): Checked {
  const { span } = node;
  const target = cx.breakables.findLast(({ name }) => node.label === null || name === node.label);
  if (!target) {
    invalid(
      span,
      `\`${node.kind}\` outside of a loop${node.label ? ` labelled ${node.label}` : ''}`,
    );
  }
  if (target.keyword === 'block' && (node.kind === 'continue' || node.label === null)) {
    invalid(span, `\`${node.kind}\` in a labelled block must name a loop or the block`);
  }
  if (node.kind === 'continue') {
    target.isContinued = true;
    return cx.node(NEVER, span, () => ({
      kind: 'exit',
      label: target.next,
      value: cx.unit(span).emit(),
    }));
  }
  if (node.value && (target.keyword === 'while' || target.keyword === 'for')) {
    invalid(span, `\`break\` cannot give a value to \`${target.keyword}\``);
  }
  const value = target.result.add(
    node.value ? check(cx, node.value, target.result.expected) : cx.unit(span),
  );
  return cx.node(NEVER, span, () => ({ kind: 'exit', label: target.end, value: value() }));
}

export function checkReturn(cx: BodyContext, { value, span }: ast.ExpressionOf<'return'>): Checked {
  const result = cx.result ?? invalid(span, '`return` outside of a function');
  const returned = value ? checkAgainst(cx, value, result) : coerce(cx, cx.unit(span), result);
  return cx.node(NEVER, span, () => ({ kind: 'return', value: returned.emit() }));
}
