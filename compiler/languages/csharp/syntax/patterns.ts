import { unsupported } from '../../../diagnostics/diagnostic';
import type { Case, Expression, Name, Pattern, PatternOf, Type } from './ast';
import { endsType, expectBinary, expectConditional, levelOf } from './expressions';
import { expectDesignation, expectPrimary } from './primaries';
import type { Tokens } from './tokens';
import { tryType } from './types';

const COMBINATORS = ['and', 'or', 'when'];

export function expectCase(tokens: Tokens): Case {
  const pattern = expectPattern(tokens, levelOf('|'));
  return { pattern, guard: tokens.accept('when') ? expectConditional(tokens) : null };
}

/** A constant in it has only the operators from the level `lowest` up. */
export function expectPattern(tokens: Tokens, lowest: number = levelOf('<<')): Pattern {
  const joined = (kind: 'and' | 'or', read: () => Pattern): Pattern => {
    const left = read();
    if (!tokens.accept(kind)) return left;
    return {
      kind,
      left,
      right: tokens.nested(() => joined(kind, read)),
      span: tokens.since(left.span),
    };
  };
  return joined('or', () => joined('and', () => expectSimple(tokens, lowest)));
}

function designated(tokens: Tokens): Name | null {
  const name = tokens.isName() && !COMBINATORS.includes(tokens.text()) ? tokens.name() : null;
  return name?.text === '_' ? null : name;
}

function expectSimple(tokens: Tokens, lowest: number): Pattern {
  const { span, text } = tokens.here;
  const constant = (): Expression =>
    expectBinary(tokens, text.startsWith('<') || text.startsWith('>') ? levelOf('<<') : lowest);
  if (text === '[') unsupported(span, 'a list pattern');
  if (tokens.accept('_')) return { kind: 'any', name: null, span };
  if (tokens.accept('var')) return fromDesignation(expectDesignation(tokens));
  if (tokens.accept('not')) {
    return {
      kind: 'not',
      inner: tokens.nested(() => expectSimple(tokens, lowest)),
      span: tokens.since(span),
    };
  }
  if (['<', '<=', '>', '>='].some((operator) => tokens.accept(operator))) {
    return { kind: 'relation', operator: text, value: constant(), span: tokens.since(span) };
  }
  const shape = tokens.attempt(() => tokens.nested(() => tryShape(tokens)));
  return shape ?? { kind: 'constant', value: constant(), span: tokens.since(span) };
}

function fromDesignation(node: Expression): Pattern {
  const { span } = node;
  if (node.kind === 'declaration') {
    return { kind: 'any', name: node.name.text === '_' ? null : node.name, span };
  }
  const positions =
    node.kind === 'tuple' ? node.elements.map(({ value }) => fromDesignation(value)) : [];
  return { kind: 'shape', type: null, positions, properties: [], name: null, span };
}

/** A bare name may be a constant's as well as a type's, and is left to be read as an expression. */
function tryShape(tokens: Tokens): Pattern | null {
  const { span, text } = tokens.here;
  const isCast = text === '(' && tokens.peek(tokens.pastParentheses())?.type.endsWith('literal');
  if (isCast || text === 'nameof') return null;
  const type: Type | null = text === '(' || text === '{' ? null : tryType(tokens, endsType(tokens));
  if (!type && text !== '(' && text !== '{') return null;

  const positions = tokens.accept('(') ? tokens.list(')', () => expectPosition(tokens)) : null;
  const hasBraces = tokens.accept('{');
  const properties = hasBraces ? tokens.list('}', () => expectProperty(tokens)) : [];
  const { position } = tokens;
  const name = designated(tokens);
  const isBare = !hasBraces && position === tokens.position;
  if (isBare && !type && positions?.length === 1) return positions[0] ?? null;
  const couldBeValue =
    (type?.kind === 'named' && type.typeArgs.length === 0) || tokens.text() === '.';
  if (isBare && !positions && couldBeValue) return null;
  return { kind: 'shape', type, positions, properties, name, span: tokens.since(span) };
}

function expectPosition(tokens: Tokens): Pattern {
  if (tokens.isName() && tokens.text(1) === ':') {
    unsupported(tokens.here.span, 'a name in a positional pattern');
  }
  return expectPattern(tokens);
}

function expectProperty(tokens: Tokens): PatternOf<'shape'>['properties'][number] {
  const path = expectPrimary(tokens);
  tokens.expect(':');
  return { path, pattern: expectPattern(tokens) };
}
