/**
 * A polymorphic value is a function of Core that takes only types, and perhaps evidence. To call it at
 * each use would repeat its work, so its uses share a thunk instead: a global one for each instantiation
 * of a top-level value, and a local one for a local value that needs no evidence.
 *
 * A class's method is left to be called, since it is not yet known which function that will be.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local } from '../../core/expressions';
import { thunkOf } from '../../core/types';
import { mapChildren } from '../../core/walk';
import { lazy, present } from '../../support';
import { localOf, use } from './build';

export function shareNullaries(body: Body): Body {
  const functions = new Map<FunctionDeclaration, FunctionDeclaration>();
  const thunks = new Map<FunctionDeclaration, Local>();

  function inBody({ parameters, value }: Body): Body {
    return { parameters, value: share(value) };
  }

  function share(original: Expression): Expression {
    if (original.kind === 'define') return define(original);
    const node = mapChildren(original, share);
    if (node.kind !== 'call' || node.callee.methodOf) return node;
    const { callee, typeArgs, type, span } = node;
    const local = functions.get(callee);
    if (local || node.args.length > 0) return { ...node, callee: local ?? callee };
    const known = thunks.get(callee);
    const thunk: Expression = known
      ? use(known)
      : { kind: 'global', of: callee, typeArgs, type: thunkOf(type), span };
    return { kind: 'force', thunk, type, span };
  }

  function define(node: ExpressionOf<'define'>): Expression {
    const bodyOf = (one: FunctionDeclaration): Body => present(one.body(), 'body');
    for (const one of node.functions) {
      const { constraints, parameters, result } = one.signature();
      if (constraints.length + parameters.length === 0) {
        thunks.set(one, localOf(one.name, thunkOf(result)));
      } else {
        functions.set(one, { ...one, body: lazy(() => inBody(bodyOf(one))) });
      }
    }
    const values = node.functions.flatMap((one) => {
      const local = thunks.get(one);
      return local ? { local, body: bodyOf(one).value } : [];
    });
    const kept = node.functions.flatMap((one) => functions.get(one) ?? []);
    return mapChildren({ ...node, functions: kept, thunks: [...values, ...node.thunks] }, share);
  }

  return inBody(body);
}
