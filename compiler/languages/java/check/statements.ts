/** Statements. Each also says whether it can complete normally, by Java's rules of reachability. */
import { projectUpward } from '../../../classes/projection';
import type { Expression, Local } from '../../../core/expressions';
import { NEVER, UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { quoted } from '../symbols/naming';
import { resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { hasModifier } from '../syntax/reader';
import { requireModifiers } from '../validate/modifiers';
import { checkInitialiser } from './arrays';
import { block, choice, declare, exit, labelled, nothing, UNPLACED } from './build';
import type { Context, JumpTarget, Variable } from './context';
import { fitTo, use, useAs, useAsIs } from './conversions';
import { checkCondition, checkOperand, checkValue } from './expressions';
import { constantValue } from './initialisation';
import { checkForEach, checkLoop } from './loops';
import { checkSwitch } from './switches';

export interface Checked {
  readonly core: Expression;
  readonly completes: boolean;
}

/** `labels` are those that stand directly before the statement. */
export function checkStatement(
  cx: Context,
  node: ast.Statement,
  labels: readonly string[] = [],
): Checked {
  const checked = check(cx, node, labels);
  cx.mark(checked.core, node.span);
  return checked;
}

/** What these declare stays in scope. */
export function checkStatements(
  cx: Context,
  nodes: readonly ast.Statement[],
): { effects: Expression[]; completes: boolean } {
  let completes = true;
  const effects = nodes.map((node) => {
    if (!completes) invalid(node.span, 'unreachable statement');
    const checked = checkStatement(cx, node);
    completes = checked.completes;
    return checked.core;
  });
  return { effects, completes };
}

/** A statement in a scope of its own, as an expression of no value. */
export function checkNested(
  cx: Context,
  node: ast.Statement,
  variables?: readonly Variable[],
): Checked {
  const { core, completes } = cx.scoped(() => checkStatement(cx, node), variables);
  return { core: node.kind === 'block' ? core : block([core], node.span), completes };
}

function check(cx: Context, node: ast.Statement, labels: readonly string[]): Checked {
  const { span } = node;
  switch (node.kind) {
    case 'block': {
      const { effects, completes } = cx.scoped(() => checkStatements(cx, node.statements));
      return { core: block(effects, span), completes };
    }
    case 'variables': {
      if (node.variables.length > 1 && node.variables.some(isInferred)) {
        invalid(span, '`var` is not allowed in a compound declaration');
      }
      const effects = node.variables.map((one) => cx.mark(checkVariable(cx, one), one.name.span));
      return {
        core: effects.length === 1 && effects[0] ? effects[0] : block(effects, span),
        completes: true,
      };
    }
    case 'expression': {
      const value = checkValue(cx, node.value);
      return { core: value.effect ?? useAsIs(cx, value, 'statement'), completes: true };
    }
    case 'if':
      return checkIf(cx, node);
    case 'loop':
      return checkLoop(cx, node, labels);
    case 'forEach':
      return checkForEach(cx, node, labels);
    case 'switch':
      return checkSwitch(cx, node);
    case 'labelled':
      return checkLabelled(cx, node, labels);
    default:
      return { core: checkJump(cx, node), completes: false };
  }
}

export function isInferred({ type }: ast.Variable): boolean {
  return (
    type.kind === 'named' && type.path.length === 1 && type.path[0]?.text === 'var' && !type.args
  );
}

export function inferredType(cx: Context, { name }: ast.Variable, type: Type): Type {
  if (type.kind === 'null' || type === UNIT) {
    invalid(
      name.span,
      `cannot infer type for local variable \`${name.text}\` from ${quoted(type)}`,
    );
  }
  return projectUpward(cx.relations, type);
}

export function declareVariable(
  cx: Context,
  syntax: ast.Variable,
  type: Type,
  hasValue: boolean,
): Variable {
  requireModifiers(syntax.modifiers, 'variable');
  const isFinal = hasModifier(syntax.modifiers, 'final');
  const local: Local = { name: syntax.name.text, type, mutable: !isFinal };
  const variable = { name: syntax.name, local, isAssignable: !isFinal || !hasValue };
  cx.declare(variable);
  return variable;
}

function checkVariable(cx: Context, syntax: ast.Variable): Expression {
  const { name, initialiser } = syntax;
  if (isInferred(syntax) && !initialiser) {
    invalid(
      name.span,
      `cannot infer type for local variable \`${name.text}\` without an initializer`,
    );
  }
  const early = isInferred(syntax) && initialiser ? checkValue(cx, initialiser) : null;
  const type = early ? inferredType(cx, syntax, early.type) : resolveType(cx.scope, syntax.type);
  const variable = declareVariable(cx, syntax, type, initialiser !== null);
  if (!initialiser) return declare(variable.local, null, name.span);

  const value = early ?? checkInitialiser(cx, initialiser, type);
  const constant = !variable.local.mutable && constantValue(cx, value, type);
  if (constant) cx.makeConstant(variable, constant);
  return declare(variable.local, use(cx, value, type, 'variable'), name.span);
}

function checkIf(cx: Context, node: ast.StatementOf<'if'>): Checked {
  const condition = checkCondition(cx, node.condition);
  const test = condition.core;
  const ifTrue = checkNested(cx, node.ifTrue, condition.whenTrue);
  const ifFalse = node.ifFalse
    ? checkNested(cx, node.ifFalse, condition.whenFalse)
    : { core: nothing(node.span), completes: true };
  if (ifTrue.completes !== ifFalse.completes) {
    const matched = ifTrue.completes ? condition.whenTrue : condition.whenFalse;
    for (const variable of matched ?? []) cx.declare(variable);
  }
  const core = choice(test, ifTrue.core, ifFalse.core, node.span);
  return { core, completes: ifTrue.completes || ifFalse.completes };
}

function checkLabelled(
  cx: Context,
  node: ast.StatementOf<'labelled'>,
  outer: readonly string[],
): Checked {
  const { text, span } = node.label;
  if (cx.jumps.some(({ names }) => names.includes(text))) {
    invalid(span, `label \`${text}\` is already in use`);
  }
  return cx.aimingAt('labelled', [text], (target) => {
    const body = checkStatement(cx, node.body, [...outer, text]);
    const core = labelled(target.end, block([body.core], node.span));
    return { core, completes: body.completes || target.isBroken };
  });
}

function checkJump(
  cx: Context,
  node: ast.StatementOf<'break' | 'continue' | 'return' | 'yield' | 'throw'>,
): Expression {
  const { span } = node;
  const expression = cx.jumps.findLast(({ kind }) => kind === 'switch expression');
  switch (node.kind) {
    case 'break':
    case 'continue':
      return checkBreak(
        cx,
        node,
        cx.jumps.slice(expression ? cx.jumps.indexOf(expression) + 1 : 0),
      );
    case 'yield': {
      const code: Expression[] = [];
      const target = expression ?? invalid(span, '`yield` outside of a switch expression');
      target.yields.push({ operand: checkOperand(cx, node.value), code });
      return block(code, span);
    }
    case 'return':
      if (expression) invalid(span, 'attempt to return out of a switch expression');
      return { kind: 'return', value: checkReturned(cx, node), type: NEVER, span };
    case 'throw': {
      const value = fitTo(cx, checkValue(cx, node.value), cx.library.type('Throwable'));
      cx.requireDeclared(value.type, span);
      return {
        kind: 'throw',
        value: use(cx, value, value.type, 'subject'),
        at: UNPLACED,
        type: NEVER,
        span,
      };
    }
  }
}

function checkBreak(
  cx: Context,
  { kind, label, span }: ast.StatementOf<'break' | 'continue'>,
  reachable: readonly JumpTarget[],
): Expression {
  const isAim = (target: JumpTarget): boolean => {
    if (label && !target.names.includes(label.text)) return false;
    if (kind === 'continue') return target.kind === 'loop';
    return (target.kind === 'labelled') === (label !== null);
  };
  const target = reachable.findLast(isAim);
  if (!target) {
    const outside = kind === 'break' ? 'a switch or a loop' : 'a loop';
    const isBeyond = cx.jumps.some(isAim) || (!label && reachable.length < cx.jumps.length);
    if (isBeyond) invalid(span, `attempt to ${kind} out of a switch expression`);
    invalid(
      span,
      label
        ? `undefined label for \`${kind}\`: \`${label.text}\``
        : `\`${kind}\` outside of ${outside}`,
    );
  }
  if (kind === 'continue') {
    target.isContinued = true;
    return exit(target.next, span);
  }
  target.isBroken = true;
  for (const left of reachable.slice(reachable.indexOf(target))) left.isLeft = true;
  return exit(target.end, span);
}

function checkReturned(cx: Context, { value, span }: ast.StatementOf<'return'>): Expression {
  if (!cx.method || cx.initialiser) invalid(span, '`return` outside of a method');
  const { result } = cx.method.header();
  if (result === UNIT && value) invalid(value.span, 'incompatible types: unexpected return value');
  if (result !== UNIT && !value) invalid(span, 'incompatible types: missing return value');
  return value ? useAs(cx, checkOperand(cx, value), result, 'return') : nothing(span);
}
