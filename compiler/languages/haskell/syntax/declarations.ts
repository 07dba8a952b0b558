/** Declarations of types, classes and instances. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { textOf, type Span } from '../../../diagnostics/source';
import type { SyntaxNode } from '../../../syntax/tree';
import { at } from '../../../support';
import type { Binder, Class, Constructor, Data, Instance, Name, Synonym } from './ast';
import { readBindings } from './bindings';
import { fieldsOf, readBinder, readName, refuse, type Reader } from './reader';
import { readBinders, readContext, readType } from './types';

function readHead(reader: Reader, node: SyntaxNode): { name: Name; binders: Binder[]; span: Span } {
  const name =
    node.optional('name') ?? unsupported(node.span, 'a type operator or a bracketed heading');
  if (node.optional('kind')) unsupported(node.span, 'a kind signature on a declaration');
  return {
    name: readBinder(name),
    binders: readBinders(reader, node.optional('patterns')),
    span: node.span,
  };
}

export function readSynonym(reader: Reader, node: SyntaxNode): Synonym {
  return {
    kind: 'synonym',
    ...readHead(reader, node),
    type: readType(reader, node.required('type')),
  };
}

export function readData(reader: Reader, node: SyntaxNode): Data {
  if (node.optional('context')) unsupported(node.span, 'a context on a data type');
  const list = node.optional('constructors');
  if (list && list.type !== 'data_constructors') refuse(list);
  const constructors = (list?.parts ?? fieldsOf(node, 'constructor')).map((one) =>
    readConstructor(reader, one),
  );
  const isNewtype = node.type === 'newtype';
  const [field, extra] = constructors[0]?.fields ?? [];
  if (isNewtype && (!field || extra || field.isStrict)) {
    invalid(node.span, 'the constructor of a newtype has exactly one field, which is not strict');
  }

  const [clause, second] = fieldsOf(node, 'deriving');
  if (clause && (second || clause.parts.length > 1)) {
    unsupported(clause.span, 'a deriving strategy');
  }
  const classes = clause?.required('classes');
  const names =
    classes && /^(tuple|parens|unit)$/.test(classes.type) ? classes.parts : [classes ?? []].flat();
  return {
    kind: 'data',
    ...readHead(reader, node),
    isNewtype,
    constructors,
    deriving: names.map(readName),
  };
}

function readConstructor(reader: Reader, whole: SyntaxNode): Constructor {
  if (whole.optional('forall') || whole.optional('context')) {
    unsupported(whole.span, 'an existential type');
  }
  if (whole.type === 'gadt_constructor') unsupported(whole.span, 'a GADT');
  const node = whole.optional('constructor') ?? whole;
  const readField = (type: SyntaxNode, name: Name | null = null): Constructor['fields'][number] => {
    const isStrict = type.type === 'strict_field';
    return {
      name,
      type: readType(reader, isStrict || type.type === 'field' ? type.part(0) : type),
      isStrict,
    };
  };
  if (node.type === 'infix') {
    const fields = [
      readField(node.required('left_operand')),
      readField(node.required('right_operand')),
    ];
    return { name: readBinder(node.required('operator')), form: 'infix', fields };
  }
  const name = readBinder(node.required('name'));
  const record = node.optional('fields') ?? node.ofType('record');
  if (!record) {
    return { name, form: 'prefix', fields: fieldsOf(node, 'field').map((one) => readField(one)) };
  }
  const fields = record.parts.flatMap((group) =>
    fieldsOf(group, 'name').map((one) => readField(group.required('type'), readBinder(one))),
  );
  return { name, form: 'record', fields };
}

function headingOf(node: SyntaxNode): Span {
  const last = node.ofType('where') ?? node.optional('patterns') ?? node;
  return { ...node.span, end: last.span.end };
}

export function readClass(reader: Reader, node: SyntaxNode): Class {
  const head = readHead(reader, node);
  if (head.binders.length !== 1) {
    unsupported(headingOf(node), 'a class without exactly one parameter');
  }
  const dependencies = node.optional('fundeps');
  if (dependencies) refuse(dependencies);
  const context = readContext(reader, node.optional('context'));
  const body = readBindings(reader, node.optional('declarations')?.parts);
  return { kind: 'class', ...head, context, body, heading: headingOf(node) };
}

export function readInstance(reader: Reader, node: SyntaxNode): Instance {
  const heading = headingOf(node);
  if (/^instance\s*\{-#/.test(textOf(node.span))) {
    unsupported(heading, 'a pragma that lets instances overlap');
  }
  if (node.optional('forall')) unsupported(heading, '`forall` in an instance');
  const name =
    node.optional('name') ?? unsupported(heading, 'a type operator or a bracketed heading');
  const types = node.optional('patterns')?.parts ?? [];
  if (types.length !== 1) invalid(heading, `\`${name.text}\` takes exactly one type`);
  const body = readBindings(reader, node.optional('declarations')?.parts);
  if (body.signatures[0]) reader.require('InstanceSigs', body.signatures[0].name.span);
  if (body.fixities[0]) invalid(body.fixities[0].name.span, 'misplaced fixity declaration');
  const head = {
    class: readName(name),
    type: readType(reader, at(types, 0)),
    span: { ...name.span, end: at(types, 0).span.end },
  };
  return { context: readContext(reader, node.optional('context')), head, body, heading };
}
