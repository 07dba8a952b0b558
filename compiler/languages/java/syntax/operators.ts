/** Puts right what the grammar gets wrong about precedence. */
import { between } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import { at } from '../../../support';
import type { BinaryOperator, Expression } from './ast';
import { readExpression } from './expressions';
import { type Reader } from './reader';

/** From the loosest to the tightest. */
const LEVELS: readonly (readonly BinaryOperator[])[] = [
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['<<', '>>', '>>>'],
  ['+', '-'],
  ['*', '/', '%'],
];

function levelOf(operator: SyntaxNode): number {
  return LEVELS.findIndex((level) => level.includes(operator.text as BinaryOperator));
}

/** Some operators were disguised for the grammar, so the chain is flattened and grouped anew. */
export function readOperatorChain(reader: Reader, chain: SyntaxNode): Expression {
  const tokens: SyntaxNode[] = [];
  const waiting = [chain];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.type === 'binary_expression') waiting.push(...node.children.toReversed());
    else tokens.push(node);
  }

  let next = 0;
  function readFrom(level: number): Expression {
    let left = readExpression(reader, at(tokens, next++));
    let length = 0;
    for (let token = tokens[next]; token && levelOf(token) >= level; token = tokens[next]) {
      next++;
      const tighter = levelOf(token) + 1;
      const right = reader.nested(token, () => readFrom(tighter), ++length);
      const [operator, span] = [token.text as BinaryOperator, between(left.span, right.span)];
      left = { kind: 'binary', operator, left, right, span, anchor: token.span };
    }
    return left;
  }
  return readFrom(0);
}

export function readStep(reader: Reader, node: SyntaxNode): Expression {
  const token = node.ofType('++') ?? node.ofType('--') ?? node;
  const operator = token.type === '++' ? '+' : '-';
  const operand = readExpression(reader, node.part(0));
  const anchor = token.span;
  if (token === node.children[0]) {
    return { kind: 'step', operator, isPrefix: true, target: operand, span: node.span, anchor };
  }

  // The grammar reads `-x++` as `(-x)++`, and likewise after a cast.
  const after = (target: Expression): Expression => {
    const span = between(target.span, anchor);
    if (target.kind === 'unary') return { ...target, operand: after(target.operand), span };
    if (target.kind === 'cast') return { ...target, value: after(target.value), span };
    return { kind: 'step', operator, isPrefix: false, target, span, anchor };
  };
  return after(operand);
}
