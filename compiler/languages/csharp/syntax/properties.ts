/** A property or an indexer is spelled out as its accessors, and perhaps a field. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { present } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import * as ast from './ast';
import { readExpression } from './expressions';
import {
  arrowOf,
  nameAt,
  plainMethod,
  plainParameter,
  readBody,
  readExplicitInterface,
  readModifiers,
  readParameters,
} from './members';
import type { Reader } from './reader';
import { readType } from './types';

const ACCESS_MODIFIERS = ['private', 'protected', 'internal', 'public'];

interface Accessor {
  readonly keyword: ast.Name;
  readonly modifiers: readonly ast.Name[];
  readonly body: ast.Method['body'];
}

export interface PropertyPlan extends Pick<
  ast.Property,
  'modifiers' | 'name' | 'type' | 'explicitInterface' | 'span'
> {
  readonly indices: readonly ast.Parameter[];
  readonly accessors: readonly Accessor[];
  readonly initialiser: ast.Expression | null;
  readonly isAutomatic: boolean;
}

export function readProperty(
  reader: Reader,
  node: SyntaxNode,
  isInInterface: boolean,
): ast.Member[] {
  const [modifiers, value, indices] = [
    readModifiers(node),
    node.optional('value'),
    node.optional('parameters'),
  ];
  const name = indices
    ? { text: ast.INDEXER, span: present(node.ofType('this'), 'this').span }
    : reader.name(node.required('name'));
  const listed = node.optional('accessors')?.parts.map((one) => ({
    keyword: one.required('name'),
    modifiers: readModifiers(one),
    body: readBody(reader, one.optional('body')),
  }));
  const accessors = listed ?? [
    { keyword: { ...name, text: 'get' }, modifiers: [], body: readBody(reader, value) },
  ];
  const isAbstract =
    ast.hasModifier({ modifiers }, 'abstract') ||
    (isInInterface && !ast.hasModifier({ modifiers }, 'static'));
  const bare = accessors.filter(({ body }) => !body);
  if (!isAbstract && !indices && bare.length > 0 && bare.length < accessors.length) {
    unsupported(name.span, 'a property with just one automatic accessor');
  }
  return membersOfProperty({
    modifiers,
    name,
    type: readType(reader, node.required('type')),
    explicitInterface: readExplicitInterface(reader, node),
    span: node.span,
    indices: indices ? readParameters(reader, indices) : [],
    accessors,
    initialiser: listed && value ? readExpression(reader, value) : null,
    isAutomatic: !isAbstract && !indices && bare.length > 0,
  });
}

export function membersOfProperty(plan: PropertyPlan): ast.Member[] {
  const {
    modifiers,
    name,
    type,
    explicitInterface,
    span,
    indices,
    accessors,
    initialiser,
    isAutomatic,
  } = plan;
  const keywords = accessors
    .map(({ keyword }) => keyword.text)
    .sort()
    .join(' ');
  if (!/^(get|set|init|get (set|init))$/.test(keywords)) {
    invalid(name.span, 'a property has a `get`, a `set` or `init`, or one of each');
  }
  if (isAutomatic && !keywords.includes('get')) {
    invalid(name.span, 'an automatic property needs a `get` accessor');
  }
  if (initialiser && !isAutomatic) {
    invalid(initialiser.span, 'only an automatic property can have an initialiser');
  }
  if (name.text === ast.INDEXER && indices.length === 0) {
    invalid(name.span, 'an indexer needs a parameter');
  }

  const hidden = {
    text: `<${explicitInterface ? `${explicitInterface.span.start}.` : ''}${name.text}>k__BackingField`,
    span: name.span,
  };
  const kept = modifiers.filter(({ text }) => text === 'static');
  const storage: ast.Field | null = isAutomatic
    ? { kind: 'field', modifiers: kept, name: hidden, type, initialiser, span }
    : null;
  const value = { text: 'value', span: name.span };
  const methods = accessors.map((accessor): ast.Method => {
    const isGetter = accessor.keyword.text === 'get';
    const own = accessor.modifiers.some(({ text }) => ACCESS_MODIFIERS.includes(text));
    const shared = modifiers.filter(
      ({ text }) => text !== 'required' && !(own && ACCESS_MODIFIERS.includes(text)),
    );
    const store = {
      kind: 'assign',
      operator: null,
      target: nameAt(hidden),
      value: nameAt(value),
      span: name.span,
    } as const;
    const text = `${isGetter ? 'get' : 'set'}_${indices.length > 0 ? 'Item' : name.text}`;
    return plainMethod(
      { text, span: accessor.keyword.span },
      {
        role: 'accessor',
        modifiers: [...shared, ...accessor.modifiers],
        explicitInterface,
        parameters: isGetter ? indices : [...indices, plainParameter(value, type)],
        body: storage ? (): ast.Body => arrowOf(isGetter ? nameAt(hidden) : store) : accessor.body,
        span,
        ...(isGetter && { result: type }),
      },
    );
  });
  const [getter = null, setter = null] = ['get_', 'set_'].map((prefix) =>
    methods.find((one) => one.name.text.startsWith(prefix)),
  );
  const isInitOnly = keywords.includes('init');
  const property = {
    kind: 'property',
    modifiers,
    name,
    type,
    explicitInterface,
    span,
    getter,
    setter,
    isInitOnly,
    storage,
  } as const;
  return [...(storage ? [storage] : []), property, ...methods];
}
