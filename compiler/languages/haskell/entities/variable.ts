/** What a name in an expression can stand for. */
import type { Constraint, Evidence, Signature } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { thunkOf, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import type { ClassItem } from './classes';

export interface Predicate {
  readonly class: ClassItem;
  readonly type: Type;
}

export interface Scheme {
  readonly variables: readonly TypeVariable[];
  readonly context: readonly Predicate[];
  readonly type: Type;
}

export interface Call {
  readonly typeArgs: readonly Type[];
  readonly evidence: readonly Evidence[];
  /** As many thunks as the arity. */
  readonly args: readonly Expression[];
  readonly type: Type;
  readonly span: Span;
}

export interface Variable {
  readonly name: string;
  /** How many arguments it takes at once. */
  readonly arity: number;
  scheme(): Scheme;
  call(call: Call): Expression;
}

export function monomorphic(type: Type): Scheme {
  return { variables: [], context: [], type };
}

export function constraintOf(predicate: Predicate): Constraint {
  return { class: predicate.class, args: [predicate.type], equalities: [] };
}

/** Splits off at most `limit` parameters. */
export function splitFunction(
  type: Type,
  limit: number = Infinity,
): { parameters: Type[]; result: Type } {
  const parameters = [];
  let result = type;
  for (; parameters.length < limit && result.kind === 'function'; result = at(result.args, 1)) {
    parameters.push(at(result.args, 0));
  }
  return { parameters, result };
}

export function signatureOf({ variables, context, type }: Scheme, arity: number): Signature {
  const { parameters, result } = splitFunction(type, arity);
  return {
    typeParameters: variables,
    constraints: context.map(constraintOf),
    parameters: parameters.map(thunkOf),
    result,
  };
}
