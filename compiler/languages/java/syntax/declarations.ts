import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Source, Span } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Class, Import, Member, Method, MethodBody, Unit, Variable } from './ast';
import { readArguments } from './expressions';
import { hasModifier, readModifiers, readName, readPath, refuse, type Reader } from './reader';
import { readBlock, readParameter, readVariables } from './statements';
import { arrayOf, readType, readTypeParameters, readTypes, withDimensions } from './types';

export function readUnit(reader: Reader, source: Source): Unit {
  refuseEscapedSyntax(source);
  const root = reader.parse({ source, start: 0, end: source.text.length });
  let packageName = '';
  const imports: Import[] = [];
  const classes: Class[] = [];
  for (const [index, node] of root.parts.entries()) {
    if (node.type === 'package_declaration' && index === 0) {
      const path = readPath(node.part(-1));
      packageName = path.map(({ text }) => text).join('.');
    } else if (node.type === 'import_declaration' && classes.length === 0) {
      const [isStatic, isOnDemand] = [node.has('static'), node.has('asterisk')];
      imports.push({ path: readPath(node.part(0)), isStatic, isOnDemand, span: node.span });
    } else if (/^(class|interface|enum|record|annotation_type|module)_/.test(node.type)) {
      classes.push(readClass(reader, node));
    } else {
      invalid(node.span, 'syntax error: expected a class or an interface');
    }
  }

  const genericLists: Span[] = [];
  const firstMentions = new Map<string, number>();
  for (const { type, text, span } of root.descendants()) {
    if (type === 'type_arguments' || type === 'type_parameters') genericLists.push(span);
    if (type.endsWith('identifier') && !firstMentions.has(text)) {
      firstMentions.set(text, span.start);
    }
  }
  return { source, package: packageName, imports, classes, genericLists, firstMentions };
}

/** javac expands `\u` escapes before anything else, so one can end a comment or a string. */
function refuseEscapedSyntax(source: Source): void {
  for (const match of source.text.matchAll(/\\(?:\\|u+(.{0,4}))/g)) {
    const [text, digits] = match;
    const span = { source, start: match.index, end: match.index + text.length };
    if (digits === undefined) continue;
    if (!/^[\da-f]{4}$/i.test(digits)) invalid(span, 'illegal unicode escape');
    if (/^00(0a|0d|22|27|2a|2f|5c)$/i.test(digits)) {
      unsupported(span, 'a Unicode escape for a line break, a quote, a slash or a star');
    }
  }
}

function readClass(reader: Reader, node: SyntaxNode): Class {
  if (node.type !== 'class_declaration' && node.type !== 'interface_declaration') refuse(node);
  const permits = node.optional('permits');
  if (permits) refuse(permits);
  const superclass = node.optional('superclass');
  const interfaces = node.optional('interfaces') ?? node.ofType('extends_interfaces');
  return {
    kind: 'class',
    isInterface: node.type === 'interface_declaration',
    modifiers: readModifiers(node),
    name: readName(node.required('name')),
    typeParameters: readTypeParameters(reader, node),
    superclass: superclass ? readType(reader, superclass.part(0)) : null,
    interfaces: readTypes(reader, interfaces?.part(0)),
    members: reader.nested(node, () =>
      node.required('body').parts.flatMap((member) => readMember(reader, member)),
    ),
    span: node.span,
  };
}

function readMember(reader: Reader, node: SyntaxNode): Member[] {
  switch (node.type) {
    case 'field_declaration':
    case 'constant_declaration':
      return readVariables(reader, node).map((variable) => ({ kind: 'field', ...variable }));
    case 'method_declaration':
    case 'constructor_declaration':
      return [readMethod(reader, node)];
    case 'block':
      return [{ kind: 'initialiser', isStatic: false, block: readBlock(reader, node) }];
    case 'static_initializer':
      return [{ kind: 'initialiser', isStatic: true, block: readBlock(reader, node.part(0)) }];
    default: {
      const nested = readClass(reader, node);
      const isInner = !nested.isInterface && node.parent?.type === 'class_body';
      if (isInner && !hasModifier(nested.modifiers, 'static')) {
        unsupported(nested.name.span, 'an inner class (a nested class without `static`)');
      }
      return [nested];
    }
  }
}

function readMethod(reader: Reader, node: SyntaxNode): Method {
  const parameters = node.required('parameters').parts;
  const spread = parameters.find(({ type }) => type === 'spread_parameter');
  if (spread && spread !== parameters.at(-1)) {
    invalid(spread.span, 'varargs parameter must be the last parameter');
  }
  const [result, body] = [node.optional('type'), node.optional('body')];
  return {
    kind: 'method',
    modifiers: readModifiers(node),
    typeParameters: readTypeParameters(reader, node),
    result: result ? withDimensions(reader, readType(reader, result), node) : null,
    name: readName(node.required('name')),
    parameters: parameters.map((parameter) => readFormal(reader, parameter)),
    isVariadic: spread !== undefined,
    thrown: readTypes(reader, node.ofType('throws')),
    body: body ? bodyOf(reader, body) : null,
    span: node.span,
  };
}

function readFormal(reader: Reader, node: SyntaxNode): Variable {
  if (node.type === 'formal_parameter') return readParameter(reader, node);
  if (node.type !== 'spread_parameter') refuse(node);
  const element = readType(reader, node.part(node.has('modifiers') ? 1 : 0));
  const declarator = node.part(-1);
  if (declarator.children.length > 1) invalid(declarator.span, 'syntax error');
  const name = readName(declarator.required('name'));
  return { modifiers: readModifiers(node), type: arrayOf(element, 1), name, initialiser: null };
}

function bodyOf(reader: Reader, node: SyntaxNode): () => MethodBody {
  if (reader.defersBodies && node.type === 'block') {
    const { span } = node;
    return () => {
      const later = reader.fresh();
      return { delegation: null, block: readBlock(later, later.parse(span).part(0)) };
    };
  }
  const call = node.ofType('explicit_constructor_invocation');
  if (call?.optional('object')) unsupported(call.span, 'an inner class');
  const keyword = call?.required('constructor');
  const body = {
    delegation:
      call && keyword
        ? {
            to: { text: keyword.text, span: keyword.span },
            ...readArguments(reader, call),
            span: call.span,
            anchor: call.required('arguments').span,
          }
        : null,
    block: readBlock(reader, node),
  };
  return () => body;
}
