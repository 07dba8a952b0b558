/**
 * Operators, assignment and casts. An operator means a call of its trait's method, except that on
 * scalars it is a primitive. Which of the two is known only once the operands' types are final.
 */
import type * as core from '../../../core/expressions';
import { BOOL, isScalar, projection, sameType, UNIT, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy, present } from '../../../support';
import { isFloat, isInteger, shallow } from '../infer/unification';
import { comparesOrShowsAddress, quoted } from '../infer/unsatisfied';
import type { FunctionItem, TraitItem } from '../items/items';
import { U8 } from '../items/primitives';
import type * as ast from '../syntax/ast';
import { emitCall } from './calls';
import { coerce } from './coercion';
import type { BodyContext, Checked } from './context';
import { check, checkAgainst } from './expressions';
import { isFunctionType } from './function-values';
import { checkLiteral } from './literals';
import { borrow, requirePlace } from './places';

type Operation = core.Arithmetic | core.Bitwise;

const OPERATIONS: Partial<Record<ast.BinaryOperator, { primitive: Operation; trait: string }>> = {
  '+': { primitive: 'add', trait: 'Add' },
  '-': { primitive: 'sub', trait: 'Sub' },
  '*': { primitive: 'mul', trait: 'Mul' },
  '/': { primitive: 'div', trait: 'Div' },
  '%': { primitive: 'rem', trait: 'Rem' },
  '&': { primitive: 'and', trait: 'BitAnd' },
  '|': { primitive: 'or', trait: 'BitOr' },
  '^': { primitive: 'xor', trait: 'BitXor' },
  '<<': { primitive: 'shl', trait: 'Shl' },
  '>>': { primitive: 'shr', trait: 'Shr' },
};

const COMPARISONS: Partial<Record<ast.BinaryOperator, core.Comparison>> = {
  '==': 'eq',
  '!=': 'ne',
  '<': 'lt',
  '<=': 'le',
  '>': 'gt',
  '>=': 'ge',
};

/** Whether the operator is built in for these operands, which may still be literals of no type. */
function isBuiltIn(operator: Operation | core.Comparison, left: Type, right: Type): boolean {
  const both = (test: (type: Type) => boolean): boolean => test(left) && test(right);
  const bothAre = (kind: Type['kind']): boolean => both((type) => shallow(type).kind === kind);
  if (both(isInteger)) return true;
  if (isShift(operator)) return false;
  if (['and', 'or', 'xor'].includes(operator)) return bothAre('bool');
  if (['add', 'sub', 'mul', 'div', 'rem'].includes(operator)) return both(isFloat);
  return both(isFloat) || bothAre('bool') || bothAre('char');
}

function isShift(operator: core.Primitive): boolean {
  return operator === 'shl' || operator === 'shr';
}

function referent(type: Type): Type {
  const top = shallow(type);
  return top.kind === 'reference' && !top.mutable ? top.args[0] : top;
}

/** Checks the right operand, and gives it with the type that the operation has if it is built in. */
function checkOperands(
  cx: BodyContext,
  operator: Operation | core.Comparison,
  trait: TraitItem,
  left: Checked,
  node: ast.Expression,
  span: Span,
): { right: Checked; builtIn: Type | null } {
  const leftType = cx.current(left.type);
  const isPlain = isInteger(leftType) || isFloat(leftType) || isScalar(leftType);
  const operand = cx.solver.fresh(node.span);
  const requireImpl = (): void => {
    if (
      !comparesOrShowsAddress(trait, leftType) &&
      !cx.solver.mayImplement(leftType, trait, span)
    ) {
      invalid(
        span,
        `this operator needs \`${trait.name}\`, which ${quoted(leftType)} does not implement`,
      );
    }
    cx.requireTrait(trait, [leftType, operand], span);
  };

  // The impls of the left type guide the right operand. Between two scalars they add nothing.
  if (!isPlain) requireImpl();
  const right = checkAgainst(cx, node, cx.current(operand));
  const rightType = cx.current(operand);
  if (isPlain && !isBuiltIn(operator, leftType, rightType)) requireImpl();

  const [first, second] = [referent(leftType), referent(rightType)];
  if (!isBuiltIn(operator, first, second)) return { right, builtIn: null };
  if (!isShift(operator)) cx.unify(second, first, right.span);
  return { right, builtIn: first };
}

