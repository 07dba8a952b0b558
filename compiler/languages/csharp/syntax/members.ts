/** Methods, constructors, operators and fields. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, lazy, present } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import * as ast from './ast';
import { expectExpression, readExpression } from './expressions';
import { operatorName } from './operator-names';
import { readArguments } from './primaries';
import { Reader } from './reader';
import { readBlock, readDeclarators } from './statements';
import { Tokens } from './tokens';
import { expectType, readType } from './types';

const REFUSED_MODIFIERS = ['async', 'file', 'fixed', 'partial', 'unsafe'];
const MODES: readonly ast.Mode[] = ['ref', 'out', 'in'];

export function readModifiers(node: SyntaxNode): ast.Name[] {
  const modifiers: ast.Name[] = [];
  for (const { text, span } of node.children.filter(({ type }) => type === 'modifier')) {
    if (REFUSED_MODIFIERS.includes(text)) unsupported(span, `\`${text}\``);
    if (ast.hasModifier({ modifiers }, text)) invalid(span, `duplicate \`${text}\` modifier`);
    modifiers.push({ text, span });
  }
  return modifiers;
}

export function voidAt(span: Span): ast.Type {
  return { kind: 'keyword', keyword: 'void', span };
}

export function nameAt(name: ast.Name): ast.Expression {
  return { kind: 'name', name, typeArgs: [], span: name.span };
}

export function plainParameter(name: ast.Name, type: ast.Type): ast.Parameter {
  return { name, type, mode: 'value', isParams: false, isExtended: false, fallback: null };
}

export function plainMethod(name: ast.Name, given: Partial<ast.Method>): ast.Method {
  const { span } = name;
  return {
    kind: 'method',
    role: 'method',
    modifiers: [],
    name,
    explicitInterface: null,
    typeParameters: [],
    parameters: [],
    result: voidAt(span),
    delegation: null,
    body: () => ({ kind: 'block', statements: [], span }),
    span,
    ...given,
  };
}

export function readTypeParameters(reader: Reader, node: SyntaxNode): ast.TypeParameter[] {
  const declared = node.ofType('type_parameter_list')?.parts ?? [];
  const names = declared.map((one) => reader.name(one.required('name')));
  const clauses = new Map<string, SyntaxNode[]>();
  for (const clause of node.children.filter(
    ({ type }) => type === 'type_parameter_constraints_clause',
  )) {
    const { text, span } = reader.name(clause.part(0));
    if (!names.some((name) => name.text === text)) {
      invalid(span, `\`${text}\` is not a type parameter of this declaration`);
    }
    if (clauses.has(text)) invalid(span, `\`${text}\` already has a \`where\` clause`);
    clauses.set(text, clause.parts.slice(1));
  }
  return declared.map((one, index) => {
    const name = at(names, index);
    const variance = one.has('in') ? 'in' : one.has('out') ? 'out' : null;
    return { name, variance, ...readConstraints(reader, clauses.get(name.text) ?? []) };
  });
}

function readConstraints(
  reader: Reader,
  nodes: readonly SyntaxNode[],
): Pick<ast.TypeParameter, 'keywords' | 'bounds'> {
  const keywords: ast.TypeParameter['keywords'][number][] = [];
  const bounds: ast.Type[] = [];
  for (const [index, node] of nodes.entries()) {
    const word = /^\w+/.exec(node.text)?.[0];
    if (word === 'unmanaged' || word === 'default') {
      unsupported(node.span, `the \`${word}\` constraint`);
    }
    if (word === 'class' || word === 'struct' || word === 'notnull') {
      if (index > 0) invalid(node.span, `the \`${word}\` constraint must come first`);
      keywords.push(word);
    } else if (word === 'new') {
      if (index < nodes.length - 1) invalid(node.span, 'the `new()` constraint must come last');
      if (keywords.includes('struct')) {
        invalid(node.span, 'the `new()` constraint cannot be used with `struct`');
      }
      keywords.push(word);
    } else {
      bounds.push(readType(reader, node));
    }
  }
  return { keywords, bounds };
}

export function readParameters(reader: Reader, list: SyntaxNode): ast.Parameter[] {
  const closer = at(list.children, list.children.length - 1).text;
  return new Tokens(reader, list.children.slice(1)).whole((tokens) =>
    tokens.list(closer, () => {
      const [isParams, isExtended] = [tokens.accept('params'), tokens.accept('this')];
      const mode = MODES.find((one) => tokens.accept(one)) ?? 'value';
      if (
        ['readonly', 'scoped', 'this'].includes(tokens.text()) ||
        (isExtended && mode !== 'value')
      ) {
        unsupported(tokens.here.span, 'this combination of modifiers on a parameter');
      }
      const [type, name] = [expectType(tokens), tokens.name()];
      const fallback = tokens.accept('=') ? expectExpression(tokens) : null;
      return { name, type, mode, isParams, isExtended, fallback };
    }),
  );
}

export function arrowOf(value: ast.Expression): ast.Body {
  return { kind: 'arrow', value, span: value.span };
}

function bodyFrom(reader: Reader, node: SyntaxNode): ast.Body {
  return node.type === 'block'
    ? readBlock(reader, node)
    : arrowOf(readExpression(reader, ...node.children.slice(1)));
}

/** Of the prelude, a body is parsed at its first use, as that of a local function. */
export function readBody(reader: Reader, node: SyntaxNode | undefined): ast.Method['body'] {
  if (!node) return null;
  if (!reader.options.isPrelude) {
    const body = bodyFrom(reader, node);
    return () => body;
  }
  const { span, type } = node;
  return lazy(() => {
    const fresh = new Reader();
    const root = fresh.parse(span, 'void body()', type === 'block' ? '' : ';');
    return bodyFrom(fresh, root.part(0).part(0).required('body'));
  });
}

