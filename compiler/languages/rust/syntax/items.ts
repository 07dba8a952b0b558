import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { flatMap, lazy } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import { withAnonymousParameters, withAnonymousTypes } from './anonymous';
import type * as ast from './ast';
import { withAttributes } from './attributes';
import { readBounds } from './bounds';
import { namedType, pathOf } from './build';
import { readExpression } from './expressions';
import { namePattern, readDeclaredPattern } from './patterns';
import { isFunctionBody, readName, refuse, type Reader } from './reader';
import { readGenerics, readPath, readType } from './types';

type Declared = Pick<ast.Item, 'span' | 'visibility' | 'attributes'>;

export function isItem(node: SyntaxNode): boolean {
  return /_item$|^(use|extern_crate)_declaration$|^macro_definition$/.test(node.type);
}

export function readItems(reader: Reader, list: SyntaxNode): ast.Item[] {
  const parts = withAttributes(list.parts.filter((part) => part.type !== 'shebang'));
  return flatMap(parts, ({ node, attributes }) => readItem(reader, node, attributes));
}

export function readItem(
  reader: Reader,
  node: SyntaxNode,
  attributes: readonly ast.Attribute[],
): ast.Item[] {
  const declared = { span: node.span, visibility: readVisibility(node), attributes };
  if (node.has('unsafe')) unsupported(node.span, '`unsafe`');
  if (node.type === 'use_declaration') {
    return readImports(node.required('argument'), [], declared, reader);
  }
  return [reader.nested(node, () => readDefinition(reader, node, declared))];
}

function readDefinition(reader: Reader, node: SyntaxNode, declared: Declared): ast.Item {
  switch (node.type) {
    case 'function_item':
    case 'function_signature_item':
    case 'const_item':
    case 'static_item':
      return withAnonymousParameters(readFunction(reader, node, declared));
    case 'struct_item':
    case 'enum_item':
      return readData(reader, node, declared);
    case 'type_item':
    case 'associated_type':
      return readAlias(reader, node, declared);
    case 'trait_item':
      return readTrait(reader, node, declared);
    case 'impl_item': {
      if (node.has('!')) unsupported(node.span, 'a negative impl');
      const trait = node.optional('trait');
      return {
        kind: 'impl',
        ...declared,
        generics: readGenerics(reader, node),
        trait: trait ? readPath(reader, trait) : null,
        selfType: readType(reader, node.required('type')),
        members: readMembers(reader, node),
      };
    }
    case 'mod_item': {
      const body = node.optional('body') ?? unsupported(node.span, 'a module in another file');
      const name = readName(node.required('name'));
      return { kind: 'module', ...declared, name, items: readItems(reader, body) };
    }
    default:
      if (isItem(node) || node.type === 'macro_invocation') refuse(node);
      if (node.ofType('macro_invocation')) refuse(node.part(0));
      return invalid(node.span, 'syntax error: expected an item');
  }
}

function readVisibility(node: SyntaxNode): ast.Visibility {
  const modifier = node.ofType('visibility_modifier');
  return modifier ? visibilityOf(modifier) : 'private';
}

function visibilityOf(modifier: SyntaxNode): ast.Visibility {
  if (modifier.has('in')) unsupported(modifier.span, '`pub(in ...)`');
  if (modifier.has('self')) return 'private';
  if (modifier.has('super')) return 'super';
  return modifier.has('crate') ? 'crate' : 'public';
}

function readFunction(reader: Reader, node: SyntaxNode, declared: Declared): ast.Function {
  const modifiers = node.ofType('function_modifiers')?.children ?? [];
  const other = modifiers.find((modifier) => modifier.type !== 'const');
  if (other) unsupported(other.span, `an \`${other.text}\` function`);
  if (node.has('mutable_specifier')) unsupported(node.span, '`static mut`');

  const isValue = node.type === 'const_item' || node.type === 'static_item';
  const inputs = withAttributes(node.optional('parameters')?.parts ?? []).map((part) => part.node);
  const result = node.optional(isValue ? 'type' : 'return_type');
  const body = node.optional(isValue ? 'value' : 'body');
  const isSelf = (input: SyntaxNode): boolean => input.has('self');
  const misplaced = inputs.slice(1).find(isSelf);
  if (misplaced) invalid(misplaced.span, '`self` must be the first parameter');

  const blocks: ast.ItemGroup[] = [];
  const callable = modifiers.length > 0 ? 'const fn' : 'fn';
  return reader.collectingBlocks(blocks, () => ({
    kind: 'function',
    span: declared.span,
    visibility: declared.visibility,
    attributes: declared.attributes,
    form: isValue ? (node.type === 'const_item' ? 'const' : 'static') : callable,
    name: readName(node.required('name')),
    generics: readGenerics(reader, node),
    hasSelf: inputs.some(isSelf),
    parameters: inputs.map((input) => readParameter(reader, input)),
    result: result ? readType(reader, result) : null,
    body: body ? readBody(reader, body) : null,
    blocks,
  }));
}

function readBody(reader: Reader, node: SyntaxNode): () => ast.Expression {
  const read = (part: SyntaxNode): ast.Expression =>
    reader.closures.inOwner(() => readExpression(reader, part));
  if (reader.options.defersBodies && isFunctionBody(node)) {
    const { bodyText = (): string => node.text.slice(1, -1) } = reader.options;
    return lazy(() => read(reader.reparse(node, '{', bodyText(), '}')));
  }
  const body = read(node);
  return () => body;
}