function isPrimitive(
  cx: BodyContext,
  operator: Operation | core.Comparison,
  operands: Checked[],
): boolean {
  const [left = UNIT, right = UNIT] = operands.map((operand) => cx.final(operand.type));
  return isBuiltIn(operator, left, right);
}

function soleMethod(trait: TraitItem): FunctionItem {
  return methodOf(trait, present([...trait.functions.keys()][0], 'method'));
}

function methodOf(trait: TraitItem, name: string): FunctionItem {
  return present(trait.functions.get(name), name);
}

function outputOf(cx: BodyContext, trait: TraitItem, args: readonly Type[], span: Span): Type {
  return cx.solver.normalise(projection(present(trait.types.get('Output'), 'Output'), args), span);
}

export function checkBinary(cx: BodyContext, node: ast.ExpressionOf<'binary'>): Checked {
  const { span } = node;
  const left = checkAgainst(cx, node.left, cx.solver.fresh(node.left.span));
  const operation = OPERATIONS[node.operator];
  const operator = operation?.primitive ?? present(COMPARISONS[node.operator], 'comparison');
  const comparing = operator === 'eq' || operator === 'ne' ? 'cmp::PartialEq' : 'cmp::PartialOrd';
  const trait = cx.crate.libraryTrait(operation ? `ops::${operation.trait}` : comparing);
  const { right, builtIn } = checkOperands(cx, operator, trait, left, node.right, span);
  const typeArgs = [left.type, right.type];
  const type = operation ? (builtIn ?? outputOf(cx, trait, typeArgs, span)) : BOOL;

  return cx.node(type, span, () => {
    if (isPrimitive(cx, operator, [left, right])) {
      return { kind: 'primitive', operator, args: [left.emit(), right.emit()] };
    }
    if (operation) return emitCall(cx, soleMethod(trait), typeArgs, [left, right], span);
    const operands = [left, right].map((operand) => borrow(cx, operand, false));
    return emitCall(cx, methodOf(trait, operator), typeArgs, operands, span);
  });
}

export function checkUnary(
  cx: BodyContext,
  node: ast.ExpressionOf<'unary'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const isNegation = node.operator === '-';
  if (isNegation && node.operand.kind === 'literal' && 'suffix' in node.operand.literal) {
    return checkLiteral(cx, node.operand.literal, span, expected, true);
  }
  const operand = check(cx, node.operand, expected);
  const type = cx.known(operand.type, operand.span);
  const trait = cx.crate.libraryTrait(isNegation ? 'ops::Neg' : 'ops::Not');
  cx.requireTrait(trait, [type], span);
  if (isInteger(type) || isFloat(type) || type.kind === 'bool') {
    const operator = isNegation ? 'neg' : 'not';
    return cx.node(type, span, () => ({ kind: 'primitive', operator, args: [operand.emit()] }));
  }
  return cx.node(outputOf(cx, trait, [type], span), span, () =>
    emitCall(cx, soleMethod(trait), [type], [operand], span),
  );
}

export function checkAssign(cx: BodyContext, node: ast.ExpressionOf<'assign'>): Checked {
  const { span } = node;
  const operation = node.operator && OPERATIONS[node.operator];
  if (!operation) return checkPlainAssign(cx, node);

  const target = check(cx, node.target);
  const trait = cx.crate.libraryTrait(`ops::${operation.trait}Assign`);
  const operator = operation.primitive;
  const { right } = checkOperands(cx, operator, trait, target, node.value, span);
  return cx.node(UNIT, span, () => {
    if (isPrimitive(cx, operator, [target, right])) {
      return {
        kind: 'assign',
        operator,
        value: right.emit(),
        target: requirePlace(target.emit('write')),
      };
    }
    const place: Checked = { ...target, emit: (access) => requirePlace(target.emit(access)) };
    const operands = [borrow(cx, place, true), right];
    return emitCall(cx, soleMethod(trait), [target.type, right.type], operands, span);
  });
}

