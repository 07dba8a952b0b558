/** Files, namespaces and the declarations of types. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between, type Source, type Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import * as ast from './ast';
import { readExpression } from './expressions';
import {
  plainMethod,
  plainParameter,
  readConstructor,
  readFields,
  readMethod,
  readModifiers,
  readOperator,
  readParameters,
  readTypeParameters,
  voidAt,
} from './members';
import { readArguments } from './primaries';
import { readProperty } from './properties';
import { Reader, unexpected } from './reader';
import { readStatements } from './statements';
import { Tokens } from './tokens';
import { readType } from './types';

const FORMS = ['struct', 'interface', 'enum', 'delegate'] as const;

function isTypeDeclaration({ type }: SyntaxNode): boolean {
  return ['class', 'record', ...FORMS].some((form) => type === `${form}_declaration`);
}

export function readFile(source: Source): ast.Namespace {
  const reader = new Reader();
  const nodes = reader.parse({ source, start: 0, end: source.text.length }).parts;
  const statements = nodes.filter(({ type }) => type === 'global_statement');
  const [first] = statements;
  const late = nodes.find(
    (node, index) =>
      statements.includes(node) &&
      nodes.slice(0, index).some(({ type }) => type.endsWith('declaration')),
  );
  if (late) invalid(late.span, 'top-level statements must come before namespaces and types');
  const misplaced =
    first &&
    nodes.slice(nodes.indexOf(first)).find(({ type }) => /^(using|file_scoped)/.test(type));
  if (misplaced) unexpected(misplaced);
  const file = readNamespace(
    reader,
    '',
    nodes.filter((node) => !statements.includes(node)),
  );
  return first ? { ...file, types: [programOf(reader, statements), ...file.types] } : file;
}

/** The class that top-level statements stand for. */
function programOf(reader: Reader, nodes: readonly SyntaxNode[]): ast.TypeDeclaration {
  const span = between(at(nodes, 0).span, at(nodes, nodes.length - 1).span);
  const statements = readStatements(
    reader,
    nodes.map((node) => node.part(0)),
  );
  const place = { ...span, end: span.start + 1 };
  const name = (text: string): ast.Name => ({ text, span: place });
  const keyword = (text: string): ast.Type => ({ kind: 'keyword', keyword: text, span: place });
  const main = plainMethod(name(ast.TOP_LEVEL), {
    modifiers: [name('static')],
    parameters: [
      plainParameter(name('args'), {
        kind: 'array',
        element: keyword('string'),
        rank: 1,
        span: place,
      }),
    ],
    result: keyword(statements.some(returnsValue) ? 'int' : 'void'),
    body: () => ({ kind: 'block', statements, span }),
    span,
  });
  const blank = { modifiers: [], typeParameters: [], bases: [], isRecord: false, isFlags: false };
  return { kind: 'type', form: 'class', name: name('Program'), members: [main], span, ...blank };
}

function returnsValue(statement: ast.Statement): boolean {
  return ast.someStatement(statement, (one) => one.kind === 'return' && one.value !== null);
}

function readNamespace(reader: Reader, name: string, nodes: readonly SyntaxNode[]): ast.Namespace {
  const [usings, types, namespaces] = [
    [] as ast.Using[],
    [] as ast.TypeDeclaration[],
    [] as ast.Namespace[],
  ];
  for (const [index, node] of nodes.entries()) {
    const isFirst = types.length + namespaces.length === 0;
    if (node.type === 'using_directive') {
      if (!isFirst) {
        invalid(
          node.span,
          'a `using` directive must come before the declarations of its namespace',
        );
      }
      const alias = node.optional('name');
      const target = readType(reader, node.part(-1));
      usings.push({
        alias: alias ? reader.name(alias) : null,
        isStatic: node.has('static'),
        target,
      });
    } else if (isTypeDeclaration(node)) {
      types.push(readTypeDeclaration(reader, node));
    } else if (node.type === 'namespace_declaration') {
      namespaces.push(readDotted(reader, node, node.required('body').parts));
    } else if (node.type === 'file_scoped_namespace_declaration' && isFirst && name === '') {
      const rest = nodes.slice(index + 1);
      const other = rest.find(({ type }) => type.includes('namespace'));
      namespaces.push(other ? unexpected(other) : readDotted(reader, node, rest));
      break;
    } else {
      invalid(node.span, 'a namespace can hold only types and other namespaces');
    }
  }
  return { name, usings, types, namespaces };
}

