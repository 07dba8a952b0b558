/** What the checker notes about dictionaries while it writes the Core that passes them. */
import type { Span } from '../../../diagnostics/source';
import type { Givens, Proof } from '../infer/entailment';
import type * as ast from '../syntax/ast';

export interface Site {
  readonly name: ast.Name;
  readonly isMethod: boolean;
  readonly proofs: readonly Proof[];
  /** The application that the name heads, or a literal that implies it. `null` if it stands alone. */
  readonly setting: ast.ExpressionOf<'apply' | 'literal'> | 'hidden' | null;
}

/** A definition that takes dictionaries. */
export interface Abstraction {
  readonly givens: Givens;
  readonly binding: ast.FunctionBinding | null;
  readonly span: Span;
}

/** Of one top-level binding or method. The first two lists are in the order in which GHC prints its Core. */
export interface Usage {
  readonly abstractions: Abstraction[];
  readonly sites: Site[];
  /** The functions whose inferred contexts GHC may put in another order. */
  readonly unordered: ast.Name[];
}

export function emptyUsage(): Usage {
  return { abstractions: [], sites: [], unordered: [] };
}
