/**
 * A polymorphic value is a function of Core that takes only types, and perhaps evidence. To call it at
 * each use would repeat its work, so its uses share a thunk instead: a global one for each instantiation
 * of a top-level value, and a local one for a local value that needs no evidence.
 *
 * A class's method is left to be called, since it is not yet known which function that will be.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local } from '../../core/expressions';
import { thunkOf, type Type } from '../../core/types';
import { mapChildren } from '../../core/walk';
import { lazy, present } from '../../support';
import { localOf, use } from './build';

/** Gives a call its type arguments. `caller` is the innermost function that has it. */
export type TypeArgsOf = (
  call: ExpressionOf<'call'>,
  caller: FunctionDeclaration,
) => readonly Type[];

export function shareNullaries(owner: FunctionDeclaration, typeArgsOf: TypeArgsOf): Body {
  const functions = new Map<FunctionDeclaration, FunctionDeclaration>();
  const thunks = new Map<FunctionDeclaration, Local>();

  function inBody(caller: FunctionDeclaration): Body {
    const { parameters, value } = bodyOf(caller);
    return { parameters, value: share(value, caller) };
  }

  function share(original: Expression, caller: FunctionDeclaration): Expression {
    if (original.kind === 'define') return define(original, caller);
    const node = mapChildren(original, (part) => share(part, caller));
    if (node.kind !== 'call') return node;
    const { callee, type, span } = node;
    const typeArgs = typeArgsOf(node, caller);
    const local = functions.get(callee);
    if (local || callee.methodOf || node.args.length > 0) {
      return { ...node, callee: local ?? callee, typeArgs };
    }
    const known = thunks.get(callee);
    const thunk: Expression = known
      ? use(known)
      : { kind: 'global', of: callee, typeArgs, type: thunkOf(type), span };
    return { kind: 'force', thunk, type, span };
  }

  function define(node: ExpressionOf<'define'>, caller: FunctionDeclaration): Expression {
    for (const one of node.functions) {
      const { constraints, parameters, result } = one.signature();
      if (constraints.length + parameters.length === 0) {
        thunks.set(one, localOf(one.name, thunkOf(result)));
      } else {
        functions.set(one, { ...one, body: lazy(() => inBody(one)) });
      }
    }
    const values = node.functions.flatMap((one) => {
      const local = thunks.get(one);
      return local ? { local, body: bodyOf(one).value } : [];
    });
    const kept = node.functions.flatMap((one) => functions.get(one) ?? []);
    return mapChildren({ ...node, functions: kept, thunks: [...values, ...node.thunks] }, (part) =>
      share(part, caller),
    );
  }

  return inBody(owner);
}

function bodyOf(declaration: FunctionDeclaration): Body {
  return present(declaration.body(), 'body');
}
