import type { Expression } from '../../../core/expressions';
import { isObjectLike } from '../../../core/subtyping';
import { BOOL, NULL, objectType, someSubterm, UNIT } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { present } from '../../../support';
import { PRIMITIVES } from '../symbols/primitives';
import { resolveResult } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { checkNewArray } from './arrays';
import { checkAssignment, checkStep } from './assignments';
import { literal } from './build';
import { checkCall } from './calls';
import { checkConditional } from './conditionals';
import { checkNew } from './constructors';
import type { Context } from './context';
import { fitTo, use } from './conversions';
import { meaningOf, valueOfMeaning } from './names';
import { alone, valueOf, type Operand, type Value } from './operand';
import { checkBinary, checkUnary } from './operators';
import { stringConstant } from './strings';
import { checkSwitchExpression } from './switches';
import { checkCast, checkInstanceOf } from './type-tests';

/** For a context that has no target type. */
export function checkValue(cx: Context, node: ast.Expression): Value {
  return alone(checkOperand(cx, node));
}

/** The result is a `boolean`, with the pattern variables that it brings into scope. */
export function checkCondition(cx: Context, node: ast.Expression): Value {
  const value = fitTo(cx, checkOperand(cx, node), BOOL);
  return { ...value, type: BOOL, core: use(cx, value, BOOL, 'operand') };
}

export function checkOperand(cx: Context, node: ast.Expression): Operand {
  const { span } = node;
  switch (node.kind) {
    case 'literal':
      return valueOf(constantFor(cx, node), node);
    case 'null':
      return valueOf({ kind: 'null', type: NULL, span }, node);
    case 'this': {
      const named = node.qualifier && meaningOf(cx, node.qualifier);
      if (named && named.kind !== 'class') invalid(span, 'expected a class before `.this`');
      return valueOf(cx.receiver(span, 'variable `this`', named?.class), node);
    }
    case 'parenthesised':
      return checkOperand(cx, node.inner);
    case 'name':
    case 'select':
    case 'index':
    case 'super':
      return valueOfMeaning(cx, meaningOf(cx, node), node);
    case 'call':
      return checkCall(cx, node);
    case 'new':
      return checkNew(cx, node);
    case 'newArray':
      return checkNewArray(cx, node);
    case 'elements':
      return invalid(span, 'array initializer needs an explicit target type');
    case 'classLiteral':
      return checkClassLiteral(cx, node);
    case 'cast':
      return checkCast(cx, node);
    case 'instanceOf':
      return checkInstanceOf(cx, node);
    case 'unary':
      return checkUnary(cx, node);
    case 'step':
      return checkStep(cx, node);
    case 'binary':
      return checkBinary(cx, node);
    case 'assign':
      return checkAssignment(cx, node);
    case 'conditional':
      return checkConditional(cx, node);
    case 'switch':
      return checkSwitchExpression(cx, node);
  }
}

function constantFor(cx: Context, node: ast.ExpressionOf<'literal'>): Expression {
  const { type, value } = node.literal;
  if (typeof value === 'string') return stringConstant(cx, value, node.span);
  return literal(
    value,
    present(
      PRIMITIVES.find(({ name }) => name === type),
      'primitive',
    ).type,
    node.span,
  );
}

function checkClassLiteral(cx: Context, node: ast.ExpressionOf<'classLiteral'>): Value {
  const { span } = node;
  const of = resolveResult(cx.scope, node.type);
  if (of === UNIT) unsupported(span, '`void.class`');
  if (
    someSubterm(
      of,
      (part) => part.kind === 'variable' || (part.kind === 'object' && part.args.length > 0),
    )
  ) {
    invalid(node.type.span, 'cannot select from a type variable or a type with arguments');
  }
  return valueOf(
    {
      kind: 'classObject',
      of,
      type: objectType(cx.library.class('Class'), [isObjectLike(of) ? of : cx.library.box(of)]),
      span,
    },
    node,
  );
}