/** `namespace A.B` is `B` within `A`. */
function readDotted(
  reader: Reader,
  node: SyntaxNode,
  contents: readonly SyntaxNode[],
): ast.Namespace {
  const path = node.required('name');
  const names = new Tokens(reader, [path]).whole((tokens) => {
    const parts = [tokens.name().text];
    while (tokens.accept('.')) parts.push(tokens.name().text);
    return parts;
  });
  if (names[0] === 'System') unsupported(path.span, 'a declaration in the namespace `System`');
  const read = ([name = '', ...rest]: readonly string[]): ast.Namespace =>
    reader.nested(node, () =>
      rest.length > 0
        ? { name, usings: [], types: [], namespaces: [read(rest)] }
        : readNamespace(reader, name, contents),
    );
  return read(names);
}

export function readLibraryType(span: Span): ast.TypeDeclaration {
  const reader = new Reader({ isPrelude: true });
  return readTypeDeclaration(reader, reader.parse(span).part(0));
}

export function readTypeDeclaration(reader: Reader, node: SyntaxNode): ast.TypeDeclaration {
  if (node.has('ref')) unsupported(node.span, 'a `ref struct`');
  const form = FORMS.find((keyword) => node.has(keyword)) ?? 'class';
  const name = reader.name(node.required('name'));
  const listed = (node.ofType('base_list')?.parts ?? []).flatMap((one) =>
    one.type === 'primary_constructor_base_type' ? one.parts : one,
  );
  const call = listed.find(({ type }) => type === 'argument_list');
  const parameters = form === 'delegate' ? undefined : node.ofType('parameter_list');
  if (call && (!parameters || listed.indexOf(call) !== 1)) unexpected(call);
  const primary = parameters && {
    ...plainMethod({ ...name, text: '.ctor' }, { role: 'constructor', isPrimary: true }),
    modifiers: [{ ...name, text: 'public' }],
    parameters: readParameters(reader, parameters),
    delegation: call
      ? { to: 'base' as const, args: readArguments(reader, call), span: call.span }
      : null,
  };
  const members = reader.nested(node, () => readMembers(reader, node, form, name));
  return {
    kind: 'type',
    form,
    name,
    modifiers: readModifiers(node),
    isRecord: node.type === 'record_declaration',
    isFlags: node.has('attribute_list'),
    typeParameters: readTypeParameters(reader, node),
    bases: listed.filter((one) => one !== call).map((one) => readType(reader, one)),
    members: primary ? [primary, ...members] : members,
    span: node.span,
  };
}

function readMembers(
  reader: Reader,
  node: SyntaxNode,
  form: ast.TypeDeclaration['form'],
  owner: ast.Name,
): ast.Member[] {
  if (form === 'delegate') {
    const parameters = readParameters(reader, node.required('parameters'));
    const result = readType(reader, node.required('type'));
    return [plainMethod({ ...owner, text: 'Invoke' }, { parameters, result, body: null })];
  }
  return (node.optional('body')?.parts ?? []).flatMap((member): ast.Member | ast.Member[] => {
    switch (member.type) {
      case 'enum_member_declaration': {
        const [name, value] = [reader.name(member.required('name')), member.optional('value')];
        const initialiser = value ? readExpression(reader, value) : null;
        const modifiers = [{ ...name, text: 'const' }];
        return {
          kind: 'field',
          modifiers,
          name,
          type: voidAt(name.span),
          initialiser,
          span: member.span,
        };
      }
      case 'field_declaration':
        return readFields(reader, member);
      case 'method_declaration':
        return readMethod(reader, member);
      case 'constructor_declaration':
        return readConstructor(reader, member, owner);
      case 'operator_declaration':
      case 'conversion_operator_declaration':
        return readOperator(reader, member);
      case 'property_declaration':
      case 'indexer_declaration':
        return readProperty(reader, member, form === 'interface');
      default:
        return isTypeDeclaration(member) ? readTypeDeclaration(reader, member) : unexpected(member);
    }
  });
}
