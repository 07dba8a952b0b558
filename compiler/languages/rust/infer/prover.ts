/**
 * Trait solving, in the manner of rustc: the step from one goal to those that take its place.
 *
 * A *goal* says that a type implements a trait, that an associated type equals some type, or that a
 * type is sized. A *candidate* for a trait goal is an assumption of the item being checked, a bound
 * on an associated type, or an impl, whose arguments unify with the goal's. Assumptions and bounds
 * come first, and then the impls that the compiler provides; written ones count only after those.
 *
 * With one candidate, the solver commits to it, which may settle unknowns (this is how the only
 * `impl Add<&str> for String` infers an operand), and takes on the impl's own bounds as new goals.
 * With several, it drops those whose bounds cannot hold. If that leaves several, the goal is
 * *stuck* until one of its unknowns is bound. With none, it fails.
 *
 * A projection that an assumption leaves open, such as `T::Item`, is *rigid*: a type like any other.
 *
 * The solver remembers the goals that it has taken on and the projections that it has worked out.
 * Without that, a chain of iterator adapters would cost several times more with each link.
 */
import { mapConstraint, substituteConstraint, type Evidence } from '../../../core/declarations';
import {
  isUnsized,
  mapArguments,
  NO_BINDINGS,
  sameType,
  substitute,
  substitution,
  type Projection,
  type Substitution,
  type Type,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import type { TraitReference } from '../items/context';
import type { Crate } from '../items/crate';
import type { Generics } from '../items/generics';
import { ImplItem, isAutoTrait, isSized, needsEvidence, type TraitItem } from '../items/items';
import { FAMILIES } from '../items/primitives';
import { opaqueOf, reveal } from '../synthetic/opaque';
import { SyntheticImpl } from '../synthetic/provider';
import { impliedBy, sameArguments, withSupertraits, type Assumption } from './assumptions';
import { autoTraitClaims } from './auto-traits';
import {
  claimsOf,
  RECURSION_LIMIT,
  mapClaim,
  subjectsOf,
  traitOf,
  type Claim,
  type Goal,
} from './claims';
import { Memory } from './memory';
import { isOpen, mayUnify, resolve, shallow, Unifier, Unknown, unknownsIn } from './unification';

type Candidate = Assumption | ImplItem | SyntheticImpl;
type Unsolved = 'stuck' | 'failed';

interface Confirmed {
  readonly bindings: Substitution;
  readonly claims: Claim[];
}

export abstract class Prover extends Unifier {
  private assumptions: readonly Assumption[];
  protected memory = new Memory<Goal | Type>();
  /** While it is `proving`, opaque types are revealed, since evidence is for Core. */
  protected phase: 'inferring' | 'inferred' | 'proving' = 'inferring';

  constructor(
    readonly crate: Crate,
    bounds: readonly TraitReference[],
    span: Span,
  ) {
    super();
    const given = bounds.filter(needsEvidence);
    this.assumptions = withSupertraits(
      bounds.map((bound) => ({
        bound,
        evidence: (): Evidence => ({ kind: 'given', index: given.indexOf(bound) }),
      })),
    );
    // Each assumption may mention associated types that the others define.
    this.assumptions = this.assumptions.map(({ bound, evidence }) => ({
      evidence,
      bound: mapConstraint(bound, (type) => this.normaliseIfKnown(type, span)),
    }));
  }

  /** Fresh unknowns for some parameters. */
  instantiate(generics: Generics, span: Span): Substitution {
    return substitution(
      generics.all,
      generics.all.map(() => this.fresh(span)),
    );
  }

  override probe<T>(attempt: () => T): T {
    return this.memory.briefly(() => super.probe(attempt));
  }

  /** Whether some way of settling the unknowns might satisfy all the claims. Binds nothing. */
  mayHold(claims: readonly Claim[], span: Span, depth: number = 0): boolean {
    return this.probe(() => this.pursue(claims, span, depth));
  }

  /** For any arguments of the trait. Where nothing in the type is unknown, the answer is exact. */
  mayImplement(type: Type, trait: TraitItem, span: Span): boolean {
    return this.probe(() => {
      const args = [type, ...trait.parameters.slice(1).map(() => this.fresh(span))];
      return this.pursue(
        [{ kind: 'trait', bound: { class: trait, args, equalities: [] } }],
        span,
        0,
      );
    });
  }

  /** The assumed bounds on a type, with their supertraits. */
  boundsOn(type: Type): TraitReference[] {
    return this.assumptions.map(({ bound }) => bound).filter(({ args }) => at(args, 0) === type);
  }

  /** The evidence for a bound that has been shown to hold, once inference is over. */
  abstract prove(needed: TraitReference, span: Span): Evidence;

  /** Makes all the progress that it can on some claims. Gives `false` if one fails. */
  protected pursue(claims: readonly Claim[], span: Span, depth: number): boolean {
    let goals = claims.map((claim): Goal => ({ claim, span, parent: null, depth }));
    for (let progressed = true; progressed;) {
      progressed = false;
      const remaining: Goal[] = [];
      for (const goal of goals) {
        const outcome = this.step(goal);
        if (outcome === 'failed') return false;
        progressed ||= outcome !== 'stuck';
        remaining.push(...(outcome === 'stuck' ? [goal] : outcome));
      }
      goals = remaining;
    }
    return true;
  }

  /** Gives the goals that take this one's place. */
  protected step(goal: Goal): Goal[] | Unsolved {
    const outcome = this.reduce(goal);
    if (typeof outcome === 'string') return outcome;
    return outcome.map((claim) => ({
      claim,
      span: goal.span,
      parent: goal,
      depth: goal.depth + 1,
    }));
  }

  private reduce(goal: Goal): Claim[] | Unsolved {
    // Normalising may add claims, which must be kept even if the goal itself is then stuck.
    const claims: Claim[] = [];
    const normal = mapClaim(goal.claim, (type) => this.normaliseInto(claims, type, goal));
    const outcome = this.reduceNormal(normal, goal);
    // A goal waits in its normal form, which shows the unknowns that it waits for.
    if (outcome === 'stuck' && (claims.length > 0 || !sameSubjects(normal, goal.claim))) {
      return [...claims, normal];
    }
    return typeof outcome === 'string' || claims.length === 0 ? outcome : [...claims, ...outcome];
  }

  private reduceNormal(claim: Claim, goal: Goal): Claim[] | Unsolved {
    if (claim.kind === 'sized') return this.sizedness(claim.type) ?? [];
    if (claim.kind === 'late') {
      if (this.phase !== 'inferred') return this.phase === 'proving' ? [] : 'stuck';
      const claims = claim.claims();
      return typeof claims === 'string' ? 'failed' : [...claims];
    }
    if (claim.kind === 'equals') {
      const claims: Claim[] = [];
      const value = this.project(claim.projection, goal, claims);
      if (typeof value === 'string') return value;
      return this.unify(value, claim.type) ? claims : 'failed';
    }

    const { bound } = claim;
    if (isSized(bound)) return this.sizedness(at(bound.args, 0)) ?? [];
    if (isAutoTrait(bound.class)) return this.reduceAuto(bound, goal);
    const equalities = bound.equalities.map((equality): Claim => ({ kind: 'equals', ...equality }));
    const earlier = this.memory.find(bound.class.id, bound.args);
    if (earlier && !serves(goal, earlier)) return equalities;

    const candidate = this.select(bound, goal);
    if (typeof candidate === 'string') return candidate;
    const confirmed = present(this.confirm(candidate, bound, goal.span), 'matching candidate');
    if (confirmed.claims.length > 0) this.memory.add(bound.class.id, bound.args, goal);
    return [...confirmed.claims, ...equalities];
  }

  /** A type may be among its own parts, so here a goal that comes round again holds. */
  private reduceAuto(bound: TraitReference, goal: Goal): Claim[] | Unsolved {
    requireShallow(bound, goal);
    const subject = shallow(at(bound.args, 0));
    if (subject instanceof Unknown) return subject.sort === 'any' ? 'stuck' : [];
    const isAssumed = this.assumptionsOn(bound, goal.span).length > 0;
    if (isAssumed || this.memory.find(bound.class.id, bound.args)) return [];
    if (subject.kind === 'variable') return 'failed';
    this.memory.add(bound.class.id, bound.args, goal);
    return autoTraitClaims(bound, subject);
  }

  private sizedness(subject: Type): Unsolved | null {
    const type = shallow(subject);
    if (type instanceof Unknown) return type.sort === 'any' ? 'stuck' : null;
    if (type.kind !== 'variable') return isUnsized(type) ? 'failed' : null;
    return !type.maybeUnsized || this.boundsOn(type).some(isSized) ? null : 'failed';
  }

  protected select(
    bound: TraitReference,
    { span, depth }: Pick<Goal, 'span' | 'depth'>,
  ): Candidate | Unsolved {
    requireShallow(bound, { span, depth });
    const subject = shallow(at(bound.args, 0));
    if (isOpen(subject)) return 'stuck';
    const fits = (candidate: Candidate): boolean => this.fits(candidate, bound, span);

    const assumed = this.assumptionsOn(bound, span);
    const [first] = assumed;
    if (first) {
      const agrees = (other: Assumption): boolean =>
        sameArguments(other.bound.args, first.bound.args);
      return assumed.every(agrees) ? first : 'stuck';
    }

    const provider = subject.kind === 'variable' ? undefined : this.crate.providerOf(subject.head);
    const provided = provider?.implsOf(bound.class).filter(fits) ?? [];
    if (provided.length > 0) return provided.length === 1 ? at(provided, 0) : 'stuck';

    const impls = this.crate.traitImpls(bound.class, possibleHeads(subject));
    if (impls.length === 1) return fits(at(impls, 0)) ? at(impls, 0) : 'failed';
    const matching: ImplItem[] = [];
    const viable: ImplItem[] = [];
    for (const impl of impls.filter((one) => mayUnify(bound.args, one.header()))) {
      this.probe(() => {
        const confirmed = this.confirm(impl, bound, span);
        if (!confirmed) return;
        matching.push(impl);
        if (this.pursue(confirmed.claims, span, depth + 1)) viable.push(impl);
      });
      if (viable.length > 1) return 'stuck';
    }
    // A sole match is chosen even if it cannot hold, so that the error names the bound that fails.
    return viable[0] ?? (matching.length === 1 ? at(matching, 0) : 'failed');
  }

  private assumptionsOn(bound: TraitReference, span: Span): Assumption[] {
    const declared = this.boundsOfProjection(shallow(at(bound.args, 0)), span);
    const all = declared.length > 0 ? [...this.assumptions, ...declared] : this.assumptions;
    return all.filter((one) => one.bound.class === bound.class && this.fits(one, bound, span));
  }

  private fits(candidate: Candidate, bound: TraitReference, span: Span): boolean {
    return this.probe(() =>
      candidate instanceof ImplItem
        ? this.matchHeader(candidate, bound, span) !== null
        : this.confirm(candidate, bound, span) !== null,
    );
  }

  /** Gives what the impl's parameters then stand for. */
  private matchHeader(impl: ImplItem, bound: TraitReference, span: Span): Substitution | null {
    const bindings = this.instantiate(impl.generics, span);
    const header = impl.header().map((arg) => substitute(arg, bindings));
    return this.unifyAll(bound.args, header) ? bindings : null;
  }

  /** Unifies a candidate with the bound, and gives what remains to be shown. */
  protected confirm(candidate: Candidate, bound: TraitReference, span: Span): Confirmed | null {
    if (candidate instanceof SyntheticImpl) return this.confirmProvided(candidate, bound, span);
    const { args } = bound;
    if (!(candidate instanceof ImplItem)) {
      return this.unifyAll(args, candidate.bound.args)
        ? { bindings: NO_BINDINGS, claims: [] }
        : null;
    }
    const bindings = this.matchHeader(candidate, bound, span);
    return bindings && { bindings, claims: claimsOf(candidate.generics, bindings) };
  }

  /** The subject's own arguments say what the impl's parameters are. */
  private confirmProvided(
    { home, definition }: SyntheticImpl,
    bound: TraitReference,
    span: Span,
  ): Confirmed | null {
    const subject = shallow(at(bound.args, 0));
    const bindings = substitution(
      home.typeParameters,
      subject.kind === 'variable' ? [] : subject.args,
    );
    const atSubject = (type: Type): Type => substitute(type, bindings);
    const claims = (definition.claims ?? []).map((needed): Claim => ({
      kind: 'trait',
      bound: substituteConstraint(needed, bindings),
    }));
    const rest = definition
      .head()
      .args.slice(1)
      .map((arg) => this.normaliseInto(claims, atSubject(arg), { span, depth: 0 }));
    if (!this.unifyAll(bound.args.slice(1), rest)) return null;
    if (definition.lateClaims) claims.push({ kind: 'late', bound, claims: definition.lateClaims });
    return { bindings, claims };
  }

  /** `type Item: Display` in a trait lets a rigid `T::Item` be shown. */
  private boundsOfProjection(subject: Type, span: Span): Assumption[] {
    if (subject.kind !== 'projection') return [];
    const owner = traitOf(subject);
    const evidence = (): Evidence => this.prove(owner, span);
    const declared = impliedBy({ bound: owner, evidence }).filter(({ bound }) =>
      sameType(at(bound.args, 0), subject),
    );
    return withSupertraits(declared);
  }

  private project(
    type: Projection,
    goal: Pick<Goal, 'span' | 'depth'>,
    claims: Claim[],
  ): Type | Unsolved {
    const known = this.memory.find(type.head, type.args);
    if (known && 'kind' in known) return known;
    const owner = traitOf(type);
    const candidate = this.select(owner, goal);
    if (typeof candidate === 'string') return candidate;
    const confirmed = present(this.confirm(candidate, owner, goal.span), 'matching candidate');
    const deeper = { span: goal.span, depth: goal.depth + 1 };
    const defined =
      candidate instanceof ImplItem
        ? candidate.associatedType(type.member)
        : candidate instanceof SyntheticImpl && candidate.definition.associatedType?.(type.member);
    if (defined) {
      claims.push(...confirmed.claims);
      const value = this.normaliseInto(claims, substitute(defined, confirmed.bindings), deeper);
      if (confirmed.claims.length > 0) this.memory.add(type.head, type.args, value);
      return value;
    }

    const rigid = mapArguments(type, (arg) => resolve(arg));
    const equality = [...this.assumptions, ...this.boundsOfProjection(at(rigid.args, 0), goal.span)]
      .flatMap(({ bound }) => bound.equalities)
      .find(({ projection }) => sameType(projection, rigid));
    if (!equality || sameType(equality.type, rigid)) return rigid;
    return this.normaliseInto(claims, equality.type, deeper);
  }

  protected normaliseInto(claims: Claim[], root: Type, goal: Pick<Goal, 'span' | 'depth'>): Type {
    // What an unknown is bound to is normal already.
    if (root.kind === 'variable' || (root.args.length === 0 && this.phase !== 'proving')) {
      return root;
    }
    const type = mapArguments(root, (arg) => this.normaliseInto(claims, arg, goal));
    if (this.phase === 'proving' && opaqueOf(type)) {
      return this.normaliseInto(claims, reveal(resolve(type)), goal);
    }
    if (type.kind !== 'projection') return type;
    const value = this.project(type, goal, claims);
    if (typeof value !== 'string') return value;
    const unknown = this.fresh(goal.span);
    claims.push({ kind: 'equals', projection: type, type: unknown });
    return unknown;
  }

  protected normaliseIfKnown(type: Type, span: Span): Type {
    return this.memory.briefly(() => {
      const claims: Claim[] = [];
      const normal = this.normaliseInto(claims, type, { span, depth: 0 });
      if (normal === type) return type;
      const isKnown = this.pursue(claims, span, 0) && unknownsIn([normal]).length === 0;
      return isKnown ? resolve(normal) : type;
    });
  }
}

function requireShallow(
  bound: TraitReference,
  { span, depth }: Pick<Goal, 'span' | 'depth'>,
): void {
  if (depth > RECURSION_LIMIT) {
    invalid(span, `overflow while checking that \`${bound.class.name}\` is implemented`);
  }
}

function sameSubjects(left: Claim, right: Claim): boolean {
  const others = subjectsOf(right);
  return subjectsOf(left).every((type, index) => type === others[index]);
}

/** A goal cannot be taken as shown for the sake of showing it. */
function serves({ parent }: Goal, other: Goal | Type): boolean {
  return parent !== null && (parent === other || serves(parent, other));
}

function possibleHeads(type: Type): string[] {
  if (!(type instanceof Unknown)) return type.kind === 'variable' ? [] : [type.head];
  return (type.sort === 'integer' ? FAMILIES.integers : FAMILIES.floats).map(({ head }) => head);
}
