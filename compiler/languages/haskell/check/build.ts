/** Shorthands for the Core that Haskell's constructs become. */
import type { Expression, ExpressionOf, Local } from '../../../core/expressions';
import { elementOf, functionType, thunkOf, UNIT, type Type } from '../../../core/types';
import { at } from '../../../support';
import { after, declare, read } from '../../../core/build';

export * from '../../../core/build';

export function force(thunk: Expression): Expression {
  if (thunk.kind === 'delay') return thunk.body;
  if (thunk.kind === 'ready') return thunk.value;
  return { kind: 'force', thunk, type: elementOf(thunk.type), span: thunk.span };
}

/** Evaluates the value now. */
export function ready(value: Expression): Expression {
  return { kind: 'ready', value, type: thunkOf(value.type), span: value.span };
}

export function isVariable(value: Expression): value is ExpressionOf<'force'> {
  return value.kind === 'force' && (value.thunk.kind === 'local' || value.thunk.kind === 'global');
}

/** A thunk for the value. What is a value already, or is in a thunk already, needs no new work. */
export function suspend(value: Expression): Expression {
  if (isVariable(value)) return value.thunk;
  if (['literal', 'text', 'lambda', 'construct'].includes(value.kind)) return ready(value);
  return { kind: 'delay', body: value, type: thunkOf(value.type), span: value.span };
}

export function thunkLocal(name: string, type: Type): Local {
  return { name, type: thunkOf(type), mutable: false };
}

/** Binds each thunk to a local, unless it is one, so that `use` may mention it many times or later. */
export function sharingAll(
  thunks: readonly Expression[],
  use: (copies: readonly Expression[]) => Expression,
): Expression {
  const bindings: Expression[] = [];
  const copies = thunks.map((thunk) => {
    if (thunk.kind === 'local') return thunk;
    const local: Local = { name: 'shared', type: thunk.type, mutable: false };
    bindings.push(declare(local, thunk, thunk.span));
    return read(local, thunk.span);
  });
  return after(bindings, use(copies));
}

export function lambdas(parameters: readonly Local[], body: Expression): Expression {
  return parameters.reduceRight(
    (inner, parameter): Expression => ({
      kind: 'lambda',
      parameter,
      body: inner,
      type: functionType(elementOf(parameter.type), inner.type),
      span: body.span,
    }),
    body,
  );
}

/** A lambda that is applied on the spot makes no closure. */
export function applyTo(target: Expression, argument: Expression): Expression {
  const { span, type } = target;
  if (target.kind === 'sequence') return after(target.effects, applyTo(target.result, argument));
  if (target.kind === 'lambda') {
    return after([declare(target.parameter, argument, span)], target.body);
  }
  const result = type.kind === 'function' ? at(type.args, 1) : UNIT;
  return { kind: 'apply', function: target, argument, type: result, span };
}
