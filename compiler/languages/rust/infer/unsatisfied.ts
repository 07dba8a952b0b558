/** What to say about a goal that fails or stays stuck. */
import { printConstraint } from '../../../core/print-types';
import { mapArguments, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import type { TraitReference } from '../items/context';
import { isSized, type TraitItem } from '../items/items';
import { showTrait, showType } from '../items/naming';
import { findAttribute } from '../syntax/attributes';
import { subjectsOf, type Goal } from './claims';
import type { Solver } from './solver';
import { resolve, shallow, Unknown, unknownsIn } from './unification';

export function quoted(type: Type): string {
  return `\`${showType(resolve(type))}\``;
}

function showBound({ class: trait, args }: TraitReference): string {
  const resolved = args.map(resolve);
  return `\`${resolved.slice(0, 1).map(showType).join()}: ${showTrait(trait, resolved)}\``;
}

export function annotationsNeeded(span: Span): never {
  return invalid(span, 'type annotations needed: the type here cannot be inferred');
}

export function reportAmbiguous({ claim, span }: Goal): never {
  if ('type' in claim) return annotationsNeeded(unknownsIn([claim.type])[0]?.span ?? span);
  return invalid(span, `type annotations needed to choose an impl for ${showBound(claim.bound)}`);
}

export function reportUnsatisfied(goal: Goal, solver: Solver): never {
  const { claim, span } = goal;
  let root = goal;
  while (root.parent) root = root.parent;
  const notes =
    root !== goal && root.claim.kind === 'trait'
      ? [{ message: `that is needed for ${showBound(root.claim.bound)}`, span: null }]
      : [];

  if (claim.kind === 'sized' || (claim.kind === 'trait' && isSized(claim.bound))) {
    const type = at(subjectsOf(claim), 0);
    return invalid(span, `the size of ${quoted(type)} is not known at compile time`, notes);
  }
  const reason = claim.kind === 'late' && claim.claims();
  if (typeof reason === 'string') return invalid(span, reason, notes);
  if (claim.kind === 'equals') {
    const { member, args } = mapArguments(claim.projection, resolve);
    const owner = { class: member.owner, args, equalities: [] };
    if (solver.mayHold([{ ...claim, type: solver.fresh(span) }], span)) {
      const message = `${quoted(claim.projection)} is not ${quoted(claim.type)}`;
      return invalid(span, `mismatched types: ${message}`, notes);
    }
    return invalid(
      span,
      `the trait bound \`${printConstraint(owner, showType)}\` is not satisfied`,
      notes,
    );
  }
  if (mayBeInStandardLibrary(claim.bound)) {
    unsupported(span, `the impl for ${showBound(claim.bound)}`);
  }
  return invalid(span, `the trait bound ${showBound(claim.bound)} is not satisfied`, notes);
}

/** The real library has these impls for function pointers, and what they give differs from run to run. */
export function comparesOrShowsAddress({ id }: TraitItem, type: Type): boolean {
  return shallow(type).kind === 'functionPointer' && /^std::(cmp::|hash::|fmt::Debug)/.test(id);
}

/** The prelude marks a trait `partial` if the real library has more impls of it for its types. */
function mayBeInStandardLibrary({ class: trait, args }: TraitReference): boolean {
  if (comparesOrShowsAddress(trait, at(args, 0))) return true;
  if (!findAttribute(trait.syntax, 'partial')) return false;
  // A private trait stands in for the real library's wider choice of types.
  if (trait.syntax.visibility !== 'public') return true;
  const types = args.map(resolve);
  const isOurs = (type: Type): boolean =>
    type.kind === 'data'
      ? !type.data.inPrelude
      : type.kind === 'variable' && !(type instanceof Unknown);
  const isNumber = (type: Type): boolean => ['int', 'float', 'variable'].includes(type.kind);
  return !types.some(isOurs) && !types.every(isNumber);
}
