import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between, type Span } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Arguments, Arithmetic, Expression, UnaryOperator } from './ast';
import { readLiteral } from './literals';
import { readOperatorChain, readStep } from './operators';
import { readName, refuse, type Reader } from './reader';
import { readSwitch } from './statements';
import { arrayOf, readType, readTypes, withDimensions } from './types';

export function readExpression(reader: Reader, node: SyntaxNode): Expression {
  return reader.nested(node, () => read(reader, node));
}

function tokenOf(node: SyntaxNode, type: string): Span {
  return (node.children.findLast((child) => child.type === type) ?? node).span;
}

function read(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const here = { span, anchor: span };
  const part = (field: string): Expression => readExpression(reader, node.required(field));
  const isNegated = node.parent?.type === 'unary_expression' && node.parent.text.startsWith('-');
  const literal = readLiteral(node, isNegated);
  if (literal) return { kind: 'literal', literal, ...here };

  switch (node.type) {
    case 'null_literal':
      return { kind: 'null', ...here };
    case 'this':
      return { kind: 'this', qualifier: null, ...here };
    case 'identifier':
      return { kind: 'name', name: readName(node), ...here };
    case 'parenthesized_expression':
      return { kind: 'parenthesised', inner: readExpression(reader, node.part(0)), ...here };
    case 'field_access': {
      const field = node.required('field');
      if (field.type === 'this') return { kind: 'this', qualifier: part('object'), ...here };
      const base = readBase(reader, node) ?? refuse(node);
      return { kind: 'select', base, name: readName(field), span, anchor: tokenOf(node, '.') };
    }
    case 'array_access':
      return { kind: 'index', array: part('array'), index: part('index'), ...here };
    case 'method_invocation': {
      const anchor = node.required('arguments').span;
      const [base, name] = [readBase(reader, node), readName(node.required('name'))];
      return { kind: 'call', base, name, ...readArguments(reader, node), span, anchor };
    }
    case 'object_creation_expression':
      return readNew(reader, node);
    case 'array_creation_expression':
      return readNewArray(reader, node);
    case 'array_initializer': {
      const elements = node.parts.map((element) => readExpression(reader, element));
      return { kind: 'elements', elements, ...here };
    }
    case 'class_literal':
      return { kind: 'classLiteral', type: readType(reader, node.part(0)), ...here };
    case 'cast_expression':
      if (node.has('&')) unsupported(span, 'a cast to an intersection');
      return {
        kind: 'cast',
        type: readType(reader, node.required('type')),
        value: part('value'),
        ...here,
      };
    case 'instanceof_expression': {
      const name = node.optional('name');
      const binding = name ? { name: readName(name), isFinal: node.has('final') } : null;
      const type = readType(reader, node.optional('pattern') ?? node.required('right'));
      const anchor = tokenOf(node, 'instanceof');
      return { kind: 'instanceOf', value: part('left'), type, binding, span, anchor };
    }
    case 'unary_expression': {
      const operator = node.required('operator').text as UnaryOperator;
      return { kind: 'unary', operator, operand: part('operand'), ...here };
    }
    case 'update_expression':
      return readStep(reader, node);
    case 'binary_expression':
      return readOperatorChain(reader, node);
    case 'assignment_expression': {
      const token = node.required('operator');
      const operator = token.text === '=' ? null : (token.text.slice(0, -1) as Arithmetic);
      const [target, value] = [part('left'), part('right')];
      if (isOperand(node)) invalid(token.span, 'unexpected type: a variable is required here');
      return { kind: 'assign', operator, target, value, span, anchor: token.span };
    }
    case 'ternary_expression': {
      const condition = part('condition');
      const [ifTrue, ifFalse] = [part('consequence'), part('alternative')];
      return { kind: 'conditional', condition, ifTrue, ifFalse, span, anchor: tokenOf(node, '?') };
    }
    case 'switch_expression':
      return { kind: 'switch', ...readSwitch(reader, node, true), ...here };
    default:
      return refuse(node);
  }
}

/** The grammar reads `a + b = c` as `a + (b = c)`. */
function isOperand({ parent, field }: SyntaxNode): boolean {
  if (parent?.type === 'ternary_expression') return field !== 'consequence';
  return /^(binary|unary|update|cast|instanceof)_expression$/.test(parent?.type ?? '');
}

/** What stands before the dot. */
function readBase(reader: Reader, node: SyntaxNode): Expression | null {
  const object = node.optional('object');
  const keyword = node.children.findLast(({ type }) => type === 'super');
  if (!object || !keyword) return object ? readExpression(reader, object) : null;
  const qualifier = object === keyword ? null : readExpression(reader, object);
  return {
    kind: 'super',
    qualifier,
    span: between(object.span, keyword.span),
    anchor: keyword.span,
  };
}

export function readArguments(reader: Reader, node: SyntaxNode): Arguments {
  const list = node.optional('type_arguments');
  if (list?.parts.length === 0) invalid(list.span, 'syntax error: expected a type');
  return {
    typeArgs: readTypes(reader, list),
    args: node.required('arguments').parts.map((arg) => readExpression(reader, arg)),
  };
}

function readNew(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  if (node.has('class_body')) unsupported(span, 'an anonymous class');
  if (node.has('.')) unsupported(span, 'an inner class');
  const type = readType(reader, node.required('type'));
  if (type.kind !== 'named') return invalid(type.span, 'syntax error: expected a class');
  return { kind: 'new', type, ...readArguments(reader, node), span, anchor: span };
}

function readNewArray(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const lengths = node.parts
    .filter(({ type }) => type === 'dimensions_expr')
    .map((length) => readExpression(reader, length.part(-1)));
  const element = withDimensions(reader, readType(reader, node.required('type')), node);
  const type = reader.nested(node, () => arrayOf(element, lengths.length), lengths.length);
  const value = node.optional('value');
  const initialiser = value ? readExpression(reader, value) : null;
  return { kind: 'newArray', type, lengths, initialiser, span, anchor: span };
}
