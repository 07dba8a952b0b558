/**
 * Two places where `impl Trait` is a generic type without a name:
 *
 *     fn show(value: impl Display)                 fn show<T: Display>(value: T)
 *     trait Named { fn name() -> impl Display; }   trait Named { type T: Display; fn name() -> Self::T; }
 */
import { textOf } from '../../../diagnostics/source';
import type * as ast from './ast';
import { namedType, pathOf } from './build';

/** Gives the type that stands for an `impl Trait`. `bounds` gives its bounds, on any subject. */
type Declare = (
  name: ast.Name,
  bounds: (subject: ast.TypeExpression) => ast.Predicate[],
) => ast.TypeExpression;

export function withAnonymousParameters(item: ast.Function): ast.Function {
  if (!item.parameters.some(({ type }) => mayHoldOpaque(type))) return item;
  const generics = {
    parameters: [...item.generics.parameters],
    predicates: [...item.generics.predicates],
  };
  const declare: Declare = ({ text, span }, bounds) => {
    const repeats = generics.parameters.filter(
      (other) => other.name.text.replace(/′+$/, '') === text,
    );
    const name = { text: text + '′'.repeat(repeats.length), span };
    generics.parameters.push({ name, valueType: null, fallback: null, isAnonymous: true });
    generics.predicates.push(...bounds(namedType(name)));
    return namedType(name);
  };
  const parameters = item.parameters.map((one) => ({ ...one, type: replaceIn(one.type, declare) }));
  return { ...item, generics, parameters };
}

function mayHoldOpaque(type: ast.TypeExpression): boolean {
  if (type.kind === 'reference') return mayHoldOpaque(type.target);
  if (type.kind === 'slice') return mayHoldOpaque(type.element);
  return type.kind !== 'path' || type.path.segments.some(({ args }) => args);
}

/** Only a method without a body or type parameters is rewritten. Any other is left to be refused. */
export function withAnonymousTypes(member: ast.Function | ast.Alias): (ast.Function | ast.Alias)[] {
  const isPlain =
    member.kind === 'function' &&
    member.form === 'fn' &&
    !member.body &&
    member.generics.parameters.length === 0;
  if (!isPlain || !member.result) return [member];
  const aliases: ast.Alias[] = [];
  const result = replaceIn(member.result, ({ span }, bounds) => {
    const name = { text: `${member.name.text}::{impl#${aliases.length}}`, span };
    const subject: ast.TypeExpression = {
      kind: 'path',
      path: pathOf([{ text: 'Self', span }, name], span),
      span,
    };
    const generics = { parameters: [], predicates: bounds(subject) };
    const declared = { span, visibility: member.visibility, attributes: [] };
    aliases.push({
      kind: 'alias',
      ...declared,
      name,
      generics,
      value: null,
      returnedBy: member.name.text,
    });
    return subject;
  });
  return [...aliases, { ...member, result }];
}

/** An `impl Trait` within `fn(..)` or `Fn(..)` is left to be rejected. */
function replaceIn(type: ast.TypeExpression, declare: Declare): ast.TypeExpression {
  switch (type.kind) {
    case 'opaque': {
      // One that is within the bounds is declared first.
      const bounds = type.bounds.map((bound) => ({
        ...bound,
        trait: replaceInPath(bound.trait, declare),
      }));
      const name = { text: textOf(type.span).replace(/\s+/g, ' '), span: type.span };
      return declare(name, (subject) => bounds.map((bound) => ({ ...bound, subject })));
    }
    case 'path':
      return { ...type, path: replaceInPath(type.path, declare) };
    case 'tuple':
      return { ...type, elements: type.elements.map((element) => replaceIn(element, declare)) };
    case 'array':
    case 'slice':
      return { ...type, element: replaceIn(type.element, declare) };
    case 'reference':
      return { ...type, target: replaceIn(type.target, declare) };
    case 'dynamic':
      return { ...type, bounds: type.bounds.map((bound) => replaceInPath(bound, declare)) };
    default:
      return type;
  }
}

function replaceInPath(path: ast.Path, declare: Declare): ast.Path {
  const segments = path.segments.map((segment) => {
    const { args } = segment;
    if (!args || args.isParenthesised) return segment;
    const types = args.types.map((type) => replaceIn(type, declare));
    const bindings = args.bindings.map((one) => ({ ...one, type: replaceIn(one.type, declare) }));
    return { ...segment, args: { types, bindings } };
  });
  return { ...path, segments };
}
