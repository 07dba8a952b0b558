import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Assertion, Binder, Context, Scheme, Type } from './ast';
import { readBinder, readName, refuse, type Reader } from './reader';
import { libraryName, tupleName } from './shorthands';

export function readType(reader: Reader, node: SyntaxNode): Type {
  return reader.nested(node, () => read(reader, node));
}

function read(reader: Reader, node: SyntaxNode): Type {
  const { span } = node;
  const builtIn = (name: string): Type => ({
    kind: 'apply',
    head: { kind: 'constructor', name: libraryName(name, span), span },
    args: node.parts.map((part) => readType(reader, part)),
    span,
  });
  switch (node.type) {
    case 'variable':
      return { kind: 'variable', name: readName(node), span };
    case 'name':
    case 'qualified':
    case 'unit':
    case 'prefix_id':
    case 'prefix_list':
    case 'prefix_tuple':
      return { kind: 'constructor', name: readName(node), span };
    case 'star':
      return { kind: 'constructor', name: libraryName('*', span), span };
    case 'parens':
      return readType(reader, node.part(0));
    case 'function':
      return builtIn('->');
    case 'list':
      return node.parts.length === 1 ? builtIn('[]') : refuse(node);
    case 'tuple':
      return builtIn(tupleName(node.parts.length));
    case 'apply': {
      const [head, argument] = [readType(reader, node.part(0)), readType(reader, node.part(1))];
      if (head.kind === 'apply') return { ...head, args: [...head.args, argument], span };
      return { kind: 'apply', head, args: [argument], span };
    }
    case 'infix':
      return unsupported(span, 'a type operator');
    default:
      return refuse(node);
  }
}

export function readBinders(reader: Reader, list: SyntaxNode | undefined): Binder[] {
  return (list?.parts ?? []).map((node) => {
    if (node.type === 'variable') return { name: readBinder(node), kind: null };
    const annotated = node.type === 'parens' ? node.part(0) : refuse(node);
    reader.require('KindSignatures', node.span);
    return {
      name: readBinder(annotated.required('bind')),
      kind: readType(reader, annotated.required('kind')),
    };
  });
}

function readAssertions(reader: Reader, node: SyntaxNode): Assertion[] {
  if (node.type === 'unit') return [];
  if (node.type === 'tuple' || node.type === 'parens') {
    return reader.nested(node, () => node.parts.flatMap((part) => readAssertions(reader, part)));
  }
  const applied = readType(reader, node);
  const [type, other] = applied.kind === 'apply' ? applied.args : [];
  if (applied.kind !== 'apply' || applied.head.kind !== 'constructor' || !type || other) {
    return invalid(node.span, 'a constraint is a class applied to one type');
  }
  return [{ class: applied.head.name, type, span: node.span }];
}

export function readContext(reader: Reader, node: SyntaxNode | undefined): Context {
  if (!node) return { assertions: [], span: null };
  const span = between(node.required('context').span, node.required('arrow').span);
  return { assertions: readAssertions(reader, node.required('context')), span };
}

export function readScheme(reader: Reader, whole: SyntaxNode): Scheme {
  let node = whole;
  let binders = null;
  if (node.type === 'forall') {
    reader.require('ExplicitForAll', node.span);
    binders = readBinders(reader, node.optional('variables'));
    node = node.required('type');
  }
  const assertions = [];
  let span = null;
  for (; node.type === 'context'; node = node.required('type')) {
    const context = readContext(reader, node);
    assertions.push(...context.assertions);
    span = context.span && { ...context.span, start: (span ?? context.span).start };
  }
  const context = { assertions, span };
  reader.contexts.push(context);
  return { binders, context, type: readType(reader, node), span: whole.span };
}
