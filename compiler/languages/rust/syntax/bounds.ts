/**
 * Reads bounds, and the types that are made of them or look like them.
 *
 * The grammar may hang a `+` on any type at the right end of a bound, as on the `u8` of
 * `dyn Fn() -> u8 + Send`. In Rust it always belongs to the outermost list. So a list is taken apart
 * into its *terms* first, and whatever reads a term passes over what hangs from it.
 */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Bound, Path, Predicate, TypeExpression } from './ast';
import type { Reader } from './reader';
import { readPath, readTerm, readType } from './types';

/** The field at the right end of each kind of node. */
const LAST_FIELDS: Readonly<Record<string, string>> = {
  abstract_type: 'trait',
  dynamic_type: 'trait',
  function_type: 'return_type',
  higher_ranked_trait_bound: 'type',
  reference_type: 'type',
};

export function firstTerm(node: SyntaxNode): SyntaxNode {
  return node.type === 'bounded_type' ? firstTerm(node.part(0)) : node;
}

export function laterTerms(reader: Reader, node: SyntaxNode): SyntaxNode[] {
  const within = (part: SyntaxNode): SyntaxNode[] =>
    reader.nested(part, () => laterTerms(reader, part));
  if (node.type === 'bounded_type') {
    return [...within(node.part(0)), firstTerm(node.part(1)), ...within(node.part(1))];
  }
  if (node.type === 'removed_trait_bound') return within(node.part(0));
  const field = LAST_FIELDS[node.type];
  const last = field === undefined ? undefined : node.optional(field);
  return last ? within(last) : [];
}

export function readBounds(
  reader: Reader,
  subject: TypeExpression,
  list: SyntaxNode | undefined,
): Predicate[] {
  return (list?.parts ?? [])
    .flatMap((part) => [part, ...laterTerms(reader, part)])
    .flatMap((term) => readBound(reader, term))
    .map((bound) => ({ subject, trait: bound.trait, isRelaxed: bound.isRelaxed }));
}

function readBound(reader: Reader, written: SyntaxNode): Bound[] {
  const node = firstTerm(written);
  const inner = (part: SyntaxNode): Bound[] => reader.nested(part, () => readBound(reader, part));
  switch (node.type) {
    case 'lifetime':
    case 'use_bounds':
      return [];
    case 'higher_ranked_trait_bound':
      return inner(node.required('type'));
    case 'tuple_type':
      return node.parts.length === 1 ? inner(node.part(0)) : invalid(node.span, 'expected a trait');
    case 'removed_trait_bound':
      return inner(node.part(0)).map(({ trait }) =>
        trait.segments.at(-1)?.text === 'Sized'
          ? { trait, isRelaxed: true }
          : invalid(node.span, 'only `Sized` can follow `?`'),
      );
    case 'function_type':
      return [{ trait: readParenthesised(reader, node), isRelaxed: false }];
    default: {
      const trait = readTerm(reader, node);
      if (trait.kind !== 'path') invalid(node.span, 'expected a trait');
      return [{ trait: trait.path, isRelaxed: false }];
    }
  }
}

/** `dyn` or `impl`, with its own bound and the `later` terms. */
export function readBoundedType(
  reader: Reader,
  node: SyntaxNode,
  later: readonly SyntaxNode[],
): TypeExpression {
  const span = { ...node.span, end: Math.max(node.span.end, later.at(-1)?.span.end ?? 0) };
  const bounds = [node.required('trait'), ...later].flatMap((term) => readBound(reader, term));
  if (bounds.length === 0) invalid(span, 'expected a trait');
  if (node.type === 'abstract_type') return { kind: 'opaque', bounds, span };
  if (bounds.some(({ isRelaxed }) => isRelaxed)) invalid(span, '`?Sized` cannot follow `dyn`');
  return { kind: 'dynamic', bounds: bounds.map(({ trait }) => trait), span };
}

export function readFunctionPointer(reader: Reader, node: SyntaxNode): TypeExpression {
  if (node.optional('trait')) invalid(node.span, 'expected a type, found a trait: add `dyn`');
  const modifiers = node.ofType('function_modifiers');
  if (modifiers) unsupported(modifiers.span, `a pointer to an \`${modifiers.text}\` function`);
  return { kind: 'function', ...readSignature(reader, node), span: node.span };
}

function readParenthesised(reader: Reader, node: SyntaxNode): Path {
  const { span } = node;
  const path = readPath(reader, node.optional('trait') ?? invalid(span, 'expected a trait'));
  const { parameters, result } = readSignature(reader, node);
  const args = {
    types: [{ kind: 'tuple' as const, elements: parameters, span }],
    bindings: [{ name: { text: 'Output', span }, type: result }],
    isParenthesised: true,
  };
  const last = path.segments.length - 1;
  const segments = path.segments.map((name, index) => (index === last ? { ...name, args } : name));
  return { ...path, segments, span };
}

function readSignature(
  reader: Reader,
  node: SyntaxNode,
): { parameters: TypeExpression[]; result: TypeExpression } {
  const list = node.required('parameters');
  const parameters = list.children
    .filter(({ isNamed, type }) => isNamed || type === '_')
    .map((input): TypeExpression => {
      if (input.type === '_') return { kind: 'inferred', span: input.span };
      return readType(reader, input.type === 'parameter' ? input.required('type') : input);
    });
  const written = node.optional('return_type');
  const result: TypeExpression = written
    ? readTerm(reader, firstTerm(written))
    : { kind: 'tuple', elements: [], span: list.span };
  return { parameters, result };
}
