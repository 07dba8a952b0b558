/**
 * Finds the function that `receiver.name(..)` or `Type::name` means.
 *
 * The *steps* of a receiver are its type, each type that dereferencing leads to, and last a slice
 * if that is an array. Each step is tried as it is, then borrowed, then mutably borrowed. A try
 * succeeds if exactly one candidate takes that type as `self`, and its impl may apply. *Inherent*
 * candidates, from impls without a trait and from the bounds of a type parameter or a `dyn`, go
 * before those from the traits in scope.
 */
import { mapConstraint, substituteConstraint } from '../../../core/declarations';
import { reference, slice, substitute, substitution, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, flatMap } from '../../../support';
import { claimsOf, type Claim } from '../infer/claims';
import { isOpen, shallow, Unknown } from '../infer/unification';
import { annotationsNeeded, quoted } from '../infer/unsatisfied';
import type { TraitReference } from '../items/context';
import { ImplItem, type FunctionItem } from '../items/items';
import { FAMILIES } from '../items/primitives';
import type { Scope } from '../items/scope';
import {
  OMITTED_TRAIT_METHODS,
  standardMembers,
  standardTraitsWith,
} from '../items/standard-names';
import type * as ast from '../syntax/ast';
import { callKindOf } from '../synthetic/callable';
import { bindingsOf, objectOf } from '../synthetic/trait-object';
import type { BodyContext, Checked } from './context';
import { autoderef, borrow, followPointer, unsize } from './places';

/** A function, with the arguments of its trait or impl. */
export interface Found {
  readonly item: FunctionItem;
  readonly ownerArgs: readonly Type[];
}

interface Candidate {
  readonly item: FunctionItem;
  /** Known only for a bound of a type parameter or a `dyn`. */
  readonly ownerArgs: readonly Type[] | null;
  readonly isInherent: boolean;
}

/** What a candidate is to be compared on, given its owner's arguments. */
type Subject = (item: FunctionItem) => Type;

export function lookupMethod(
  cx: BodyContext,
  receiver: Checked,
  name: ast.Name,
): Found & { readonly receiver: Checked } {
  cx.solver.settle();
  const steps = [...autoderef(cx, receiver)];
  const last = at(steps, steps.length - 1);
  const lastType = shallow(last.type);
  if (isOpen(lastType)) annotationsNeeded(receiver.span);
  if (lastType.kind === 'array') {
    steps.push({
      type: slice(lastType.args[0]),
      span: last.span,
      emit: (access) => {
        const mutable = access === 'write';
        const pointer = unsize(cx, borrow(cx, last, mutable), lastType, mutable);
        return followPointer(cx, pointer, slice(lastType.args[0]), last.span).emit(access);
      },
    });
  }

  const types = steps.map((step) => shallow(step.type));
  const candidates = candidatesFor(cx, types, name, cx.scope).filter(
    ({ item }) => item.syntax.hasSelf,
  );
  const selfParameter: Subject = (item) => at(item.declaredSignature().parameters, 0);
  for (const step of steps) {
    const type = shallow(step.type);
    for (const mutable of [null, false, true]) {
      const adjusted = mutable === null ? type : reference(type, mutable);
      const found = choose(cx, candidates, selfParameter, adjusted, name);
      if (!found) continue;
      refuseIfShadowed(cx, found, types, name);
      const { item, ownerArgs } = found;
      if (mutable !== null) return { item, ownerArgs, receiver: borrow(cx, step, mutable) };
      if (type.kind !== 'reference') return { item, ownerArgs, receiver: step };
      const referent = followPointer(cx, step, type.args[0], step.span);
      return { item, ownerArgs, receiver: borrow(cx, referent, type.mutable) };
    }
  }
  return notFound(cx, types, name, 'method');
}

/** `viewer` is where the name is written, which decides what is private. */
export function lookupAssociated(
  cx: BodyContext,
  subject: Type,
  name: ast.Name,
  viewer: Scope,
): Found {
  const type = shallow(subject);
  const selfType: Subject = ({ owner, generics }) =>
    owner instanceof ImplItem ? owner.selfType() : at(generics.all, 0);
  const found = choose(cx, candidatesFor(cx, [type], name, viewer), selfType, type, name);
  if (!found) return notFound(cx, [type], name, 'function or constant');
  refuseIfShadowed(cx, found, [type], name);
  return found;
}

function inherentItems(cx: BodyContext, type: Type, name: string): FunctionItem[] {
  if (type.kind === 'variable') return [];
  return cx.crate
    .inherentImpls(type.head)
    .map((impl) => impl.functions().get(name))
    .filter((item) => item !== undefined);
}

