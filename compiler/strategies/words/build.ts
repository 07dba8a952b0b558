/** Shorthands for the Core that works on words. */
import { declare, literal, nothing, read, sequence } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local, Primitive } from '../../core/expressions';
import {
  BOOL,
  elementOf,
  NEVER,
  thunkOf,
  UNIT,
  WORD,
  type Type,
  type TypeVariable,
} from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import type { Span } from '../../diagnostics/source';
import { lazy } from '../../support';

/** The place of code that stands for nothing in the source. */
export const GENERATED: Span = { source: { name: 'generated', text: '' }, start: 0, end: 0 };

const span = GENERATED;

export function integer(value: bigint | number): Expression {
  return literal(BigInt(value), WORD, span);
}

export function localOf(name: string, type: Type = WORD): Local {
  return { name, type, mutable: false };
}

export function use(local: Local): Expression {
  return read(local, span);
}

export function bind(local: Local, value: Expression): Expression {
  return declare(local, value, span);
}

/** Evaluates `value` once, however often `write` mentions it. */
export function sharing(value: Expression, write: (copy: Expression) => Expression): Expression {
  if (value.kind === 'local' || isConstant(value)) return write(value);
  const local = localOf('shared', value.type);
  return sequence([bind(local, value)], write(use(local)));
}

/** What has type arguments is left out, since it differs from one instantiation to the next. */
export function isConstant(node: Expression): boolean {
  if (node.kind === 'static' || node.kind === 'code') return !node.typeArgs?.length;
  return node.kind === 'literal';
}

export function blockOf(words: readonly Expression[], type: Type = WORD): Expression {
  return { kind: 'block', words, type, span };
}

export function wordOf(block: Expression, index: number, type: Type = WORD): Expression {
  return { kind: 'word', block, index, type, span };
}

export function setWord(block: Expression, index: number, value: Expression): Expression {
  const target = wordOf(block, index, value.type);
  return { kind: 'assign', operator: null, target, value, type: UNIT, span };
}

export function addressOf(block: StaticBlock, type: Type = WORD): Expression {
  return { kind: 'static', of: block, type, span };
}

export function constantBlock(
  name: string,
  words: () => readonly Expression[],
  type: Type = WORD,
): Expression {
  return addressOf({ kind: 'constant', name, words: lazy(words) }, type);
}

export function codeOf(declaration: FunctionDeclaration, method?: FunctionDeclaration): Expression {
  return { kind: 'code', of: declaration, method, type: WORD, span };
}

export function genericCodeOf(
  of: FunctionDeclaration,
  typeArgs: readonly Type[],
): ExpressionOf<'code'> {
  return { kind: 'code', of, typeArgs, type: WORD, span };
}

export function callOf(
  callee: FunctionDeclaration,
  args: readonly Expression[],
  type: Type = WORD,
): Expression {
  return { kind: 'call', callee, typeArgs: [], evidence: [], args, type, span };
}

export function force(thunk: Expression): Expression {
  return { kind: 'force', thunk, type: elementOf(thunk.type), span };
}

/** `type` is that of its value. */
export function globalOf(code: FunctionDeclaration, type: Type): Expression {
  return { kind: 'global', of: code, type: thunkOf(type), span };
}

export function tailCall(call: Expression): Expression {
  return { kind: 'tailCall', call, type: call.type, span: call.span };
}

export function primitive(
  operator: Primitive,
  args: readonly Expression[],
  type: Type = WORD,
): Expression {
  return { kind: 'primitive', operator, args, type, span };
}

/** Ends the run as a failure, without a message. */
export function stopping(type: Type): Expression {
  return { kind: 'absurd', value: primitive('abort', [], NEVER), type, span };
}

export function equals(left: Expression, right: number | bigint): Expression {
  return primitive('eq', [left, integer(right)], BOOL);
}

export function choose(condition: Expression, ifTrue: Expression, ifFalse: Expression): Expression {
  return { kind: 'if', condition, ifTrue, ifFalse, type: ifTrue.type, span };
}

export function when(condition: Expression, effect: Expression): Expression {
  return choose(condition, effect, nothing(span));
}

/** A function whose body is written when it is first needed, and whose signature follows from that. */
export function functionOf(
  name: string,
  { origin, span: place }: Pick<FunctionDeclaration, 'origin' | 'span'>,
  write: () => Body,
  typeParameters: readonly TypeVariable[] = [],
): FunctionDeclaration {
  const body = lazy(write);
  const signature = lazy(() => ({
    typeParameters,
    constraints: [],
    parameters: body().parameters.map(({ type }) => type),
    result: body().value.type,
  }));
  return { name, span: place, origin, isConstant: false, methodOf: null, signature, body };
}
