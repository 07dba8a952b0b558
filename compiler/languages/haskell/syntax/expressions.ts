import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Clause, Expression, Link, Pattern, Statement } from './ast';
import { readBindings } from './bindings';
import { readLiteral } from './literals';
import { readFields, readPattern, readParameters } from './patterns';
import { fieldsOf, readName, refuse, type Reader } from './reader';
import { applied, clause, lambda, libraryCall, libraryName, tupleName, use } from './shorthands';
import { readScheme } from './types';

const BLOCKS = ['lambda', 'lambda_case', 'let_in', 'conditional', 'case', 'do'];

export function readExpression(reader: Reader, node: SyntaxNode): Expression {
  return reader.nested(node, () => read(reader, node));
}

function read(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const part = (field: string): Expression => readExpression(reader, node.required(field));
  switch (node.type) {
    case 'variable':
    case 'constructor':
    case 'qualified':
    case 'prefix_id':
    case 'prefix_tuple':
    case 'unit':
      return use(readName(node));
    case 'literal':
      return { kind: 'literal', literal: readLiteral(node.part(0)), span };
    case 'parens':
      return { kind: 'parenthesised', inner: part('expression'), span };
    case 'apply':
      return readApplication(reader, node);
    case 'infix':
    case 'negation':
    case 'left_section':
    case 'right_section':
      return { kind: 'chain', links: readLinks(reader, node), span };
    case 'tuple':
      return readTuple(reader, node);
    case 'list':
      return { kind: 'list', elements: node.parts.map((one) => readExpression(reader, one)), span };
    case 'arithmetic_sequence': {
      const name = `enumFrom${node.optional('step') ? 'Then' : ''}${node.optional('to') ? 'To' : ''}`;
      const bounds = node.parts.map((one) => readExpression(reader, one));
      return applied(use(libraryName(name, span)), bounds, span, 'range');
    }
    case 'list_comprehension': {
      if (fieldsOf(node, 'qualifiers').length > 1) refuse(node);
      const statements = readStatements(reader, node.required('qualifiers').parts);
      return { kind: 'comprehension', statements, last: part('expression'), span };
    }
    case 'lambda':
      return lambda(
        [clause(readParameters(reader, node.required('patterns')), part('expression'))],
        span,
      );
    case 'lambda_case':
      reader.require('LambdaCase', span);
      return lambda(readAlternatives(reader, node), span);
    case 'case':
      return {
        kind: 'case',
        subject: readExpression(reader, node.part(0)),
        clauses: readAlternatives(reader, node),
        span,
      };
    case 'let_in':
      return {
        kind: 'let',
        bindings: readBindings(reader, node.optional('binds')?.parts),
        body: part('expression'),
        span,
      };
    case 'conditional':
      return {
        kind: 'if',
        condition: part('if'),
        ifTrue: part('then'),
        ifFalse: part('else'),
        span,
      };
    case 'do': {
      const statements = readStatements(reader, node.parts);
      const last = statements.pop();
      if (last?.kind === 'plain') return { kind: 'do', statements, last: last.value, span };
      return invalid(
        last?.span ?? span,
        'the last statement in a `do` block must be an expression',
      );
    }
    case 'record':
      return {
        kind: 'record',
        base: part('expression'),
        fields: readFields(node, (one) => readExpression(reader, one)),
        span,
      };
    case 'signature':
      return {
        kind: 'annotated',
        inner: part('expression'),
        scheme: readScheme(reader, node.required('type')),
        span,
      };
    default:
      return refuse(node);
  }
}

function readApplication(reader: Reader, node: SyntaxNode): Expression {
  const parts = [];
  let head = node;
  for (; head.type === 'apply'; head = head.required('function')) parts.push(head.part(1));
  const block = [head, ...parts].find(({ type }) => BLOCKS.includes(type));
  if (block) invalid(block.span, 'unexpected block in a function application: add brackets or `$`');
  const args = parts.reverse().map((part) => readExpression(reader, part));
  return applied(readExpression(reader, head), args, node.span);
}

/** The grammar nests every chain to the right, whatever its operators. */
function readLinks(reader: Reader, node: SyntaxNode): Link<Expression>[] {
  const inside = (part: SyntaxNode): Link<Expression>[] =>
    part.type === 'infix' || part.type === 'negation'
      ? reader.nested(part, () => readLinks(reader, part))
      : [{ kind: 'operand', operand: readExpression(reader, part) }];
  if (node.type === 'negation') {
    const name = libraryName('negate', node.required('minus').span);
    return [{ kind: 'negation', name }, ...inside(node.part(0))];
  }
  const hole = { kind: 'operand', operand: { kind: 'hole', span: node.span } } as const;
  const [left, right] = [node.optional('left_operand'), node.optional('right_operand')];
  const operator = { kind: 'operator', name: readName(node.part(left ? 1 : 0)) } as const;
  return [...(left ? inside(left) : [hole]), operator, ...(right ? inside(right) : [hole])];
}

function readTuple(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const hole: Expression = { kind: 'hole', span };
  const elements: Expression[] = [hole];
  for (const child of node.children) {
    if (child.type === ',') elements.push(hole);
    else if (child.isNamed) elements.splice(-1, 1, readExpression(reader, child));
  }
  if (elements.includes(hole)) reader.require('TupleSections', span);
  return libraryCall(tupleName(elements.length), elements, span);
}

function readStatements(reader: Reader, nodes: readonly SyntaxNode[]): Statement[] {
  return nodes.map((node): Statement => {
    const { span } = node;
    switch (node.type) {
      case 'bind':
      case 'generator':
      case 'pattern_guard': {
        const pattern = readPattern(reader, node.required('pattern'));
        return {
          kind: 'bind',
          pattern,
          value: readExpression(reader, node.required('expression')),
          span,
        };
      }
      case 'let':
        return { kind: 'let', bindings: readBindings(reader, node.optional('binds')?.parts), span };
      case 'exp':
      case 'boolean':
        return { kind: 'plain', value: readExpression(reader, node.part(0)), span };
      default:
        return refuse(node);
    }
  });
}

function readAlternatives(reader: Reader, node: SyntaxNode): Clause[] {
  const alternatives = node.optional('alternatives')?.parts ?? [];
  if (alternatives.length === 0) invalid(node.span, 'empty list of alternatives');
  return alternatives.map((one) =>
    readClause(reader, one, [readPattern(reader, one.required('pattern'))]),
  );
}

export function readClause(reader: Reader, node: SyntaxNode, patterns: readonly Pattern[]): Clause {
  const alternatives = fieldsOf(node, 'match').map((match) => ({
    guards: readStatements(reader, match.optional('guards')?.parts ?? []),
    value: readExpression(reader, match.required('expression')),
  }));
  const where = reader.nested(node, () => readBindings(reader, node.optional('binds')?.parts));
  return { patterns, alternatives, where, span: node.span };
}
