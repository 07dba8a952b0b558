/** Keeps the goals of one item until each is shown, and then gives the evidence for them. */
import { substituteConstraint, type Evidence } from '../../../core/declarations';
import { isUnsized, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, cached, present } from '../../../support';
import type { TraitReference } from '../items/context';
import { ImplItem, needsEvidence } from '../items/items';
import { subjectsOf, type Claim, type Goal } from './claims';
import { Memory } from './memory';
import { Prover } from './prover';
import { hasProjection, resolve, shallow, Unknown, unknownsIn } from './unification';
import { reportAmbiguous, reportUnsatisfied } from './unsatisfied';

export class Solver extends Prover {
  private readonly stuck = new Set<Goal>();
  /** A queue: those before `taken` are done with. */
  private readonly ready: Goal[] = [];
  private taken = 0;
  /** The stuck goals that are in the queue again. */
  private readonly woken = new Set<Goal>();
  /** The goals that have been stuck, under the subject that each had then, latest last. */
  private readonly bySubject = new Map<Type, Set<Goal>>();

  require(claim: Claim, span: Span): void {
    if (claim.kind === 'sized' && isPlainlySized(claim.type)) return;
    this.ready.push({ claim, span, parent: null, depth: 0 });
  }

  requireAll(claims: readonly Claim[], span: Span): void {
    for (const claim of claims) this.require(claim, span);
  }

  /** Replaces each projection by what it equals, or by an unknown and a goal. */
  normalise(type: Type, span: Span): Type {
    if (this.phase !== 'proving' && !hasProjection(type)) return type;
    const claims: Claim[] = [];
    const result = this.normaliseInto(claims, type, { span, depth: 0 });
    this.requireAll(claims, span);
    return result;
  }

  /** Makes all the progress that it can. */
  settle(): void {
    while (this.taken < this.ready.length) {
      const goal = at(this.ready, this.taken++);
      if (this.woken.delete(goal)) this.stuck.delete(goal);
      const outcome = this.step(goal);
      if (outcome === 'failed') reportUnsatisfied(goal, this);
      if (outcome === 'stuck') this.postpone(goal);
      else for (const next of outcome) this.ready.push(next);
    }
  }

  /** Nothing more will be learnt, so a goal that is still stuck is an error. */
  finish(): void {
    this.settle();
    const [first] = [...this.stuck]
      .filter(({ claim }) => claim.kind !== 'late')
      .sort((a, b) => Number(a.claim.kind === 'sized') - Number(b.claim.kind === 'sized'));
    if (first) reportAmbiguous(first);
    this.phase = 'inferred';
  }

  /** After `finish`, takes up the claims that waited for it. */
  settleLate(): void {
    for (const goal of this.stuck) this.wake(goal);
    this.settle();
  }

  /** The claims that wait for this unknown, and have it as their subject. */
  pendingOn(unknown: Type): Claim[] {
    this.settle();
    const goals = [...(this.bySubject.get(unknown) ?? [])];
    const isPending = (goal: Goal): boolean => this.stuck.has(goal) && shallow(unknown) === unknown;
    return goals.filter(isPending).map(({ claim }) => claim);
  }

  prove(needed: TraitReference, span: Span): Evidence {
    return this.proving(() => this.evidenceFor(needed, span));
  }

  /** The type as Core is to see it, once inference is over. */
  revealed(type: Type, span: Span): Type {
    return this.proving(() => this.normaliseIfKnown(type, span));
  }

  private proving<T>(work: () => T): T {
    if (this.phase === 'proving') return work();
    const { phase, memory } = this;
    [this.phase, this.memory] = ['proving', new Memory()];
    const result = work();
    [this.phase, this.memory] = [phase, memory];
    return result;
  }

  private evidenceFor(needed: TraitReference, span: Span): Evidence {
    const args = needed.args.map((arg) => resolve(this.normaliseIfKnown(arg, span)));
    const bound = { class: needed.class, args, equalities: [] };
    const candidate = this.select(bound, { span, depth: 0 });
    if (typeof candidate === 'string') {
      return reportUnsatisfied(
        { claim: { kind: 'trait', bound }, span, parent: null, depth: 0 },
        this,
      );
    }
    if ('evidence' in candidate) return candidate.evidence();

    const { bindings, claims } = present(this.confirm(candidate, bound, span), 'matching impl');
    if (unknownsIn([...bindings.values()]).length > 0) this.pursue(claims, span, 0);
    const context =
      candidate instanceof ImplItem
        ? candidate.generics.bounds().filter(needsEvidence)
        : candidate.home.context();
    return {
      kind: 'instance',
      instance: candidate.instance(),
      typeArgs: [...bindings.values()].map(resolve),
      context: context.map((part) => this.evidenceFor(substituteConstraint(part, bindings), span)),
    };
  }

  private postpone(goal: Goal): void {
    this.stuck.add(goal);
    const [subject] = subjectsOf(goal.claim);
    const fellows = subject && cached(this.bySubject, shallow(subject), () => new Set<Goal>());
    fellows?.delete(goal);
    fellows?.add(goal);
    const wake = (): void => this.wake(goal);
    for (const unknown of unknownsIn(subjectsOf(goal.claim))) unknown.watchers.push(wake);
  }

  private wake(goal: Goal): void {
    if (!this.stuck.has(goal) || this.woken.has(goal)) return;
    this.woken.add(goal);
    this.ready.push(goal);
  }
}

/** Every variable and argument must be sized, and few need a goal to show it. */
function isPlainlySized(type: Type): boolean {
  const top = shallow(type);
  if (top instanceof Unknown) return top.sort !== 'any';
  return top.kind !== 'variable' && !isUnsized(top) && !hasProjection(type);
}
