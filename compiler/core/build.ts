/** Shorthands for writing Core, which front ends and passes share. */
import type { Expression, Label, Local } from './expressions';
import { NEVER, UNIT, type Type } from './types';
import type { Span } from '../diagnostics/source';

export function literal(value: bigint | number, type: Type, span: Span): Expression {
  return { kind: 'literal', value, type, span };
}

export function nothing(span: Span): Expression {
  return { kind: 'construct', variant: 0, fields: [], type: UNIT, span };
}

export function read(local: Local, span: Span): Expression {
  return { kind: 'local', local, type: local.type, span };
}

export function declare(local: Local, value: Expression | null, span: Span): Expression {
  return { kind: 'let', local, value, type: UNIT, span };
}

export function labelled(label: Label, body: Expression): Expression {
  return { kind: 'labelled', label, body, type: body.type, span: body.span };
}

export function exit(label: Label, span: Span, value: Expression = nothing(span)): Expression {
  return { kind: 'exit', label, value, type: NEVER, span };
}

export function sequence(effects: readonly Expression[], result: Expression): Expression {
  return { kind: 'sequence', effects, result, type: result.type, span: result.span };
}

/** `result`, after any effects. */
export function after(effects: readonly Expression[], result: Expression): Expression {
  return effects.length === 0 ? result : sequence(effects, result);
}
