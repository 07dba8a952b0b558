/** Operands, and what may follow one: selections, calls, indices and `?.`. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Argument, Expression, ExpressionOf, Mode, Type } from './ast';
import { expectExpression } from './expressions';
import { readInterpolation, readLiteral } from './literals';
import { unexpected, type Reader } from './reader';
import { Tokens } from './tokens';
import {
  expectType,
  isTypeKeyword,
  tryType,
  tryTypeArguments,
  unlessInferred,
  withRanks,
} from './types';

/** Only before one of these is `a<b>` a generic name. */
const AFTER_TYPE_ARGUMENTS = '( ) ] } : ; , . ? == != | ^ && || & [ =>'.split(' ');
const MODES: readonly Mode[] = ['ref', 'out', 'in'];

export function expectPrimary(tokens: Tokens): Expression {
  return withPostfixes(tokens, expectAtom(tokens));
}

function typeArgumentsOf(tokens: Tokens): Type[] {
  const read = (): Type[] | null => {
    const args = tryTypeArguments(tokens);
    return !tokens.peek() || AFTER_TYPE_ARGUMENTS.includes(tokens.text()) ? args : null;
  };
  return tokens.attempt(read) ?? [];
}

function inParentheses<T>(tokens: Tokens, read: (tokens: Tokens) => T): T {
  tokens.expect('(');
  const inner = read(tokens);
  tokens.expect(')');
  return inner;
}

function expectAtom(tokens: Tokens): Expression {
  const { span, text } = tokens.here;
  if (text === 'var' && tokens.text(1) === '(') {
    tokens.next();
    return expectDesignation(tokens);
  }
  if (text === '{') return expectBraces(tokens);
  if (isTypeKeyword(text)) {
    return { kind: 'type', type: { kind: 'keyword', keyword: tokens.next().text, span }, span };
  }
  if (tokens.isName()) {
    return {
      kind: 'name',
      name: tokens.name(),
      typeArgs: typeArgumentsOf(tokens),
      span: tokens.since(span),
    };
  }
  const token = tokens.next();
  if (token.type.endsWith('_literal')) {
    return { kind: 'literal', literal: readLiteral(token), span };
  }
  if (token.type === 'interpolated_string_expression') {
    return readInterpolation(tokens.reader, token);
  }
  return { ...afterKeyword(tokens, token), span: tokens.since(span) };
}

function afterKeyword(tokens: Tokens, token: SyntaxNode): Expression {
  const { text, span } = token;
  switch (text) {
    case 'this':
    case 'base':
      return { kind: text, span };
    case 'new':
      return afterNew(tokens, span);
    case 'typeof':
      return { kind: 'typeof', type: inParentheses(tokens, expectType), span };
    case 'default':
      return {
        kind: 'default',
        type: tokens.text() === '(' ? inParentheses(tokens, expectType) : null,
        span,
      };
    case 'unchecked':
      return { kind: 'unchecked', inner: inParentheses(tokens, expectExpression), span };
    case '[':
      return { kind: 'collection', items: tokens.list(']', () => expectExpression(tokens)), span };
    case '(': {
      const elements = tokens.list(')', () => expectArgument(tokens, true));
      const [only] = elements;
      if (!only || elements.some(({ mode }) => mode !== 'value')) return unexpected(token);
      return elements.length > 1
        ? { kind: 'tuple', elements, span }
        : { kind: 'parenthesised', inner: only.value, span };
    }
    case 'checked':
      return unsupported(span, '`checked`');
    case 'ref':
      return unsupported(span, 'a `ref` local or result');
    default:
      return token.type === 'block' && token.parts.length === 0
        ? { kind: 'braces', items: [], span }
        : unexpected(token);
  }
}

/** `name` or `(a, (b, _))`, after `var`. */
export function expectDesignation(tokens: Tokens): Expression {
  const { span } = tokens.here;
  if (!tokens.accept('(')) return { kind: 'declaration', type: null, name: tokens.name(), span };
  const element = (): Argument => ({
    name: null,
    mode: 'value',
    value: tokens.nested(() => expectDesignation(tokens)),
  });
  return { kind: 'tuple', elements: tokens.list(')', element), span: tokens.since(span) };
}

function tryDeclaration(tokens: Tokens): Expression | null {
  const type = tryType(tokens);
  if (!type || !tokens.isName() || ![',', ')'].includes(tokens.text(1))) return null;
  return {
    kind: 'declaration',
    type: unlessInferred(type),
    name: tokens.name(),
    span: tokens.since(type.span),
  };
}

