/** Syntax that the compiler writes for itself. */
import type { Span } from '../../../diagnostics/source';
import type { Bindings, Clause, Expression, ExpressionOf, Name, Pattern } from './ast';

export const NO_BINDINGS: Bindings = { bindings: [], signatures: [], fixities: [] };

export function libraryName(text: string, span: Span): Name {
  return { text, span, home: 'library' };
}

export function tupleName(size: number): string {
  return `(${','.repeat(Math.max(0, size - 1))})`;
}

export function isOperator(text: string): boolean {
  return !/^[\p{L}_([]/u.test(text);
}

export function isConstructorName(text: string): boolean {
  return /^[\p{Lu}\p{Lt}:([]/u.test(text);
}

/** As it is written when it stands alone. */
export function prefixForm(text: string): string {
  return isOperator(text) ? `(${text})` : text;
}

export function use(name: Name): Expression {
  return { kind: 'name', name, span: name.span };
}

export function applied(
  head: Expression,
  args: readonly Expression[],
  span: Span,
  form: ExpressionOf<'apply'>['form'] = 'prefix',
): Expression {
  return { kind: 'apply', head, args, form, span };
}

export function libraryCall(name: string, args: readonly Expression[], span: Span): Expression {
  return applied(use(libraryName(name, span)), args, span);
}

export function text(value: string, span: Span): Expression {
  return { kind: 'literal', literal: { kind: 'string', value }, span };
}

export function wildcard(span: Span): Pattern {
  return { kind: 'wildcard', span };
}

export function variablePattern(name: Name): Pattern {
  return { kind: 'bind', name, inner: wildcard(name.span), span: name.span };
}

export function clause(patterns: readonly Pattern[], value: Expression): Clause {
  return { patterns, alternatives: [{ guards: [], value }], where: NO_BINDINGS, span: value.span };
}

export function lambda(clauses: readonly Clause[], span: Span): Expression {
  return { kind: 'lambda', clauses, span };
}
