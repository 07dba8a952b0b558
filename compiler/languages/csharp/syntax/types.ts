/** Types. Within an expression they are read on trial, so these give `null` where they find none. */
import { unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Type, TypeOf } from './ast';
import { unexpected, type Reader } from './reader';
import { Tokens } from './tokens';

const KEYWORDS =
  /^(bool|s?byte|char|decimal|double|float|[nu]?int|nuint|u?long|u?short|object|string|void)$/;

export function isTypeKeyword(text: string): boolean {
  return KEYWORDS.test(text);
}

export function readType(reader: Reader, node: SyntaxNode): Type {
  return new Tokens(reader, [node]).whole(expectType);
}

export function expectType(tokens: Tokens, mayBeNullable?: () => boolean): Type {
  if (tokens.text() === 'ref') unsupported(tokens.here.span, 'a `ref` local or result');
  return tryType(tokens, mayBeNullable) ?? unexpected(tokens.here);
}

/** After `is` or `as`, a `?` may start the arms of a conditional, which `mayBeNullable` tells. */
export function tryType(tokens: Tokens, mayBeNullable: () => boolean = () => true): Type | null {
  return tokens.attempt(() =>
    tokens.nested(() => {
      const simple = trySimpleType(tokens);
      return simple && withSuffixes(tokens, simple, mayBeNullable);
    }),
  );
}

function withSuffixes(tokens: Tokens, type: Type, mayBeNullable: () => boolean): Type {
  let result = type;
  if (tokens.text() === '?' && mayBeNullable()) {
    tokens.next();
    result = { kind: 'nullable', inner: type, span: tokens.since(type.span) };
  }
  const array = withRanks(tokens, result);
  return array === result
    ? result
    : tokens.nested(() => withSuffixes(tokens, array, mayBeNullable));
}

/** The first brackets are the outermost array's. */
export function withRanks(tokens: Tokens, element: Type): Type {
  if (tokens.text() !== '[' || ![',', ']'].includes(tokens.text(1))) return element;
  tokens.next();
  let rank = 1;
  while (tokens.accept(',')) rank++;
  tokens.expect(']');
  const inner = tokens.nested(() => withRanks(tokens, element));
  return { kind: 'array', element: inner, rank, span: tokens.since(element.span) };
}

function trySimpleType(tokens: Tokens): Type | null {
  const { span } = tokens.here;
  if (isTypeKeyword(tokens.text())) return { kind: 'keyword', keyword: tokens.next().text, span };
  if (!tokens.accept('(')) return tokens.isName() ? namedAfter(tokens, null) : null;
  const elements = [];
  do {
    const type = tryType(tokens);
    if (!type) return null;
    elements.push({ type, name: tokens.isName() ? tokens.name() : null });
  } while (tokens.accept(','));
  return elements.length > 1 && tokens.accept(')')
    ? { kind: 'tuple', elements, span: tokens.since(span) }
    : null;
}

function namedAfter(tokens: Tokens, qualifier: Type | null): TypeOf<'named'> {
  const name = tokens.name();
  const typeArgs = tokens.attempt(() => tryTypeArguments(tokens)) ?? [];
  const span = tokens.since(qualifier?.span ?? name.span);
  const type = { kind: 'named', qualifier, name, typeArgs, span } as const;
  if (tokens.text() !== '.' || !tokens.isName(1)) return type;
  tokens.next();
  return tokens.nested(() => namedAfter(tokens, type));
}

export function tryTypeArguments(tokens: Tokens): Type[] | null {
  if (!tokens.accept('<')) return null;
  if (['>', ','].includes(tokens.text())) {
    unsupported(tokens.here.span, 'a generic type without its arguments');
  }
  const args = [];
  do {
    const type = tryType(tokens);
    if (!type) return null;
    args.push(type);
  } while (tokens.accept(','));
  return tokens.accept('>') ? args : null;
}

/** The type of a declaration, or `null` for `var`. */
export function unlessInferred(type: Type): Type | null {
  return type.kind === 'named' && !type.qualifier && type.name.text === 'var' ? null : type;
}
