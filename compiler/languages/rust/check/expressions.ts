import {
  array,
  BOOL,
  isUnsized,
  SIZE,
  tuple,
  UNIT,
  valueArgument,
  type Type,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { quoted } from '../infer/unsatisfied';
import { LONGEST_TUPLE } from '../items/context';
import type * as ast from '../syntax/ast';
import { Build } from '../syntax/build';
import { checkCall, checkMethodCall, checkPath } from './calls';
import { checkClosure } from './closures';
import { coerce, Join } from './coercion';
import type { BodyContext, Checked } from './context';
import {
  branch,
  checkBlock,
  checkIf,
  checkJump,
  checkLoop,
  checkMatch,
  checkReturn,
  checkTry,
} from './control';
import { checkLiteral } from './literals';
import { checkAssign, checkBinary, checkCast, checkUnary } from './operators';
import { namesConstant } from './promotion';
import { checkStruct } from './structs';
import { borrow, checkField, checkIndex, dereference } from './places';

/** Checks an expression, and converts it to the type. */
export function checkAgainst(cx: BodyContext, node: ast.Expression, type: Type): Checked {
  return coerce(cx, check(cx, node, type), type);
}

/** `expected` guides inference and coercions within the expression. The result may not have it. */
export function check(
  cx: BodyContext,
  node: ast.Expression,
  expected: Type | null = null,
): Checked {
  const { span } = node;
  switch (node.kind) {
    case 'literal':
      return checkLiteral(cx, node.literal, span, expected);
    case 'path':
      return checkPath(cx, node.path);
    case 'tuple':
      return checkTuple(cx, node, expected);
    case 'array':
    case 'repeat':
      return checkArray(cx, node, expected);
    case 'struct':
      return checkStruct(cx, node, expected);
    case 'call':
      return checkCall(cx, node, expected);
    case 'closure':
      return checkClosure(cx, node, expected);
    case 'method':
      return checkMethodCall(cx, node, expected);
    case 'field':
      return checkField(cx, node);
    case 'index':
      return checkIndex(cx, node);
    case 'dereference': {
      const operand = check(cx, node.operand);
      const type = cx.known(operand.type, operand.span);
      return (
        dereference(cx, operand, span) ?? invalid(span, `${quoted(type)} cannot be dereferenced`)
      );
    }
    case 'borrow':
      return borrow(
        cx,
        check(cx, node.operand, expectedReferent(cx, node, expected)),
        node.mutable,
        span,
      );
    case 'unary':
      return checkUnary(cx, node, expected);
    case 'binary':
      return checkBinary(cx, node);
    case 'logical': {
      const left = checkAgainst(cx, node.left, BOOL);
      const { value: right } = branch(cx, () => checkAgainst(cx, node.right, BOOL));
      const { operator } = node;
      return cx.node(BOOL, span, () => ({
        kind: 'logical',
        operator,
        left: left.emit(),
        right: right.emit(),
      }));
    }
    case 'assign':
      if (node.target.kind === 'tuple' && !node.operator) {
        return check(cx, assignEach(node, node.target));
      }
      return checkAssign(cx, node);
    case 'cast':
      return checkCast(cx, node);
    case 'try':
      return checkTry(cx, node);
    case 'block':
      return checkBlock(cx, node, expected);
    case 'if':
      return checkIf(cx, node, expected);
    case 'match':
      return checkMatch(cx, node, expected);
    case 'loop':
      return checkLoop(cx, node, expected);
    case 'break':
    case 'continue':
      return checkJump(cx, node);
    case 'return':
      return checkReturn(cx, node);
  }
}

/**
 * No value has an unsized type, but an array that is to become a slice learns its `T`, and a closure
 * that is to become a `dyn Fn` its signature.
 */
function expectedReferent(
  cx: BodyContext,
  node: ast.ExpressionOf<'borrow'>,
  expected: Type | null,
): Type | null {
  const pointer = expected && cx.current(expected);
  if (pointer?.kind !== 'reference') return null;
  const referent = cx.current(pointer.args[0]);
  const isArray = node.operand.kind === 'array' || node.operand.kind === 'repeat';
  return isUnsized(referent) && !isArray && referent.kind !== 'dynamic' ? null : referent;
}

function checkTuple(
  cx: BodyContext,
  node: ast.ExpressionOf<'tuple'>,
  expected: Type | null,
): Checked {
  if (node.elements.length > LONGEST_TUPLE) {
    unsupported(node.span, `a tuple of more than ${LONGEST_TUPLE} elements`);
  }
  const hint = expected && cx.current(expected);
  const fields = node.elements.map((element, index) => {
    const wanted = hint?.kind === 'tuple' ? hint.args[index] : undefined;
    return checkAgainst(cx, element, wanted ?? cx.solver.fresh(element.span));
  });
  const type = fields.length === 0 ? UNIT : tuple(fields.map((field) => field.type));
  return cx.node(type, node.span, () => ({
    kind: 'construct',
    variant: 0,
    fields: fields.map((f) => f.emit()),
  }));
}

function checkArray(
  cx: BodyContext,
  node: ast.ExpressionOf<'array' | 'repeat'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const hint = expected && cx.current(expected);
  const wanted = hint?.kind === 'array' || hint?.kind === 'slice' ? hint.args[0] : null;

  if (node.kind === 'array') {
    const join = new Join(cx, wanted);
    const elements = node.elements.map((element) => join.add(check(cx, element, join.expected)));
    const element = elements.length > 0 ? join.type : cx.solver.fresh(span);
    const type = array(element, valueArgument(BigInt(elements.length)));
    return cx.node(type, span, () => ({ kind: 'array', elements: elements.map((emit) => emit()) }));
  }

  const element = checkAgainst(cx, node.element, wanted ?? cx.solver.fresh(span));
  const length = cx.types.value(node.length, SIZE);
  return cx.node(array(element.type, length), span, () => {
    const value = element.emit();
    const isRepeated = !(length.kind === 'value' && length.value <= 1n);
    const isConstant = value.kind === 'call' && namesConstant(value.callee);
    if (isRepeated && !isConstant && !cx.isCopy(value.type, span)) {
      invalid(
        element.span,
        `an element that is repeated must be \`Copy\`, and ${quoted(value.type)} is not`,
      );
    }
    return { kind: 'repeat', element: value };
  });
}

/** `(a, b) = pair` is `{ let (#0, #1) = pair; a = #0; b = #1; }`. */
function assignEach(
  node: ast.ExpressionOf<'assign'>,
  { elements }: ast.ExpressionOf<'tuple'>,
): ast.Expression {
  const { span } = node;
  const build = new Build(span);
  const isIgnored = (target: ast.Expression): boolean =>
    target.kind === 'path' && target.path.segments[0]?.text === '_';
  const patterns = elements.map((target, index) =>
    isIgnored(target) ? build.any() : build.bind(`#${index}`),
  );
  const assignments = elements.flatMap((target, index) =>
    isIgnored(target)
      ? []
      : [
          build.effect({
            kind: 'assign',
            operator: null,
            target,
            value: build.variable(`#${index}`),
            span,
          }),
        ],
  );
  const unpack = build.let({ kind: 'tuple', path: null, elements: patterns, span }, node.value);
  return build.block([unpack, ...assignments], null);
}
