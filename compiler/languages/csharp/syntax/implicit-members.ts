/** The members that a type has without declaring them. */
import * as ast from './ast';
import { nameAt, plainMethod } from './members';
import { recordMembers, recordProperties, type Ancestry } from './records';

/** In Roslyn's order, since a method's position is part of the names of its closures. */
export function withImplicitMembers(type: ast.TypeDeclaration, ancestry: Ancestry): ast.Member[] {
  const [first, ...rest] = type.members;
  const primary = first?.kind === 'method' && first.isPrimary ? first : null;
  const ofParameters = (constructor: ast.Method): ast.Member[] =>
    type.isRecord
      ? recordProperties(type, constructor, ancestry)
      : constructor.parameters.filter((one) => isCaptured(one, rest)).map(capturedField);
  const declared = primary ? [primary, ...ofParameters(primary), ...rest] : type.members;
  const added = type.isRecord ? recordMembers(type, declared, primary, ancestry) : [];
  const isEarly = ({ name }: ast.Member): boolean => name.text.endsWith('EqualityContract');
  return [
    ...added.filter(isEarly),
    ...declared,
    ...added.filter((one) => !isEarly(one)),
    ...implicitConstructors(type),
  ];
}

function mentions(node: unknown, text: string): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const { kind, name } = node as Partial<ast.ExpressionOf<'name'>>;
  if (kind === 'name' && name?.text === text) return true;
  return Object.entries(node).some(
    ([key, part]) =>
      key !== 'span' &&
      mentions(
        key === 'body' && typeof part === 'function' ? (part as () => ast.Body)() : part,
        text,
      ),
  );
}

function isCaptured({ name }: ast.Parameter, members: readonly ast.Member[]): boolean {
  const hides = (one: { readonly name: ast.Name }): boolean => one.name.text === name.text;
  const uses = (member: ast.Member): boolean =>
    member.kind === 'method' &&
    !member.parameters.some(hides) &&
    mentions(member.body?.(), name.text);
  return !members.some(hides) && members.some(uses);
}

/** The other members of a class see a parameter of its primary constructor as this field. */
function capturedField({ name, type }: ast.Parameter): ast.Field {
  const hidden = { ...name, text: `<${name.text}>P` };
  return {
    kind: 'field',
    modifiers: [],
    name: hidden,
    type,
    initialiser: nameAt(name),
    span: name.span,
  };
}

function implicitConstructors(type: ast.TypeDeclaration): ast.Method[] {
  const has = (text: string): boolean => type.members.some(({ name }) => name.text === text);
  const make = (text: string, modifier: string): ast.Method =>
    plainMethod(
      { ...type.name, text },
      { role: 'constructor', modifiers: [{ ...type.name, text: modifier }] },
    );
  const needsInstance = type.form === 'class' && !ast.hasModifier(type, 'static') && !has('.ctor');
  const needsStatic =
    !has('.cctor') &&
    type.members.some(
      (one) => one.kind === 'field' && one.initialiser && ast.hasModifier(one, 'static'),
    );
  return [
    ...(needsInstance
      ? [make('.ctor', ast.hasModifier(type, 'abstract') ? 'protected' : 'public')]
      : []),
    ...(needsStatic ? [make('.cctor', 'static')] : []),
  ];
}
