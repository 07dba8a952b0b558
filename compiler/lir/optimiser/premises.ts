/**
 * Decides tests that earlier branches have already settled. Under `if i < n`, a second `i < n` holds
 * and `i + 1` cannot overflow, so a loop keeps only the checks that can fail.
 *
 * A *premise* is a condition that is known on the way to a block. A comparison is decided by the
 * premises about the same two values, or else by the *range* of each: the interval that follows
 * from how the value is computed and from what it has been compared with.
 */
import { boundsOf, type Bounds } from '../interpreter/arithmetic';
import type { IntType } from '../lir';
import { widthOf } from '../values';
import { intTypeOf, valueOf } from './fold';
import { checkedBy, isComparison, type ComparisonKind, type Node } from './graph';

/** The nearest first. */
export interface Premise {
  readonly condition: Node;
  readonly holds: boolean;
  readonly outer: Premise | null;
}

/** How many premises are looked at, so that a long function takes linear time. */
const REACH = 24;

/** An *outcome set* says which of these a comparison of two integers may come to. */
const [LESS, EQUAL, GREATER] = [1, 2, 4];
const ANY = LESS | EQUAL | GREATER;
const OUTCOMES: Record<ComparisonKind, number> = {
  eq: EQUAL,
  ne: LESS | GREATER,
  lt: LESS,
  le: LESS | EQUAL,
};

function mirrored(outcomes: number): number {
  return (outcomes & EQUAL) | (outcomes & LESS ? GREATER : 0) | (outcomes & GREATER ? LESS : 0);
}

/** Gives `null` if the condition may go either way. */
export function decide(condition: Node, premises: Premise | null): boolean | null {
  if (condition.constant) return condition.bits !== 0n;
  for (let premise = premises, left = REACH; premise && left > 0; premise = premise.outer, left--) {
    if (premise.condition === condition) return premise.holds;
  }
  const { kind, signed, inputs } = condition;
  const [a, b] = inputs;
  const type = a && intTypeOf(a);
  if (!type || !b) return null;
  const knowledge = new Knowledge(premises, type, signed);
  if (isComparison(kind)) {
    const possible = knowledge.outcomes(a, b);
    if ((possible & OUTCOMES[kind]) === 0) return false;
    return (possible & ~OUTCOMES[kind]) === 0 ? true : null;
  }
  const checked = checkedBy(kind);
  return checked && knowledge.fits(checked, a, b) ? false : null;
}

/** About values of one type, read with one sign. */
class Knowledge {
  private readonly whole: Bounds;

  constructor(
    private readonly premises: Premise | null,
    type: IntType,
    private readonly signed: boolean,
  ) {
    this.whole = boundsOf(widthOf(type), signed);
  }

  outcomes(a: Node, b: Node): number {
    const [left, right] = [this.rangeOf(a), this.rangeOf(b)];
    let possible =
      (left.min < right.max ? LESS : 0) |
      (left.min <= right.max && right.min <= left.max ? EQUAL : 0) |
      (left.max > right.min ? GREATER : 0);
    this.forEachRelation(a, (other, outcomes) => {
      if (other === b) possible &= outcomes;
    });
    return possible;
  }

  fits(operator: 'add' | 'sub' | 'mul', a: Node, b: Node): boolean {
    if (operator === 'sub' && !this.signed) return (this.outcomes(a, b) & LESS) === 0;
    const [left, right] = [this.rangeOf(a), this.rangeOf(b)];
    const extremes = {
      add: (): bigint[] => [left.min + right.min, left.max + right.max],
      sub: (): bigint[] => [left.min - right.max, left.max - right.min],
      mul: (): bigint[] => [left.min, left.max].flatMap((x) => [x * right.min, x * right.max]),
    }[operator]();
    return extremes.every((value) => value >= this.whole.min && value <= this.whole.max);
  }

  private rangeOf(value: Node): Bounds {
    let { min, max } = this.evidentRange(value);
    if (value.constant) return { min, max };
    this.forEachRelation(value, (other, outcomes) => {
      const bound = this.evidentRange(other);
      const margin = outcomes & EQUAL ? 0n : 1n;
      if (!(outcomes & GREATER) && bound.max - margin < max) max = bound.max - margin;
      if (!(outcomes & LESS) && bound.min + margin > min) min = bound.min + margin;
      if (margin && other.constant && bound.min === min) min++;
    });
    return { min, max };
  }

  /** What its own operation tells of a value. */
  private evidentRange(value: Node): Bounds {
    const { signed, whole } = this;
    if (value.constant) return { min: valueOf(value, signed), max: valueOf(value, signed) };
    const { kind, inputs } = value;
    const [first, second] = inputs;
    const source = kind === 'convert' && first && intTypeOf(first);
    const amount = second?.constant && second.bits > 0n ? second.bits : null;
    let range = whole;
    if (source) range = boundsOf(widthOf(source), value.signed);
    else if (amount && kind === 'and') range = { min: 0n, max: amount };
    else if (amount && kind === 'rem') {
      range = { min: value.signed ? -amount : 0n, max: amount - 1n };
    }
    return range.min >= whole.min && range.max <= whole.max ? range : whole;
  }

  /** Each value that a premise compares `value` with, and what that comparison may have come to. */
  private forEachRelation(value: Node, visit: (other: Node, outcomes: number) => void): void {
    let premise = this.premises;
    for (let left = REACH; premise && left > 0; premise = premise.outer, left--) {
      const { kind, signed, inputs } = premise.condition;
      const [a, b] = inputs;
      if (!a || !b || (a !== value && b !== value) || !isComparison(kind)) continue;
      if (signed !== this.signed && kind !== 'eq' && kind !== 'ne') continue;
      const outcomes = premise.holds ? OUTCOMES[kind] : ANY & ~OUTCOMES[kind];
      if (a === value) visit(b, outcomes);
      else visit(a, mirrored(outcomes));
    }
  }
}
