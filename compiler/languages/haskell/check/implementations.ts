/** Checks equations against a type that is known beforehand: a signature's, or a method's. */
import type { ClassItem } from '../entities/classes';
import type { Code, Definition } from '../entities/definition';
import type { InstanceItem } from '../entities/instances';
import type { Module } from '../entities/module';
import { withVariables, type TypeScope } from '../entities/types';
import type { Givens } from '../infer/entailment';
import { solveTheRest } from '../infer/generalisation';
import type * as ast from '../syntax/ast';
import { clause } from '../syntax/shorthands';
import { checkClauses } from './clauses';
import { topLevel, type Context } from './context';
import { withSignature } from './expressions';

/** The equations of a method, a selector, or a function of the library. */
export interface Implementation {
  readonly binding: ast.FunctionBinding;
  /** One that an instance gives for its method. */
  readonly signature?: ast.Signature;
  /** The type variables that scope over the equations. */
  readonly scoped: TypeScope | 'all';
  /** The class or the instance of the program in which it is written. */
  readonly member: ClassItem | InstanceItem | null;
  readonly isGenerated?: boolean;
}

export function checkAgainstScheme(
  cx: Context,
  definition: Definition,
  binding: ast.FunctionBinding,
  fromInstance: number = 0,
): Code {
  const { variables, context, type } = definition.scheme();
  const owner = definition.place.isLocal ? definition : null;
  const givens: Givens = { outer: cx.givens, predicates: [...context], fromInstance, owner };
  const inner = {
    ...cx,
    level: cx.level + 1,
    givens: variables.length + context.length > 0 ? givens : cx.givens,
  };
  const code = checkClauses(inner, binding.clauses, type, `function ${binding.name.text}`);
  cx.parameters.settle({ givens, wanted: cx.wanted });
  cx.late.settle(givens, cx.level);
  return (parameters) => {
    cx.usage?.abstractions.push({ givens, binding, span: binding.span });
    return code(parameters);
  };
}

export function checkImplementation(
  cx: Context,
  definition: Definition,
  implementation: Implementation,
): Code {
  const { binding, signature, scoped, member, isGenerated = false } = implementation;
  const variables =
    scoped === 'all' ? withVariables(new Map(), definition.scheme().variables) : scoped;
  const typeVariables =
    signature || cx.module.has('ScopedTypeVariables') ? variables : cx.typeVariables;
  const clauses = signature
    ? [clause([], withSignature(signature.scheme, binding.clauses, binding.span))]
    : binding.clauses;
  const fromInstance = member && 'premises' in member ? member.premises().length : 0;
  const inner = { ...cx, typeVariables, isGenerated };
  return checkAgainstScheme(inner, definition, { ...binding, clauses }, fromInstance);
}

export function checkAlone(
  module: Module,
  definition: Definition,
  implementation: Implementation,
): Code {
  const cx = topLevel(module);
  const code = checkImplementation(cx, definition, implementation);
  solveTheRest(module, cx.wanted);
  return code;
}
