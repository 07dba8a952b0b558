import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { reachable } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import { BINARY_OPERATORS, type BinaryOperator, type Expression, type TypeExpression } from './ast';
import { skipAttributes } from './attributes';
import { Build, pathOf, segmentOf } from './build';
import { readBlock, readFor, readIf, readLabel, readMatch, readWhile } from './control';
import { readLiteral } from './literals';
import { expandMacro } from './macros';
import { readDeclaredPattern, readPattern, subpatterns } from './patterns';
import { readName, refuse, type Reader } from './reader';
import { readArguments, readPath, readType, readValueArgument } from './types';

export function readExpression(reader: Reader, node: SyntaxNode): Expression {
  return reader.nested(node, () => readForm(reader, node));
}

/** The expressions in a list, less any attributes. */
export function listed(node: SyntaxNode): SyntaxNode[] {
  skipAttributes(node);
  return node.parts.filter((part) => part.type !== 'attribute_item');
}

function readForm(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const read = (part: SyntaxNode): Expression => readExpression(reader, part);
  const field = (name: string): Expression => read(node.required(name));
  const trailingValue = (): Expression | null => {
    const value = node.parts.find((part) => part.type !== 'label');
    return value ? read(value) : null;
  };

  switch (node.type) {
    case 'identifier':
    case 'self':
    case 'scoped_identifier':
    case 'generic_function':
      return { kind: 'path', path: readPath(reader, node), span };
    case 'parenthesized_expression':
      return read(node.part(0));
    case 'unit_expression':
    case 'tuple_expression':
      return { kind: 'tuple', elements: listed(node).map(read), span };
    case 'array_expression': {
      const length = node.optional('length');
      if (!length) return { kind: 'array', elements: listed(node).map(read), span };
      const element = read(node.part(-2));
      return { kind: 'repeat', element, length: readValueArgument(reader, length), span };
    }
    case 'struct_expression':
      return readStruct(reader, node);
    case 'call_expression':
      return readCall(reader, node);
    case 'field_expression':
      return { kind: 'field', base: field('value'), name: readName(node.required('field')), span };
    case 'index_expression':
      return { kind: 'index', base: read(node.part(0)), index: read(node.part(1)), span };
    case 'reference_expression':
      if (node.has('raw')) unsupported(span, 'a raw pointer');
      return {
        kind: 'borrow',
        mutable: node.has('mutable_specifier'),
        operand: field('value'),
        span,
      };
    case 'unary_expression': {
      const operand = read(node.part(0));
      if (node.text.startsWith('*')) return { kind: 'dereference', operand, span };
      return { kind: 'unary', operator: node.text.startsWith('-') ? '-' : '!', operand, span };
    }
    case 'binary_expression':
      return readBinary(reader, node);
    case 'assignment_expression':
      // The grammar reads `..=end` as an assignment to `..`.
      if (node.required('left').text === '..') return range(span, null, field('right'), true);
      return { kind: 'assign', operator: null, target: field('left'), value: field('right'), span };
    case 'compound_assignment_expr': {
      const operator = binaryOperator(node.required('operator').text.slice(0, -1), span);
      return { kind: 'assign', operator, target: field('left'), value: field('right'), span };
    }
    case 'range_expression': {
      if (node.has('...')) invalid(span, '`...` is not a range: write `..` or `..=`');
      const end = (part: SyntaxNode | undefined): Expression | null =>
        part?.isNamed ? read(part) : null;
      return range(span, end(node.children[0]), end(node.children.at(-1)), node.has('..='));
    }
    case 'type_cast_expression':
      return {
        kind: 'cast',
        operand: field('value'),
        type: readType(reader, node.required('type')),
        span,
      };
    case 'try_expression':
      return { kind: 'try', operand: read(node.part(0)), span };
    case 'block':
      return readBlock(reader, node);
    case 'if_expression':
      return readIf(reader, node);
    case 'match_expression':
      return readMatch(reader, node);
    case 'while_expression':
      return readWhile(reader, node);
    case 'for_expression':
      return readFor(reader, node);
    case 'loop_expression':
      return { kind: 'loop', keyword: 'loop', label: readLabel(node), body: field('body'), span };
    case 'break_expression':
      return { kind: 'break', label: readLabel(node), value: trailingValue(), span };
    case 'yield_expression': {
      const written = /^break\s*('\w+)?/.exec(node.text) ?? refuse(node);
      return { kind: 'break', label: written[1] ?? null, value: trailingValue(), span };
    }
    case 'continue_expression':
      return { kind: 'continue', label: readLabel(node), span };
    case 'return_expression':
      return { kind: 'return', value: trailingValue(), span };
    case 'macro_invocation':
      return reader.closures.inMacro(span.start, () => expandMacro(reader, node));
    case 'closure_expression':
      return readClosure(reader, node);
    default:
      return { kind: 'literal', literal: readLiteral(node) ?? refuse(node), span };
  }
}

function binaryOperator(text: string, span: Span): BinaryOperator {
  return BINARY_OPERATORS.find((operator) => operator === text) ?? invalid(span, 'syntax error');
}

function readBinary(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const isComparison = (part: SyntaxNode): boolean =>
    part.type === 'binary_expression' && /^([=!]=|[<>]=?)$/.test(part.required('operator').text);
  if (isComparison(node) && isComparison(node.required('left'))) {
    invalid(span, 'comparison operators cannot be chained; type arguments of a call need `::<>`');
  }
  const left = readExpression(reader, node.required('left'));
  const right = readExpression(reader, node.required('right'));
  const { text } = node.required('operator');
  if (text === '&&' || text === '||') {
    return { kind: 'logical', operator: text === '&&' ? 'and' : 'or', left, right, span };
  }
  return { kind: 'binary', operator: binaryOperator(text, span), left, right, span };
}

function range(
  span: Span,
  start: Expression | null,
  end: Expression | null,
  inclusive: boolean,
): Expression {
  const build = new Build(span);
  if (inclusive && !end) invalid(span, 'an inclusive range needs an end');
  if (inclusive && start && end) return build.call('ops::RangeInclusive::new', start, end);
  const name = start ? (end ? 'Range' : 'RangeFrom') : end ? 'RangeTo' : 'RangeFull';
  const fields = Object.entries({ start, end }).flatMap(([text, value]) =>
    value ? [{ name: { text, span }, value }] : [],
  );
  const path = build.library(`ops::${name}${inclusive ? 'Inclusive' : ''}`);
  return { kind: 'struct', path, fields, base: null, span };
}

function readCall(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const callee = node.required('function');
  const readAll = (): Expression[] =>
    listed(node.required('arguments')).map((arg) => readExpression(reader, arg));

  const bare = callee.type === 'generic_function' ? callee.required('function') : callee;
  if (bare.type === 'field_expression' && bare.required('field').type !== 'integer_literal') {
    const receiver = readExpression(reader, bare.required('value'));
    const turbofish = callee.optional('type_arguments');
    const args = turbofish ? readArguments(reader, turbofish) : null;
    const method = segmentOf(readName(bare.required('field')), args);
    return { kind: 'method', receiver, method, args: readAll(), span };
  }
  return { kind: 'call', callee: readExpression(reader, callee), args: readAll(), span };
}

function readClosure(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  if (node.has('async') || node.has('static')) unsupported(span, 'an `async` or `static` closure');
  const typeOr = (written: SyntaxNode | undefined, place: Span): TypeExpression =>
    written ? readType(reader, written) : { kind: 'inferred', span: place };

  const head = node.required('parameters');
  const parameters = subpatterns(head).map((input) => {
    const isTyped = input.type === 'parameter';
    return {
      pattern: isTyped ? readDeclaredPattern(reader, input) : readPattern(reader, input),
      type: typeOr(isTyped ? input.required('type') : undefined, input.span),
    };
  });
  const result = typeOr(node.optional('return_type'), head.span);
  const number = reader.closures.add(span.start);
  const known = reader.blocks.length;
  const body = reader.closures.inOwner(() => readExpression(reader, node.required('body')));

  // Such an item's name would hold the closure's.
  const named = [...reachable(reader.blocks.slice(known), (group) => group.blocks)]
    .flatMap((group) => group.items)
    .find((item) => item.kind !== 'import' && !(item.kind === 'function' && item.form === 'const'));
  if (named) unsupported(named.span, 'an item declared inside a closure');
  return { kind: 'closure', isMove: node.has('move'), parameters, result, body, number, span };
}

function readStruct(reader: Reader, node: SyntaxNode): Expression {
  const parts = node.required('body').parts;
  const last = parts.at(-1);
  const hasBase = last?.type === 'base_field_initializer';
  const fields = (hasBase ? parts.slice(0, -1) : parts).map((part) => {
    const [first, written] = listed(part);
    if (!first || part.type === 'base_field_initializer') return refuse(part);
    const name = readName(first);
    const shorthand: Expression = {
      kind: 'path',
      path: pathOf([name], name.span),
      span: name.span,
    };
    return { name, value: written ? readExpression(reader, written) : shorthand };
  });
  const base = hasBase ? readExpression(reader, last.part(0)) : null;
  const path = readPath(reader, node.required('name'));
  return { kind: 'struct', path, fields, base, span: node.span };
}
