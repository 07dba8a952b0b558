import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Name, Type, TypeParameter } from './ast';
import { readName, refuse, type Reader } from './reader';

export function readType(reader: Reader, node: SyntaxNode): Type {
  const { span } = node;
  switch (node.type) {
    case 'void_type':
    case 'boolean_type':
    case 'integral_type':
    case 'floating_point_type':
      return { kind: 'primitive', name: node.text, span };
    case 'type_identifier':
    case 'scoped_type_identifier':
      return { kind: 'named', path: readTypePath(node), args: null, span };
    case 'generic_type': {
      const args = reader.nested(node, () => readTypes(reader, node.part(1)));
      return { kind: 'named', path: readTypePath(node.part(0)), args, span };
    }
    case 'array_type':
      return withDimensions(reader, readType(reader, node.required('element')), node);
    case 'wildcard': {
      const last = node.parts.at(-1);
      const side = node.has('super') ? 'lower' : 'upper';
      return { kind: 'wildcard', side, bound: last ? readType(reader, last) : null, span };
    }
    default:
      return refuse(node);
  }
}

export function readTypes(reader: Reader, list: SyntaxNode | undefined): Type[] {
  return list?.parts.map((part) => readType(reader, part)) ?? [];
}

function readTypePath(node: SyntaxNode): Name[] {
  const path = [];
  let rest = node;
  for (; rest.type === 'scoped_type_identifier'; rest = rest.part(0)) {
    path.push(readName(rest.part(-1)));
  }
  if (rest.type === 'generic_type') unsupported(node.span, 'an inner class of a generic type');
  return [readName(rest), ...path.reverse()];
}

/** Adds the `[]` that `owner` has, which may follow a type or a name. */
export function withDimensions(reader: Reader, element: Type, owner: SyntaxNode): Type {
  const count = owner.ofType('dimensions')?.children.filter(({ type }) => type === '[').length ?? 0;
  return reader.nested(owner, () => arrayOf(element, count), count);
}

export function arrayOf(element: Type, dimensions: number): Type {
  if (dimensions === 0) return element;
  return { kind: 'array', element: arrayOf(element, dimensions - 1), span: element.span };
}

export function readTypeParameters(reader: Reader, owner: SyntaxNode): TypeParameter[] {
  return (owner.ofType('type_parameters')?.parts ?? []).map((node) => {
    const name = node.ofType('type_identifier') ?? invalid(node.span, 'syntax error');
    return { name: readName(name), bounds: readTypes(reader, node.ofType('type_bound')) };
  });
}
