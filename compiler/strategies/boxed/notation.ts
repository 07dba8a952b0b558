/**
 * How the listing writes what this strategy makes. A borrow, say, becomes arithmetic on words, and
 * is still shown as a borrow. So a node may carry its own spelling, in terms of its parts.
 */
import type { Expression } from '../../core/expressions';

export type Spelling = (print: (part: Expression) => string) => string;

type Shown = Expression & { readonly spelling?: Spelling };

export function shown(node: Expression, spelling: Spelling): Shown {
  return { ...node, spelling };
}

export function shownAsCall(
  node: Expression,
  name: string,
  parts: readonly Expression[],
): Expression {
  return shown(node, (print) => `${name}(${parts.map(print).join(', ')})`);
}

/** For what only counts, converts or keeps `part`. */
export function shownAs(node: Expression, part: Expression): Expression {
  return shown(node, (print) => print(part));
}

export function isShown(node: Shown): boolean {
  return node.spelling !== undefined;
}

export function spell(node: Shown, print: Parameters<Spelling>[0]): string | undefined {
  return node.spelling?.(print);
}
