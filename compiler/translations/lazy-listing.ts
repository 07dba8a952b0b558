/** Lists lazy Core as equations, with each call named as a strategy resolves it. */
import type { LinkedLine } from '../api-lab';
import type { FunctionDeclaration } from '../core/declarations';
import type { Expression, ExpressionOf } from '../core/expressions';
import { linesOf, marked } from '../core/print-lines';
import type { Type } from '../core/types';
import { mapChildren } from '../core/walk';
import { printEquation } from '../strategies/dictionary/print/equations';
import { prefixName, printSignature } from '../strategies/dictionary/print/notation';
import { present } from '../support';

export const THUNKS_LEGEND = '-- Thunks are left out: every argument, field and local is lazy.';

export interface CallView {
  type(type: Type): Type;
  /** The call that a node stands for, and its callee's name. `null` leaves the node as it is. */
  call(
    node: Expression,
    caller: FunctionDeclaration,
  ): { readonly of: ExpressionOf<'call'>; readonly name: string } | null;
}

export function listFunction(
  name: string,
  declaration: FunctionDeclaration,
  view: CallView,
): LinkedLine[] {
  const { parameters, result } = declaration.signature();
  const type = printSignature(
    [],
    parameters.map((one) => view.type(one)),
    view.type(result),
  );
  const equation = printEquation({ ...shownFunction(declaration, view), name }, new Map());
  const { span } = declaration;
  return linesOf(`${marked(span, `${prefixName(name)} :: ${type}`)}\n${marked(span, equation)}`);
}

function shownFunction(declaration: FunctionDeclaration, view: CallView): FunctionDeclaration {
  const { parameters, value } = present(declaration.body(), 'body');
  const body = { parameters, value: shown(value, declaration, view) };
  return { ...declaration, body: () => body };
}

function shown(original: Expression, caller: FunctionDeclaration, view: CallView): Expression {
  const call = view.call(original, caller);
  const named = call ? { ...call.of, callee: { ...call.of.callee, name: call.name } } : original;
  const node = mapChildren(named, (child) => shown(child, caller, view));
  if (node.kind === 'call') {
    // A name may go on to say which copy is meant.
    const name = node.callee.name.replace(/^\S+(?= )/, prefixName);
    return { ...node, callee: { ...node.callee, name } };
  }
  if (node.kind !== 'define') return node;
  return { ...node, functions: node.functions.map((one) => shownFunction(one, view)) };
}
