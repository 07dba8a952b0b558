import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { FieldValue, Link, Pattern } from './ast';
import { readLiteral } from './literals';
import { fieldsOf, readBinder, readName, refuse, type Reader } from './reader';
import { isConstructorName, libraryName, tupleName, variablePattern } from './shorthands';
import { readType } from './types';

export function readPattern(reader: Reader, node: SyntaxNode): Pattern {
  return reader.nested(node, () => read(reader, node));
}

/** The parameters of an equation or a lambda. */
export function readParameters(reader: Reader, list: SyntaxNode | undefined): Pattern[] {
  const loose = list?.ofType('infix');
  if (loose) invalid(loose.span, 'syntax error in a pattern: it needs brackets');
  return readPatterns(reader, list);
}

function readPatterns(reader: Reader, list: SyntaxNode | undefined): Pattern[] {
  return list?.parts.map((part) => readPattern(reader, part)) ?? [];
}

function read(reader: Reader, node: SyntaxNode): Pattern {
  const { span } = node;
  const inner = (): Pattern => readPattern(reader, node.required('pattern'));
  const builtIn = (name: string, args: readonly Pattern[]): Pattern => ({
    kind: 'constructor',
    name: libraryName(name, span),
    args,
    span,
  });
  switch (node.type) {
    case 'wildcard':
      return { kind: 'wildcard', span };
    case 'variable':
    case 'constructor':
    case 'qualified':
    case 'prefix_id':
    case 'prefix_tuple':
    case 'unit': {
      const name = readName(node);
      if (isConstructorName(name.text)) return { kind: 'constructor', name, args: [], span };
      return variablePattern(readBinder(node));
    }
    case 'as':
      return { kind: 'bind', name: readBinder(node.required('bind')), inner: inner(), span };
    case 'literal':
    case 'negation':
      return {
        kind: 'literal',
        literal: readLiteral(node.part(0)),
        isNegative: node.type === 'negation',
        span,
      };
    case 'parens':
      return { ...inner(), span };
    case 'irrefutable':
      return { kind: 'lazy', inner: inner(), span };
    case 'strict':
      reader.require('BangPatterns', span);
      return { kind: 'strict', inner: inner(), span };
    case 'signature':
      reader.require('ScopedTypeVariables', span);
      return {
        kind: 'annotated',
        inner: inner(),
        type: readType(reader, node.required('type')),
        span,
      };
    case 'tuple':
      return builtIn(tupleName(node.parts.length), readPatterns(reader, node));
    case 'list':
      return reader
        .nested(node, () => readPatterns(reader, node), node.parts.length)
        .reduceRight((rest, first) => builtIn(':', [first, rest]), builtIn('[]', []));
    case 'apply': {
      const head = readPattern(reader, node.part(0));
      if (head.kind !== 'constructor' || node.part(0).type === 'parens') {
        invalid(span, 'syntax error in a pattern');
      }
      return { ...head, args: [...head.args, readPattern(reader, node.part(1))], span };
    }
    case 'record': {
      const fields = readFields(node, (field) => readPattern(reader, field));
      return { kind: 'record', name: readName(node.required('constructor')), fields, span };
    }
    case 'infix':
      return { kind: 'chain', links: readLinks(reader, node), span };
    default:
      return refuse(node);
  }
}

function readLinks(reader: Reader, node: SyntaxNode): Link<Pattern>[] {
  if (node.type !== 'infix') return [{ kind: 'operand', operand: readPattern(reader, node) }];
  const name = readName(node.required('operator'));
  if (!isConstructorName(name.text)) invalid(name.span, 'syntax error in a pattern');
  const side = (field: string): Link<Pattern>[] =>
    reader.nested(node, () => readLinks(reader, node.required(field)));
  return [...side('left_operand'), { kind: 'operator', name }, ...side('right_operand')];
}

export function readFields<T>(
  record: SyntaxNode,
  readValue: (node: SyntaxNode) => T,
): FieldValue<T>[] {
  return fieldsOf(record, 'field').map((field) => {
    if (field.parts.length !== 2) invalid(field.span, 'syntax error: expected `field = value`');
    return { field: readName(field.part(0)), value: readValue(field.part(1)) };
  });
}
