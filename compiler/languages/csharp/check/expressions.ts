/** Checks an expression and writes its Core. This file holds the simplest kinds, and finds the rest. */
import type { Expression } from '../../../core/expressions';
import { BOOL, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { known, knownType } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { CHAR, DOUBLE, FLOAT, holds, KEYWORDS, UINT, ULONG } from '../symbols/primitives';
import { resolveAnyType, resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { checkCollection, checkIndex, checkNewArray } from './arrays';
import { checkAssignment, checkStep } from './assignments';
import { literal, machine, number, raise, text, zeroOf } from './build';
import { checkCall } from './calls';
import { checkAs, checkCast } from './casts';
import { checkCoalescing, checkConditional, checkIfNotNull } from './conditionals';
import { selfOf, type Context } from './context';
import { convert } from './conversions';
import { checkNew, checkWith } from './creation';
import { checkTuple } from './deconstruction';
import { checkLambda, groupAsOperand } from './lambdas';
import { checkName, checkSelect, type Meaning } from './names';
import { admitsNull } from './nullable';
import { alone, valueOf, type Operand, type Untyped, type Value } from './operand';
import { binary, checkUnary } from './operators';
import { checkIs } from './patterns';
import { callAccessor } from './properties';
import { checkInterpolation } from './strings';
import { checkSwitchExpression } from './switches';

export function checkMeaning(
  cx: Context,
  node: ast.Expression,
  isCalled: boolean = false,
): Meaning {
  const { span } = node;
  switch (node.kind) {
    case 'literal':
      return checkLiteral(node.literal, span);
    case 'interpolation':
      return valueOf(checkInterpolation(cx, node));
    case 'name':
      return checkName(cx, node, isCalled);
    case 'type':
      return { kind: 'type', type: resolveAnyType(cx.scope, node.type) };
    case 'this':
      return selfOf(cx, span, '`this`');
    case 'receiver':
      return present(cx.receiver, 'receiver');
    case 'parenthesised': {
      const inner = checkMeaning(cx, node.inner);
      return inner.kind === 'property' ? inner : asOperand(cx, inner, span);
    }
    case 'select':
      return checkSelect(cx, node, isCalled);
    case 'call':
      return checkCall(cx, node);
    case 'index':
      return checkIndex(cx, node);
    case 'ifNotNull':
      return checkIfNotNull(cx, node);
    case 'new':
      return checkNew(cx, node);
    case 'newArray':
      return valueOf(checkNewArray(cx, node));
    case 'collection':
      return checkCollection(cx, node);
    case 'with':
      return valueOf(checkWith(cx, node));
    case 'tuple':
      return checkTuple(cx, node);
    case 'typeof': {
      const of = resolveAnyType(cx.scope, node.type);
      return valueOf({ kind: 'classObject', of, type: knownType('Type'), span });
    }
    case 'default':
      if (node.type) return valueOf(zeroOf(resolveType(cx.scope, node.type), span));
      return {
        kind: 'untyped',
        what: '`default`',
        span,
        convert: (type) => () => zeroOf(type, span),
      };
    case 'unchecked':
      return checkOperand({ ...cx, isUnchecked: true }, node.inner);
    case 'cast':
      return checkCast(cx, node);
    case 'as':
      return checkAs(cx, node);
    case 'is':
      return valueOf(checkIs(cx, node));
    case 'unary':
      return valueOf(checkUnary(cx, node));
    case 'step':
      return checkStep(cx, node);
    case 'binary': {
      const left = checkOperand(cx, node.left);
      if (node.operator === '??') {
        return valueOf(checkCoalescing(left, checkArm(cx, node.right), span));
      }
      return valueOf(binary(cx, node.operator, left, checkOperand(cx, node.right), span));
    }
    case 'assign':
      return checkAssignment(cx, node);
    case 'conditional':
      return checkConditional(cx, node);
    case 'switch':
      return checkSwitchExpression(cx, node);
    case 'lambda':
      return checkLambda(cx, node);
    case 'base':
    case 'throw':
      return invalid(span, `\`${node.kind}\` is not allowed here`);
    case 'braces':
      return invalid(span, 'an initialiser in braces is not allowed here');
    case 'declaration':
      return invalid(span, 'a declaration is not allowed here');
  }
}

export function asOperand(cx: Context, meaning: Meaning, span: Span): Operand {
  switch (meaning.kind) {
    case 'property':
      return valueOf(callAccessor(cx, meaning, null));
    case 'methods':
      return groupAsOperand(cx, meaning);
    case 'type':
      return invalid(span, `${quoted(meaning.type)} is a type, but is used like a value`);
    case 'namespace':
      return invalid(span, `\`${meaning.name}\` is a namespace, but is used like a value`);
    default:
      return meaning;
  }
}

export function checkOperand(cx: Context, node: ast.Expression): Operand {
  return asOperand(cx, checkMeaning(cx, node), node.span);
}

export function checkValue(cx: Context, node: ast.Expression): Value {
  return alone(checkOperand(cx, node));
}

export function checkCondition(cx: Context, node: ast.Expression): Expression {
  return convert(checkOperand(cx, node), BOOL);
}

/** Where `throw` may stand for a value. */
export function checkArm(cx: Context, node: ast.Expression): Operand {
  if (node.kind !== 'throw') return checkOperand(cx, node);
  const { span } = node;
  const exception = checkException(cx, node.value);
  return {
    kind: 'untyped',
    what: '`throw`',
    span,
    convert: (type) => () => raise(exception, type, span),
  };
}

export function checkException(cx: Context, node: ast.Expression): Expression {
  return convert(checkOperand(cx, node), known('Exception').site());
}

/** An expression as a statement. */
export function checkEffect(cx: Context, node: ast.Expression): Expression {
  let last = node;
  while (last.kind === 'ifNotNull') last = last.rest;
  const isCreation = last.kind === 'new' && last.type !== null;
  if (!isCreation && !['assign', 'call', 'step'].includes(last.kind)) {
    invalid(
      node.span,
      'only an assignment, a call, `++`, `--` or `new` can be used as a statement',
    );
  }
  const operand = checkOperand(cx, node);
  return operand.kind === 'value' ? (operand.effect ?? operand.core) : alone(operand).core;
}

function nullAt(span: Span): Untyped {
  const convert: Untyped['convert'] = (type) =>
    admitsNull(type) ? (): Expression => zeroOf(type, span) : null;
  return { kind: 'untyped', what: '`null`', span, isNull: true, convert };
}

function checkLiteral(syntax: ast.Literal, span: Span): Operand {
  switch (syntax.of) {
    case 'null':
      return nullAt(span);
    case 'string':
      return valueOf(text(syntax.value, span));
    case 'bool':
    case 'char':
      return valueOf(literal(syntax.value, syntax.of === 'bool' ? BOOL : CHAR, span));
    case 'float':
    case 'double':
      return valueOf(literal(syntax.value, syntax.of === 'float' ? FLOAT : DOUBLE, span));
    case 'decimal': {
      const low = literal(BigInt.asUintN(64, syntax.value), ULONG, span);
      const high = literal(syntax.value >> 64n, UINT, span);
      return valueOf(machine('DecimalOf', [high, low, number(syntax.scale, span)], span));
    }
    case 'integer': {
      const types = syntax.types.map((name): Type => knownType(present(KEYWORDS.get(name), name)));
      const type = types.find((one) => holds(one, syntax.value));
      return type
        ? valueOf(literal(syntax.value, type, span))
        : invalid(span, 'this integer is too large');
    }
  }
}
