/**
 * Tells apart the uses of an *open* parameter: one that its own scope has not used yet.
 *
 * GHC does not know the kind of such a parameter, so within a local binding it puts off unifying each
 * use with it. Until then, constraints that arise from different uses are not seen to be repeats, and
 * that shows in the order of an inferred context (see `inSolverOrder`). So each use gets a *stand-in*
 * for its type, which is unified with the parameter's when the local binding has been checked.
 */
import type { Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { cached } from '../../../support';
import type { Givens } from '../infer/entailment';
import { shallow, unify, Unknown, variablesOf } from '../infer/unification';
import type { Context } from './context';

export class ParameterUses {
  /** The type of each open parameter, and the scope that it belongs to. */
  private readonly open = new Map<Type, Givens | null>();
  private readonly standIns = new Map<Givens | null, StandIn[]>();

  declare(cx: Context, type: Type): void {
    this.open.set(type, cx.givens);
  }

  isOpenIn(cx: Context, type: Type): boolean {
    return this.open.get(type) === cx.givens;
  }

  touch(cx: Context, type: Type): void {
    if (this.isOpenIn(cx, type)) this.open.delete(type);
  }

  /** The type for one use of a variable. */
  use(cx: Context, type: Type, span: Span): Type {
    this.touch(cx, type);
    if (!this.open.has(type) || !isWithin(cx.givens, this.open.get(type))) return type;
    const standIn = new Unknown(cx.level);
    cached(this.standIns, cx.givens, () => []).push({ standIn, type, span });
    return standIn;
  }

  /** The type of the parameter that a stand-in is for. Any other type is itself. */
  original(cx: Context, type: Type): Type {
    const standIns = this.standIns.get(cx.givens);
    return standIns?.find(({ standIn }) => shallow(standIn) === shallow(type))?.type ?? type;
  }

  /** The open parameters whose stand-ins in a scope occur in these types. */
  standingIn(scope: Givens, types: readonly Type[]): Type[] {
    const variables = new Set(variablesOf(types));
    return (this.standIns.get(scope) ?? [])
      .filter(({ standIn }) => variablesOf([standIn]).some((one) => variables.has(one)))
      .map(({ type }) => type);
  }

  /** Ends a local binding. Each of its constraints remembers the use that it came from. */
  settle({ givens, wanted }: Pick<Context, 'givens' | 'wanted'>): void {
    const standIns = this.standIns.get(givens);
    if (!standIns) return;
    const uses = new Set(standIns.map(({ standIn }) => shallow(standIn)));
    for (const one of wanted) one.use ??= variablesOf([one.type]).find((part) => uses.has(part));
    for (const { standIn, type, span } of standIns) unify(standIn, type, span);
    this.standIns.delete(givens);
  }

  /** The open parameters of the scopes around this one. */
  outside(scope: Givens): Set<Type> {
    return new Set(
      [...this.open].flatMap(([type, home]) => (isWithin(scope, home) ? shallow(type) : [])),
    );
  }
}

interface StandIn {
  readonly standIn: Unknown;
  readonly type: Type;
  readonly span: Span;
}

function isWithin(scope: Givens | null, outer: Givens | null | undefined): boolean {
  for (let one = scope; one; one = one.outer) if (one.outer === outer) return true;
  return false;
}