function readParameter(reader: Reader, node: SyntaxNode): ast.Function['parameters'][number] {
  const { span } = node;
  if (node.type === 'parameter') {
    return {
      pattern: readDeclaredPattern(reader, node),
      type: readType(reader, node.required('type')),
    };
  }
  if (node.type !== 'self_parameter') invalid(span, 'a parameter needs a name and a type');
  const pattern = namePattern(node.part(-1));
  const mutable = node.has('mutable_specifier');
  const target = namedType({ text: 'Self', span });
  return node.has('&')
    ? { pattern, type: { kind: 'reference', mutable, target, span } }
    : { pattern: { ...pattern, mutable }, type: target };
}

function readData(reader: Reader, node: SyntaxNode, declared: Declared): ast.Data {
  const isStruct = node.type === 'struct_item';
  const variants = isStruct
    ? [{ node, attributes: [] }]
    : withAttributes(node.required('body').parts);
  return {
    kind: isStruct ? 'struct' : 'enum',
    ...declared,
    name: readName(node.required('name')),
    generics: readGenerics(reader, node),
    variants: variants.map((variant) => readVariant(reader, variant.node, variant.attributes)),
  };
}

function readVariant(
  reader: Reader,
  node: SyntaxNode,
  attributes: readonly ast.Attribute[],
): ast.Variant {
  const body = node.optional('body');
  const isNamed = body?.type === 'field_declaration_list';
  const parts = withAttributes(body?.parts ?? []).map((part) => part.node);
  const fields = parts
    .map((part, index) => ({ part, before: parts[index - 1] }))
    .filter(({ part }) => part.type !== 'visibility_modifier')
    .map(({ part, before }, index) => {
      const modifier = before?.type === 'visibility_modifier' ? visibilityOf(before) : 'private';
      const written = isNamed ? readVisibility(part) : modifier;
      return {
        name: isNamed ? readName(part.required('name')) : { text: String(index), span: part.span },
        type: readType(reader, isNamed ? part.required('type') : part),
        visibility: node.type === 'enum_variant' ? 'public' : written,
      };
    });
  const discriminant = node.optional('value');
  return {
    name: readName(node.required('name')),
    shape: body ? (isNamed ? 'struct' : 'tuple') : 'unit',
    fields,
    discriminant: discriminant ? readExpression(reader, discriminant) : null,
    attributes,
  };
}

function readAlias(reader: Reader, node: SyntaxNode, declared: Declared): ast.Alias {
  const name = readName(node.required('name'));
  const { span } = name;
  const subject: ast.TypeExpression = {
    kind: 'path',
    path: pathOf([{ text: 'Self', span }, name], span),
    span,
  };
  const { parameters } = readGenerics(reader, node);
  const predicates = readBounds(reader, subject, node.optional('bounds'));
  const value = node.type === 'type_item' ? readType(reader, node.required('type')) : null;
  return { kind: 'alias', ...declared, name, generics: { parameters, predicates }, value };
}

function readTrait(reader: Reader, node: SyntaxNode, declared: Declared): ast.Trait {
  const name = readName(node.required('name'));
  const { parameters, predicates } = readGenerics(reader, node);
  const supertraits = readBounds(
    reader,
    namedType({ ...name, text: 'Self' }),
    node.optional('bounds'),
  );
  const generics = { parameters, predicates: [...supertraits, ...predicates] };
  const members = readMembers(reader, node).flatMap(withAnonymousTypes);
  return { kind: 'trait', ...declared, name, generics, members };
}

function readMembers(reader: Reader, node: SyntaxNode): (ast.Function | ast.Alias)[] {
  return readItems(reader, node.required('body')).map((member) => {
    if (member.kind === 'function' && member.form !== 'static') return member;
    if (member.kind !== 'alias') invalid(member.span, 'this item cannot be in a trait or an impl');
    if (member.generics.parameters.length > 0) {
      unsupported(member.span, 'a generic associated type');
    }
    return member;
  });
}

function readImports(
  node: SyntaxNode,
  prefix: readonly ast.Name[],
  declared: Declared,
  reader: Reader,
): ast.Import[] {
  const extended = (path: SyntaxNode | undefined): ast.Name[] => [
    ...prefix,
    ...(path && !(path.type === 'self' && prefix.length > 0)
      ? readPath(reader, path).segments
      : []),
  ];
  const within = (list: SyntaxNode, path: readonly ast.Name[]): ast.Import[] =>
    reader.nested(list, () =>
      list.parts.flatMap((part) => readImports(part, path, declared, reader)),
    );
  const leaf = (path: ast.Name[], name: ast.Name | null): ast.Import[] => [
    { kind: 'import', ...declared, span: node.span, path, name },
  ];

  switch (node.type) {
    case 'use_list':
      return within(node, prefix);
    case 'scoped_use_list':
      return within(node.required('list'), extended(node.optional('path')));
    case 'use_wildcard':
      return leaf(extended(node.parts[0]), null);
    case 'use_as_clause':
      return leaf(extended(node.required('path')), readName(node.required('alias')));
    default:
      return leaf(extended(node), extended(node).at(-1) ?? refuse(node));
  }
}
