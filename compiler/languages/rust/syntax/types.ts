/** Reads types, paths and generics. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type {
  GenericArguments,
  GenericParameter,
  Generics,
  Path,
  Predicate,
  TypeExpression,
} from './ast';
import { firstTerm, laterTerms, readBoundedType, readBounds, readFunctionPointer } from './bounds';
import { namedType, pathOf, segmentOf } from './build';
import { readExpression } from './expressions';
import { readName, refuse, type Reader } from './reader';

export function readType(reader: Reader, node: SyntaxNode): TypeExpression {
  const later = laterTerms(reader, node);
  const type = readTerm(reader, firstTerm(node), later);
  if (later.length > 0 && type.kind !== 'dynamic' && type.kind !== 'opaque') {
    invalid(node.span, '`+` needs `dyn` or `impl` before it, and brackets behind a `&`');
  }
  return type;
}

/** A type, less any `+` that hangs from it. Only `dyn` and `impl` take the `later` terms. */
export function readTerm(
  reader: Reader,
  node: SyntaxNode,
  later: readonly SyntaxNode[] = [],
): TypeExpression {
  return reader.nested(node, (): TypeExpression => {
    const { span } = node;
    switch (node.type) {
      case 'type_identifier':
      case 'primitive_type':
      case 'generic_type':
      case 'scoped_type_identifier':
        if (node.text === '_') return { kind: 'inferred', span };
        return { kind: 'path', path: readPath(reader, node), span };
      case 'unit_type':
      case 'tuple_type': {
        if (node.parts.length === 1 && !node.has(',')) return readType(reader, node.part(0));
        return { kind: 'tuple', elements: node.parts.map((part) => readType(reader, part)), span };
      }
      case 'array_type': {
        const element = readType(reader, node.required('element'));
        const length = node.optional('length');
        if (!length) return { kind: 'slice', element, span };
        return { kind: 'array', element, length: readValueArgument(reader, length), span };
      }
      case 'reference_type': {
        const target = readTerm(reader, firstTerm(node.required('type')));
        return { kind: 'reference', mutable: node.has('mutable_specifier'), target, span };
      }
      case 'function_type':
        return readFunctionPointer(reader, node);
      case 'abstract_type':
      case 'dynamic_type':
        return readBoundedType(reader, node, later);
      case 'never_type':
        if (node.field !== 'return_type') unsupported(span, '`!` anywhere but as a result type');
        return { kind: 'never', span };
      default:
        return refuse(node);
    }
  });
}

export function readValueArgument(reader: Reader, node: SyntaxNode): TypeExpression {
  const { span } = node;
  if (node.text === '_') return { kind: 'inferred', span };
  let value = readExpression(reader, node);
  if (value.kind === 'block' && value.statements.length === 0) value = value.result ?? value;
  const isName = value.kind === 'path' && value.path.segments.length === 1 && !value.path.qualifier;
  return isName && value.kind === 'path' ? value : { kind: 'value', value, span };
}

export function readPath(reader: Reader, node: SyntaxNode): Path {
  const { qualifier, segments } = reader.nested(node, () => readSegments(reader, node));
  const isInternal = reader.options.isInternal && segments[0]?.text === 'std';
  return { span: node.span, qualifier, segments, isInternal };
}

function readSegments(reader: Reader, node: SyntaxNode): Pick<Path, 'qualifier' | 'segments'> {
  switch (node.type) {
    case 'scoped_identifier':
    case 'scoped_type_identifier': {
      const prefix = node.optional('path');
      const { qualifier, segments } = prefix ? readPath(reader, prefix) : pathOf([], node.span);
      const last = segmentOf(readName(node.required('name')), null);
      return { qualifier, segments: [...segments, last] };
    }
    case 'generic_type':
    case 'generic_type_with_turbofish':
    case 'generic_function':
    case 'generic_pattern': {
      const { qualifier, segments } = readPath(reader, node.part(0));
      const last = segments.at(-1) ?? refuse(node);
      const args = readArguments(reader, node.required('type_arguments'));
      return { qualifier, segments: segments.with(-1, segmentOf(last, args)) };
    }
    case 'bracketed_type': {
      const inner = node.part(0);
      const isQualified = inner.type === 'qualified_type';
      const type = readType(reader, isQualified ? inner.required('type') : inner);
      const trait = isQualified ? readPath(reader, inner.required('alias')) : null;
      return { qualifier: { type, trait }, segments: [] };
    }
    default:
      if (node.children.length > 0) refuse(node);
      return { qualifier: null, segments: [segmentOf(readName(node), null)] };
  }
}

export function readArguments(reader: Reader, node: SyntaxNode): GenericArguments {
  if (node.has('trait_bounds')) unsupported(node.span, 'a bound among generic arguments');
  const parts = node.parts.filter((part) => part.type !== 'lifetime');
  const isValue = (part: SyntaxNode): boolean => /^block$|_literal$/.test(part.type);
  return {
    types: parts
      .filter((part) => part.type !== 'type_binding')
      .map((part) => (isValue(part) ? readValueArgument(reader, part) : readType(reader, part))),
    bindings: parts
      .filter((part) => part.type === 'type_binding')
      .map((part) => ({
        name: readName(part.required('name')),
        type: readType(reader, part.required('type')),
      })),
  };
}

/** The parameters and the `where` clause of an item. */
export function readGenerics(reader: Reader, item: SyntaxNode): Generics {
  const parameters: GenericParameter[] = [];
  const predicates: Predicate[] = [];
  const optionalType = (node: SyntaxNode | undefined): TypeExpression | null =>
    node ? readType(reader, node) : null;

  for (const node of item.optional('type_parameters')?.parts ?? []) {
    if (node.type === 'lifetime_parameter') continue;
    if (node.type !== 'type_parameter' && node.type !== 'const_parameter') refuse(node);
    const name = readName(node.required('name'));
    if (parameters.some((earlier) => earlier.name.text === name.text)) {
      invalid(name.span, `the name \`${name.text}\` is already used for a generic parameter`);
    }
    const value = node.optional('value');
    parameters.push({
      name,
      valueType: optionalType(node.optional('type')),
      fallback: value
        ? readValueArgument(reader, value)
        : optionalType(node.optional('default_type')),
    });
    predicates.push(...readBounds(reader, namedType(name), node.optional('bounds')));
  }

  const clauses = item.children.filter((child) => child.type === 'where_clause');
  for (const node of clauses.flatMap((clause) => clause.parts)) {
    const left = withoutLifetimeBinder(node.required('left'));
    if (left.type === 'lifetime') continue;
    predicates.push(...readBounds(reader, readType(reader, left), node.required('bounds')));
  }
  return { parameters, predicates };
}

function withoutLifetimeBinder(node: SyntaxNode): SyntaxNode {
  return node.type === 'higher_ranked_trait_bound' ? node.required('type') : node;
}
