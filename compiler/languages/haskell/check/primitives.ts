import type { Expression, Primitive } from '../../../core/expressions';
import { NEVER, UNIT } from '../../../core/types';
import { lazy } from '../../../support';
import type { Module } from '../entities/module';
import { resolveScheme } from '../entities/types';
import { splitFunction, type Variable } from '../entities/variable';
import type * as ast from '../syntax/ast';
import { force, after } from './build';

/** A `foreign import` of the prelude: its arguments are forced, and given to one of Core's primitives. */
export function primitiveVariable(module: Module, syntax: ast.Primitive): Variable {
  const operator = syntax.operator as Primitive;
  const scheme = lazy(() => resolveScheme(module, new Map(), syntax.scheme, 1));
  const unit = lazy(() => module.libraryData('()'));
  return {
    name: syntax.name.text,
    scheme,
    get arity(): number {
      return splitFunction(scheme().type).parameters.length;
    },
    call({ args, type, span }): Expression {
      if (operator === 'abort') {
        return {
          kind: 'absurd',
          value: { kind: 'primitive', operator, args: [], type: NEVER, span },
          type,
          span,
        };
      }
      const isEffect = type.kind === 'data' && type.data === unit();
      const value = {
        kind: 'primitive',
        operator,
        args: args.map(force),
        type: isEffect ? UNIT : type,
        span,
      } as const;
      return isEffect
        ? after([value], { kind: 'construct', variant: 0, fields: [], type, span })
        : value;
    },
  };
}
