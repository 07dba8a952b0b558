import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Expression, Pattern, PatternOf } from './ast';
import { readExpression } from './expressions';
import { readName, refuse, type Reader } from './reader';
import { readPath } from './types';

export function readPattern(reader: Reader, node: SyntaxNode): Pattern {
  return reader.nested(node, () => readForm(reader, node));
}

/** The grammar leaves the `mut` of a `let` or a parameter outside the pattern. */
export function readDeclaredPattern(reader: Reader, owner: SyntaxNode): Pattern {
  const pattern = readPattern(reader, owner.required('pattern'));
  return owner.has('mutable_specifier') ? { ...binding(pattern), mutable: true } : pattern;
}

export function namePattern(node: SyntaxNode): PatternOf<'name'> {
  const name = readName(node);
  return { kind: 'name', name, mutable: false, byReference: false, inner: null, span: node.span };
}

/** `_` is a token, so it is not among a node's named parts. */
export function subpatterns(node: SyntaxNode): SyntaxNode[] {
  const isPattern = ({ isNamed, type, field }: SyntaxNode): boolean =>
    type === '_' || (isNamed && type !== 'mutable_specifier' && field === null);
  return node.children.filter(isPattern);
}

function binding(pattern: Pattern): PatternOf<'name'> {
  return pattern.kind === 'name' ? pattern : invalid(pattern.span, 'expected a name to bind');
}

function readForm(reader: Reader, node: SyntaxNode): Pattern {
  const { span } = node;
  const all = (): Pattern[] => subpatterns(node).map((part) => readPattern(reader, part));
  const last = (): Pattern => readPattern(reader, subpatterns(node).at(-1) ?? refuse(node));

  switch (node.type) {
    case '_':
      return { kind: 'any', span };
    case 'remaining_field_pattern':
      return { kind: 'rest', span };
    case 'identifier':
    case 'self':
      return namePattern(node);
    case 'mut_pattern':
      return { ...binding(last()), mutable: true, span };
    case 'ref_pattern':
      return { ...binding(last()), byReference: true, span };
    case 'captured_pattern':
      return { ...namePattern(node.part(0)), inner: last(), span };
    case 'reference_pattern':
      return { kind: 'reference', mutable: node.has('mutable_specifier'), inner: last(), span };
    case 'tuple_pattern': {
      const elements = all();
      const [only] = elements;
      const isGrouping = only && only.kind !== 'rest' && !node.has(',');
      return isGrouping ? only : { kind: 'tuple', path: null, elements, span };
    }
    case 'tuple_struct_pattern':
      return {
        kind: 'tuple',
        path: readPath(reader, node.required('type')),
        elements: all(),
        span,
      };
    case 'struct_pattern':
      return readStruct(reader, node);
    case 'slice_pattern':
      return { kind: 'slice', elements: all(), span };
    case 'or_pattern': {
      const alternatives = all().flatMap((part) => (part.kind === 'or' ? part.alternatives : part));
      return { kind: 'or', alternatives, span };
    }
    case 'range_pattern': {
      if (node.has('...')) invalid(span, '`...` is no longer a range pattern: write `..=`');
      const end = (field: string): Expression | null => {
        const value = node.optional(field);
        return value ? readValue(reader, value) : null;
      };
      return {
        kind: 'range',
        low: end('left'),
        high: end('right'),
        inclusive: node.has('..='),
        span,
      };
    }
    default:
      return { kind: 'value', value: readValue(reader, node), span };
  }
}

function readValue(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  if (node.type === 'macro_invocation') refuse(node);
  if (node.type === 'generic_pattern') return { kind: 'path', path: readPath(reader, node), span };
  if (node.type !== 'negative_literal') return readExpression(reader, node);
  return { kind: 'unary', operator: '-', operand: readExpression(reader, node.part(0)), span };
}

function readStruct(reader: Reader, node: SyntaxNode): Pattern {
  const fields = node.parts
    .filter((part) => part.type === 'field_pattern')
    .map((field) => {
      const name = field.required('name');
      const written = field.optional('pattern');
      const modes = { mutable: field.has('mutable_specifier'), byReference: field.has('ref') };
      const pattern = written ? readPattern(reader, written) : { ...namePattern(name), ...modes };
      return { name: readName(name), pattern };
    });
  const path = readPath(reader, node.required('type'));
  const hasRest = node.has('remaining_field_pattern');
  return { kind: 'struct', path, fields, hasRest, span: node.span };
}
