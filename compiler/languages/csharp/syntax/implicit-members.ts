/** The members that a type has without declaring them. */
import * as ast from './ast';
import { nameAt, plainMethod } from './members';
import { recordMembers, recordProperties, type Ancestry } from './records';

export function withImplicitMembers(type: ast.TypeDeclaration, ancestry: Ancestry): ast.Member[] {
  const [first, ...rest] = type.members;
  const primary = first?.kind === 'method' && first.isPrimary ? first : null;
  const declared =
    primary && type.isRecord
      ? [primary, ...recordProperties(type, primary, ancestry), ...rest]
      : type.members;
  return [
    ...declared,
    ...(type.isRecord
      ? recordMembers(type, declared, primary, ancestry)
      : (primary?.parameters.map(capturedField) ?? [])),
    ...implicitConstructors(type),
  ];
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
