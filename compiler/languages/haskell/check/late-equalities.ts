/**
 * Notes the types that GHC learns *late*. Within a local binding it unifies no unknown from further
 * out: it puts the equality off, and on solving it later, shuffles the constraints that mention it.
 * We unify at once, and so cannot tell the order of those constraints (see `isOrderSure`).
 *
 *     f x y = w where w = show [x, y]      -- that x and y have one type is learnt late
 */
import type { Type } from '../../../core/types';
import { cached } from '../../../support';
import type { Givens } from '../infer/entailment';
import type { LateType } from '../infer/solver-order';
import { shallow, Unknown, unknownsOf } from '../infer/unification';
import type { Context } from './context';

/** The level inside a binding that is itself inside a top-level one. */
const LOCAL_LEVEL = 2;

export class LateEqualities {
  /** The unknowns from further out that each scope has used. They were distinct when it did. */
  private readonly used = new Map<Givens, LateType[]>();
  private readonly late: LateType[] = [];

  use({ givens, level }: Context, type: Type): void {
    if (!givens || level < LOCAL_LEVEL) return;
    for (const unknown of unknownsOf([type]).filter((one) => one.level < level)) {
      const used = cached(this.used, givens, () => []);
      if (!used.some((one) => shallow(one.type) === unknown)) {
        used.push({ type: unknown, level: unknown.level });
      }
    }
  }

  /** For a type that is learnt late everywhere, or everywhere but in one scope. */
  add(type: Type, level: number, except?: Givens): void {
    for (const unknown of unknownsOf([type]).filter((one) => one.level < level)) {
      this.late.push({ type: unknown, level: unknown.level, except });
    }
  }

  /** Ends a local binding that stands at `level`. Late is whatever it has solved or merged. */
  settle(scope: Givens, level: number): void {
    const used = (this.used.get(scope) ?? []).filter((one) => one.level <= level);
    const counts = new Map<Type, number>();
    for (const type of used.map((one) => shallow(one.type))) {
      counts.set(type, (counts.get(type) ?? 0) + 1);
    }
    for (const one of used) {
      const type = shallow(one.type);
      if (!(type instanceof Unknown) || counts.get(type) !== 1) this.late.push(one);
    }
    this.used.delete(scope);
  }

  /** Call this before a binding that stands at `level`, and its result after, for its own types. */
  watch(level: number): () => LateType[] {
    const start = this.late.length;
    return () => this.late.slice(start).filter((one) => one.level > level);
  }
}