export function readExplicitInterface(reader: Reader, node: SyntaxNode): ast.Type | null {
  const specifier = node.ofType('explicit_interface_specifier');
  return specifier ? readType(reader, specifier.part(0)) : null;
}

function readCommon(reader: Reader, node: SyntaxNode): Partial<ast.Method> {
  const result = node.optional('returns') ?? node.optional('type');
  return {
    modifiers: readModifiers(node),
    explicitInterface: readExplicitInterface(reader, node),
    parameters: readParameters(reader, node.required('parameters')),
    body: readBody(reader, node.optional('body')),
    span: node.span,
    ...(result && { result: readType(reader, result) }),
  };
}

export function readMethod(reader: Reader, node: SyntaxNode): ast.Method {
  const typeParameters = readTypeParameters(reader, node);
  return plainMethod(reader.name(node.required('name')), {
    ...readCommon(reader, node),
    typeParameters,
  });
}

export function readConstructor(reader: Reader, node: SyntaxNode, owner: ast.Name): ast.Method {
  const { text, span } = reader.name(node.required('name'));
  if (text !== owner.text) invalid(span, 'a method must have a return type');
  const call = node.ofType('constructor_initializer');
  const delegation: ast.Delegation | null = call
    ? {
        to: call.has('this') ? 'this' : 'base',
        args: readArguments(reader, call.part(-1)),
        span: call.span,
      }
    : null;
  const isStatic = ast.hasModifier({ modifiers: readModifiers(node) }, 'static');
  const name = { text: isStatic ? '.cctor' : '.ctor', span };
  return plainMethod(name, { ...readCommon(reader, node), role: 'constructor', delegation });
}

export function readOperator(reader: Reader, node: SyntaxNode): ast.Method {
  const common = readCommon(reader, node);
  const symbol = node.optional('operator');
  if (node.has('checked') || /^(true|false|.*[^=!<>]=|<<=|>>>?=)$/.test(symbol?.text ?? '')) {
    unsupported(node.span, 'this kind of operator');
  }
  const { span } = symbol ?? node.required('type');
  const arity = common.parameters?.length ?? 0;
  const conversion = arity === 1 ? (node.has('implicit') ? 'op_Implicit' : 'op_Explicit') : null;
  const text = symbol ? operatorName(symbol.text, arity) : conversion;
  if (!text) return invalid(span, 'this operator cannot take that number of parameters');
  return plainMethod({ text, span }, { ...common, role: 'operator' });
}

export function readFields(reader: Reader, node: SyntaxNode): ast.Field[] {
  const declaration = present(node.ofType('variable_declaration'), 'declaration');
  const [modifiers, type] = [readModifiers(node), readType(reader, declaration.required('type'))];
  return readDeclarators(reader, declaration).map((one) => ({
    kind: 'field',
    modifiers,
    type,
    ...one,
    span: node.span,
  }));
}