function checkPlainAssign(cx: BodyContext, node: ast.ExpressionOf<'assign'>): Checked {
  const target = check(cx, node.target);
  const value = checkAgainst(cx, node.value, target.type);
  cx.solver.require({ kind: 'sized', type: target.type }, target.span);
  const [name, ...rest] = node.target.kind === 'path' ? node.target.path.segments : [];
  // That such a variable is assigned only once is a matter of flow, which is checked later.
  const isDeferred = name && rest.length === 0 && cx.variable(name.text)?.isDeferred;
  return cx.node(UNIT, node.span, () => ({
    kind: 'assign',
    operator: null,
    value: value.emit(),
    target: requirePlace(target.emit(isDeferred ? 'read' : 'write')),
  }));
}

export function checkCast(cx: BodyContext, node: ast.ExpressionOf<'cast'>): Checked {
  const { span } = node;
  const target = cx.type(node.type);
  if (isScalar(shallow(target))) {
    return convertScalar(cx, checkCastOperand(cx, node.operand, shallow(target)), target, span);
  }

  // The target guides only a closure or an array. Any other operand has its type before it is converted.
  const isGuided = ['closure', 'array', 'repeat'].includes(node.operand.kind);
  const operand = check(cx, node.operand, isGuided ? target : null);
  const converted = lazy(() =>
    isScalar(shallow(target))
      ? convertScalar(cx, operand, target, span)
      : coerce(cx, operand, target),
  );
  cx.casts.push(converted);
  return cx.sequence(
    [],
    { type: target, span: operand.span, emit: () => converted().emit() },
    span,
  );
}

function convertScalar(cx: BodyContext, operand: Checked, target: Type, span: Span): Checked {
  if (shallow(operand.type).kind === 'never') return coerce(cx, operand, target);
  return cx.node(target, span, () => {
    const [from, to] = [cx.final(operand.type), cx.final(target)];
    const isNumber = (type: Type): boolean => type.kind === 'int' || type.kind === 'float';
    const isEnumeration =
      from.kind === 'data' &&
      from.data.form === 'sum' &&
      from.data.variants().every((v) => v.fields.length === 0);
    const isAllowed =
      sameType(from, to) ||
      (isNumber(from) && isNumber(to)) ||
      (to.kind === 'int' && (isScalar(from) || isEnumeration)) ||
      (to.kind === 'char' && sameType(from, U8));
    if (to.kind === 'int' && (from.kind === 'functionPointer' || isFunctionType(from))) {
      unsupported(span, 'the address of a function as a number');
    }
    if (!isAllowed) invalid(span, `cannot cast ${quoted(from)} as ${quoted(to)}`);
    return {
      kind: 'primitive',
      operator: isEnumeration ? 'tagOf' : 'convert',
      args: [operand.emit()],
    };
  });
}

/** The target type is a hint to a literal, even under an operator or in a block, and to nothing else. */
function checkCastOperand(cx: BodyContext, node: ast.Expression, target: Type): Checked {
  const isLiteral = (part: ast.Expression | null): boolean => {
    if (part?.kind === 'unary') return isLiteral(part.operand);
    if (part?.kind === 'block') return part.statements.length === 0 && isLiteral(part.result);
    return part?.kind === 'literal' && 'suffix' in part.literal;
  };
  if (node.kind === 'block' && node.result && isLiteral(node)) {
    return checkCastOperand(cx, node.result, target);
  }
  return check(cx, node, isLiteral(node) ? (target.kind === 'char' ? U8 : target) : null);
}
