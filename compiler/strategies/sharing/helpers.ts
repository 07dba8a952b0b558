/**
 * The small functions that code sharing adds. Each has the type parameters of the function that it
 * serves, and is never shared itself.
 *
 *     a stub         stands for an instantiation whose body is shared, and passes its dictionary
 *     an operation   does for a shared body one thing that takes the exact type: `size_of::<T>()`
 */
import { read } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, Local } from '../../core/expressions';
import { WORD } from '../../core/types';
import { mapChildren } from '../../core/walk';
import type { Span } from '../../diagnostics/source';
import { sideTable } from '../../side-table';
import { cached } from '../../support';

export interface Helper {
  readonly kind: 'stub' | 'operation';
  readonly serves: FunctionDeclaration;
}

const helpers = sideTable<FunctionDeclaration, Helper>();
const stubs = sideTable<FunctionDeclaration, FunctionDeclaration>();
const operations = sideTable<FunctionDeclaration, Map<Expression, FunctionDeclaration>>();

export function helperOf(declaration: FunctionDeclaration): Helper | undefined {
  return helpers.get(declaration);
}

export function stubOf(serves: FunctionDeclaration): FunctionDeclaration {
  return cached(stubs, serves, () => {
    const { span } = serves;
    const { typeParameters: typeArgs, parameters: types, result: type } = serves.signature();
    const parameters = types.map((one): Local => ({ name: 'argument', type: one, mutable: false }));
    const args = parameters.map((local) => read(local, span));
    const call: Expression = {
      kind: 'call',
      callee: serves,
      typeArgs,
      evidence: [],
      args,
      type,
      span,
    };
    // Code on words may loop by tail calls, which a stub must not interrupt.
    const isTail = [type, ...types].every((one) => one === WORD);
    const value: Expression = isTail ? { kind: 'tailCall', call, type, span } : call;
    return declare({ kind: 'stub', serves }, 'stub', { parameters, value });
  });
}

/**
 * A function that does what `node` does, given the values of its `operands`, which are all its
 * parts or none. With none, the node is a constant expression.
 */
export function operationFor(
  serves: FunctionDeclaration,
  node: Expression,
  operands: readonly Expression[],
): FunctionDeclaration {
  const known = cached(operations, serves, () => new Map<Expression, FunctionDeclaration>());
  return cached(known, node, () =>
    newOperation(serves, nameOfOperation(node), operands, (given) => {
      const waiting = [...given];
      return mapChildren(node, (part) => waiting.shift() ?? part);
    }),
  );
}

/** It takes values of the types of `operands`. */
export function newOperation(
  serves: FunctionDeclaration,
  name: string,
  operands: readonly Expression[],
  write: (operands: readonly Expression[]) => Expression,
): FunctionDeclaration {
  const parameters = operands.map(({ type }): Local => ({ name: 'operand', type, mutable: false }));
  const value = write(parameters.map((local) => read(local, serves.span)));
  return declare({ kind: 'operation', serves }, name, { parameters, value });
}

/** In the function that it serves. */
export function callOperation(
  callee: FunctionDeclaration,
  args: readonly Expression[],
  span: Span,
): Expression {
  const { typeParameters: typeArgs, result: type } = callee.signature();
  return { kind: 'call', callee, typeArgs, evidence: [], args, type, span };
}

function nameOfOperation(node: Expression): string {
  switch (node.kind) {
    case 'call':
      return node.callee.name;
    case 'invoke':
      return node.method.name;
    case 'measure':
      return node.measure.name;
    case 'primitive':
      return node.operator;
    case 'borrow':
      return 'constant';
    case 'toObject':
      return 'box';
    case 'fromObject':
      return 'unbox';
    case 'element':
      return 'store';
    default:
      return node.kind;
  }
}

function declare(helper: Helper, name: string, body: Body): FunctionDeclaration {
  const { span, origin } = helper.serves;
  const signature = {
    typeParameters: helper.serves.signature().typeParameters,
    constraints: [],
    parameters: body.parameters.map(({ type }) => type),
    result: body.value.type,
  };
  const declaration: FunctionDeclaration = {
    name,
    span,
    origin: origin === 'prelude' ? origin : 'derived',
    isConstant: false,
    methodOf: null,
    signature: () => signature,
    body: () => body,
  };
  helpers.set(declaration, helper);
  return declaration;
}
