/**
 * What a checked body holds that Core has no form for. Each marker borrows a node of the right
 * shape, so that generic walks pass through it. `rewrite/` removes them all.
 */
import type { Expression, ExpressionOf, Local } from '../../../core/expressions';
import { UNIT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type { MethodSymbol } from '../symbols/members';
import type { TypeParameter } from '../symbols/scope';
import { unreachable } from './build';

/** A variable that the source declares, as against a temporary. */
export interface Variable extends Local {
  readonly declaredAt: Span;
}

/** A `sequence` in which Roslyn has variables of its own, which affects the numbers of its lambdas. */
export function asScope(node: Expression): Expression {
  return Object.assign({ hasTemporaries: true }, node);
}

export function isScope(node: Expression): boolean {
  if (node.kind !== 'sequence') return false;
  return (
    'hasTemporaries' in node ||
    node.effects.some((one) => one.kind === 'let' && 'declaredAt' in one.local)
  );
}

/** What a method, a lambda or a local function is, besides its code. */
export interface Heading {
  readonly parameters: readonly Local[];
  readonly outputs: readonly Local[];
  readonly result: Type;
  /** Those of the enclosing methods, and its own. */
  readonly variables: readonly TypeParameter[];
  /** What it yields, if it is an iterator. */
  readonly yields: Type | null;
}

/** A lambda or a method as a delegate, which is the node's type; or a local function's declaration. */
export type Closure = ExpressionOf<'delay'> & {
  readonly heading: Heading;
  readonly of: 'lambda' | 'method group' | MethodSymbol;
};

export function isClosure(node: Expression): node is Closure {
  return node.kind === 'delay';
}

/** The disposal of a resource or an enumerator, which runs however its statement is left. */
export interface Cleanup {
  readonly code: Expression;
}

export type Yield = ExpressionOf<'ready'> & { readonly pending: readonly Cleanup[] };

export function isYield(node: Expression): node is Yield {
  return node.kind === 'ready';
}

/** In an iterator, a cleanup is a method of its own. */
export type CleanupCall = ExpressionOf<'force'> & { readonly cleanup: Cleanup };

export function cleanupCall(cleanup: Cleanup): CleanupCall {
  return { kind: 'force', thunk: cleanup.code, cleanup, type: UNIT, span: cleanup.code.span };
}

export function isCleanupCall(node: Expression): node is CleanupCall {
  return node.kind === 'force';
}

/** These two need no removal: only definite assignment reads the extra property. */
export function asOutput(borrowed: Expression): Expression {
  return Object.assign({ isOutput: true }, borrowed);
}

export function mustNotReach(objection: string, type: Type, span: Span): Expression {
  return Object.assign({ objection }, unreachable(type, span));
}

export function isOutput(argument: Expression): boolean {
  return 'isOutput' in argument;
}

export function objectionTo(node: Expression): string | null {
  return 'objection' in node ? String(node.objection) : null;
}