function candidatesFor(
  cx: BodyContext,
  types: readonly Type[],
  { text }: ast.Name,
  viewer: Scope,
): Candidate[] {
  const candidates: Candidate[] = [];
  const add = (
    item: FunctionItem | undefined,
    ownerArgs: Candidate['ownerArgs'],
    isInherent: boolean,
  ): void => {
    // No program may name the methods of `Fn` and its kin.
    if (!item || (!cx.crate.isLibrary && item.methodOf && callKindOf(item.methodOf))) return;
    candidates.push({ item, ownerArgs, isInherent });
  };

  for (const item of new Set(flatMap(types, (type) => inherentItems(cx, type, text)))) {
    if (item.scope.shows(item.syntax.visibility, viewer)) add(item, null, true);
  }
  for (const { class: trait, args } of flatMap(types, (type) => inherentBounds(cx, type))) {
    add(trait.functions.get(text), args, true);
  }
  const enclosing = cx.types.generics.implementedTrait()?.class.functions.get(text);
  const inScope = cx.scope.traitMethods(text);
  for (const item of inScope) add(item, null, false);
  if (enclosing && !inScope.includes(enclosing)) add(enclosing, null, false);
  return candidates;
}

function inherentBounds(cx: BodyContext, type: Type): TraitReference[] {
  if (type.kind !== 'dynamic') return type.kind === 'variable' ? cx.solver.boundsOn(type) : [];
  const { family, atObject } = objectOf(type);
  return family.map(({ bound }) =>
    substituteConstraint(mapConstraint(bound, atObject), bindingsOf(type)),
  );
}

function choose(
  cx: BodyContext,
  candidates: readonly Candidate[],
  subject: Subject,
  type: Type,
  name: ast.Name,
): Found | null {
  const { solver } = cx;
  const adopt = ({ item, ownerArgs }: Candidate): Found | null => {
    const parameters = item.owner?.generics.all ?? [];
    const args = ownerArgs ?? parameters.map(() => solver.fresh(name.span));
    const declared = substitute(subject(item), substitution(parameters, args));
    return solver.unify(type, declared) ? { item, ownerArgs: args } : null;
  };
  const applies = (candidate: Candidate): boolean =>
    solver.probe(() => {
      const found = adopt(candidate);
      return found !== null && solver.mayHold(ownerClaims(found), name.span);
    });

  for (const isInherent of [true, false]) {
    const [first, ...others] = candidates.filter((c) => c.isInherent === isInherent && applies(c));
    if (!first) continue;
    if (others.some(({ item }) => item !== first.item)) {
      invalid(name.span, `more than one \`${name.text}\` applies here; name the trait or the type`);
    }
    // With several bounds on one trait, it is for the arguments to choose among them.
    return adopt(others.length > 0 ? { ...first, ownerArgs: null } : first);
  }
  return null;
}

/** What must hold for the function's trait or impl to apply. */
export function ownerClaims({ item: { owner }, ownerArgs }: Found): Claim[] {
  if (!owner) return [];
  if (owner instanceof ImplItem) {
    return claimsOf(owner.generics, substitution(owner.typeParameters, ownerArgs));
  }
  return [{ kind: 'trait', bound: { class: owner, args: ownerArgs, equalities: [] } }];
}

/** The real library may have a member of this name that would have been found first. */
function refuseIfShadowed(
  cx: BodyContext,
  { item }: Found,
  types: readonly Type[],
  name: ast.Name,
): void {
  if (item.origin === 'prelude' || item.owner instanceof ImplItem) return;
  if (types.some((type) => type.kind === 'variable' && !(type instanceof Unknown))) return;
  refuseIfOmitted(cx, types, name);
}

function refuseIfOmitted(cx: BodyContext, types: readonly Type[], { text, span }: ast.Name): void {
  const refuse = (owner: string): never => unsupported(span, `\`${text}\` of ${owner}`);
  for (const type of types) {
    if (standardMembers(type).has(text) && inherentItems(cx, type, text).length === 0) {
      refuse(quoted(type));
    }
    for (const path of standardTraitsWith(text)) {
      const trait = cx.crate.libraryTrait(path);
      if (!trait.functions.has(text) && cx.solver.mayImplement(type, trait, span)) {
        refuse(`\`${trait.name}\``);
      }
    }
  }
}

function notFound(cx: BodyContext, types: readonly Type[], name: ast.Name, what: string): never {
  const { text, span } = name;
  refuseIfOmitted(cx, types, name);
  if (OMITTED_TRAIT_METHODS.has(text)) unsupported(span, `the method \`${text}\``);
  const subject = quoted(at(types, 0));
  if (text === '__formatter') unsupported(span, `\`write!\` to a ${subject}`);

  const isLiteral = types.some((type) => type instanceof Unknown);
  if (isLiteral && FAMILIES.numbers.some((type) => standardMembers(type).has(text))) {
    invalid(
      span,
      `cannot call \`${text}\` on a number whose type is not known yet; give it a type`,
    );
  }
  const [inherent] = types.flatMap((type) => inherentItems(cx, type, text));
  if (
    inherent?.origin === 'program' &&
    !inherent.scope.shows(inherent.syntax.visibility, cx.scope)
  ) {
    invalid(span, `\`${text}\` is private`);
  }
  const declaring = [...cx.crate.traits, ...cx.scope.traitsInScope()].find((trait) =>
    trait.functions.has(text),
  );
  const notes = inherent
    ? [{ message: `\`${text}\` exists, but its impl does not apply to this type`, span: null }]
    : declaring
      ? [
          {
            message: `\`${text}\` needs the trait \`${declaring.name}\`, implemented and in scope`,
            span: null,
          },
        ]
      : [];
  return invalid(span, `no ${what} named \`${text}\` for ${subject}`, notes);
}
