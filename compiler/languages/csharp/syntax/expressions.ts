/** Operators, by precedence climbing. */
import { unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Body, Expression, ExpressionOf, Type } from './ast';
import { expectCase, expectPattern } from './patterns';
import { expectBraces, expectPrimary } from './primaries';
import type { Reader } from './reader';
import { readBlock } from './statements';
import { Tokens } from './tokens';
import { expectType, isTypeKeyword, tryType } from './types';

const LEVELS = [
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >= is as',
  '<< >> >>>',
  '+ -',
  '* / %',
  'switch with',
].map((operators) => operators.split(' '));

export function levelOf(operator: string): number {
  return LEVELS.findIndex((level) => level.includes(operator));
}

const ASSIGNMENT = /^([-+*/%&|^]|<<|>>>?|\?\?)?=$/;
const PREFIXES = ['+', '-', '!', '~', '^', '++', '--'];
const OPENERS = /^(this|base|new|typeof|default|checked|unchecked|sizeof|[(~!])$/;

export function readExpression(reader: Reader, ...nodes: readonly SyntaxNode[]): Expression {
  return new Tokens(reader, nodes).whole(expectExpression);
}

/** Whether the token ahead starts an operand, and could not continue one but as a call. */
function startsOperand(tokens: Tokens, ahead: number = 0): boolean {
  const [text, type] = [tokens.text(ahead), tokens.peek(ahead)?.type ?? ''];
  const isContextual = ['with', 'when', 'and', 'or'].includes(text) && type !== 'identifier';
  const isAtom = type.endsWith('literal') || type === 'interpolated_string_expression';
  return (
    (tokens.isName(ahead) && !isContextual) || isAtom || isTypeKeyword(text) || OPENERS.test(text)
  );
}

/** Whether a `?` after a type makes it nullable, because no arm of a conditional follows. */
export function endsType(tokens: Tokens): () => boolean {
  return () =>
    !startsOperand(tokens, 1) && ![...PREFIXES, '[', '.', 'throw'].includes(tokens.text(1));
}

export function expectExpression(tokens: Tokens): Expression {
  return tokens.nested(() => {
    const lambda = tryLambda(tokens);
    if (lambda) return lambda;
    const left = expectConditional(tokens);
    const assignment = ASSIGNMENT.exec(tokens.text());
    if (!assignment) return left;
    tokens.next();
    if (left.kind === 'ifNotNull') unsupported(left.span, 'an assignment through `?.`');
    const value = expectExpression(tokens);
    return {
      kind: 'assign',
      operator: assignment[1] ?? null,
      target: left,
      value,
      span: tokens.since(left.span),
    };
  });
}

/** No lambda starts here, so `name =>` may end a `when` clause. */
export function expectConditional(tokens: Tokens): Expression {
  const condition = expectBinary(tokens, 0);
  if (!tokens.accept('?')) return condition;
  const ifTrue = expectExpression(tokens);
  tokens.expect(':');
  const ifFalse = expectExpression(tokens);
  return { kind: 'conditional', condition, ifTrue, ifFalse, span: tokens.since(condition.span) };
}

function tryLambda(tokens: Tokens): Expression | null {
  const { span } = tokens.here;
  if (tokens.text() === 'async' && (tokens.isName(1) || tokens.text(1) === '(')) {
    unsupported(span, '`async`');
  }
  if (tokens.text() === 'static') unsupported(span, 'a static lambda');
  const isListed = tokens.text() === '(';
  if (
    (!isListed && !tokens.isName()) ||
    tokens.text(isListed ? tokens.pastParentheses() : 1) !== '=>'
  ) {
    return null;
  }
  const parameter = (): ExpressionOf<'lambda'>['parameters'][number] => {
    if (['ref', 'out', 'in', 'params'].includes(tokens.text())) {
      unsupported(tokens.here.span, `\`${tokens.text()}\` in a lambda`);
    }
    const type = [',', ')', '=>'].includes(tokens.text(1)) ? null : expectType(tokens);
    return { type, name: tokens.name() };
  };
  const parameters = tokens.accept('(') ? tokens.list(')', parameter) : [parameter()];
  tokens.expect('=>');
  let body: Body;
  if (tokens.peek()?.type === 'block') {
    body = readBlock(tokens.reader, tokens.next());
  } else {
    const value = expectExpression(tokens);
    body = { kind: 'arrow', value, span: value.span };
  }
  return { kind: 'lambda', parameters, body, span: tokens.since(span) };
}

/** With the operators from this level up. */
export function expectBinary(tokens: Tokens, lowest: number): Expression {
  return climb(tokens, expectUnary(tokens), lowest);
}

function operatorAhead(tokens: Tokens): string {
  let operator = tokens.text();
  const isJoined = (ahead: number): boolean =>
    tokens.text(ahead) === '>' && tokens.peek(ahead)?.offset === tokens.here.offset + ahead;
  while (/^>>?$/.test(operator) && isJoined(operator.length)) operator += '>';
  return operator;
}

function climb(tokens: Tokens, left: Expression, lowest: number): Expression {
  const operator = operatorAhead(tokens);
  const level = levelOf(operator);
  if (level < lowest) return left;
  tokens.position += operator.startsWith('>>') ? operator.length : 1;
  return tokens.nested(() => {
    const form = continuation(tokens, left, operator, level);
    return climb(tokens, { ...form, span: tokens.since(left.span) }, lowest);
  });
}

function continuation(
  tokens: Tokens,
  left: Expression,
  operator: string,
  level: number,
): Expression {
  const { span } = left;
  switch (operator) {
    case 'is':
      return { kind: 'is', value: left, pattern: expectPattern(tokens), span };
    case 'as':
      return { kind: 'as', value: left, type: expectType(tokens, endsType(tokens)), span };
    case 'with':
      return { kind: 'with', subject: left, changes: expectBraces(tokens), span };
    case 'switch': {
      tokens.expect('{');
      const arms = tokens.list('}', () => {
        const test = expectCase(tokens);
        tokens.expect('=>');
        return { ...test, value: expectExpression(tokens) };
      });
      return { kind: 'switch', subject: left, arms, span };
    }
    default: {
      const right = expectBinary(tokens, operator === '??' ? level : level + 1);
      return { kind: 'binary', operator, left, right, span };
    }
  }
}

function expectUnary(tokens: Tokens): Expression {
  const { text: operator, span } = tokens.here;
  if (tokens.accept('throw')) {
    return {
      kind: 'throw',
      value: tokens.nested(() => expectBinary(tokens, 0)),
      span: tokens.since(span),
    };
  }
  const type = tokens.attempt(() => tryCast(tokens));
  if (!type && !PREFIXES.some((prefix) => tokens.accept(prefix))) return expectPrimary(tokens);
  const operand = tokens.nested(() => expectUnary(tokens));
  const whole = tokens.since(span);
  if (type) return { kind: 'cast', type, value: operand, span: whole };
  if (operator === '++' || operator === '--') {
    return { kind: 'step', operator, isPrefix: true, operand, span: whole };
  }
  return { kind: 'unary', operator, operand, span: whole };
}

/** A name in parentheses is a cast only before what cannot be an operator. */
function tryCast(tokens: Tokens): Type | null {
  const type = tokens.accept('(') ? tryType(tokens) : null;
  if (!type || !tokens.accept(')')) return null;
  const couldBeValue = (one: Type): boolean =>
    one.kind === 'named' ||
    (one.kind === 'tuple' && one.elements.every((part) => couldBeValue(part.type)));
  const isBang = tokens.text() === '!' && !startsOperand(tokens, 1);
  return !couldBeValue(type) || (startsOperand(tokens) && !isBang) ? type : null;
}
