import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import { LIBRARY_FOLDER } from '../faults';
import type { Attribute } from './ast';

/** These change nothing that we compute, or are read where they apply. */
const ACCEPTED = new Set(
  `allow cold default deny deprecated derive doc expect forbid inline must_use non_exhaustive test
   track_caller warn`.split(/\s+/),
);
/** The prelude's own. */
const INTERNAL = new Set(['each', 'intrinsic', 'overridable', 'partial', 'vtable']);

/** For the attributes of an expression or an arm, which `withAttributes` does not see. */
export function skipAttributes(owner: SyntaxNode): void {
  for (const node of owner.parts) if (node.type.endsWith('attribute_item')) skipAttribute(node);
}

function skipAttribute(node: SyntaxNode): void {
  if (isForTests(readAttribute(node))) unsupported(node.span, `\`${node.text}\` in this position`);
}

function readAttribute(node: SyntaxNode): Attribute {
  const { span } = node;
  const attribute = node.part(0);
  const name = attribute.part(0).text;
  const tokens = attribute.optional('arguments')?.children.slice(1, -1) ?? [];
  const args = tokens
    .map((token) => token.text)
    .join('')
    .split(',')
    .filter((arg) => arg !== '');

  const isKnown =
    ACCEPTED.has(name) ||
    /^(rustfmt|clippy)::/.test(name) ||
    (name === 'cfg' && args.join() === 'test') ||
    (INTERNAL.has(name) && span.source.name.startsWith(LIBRARY_FOLDER));
  if (!isKnown) unsupported(span, `the attribute \`${node.text}\``);
  if (args.includes('overflowing_literals')) unsupported(span, 'allowing literals to overflow');
  return { name, args, span };
}

/** Pairs each node with the attributes before it, and drops what is compiled only for tests. */
export function withAttributes(
  nodes: readonly SyntaxNode[],
): { node: SyntaxNode; attributes: Attribute[] }[] {
  const result: { node: SyntaxNode; attributes: Attribute[] }[] = [];
  let attributes: Attribute[] = [];
  for (const node of nodes) {
    if (node.type === 'inner_attribute_item') {
      skipAttribute(node);
    } else if (node.type === 'attribute_item') {
      attributes.push(readAttribute(node));
    } else {
      if (!attributes.some(isForTests)) result.push({ node, attributes });
      attributes = [];
    }
  }
  if (attributes[0]) invalid(attributes[0].span, 'expected an item after this attribute');
  return result;
}

function isForTests({ name }: Attribute): boolean {
  return name === 'cfg' || name === 'test';
}

export function findAttribute(
  owner: { readonly attributes: readonly Attribute[] },
  name: string,
): Attribute | undefined {
  return owner.attributes.find((attribute) => attribute.name === name);
}