function expectArgument(tokens: Tokens, isInTuple: boolean = false): Argument {
  const name = tokens.isName() && tokens.text(1) === ':' ? tokens.name() : null;
  if (name) tokens.next();
  const mode = MODES.find((one) => tokens.accept(one)) ?? 'value';
  const declared =
    isInTuple || mode === 'out' ? tokens.attempt(() => tryDeclaration(tokens)) : null;
  return { name, mode, value: declared ?? expectExpression(tokens) };
}

function argumentsUpTo(tokens: Tokens, closer: string): Argument[] {
  return tokens.list(closer, () => expectArgument(tokens));
}

export function readArguments(reader: Reader, list: SyntaxNode): Argument[] {
  return new Tokens(reader, list.children.slice(1)).whole((tokens) => argumentsUpTo(tokens, ')'));
}

export function expectBraces(tokens: Tokens): ExpressionOf<'braces'> {
  const { span } = tokens.here;
  tokens.expect('{');
  const items = tokens.list('}', (): Expression => {
    const item = expectExpression(tokens);
    if (item.kind !== 'assign' || item.target.kind !== 'collection') return item;
    const args = item.target.items.map((value): Argument => ({ name: null, mode: 'value', value }));
    const { span: place } = item.target;
    return {
      ...item,
      target: { kind: 'index', base: { kind: 'receiver', span: place }, args, span: place },
    };
  });
  return { kind: 'braces', items, span: tokens.since(span) };
}

function afterNew(tokens: Tokens, span: Span): Expression {
  const initialiser = (): ExpressionOf<'braces'> | null =>
    tokens.text() === '{' ? expectBraces(tokens) : null;
  if (tokens.accept('[')) {
    if (!tokens.accept(']')) unsupported(span, '`new[,]` without a type');
    return { kind: 'newArray', type: null, lengths: [], initialiser: expectBraces(tokens), span };
  }
  const isTargetTyped = tokens.text() === '(' && tokens.text(tokens.pastParentheses()) !== '[';
  const type = isTargetTyped ? null : expectType(tokens);
  if (type?.kind === 'array') {
    return { kind: 'newArray', type, lengths: [], initialiser: initialiser(), span };
  }
  if (type && tokens.accept('[')) {
    const lengths = tokens.list(']', () => expectExpression(tokens));
    const array: Type = {
      kind: 'array',
      element: withRanks(tokens, type),
      rank: lengths.length,
      span,
    };
    return { kind: 'newArray', type: array, lengths, initialiser: initialiser(), span };
  }
  if (!['(', '{'].includes(tokens.text())) {
    invalid(span, '`new` needs an argument list or an initialiser');
  }
  const args = tokens.accept('(') ? argumentsUpTo(tokens, ')') : [];
  return { kind: 'new', type, args, initialiser: initialiser(), span };
}

function withPostfixes(tokens: Tokens, base: Expression): Expression {
  const form = postfixOn(tokens, base);
  return form
    ? tokens.nested(() => withPostfixes(tokens, { ...form, span: tokens.since(base.span) }))
    : base;
}

function postfixOn(tokens: Tokens, base: Expression): Expression | null {
  const { span } = base;
  const operator = tokens.text();
  if (tokens.accept('.')) {
    return { kind: 'select', base, name: tokens.name(), typeArgs: typeArgumentsOf(tokens), span };
  }
  if (tokens.accept('(')) {
    return { kind: 'call', callee: base, args: argumentsUpTo(tokens, ')'), span };
  }
  if (tokens.accept('[')) return { kind: 'index', base, args: argumentsUpTo(tokens, ']'), span };
  if (tokens.accept('!')) return base;
  if (operator === '++' || operator === '--') {
    tokens.next();
    return { kind: 'step', operator, isPrefix: false, operand: base, span };
  }
  // `c ? [1] : [2]` is told from `a?[1]` by the grammar.
  const isAccess =
    tokens.text(1) === '.' || tokens.peek()?.parent?.type === 'conditional_access_expression';
  if (operator !== '?' || !isAccess) return null;
  const receiver = { kind: 'receiver', span: tokens.next().span } as const;
  return { kind: 'ifNotNull', subject: base, rest: withPostfixes(tokens, receiver), span };
}
