import { substitution, type Type } from '../../../core/types';
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { DataItem } from '../items/items';
import { isOwner } from '../items/library-types';
import { requireCompatible } from '../synthetic/compatibility';
import { objectOf } from '../synthetic/trait-object';
import { claimsOf, traitOf } from './claims';
import type { Solver } from './solver';

/** A written type must meet the bounds of each struct, enum and trait that it mentions. */
export function requireWellFormed(solver: Solver, type: Type, span: Span): void {
  if (type.kind === 'variable') return;
  for (const arg of type.args) requireWellFormed(solver, arg, span);

  if (type.kind === 'data' && type.data instanceof DataItem) {
    const [content] = type.args;
    if (isOwner(type) && (content?.kind === 'str' || content?.kind === 'slice')) {
      unsupported(span, `a \`${type.data.name}\` of a slice or of \`str\``);
    }
    solver.requireAll(
      claimsOf(type.data.generics, substitution(type.data.parameters, type.args)),
      span,
    );
  } else if (type.kind === 'dynamic') {
    requireCompatible(objectOf(type), span);
  } else if (type.kind === 'projection') {
    solver.require({ kind: 'trait', bound: traitOf(type) }, span);
  } else if (type.kind === 'tuple') {
    for (const element of type.args) solver.require({ kind: 'sized', type: element }, span);
  } else if (type.kind === 'array' || type.kind === 'slice') {
    solver.require({ kind: 'sized', type: type.args[0] }, span);
  }
}
