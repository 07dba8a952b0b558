/** Statements. Which of them can be reached is left to definite assignment, which knows anyway. */
import type { Expression } from '../../../core/expressions';
import { UNIT } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { MethodSymbol } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { isVar, resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { checkInitialiser } from './arrays';
import { checkLocalFunction } from './body';
import {
  after,
  assign,
  block,
  choice,
  declare,
  exit,
  nothing,
  raise,
  returning,
  sequence,
  sharing,
  truth,
} from './build';
import { checkConstant } from './constants';
import { nested, type Block, type Context } from './context';
import { convert } from './conversions';
import { checkUsing, cleaningUp } from './disposal';
import {
  checkCondition,
  checkEffect,
  checkException,
  checkOperand,
  checkValue,
} from './expressions';
import { checkForEach, checkLoop } from './loops';
import { cleanupCall, type Yield } from './markers';
import type { Operand } from './operand';
import { checkSwitch } from './switches';

export function declaresFunctions(statements: readonly ast.Statement[]): boolean {
  return statements.some(({ kind }) => kind === 'function');
}

export function reserveNames(cx: Context, statements: readonly ast.Statement[]): void {
  for (const statement of statements) {
    if (statement.kind === 'variables') {
      for (const { name } of statement.declarators) cx.block.reserve(name);
    }
    if (statement.kind !== 'function') continue;
    const method = new MethodSymbol(cx.owner, statement.method, { ...cx.scope });
    cx.block.bind(statement.method.name, { kind: 'function', method });
  }
}

/** In the block of `cx`, whose hoisted variables are left to the caller. */
export function checkStatements(cx: Context, statements: readonly ast.Statement[]): Expression[] {
  reserveNames(cx, statements);
  return statements.flatMap((statement) => checkStatement(cx, statement));
}

/** A statement with a scope of its own. */
export function checkNested(outer: Context, node: ast.Statement): Expression {
  const statements = node.kind === 'block' ? node.statements : [node];
  const cx = nested(outer, declaresFunctions(statements));
  const effects = checkStatements(cx, statements);
  return block([...cx.block.hoisted, ...effects], node.span);
}

/** `home` is the block that takes the variables of a declaration. */
export function checkStatement(
  cx: Context,
  node: ast.Statement,
  home: Block = cx.block,
): Expression[] {
  const { span } = node;
  switch (node.kind) {
    case 'block':
      return [checkNested(cx, node)];
    case 'unchecked':
      return [checkNested({ ...cx, isUnchecked: true }, node.body)];
    case 'expression':
      return [checkEffect(cx, node.value)];
    case 'variables':
      return node.declarators.flatMap((declarator) => checkDeclarator(cx, node, declarator, home));
    case 'function': {
      const binding = cx.block.find(node.method.name.text)?.binding;
      return binding?.kind === 'function' ? [checkLocalFunction(cx, binding.method)] : [];
    }
    case 'if': {
      const [test, ifTrue] = [checkCondition(cx, node.condition), checkNested(cx, node.ifTrue)];
      return [
        choice(test, ifTrue, node.ifFalse ? checkNested(cx, node.ifFalse) : nothing(span), span),
      ];
    }
    case 'loop':
      return [checkLoop(cx, node)];
    case 'foreach':
      return [checkForEach(cx, node)];
    case 'switch':
      return [checkSwitch(cx, node)];
    case 'using':
      return [checkUsing(cx, node)];
    case 'break':
    case 'continue':
      return [checkJump(cx, node)];
    case 'return':
      if (cx.routine.yields) {
        invalid(span, 'an iterator cannot `return`; use `yield return` or `yield break`');
      }
      return [checkReturn(cx, node.value && checkOperand(cx, node.value), span)];
    case 'yield':
      return [checkYield(cx, node)];
    case 'throw':
      return [raise(checkException(cx, node.value), UNIT, span)];
  }
}

function checkJump(
  cx: Context,
  { kind, span }: Extract<ast.Statement, { kind: 'break' | 'continue' }>,
): Expression {
  const cleanups: Expression[] = [];
  for (const { end, next, cleanup } of cx.jumps.toReversed()) {
    const label = kind === 'break' ? end : next;
    if (label) return after(cleanups, exit(label, span));
    if (cleanup) cleanups.push(cleaningUp(cx, cleanup));
  }
  return invalid(span, `there is no loop for this \`${kind}\``);
}

function checkDeclarator(
  cx: Context,
  node: ast.StatementOf<'variables'>,
  { name, initialiser }: ast.Declarator,
  home: Block,
): Expression[] {
  const isInferred = isVar(cx.scope, node.type);
  if (isInferred && (node.isConstant || node.declarators.length > 1)) {
    invalid(node.span, '`var` declares just one variable, and no constant');
  }
  if (!initialiser && (isInferred || node.isConstant)) {
    invalid(name.span, `\`${name.text}\` needs a value`);
  }
  const inferred = isInferred && initialiser ? checkValue(cx, initialiser).core : null;
  const type = inferred?.type ?? resolveType(cx.scope, node.type);
  if (node.isConstant && initialiser) {
    home.bind(name, { kind: 'constant', value: checkConstant(cx, initialiser, type) });
    return [];
  }
  const local = home.variable(name, type);
  const value = inferred ?? (initialiser && checkInitialiser(cx, initialiser, type));
  if (!home.hoistsAll) return [declare(local, value, name.span)];
  home.hoisted.push(declare(local, null, name.span));
  return value ? [assign(local, value, name.span)] : [];
}

export function checkReturn(cx: Context, operand: Operand | null, span: Span): Expression {
  const { result, returned } = cx.routine;
  if (!result) {
    if (operand) returned.push(operand);
    return returning(nothing(span), span);
  }
  if (operand && result === UNIT) invalid(span, 'a `void` method cannot return a value');
  if (!operand && result !== UNIT) {
    invalid(span, `a value of type ${quoted(result)} must be returned`);
  }
  const value = operand ? convert(operand, result) : nothing(span);
  const cleanups = cx.jumps.flatMap(({ cleanup }) => cleanup?.code ?? []).reverse();
  if (cleanups.length === 0) return returning(value, span);
  return sharing('result', value, (copy) => sequence(cleanups, returning(copy, span)));
}

/** What an iterator's body returns is what `MoveNext` does. */
function checkYield(cx: Context, { value, span }: ast.StatementOf<'yield'>): Expression {
  const type = cx.routine.yields ?? invalid(span, 'a lambda cannot `yield`');
  const pending = cx.jumps.flatMap(({ cleanup }) => cleanup ?? []).reverse();
  if (!value) return after(pending.map(cleanupCall), returning(truth(false, span), span));
  const marker: Yield = {
    kind: 'ready',
    value: convert(checkOperand(cx, value), type),
    pending,
    type: UNIT,
    span,
  };
  return marker;
}
