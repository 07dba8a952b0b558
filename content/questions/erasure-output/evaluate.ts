/**
 * Runs a plan as someone would who holds one misconception, or none. This supplies the wrong
 * answers, and the classes that the explanation names. The key is never taken from it.
 */
import { at } from '../../kit/lists';
import type { MisconceptionId } from '../../misconceptions';
import {
  GUEST,
  isSubtype,
  ladderOf,
  type Callee,
  type Helper,
  type Plan,
  type Statement,
  type Value,
} from './model';

/** The more specific come first, since they explain an answer that two of them share. */
export const BELIEFS = [
  'pollution-fails-at-write',
  'cast-to-own-type',
  'erasure-inserts-nothing',
  'erases-to-argument',
  'erases-to-object',
  'overload-by-class',
  'override-by-static-type',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

export const JOINED_WORD = 'found';

/** What one statement of `main` did. */
export interface Event {
  readonly statement: Statement;
  readonly printed: string[][];
  /** Whether it read the intruder out of the list, or forced one. */
  readsIntruder: boolean;
  /** The statement, here or in a helper, at which it threw. */
  thrownAt: Statement | null;
  /** Whether it threw inside the method that makes the unchecked conversion. */
  isThrownWithin: boolean;
}

interface Typed {
  /** The static type, with a type variable standing for what the belief takes it to mean. */
  readonly type: string;
  readonly actual: string;
  /** Whether it has just come out of generic code, so that a cast may follow. */
  readonly isErased: boolean;
}

interface Frame {
  readonly variables: Map<string, Typed>;
  readonly elementType: string;
}

/** One event for each statement of `main` that is reached. */
export function evaluate(plan: Plan, belief: Belief | null): Event[] {
  const frame = { variables: new Map<string, Typed>(), elementType: plan.family.kinds[0] };
  const events: Event[] = [];
  for (const statement of plan.main) {
    const event = {
      statement,
      printed: [],
      readsIntruder: false,
      thrownAt: null,
      isThrownWithin: false,
    };
    events.push(event);
    if (!new Evaluator(plan, belief, event).run(statement, frame)) break;
  }
  return events;
}

/** Each method that gives a `boolean` says whether the run goes on. */
class Evaluator {
  constructor(
    private readonly plan: Plan,
    private readonly belief: Belief | null,
    private readonly event: Event,
  ) {}

  run(statement: Statement, frame: Frame): boolean {
    const goesOn = this.attempt(statement, frame);
    if (!goesOn) this.event.thrownAt ??= statement;
    return goesOn;
  }

  private attempt(statement: Statement, frame: Frame): boolean {
    switch (statement.kind) {
      case 'fill':
        return true;
      case 'pollute':
        return !this.failsWithin();
      case 'declare': {
        const { type, name, value } = statement;
        const isForcedWrongly = value.kind === 'forced' && !this.isA(value.type, type);
        if (isForcedWrongly && this.failsWithin()) return false;
        return this.bind(frame, name, type, this.valueOf(value, frame));
      }
      case 'loop': {
        const type = statement.type === 'T' ? frame.elementType : statement.type;
        return [0, 1].every(
          (index) =>
            this.bind(
              frame,
              statement.name,
              type,
              this.valueOf({ kind: 'element', index }, frame),
            ) && this.run(statement.body, frame),
        );
      }
      case 'pass-list': {
        const elementType = this.meaningOf(statement.helper, frame.elementType);
        return this.run(statement.helper.body, { variables: new Map(), elementType });
      }
      case 'call':
        return this.call(statement.callee, this.valueOf(statement.value, frame), frame);
    }
  }

  private call(callee: Callee, value: Typed, frame: Frame): boolean {
    if (callee.kind === 'joined') {
      return this.passes(value, 'Object') && this.print([JOINED_WORD], value);
    }
    if (callee.kind === 'described') return this.passes(value, value.type) && this.print([], value);
    if (callee.kind === 'helper') {
      const guest = { ...value, type: this.meaningOf(callee.helper, value.type), isErased: false };
      const inner = { ...frame, variables: new Map([[GUEST, guest]]) };
      return this.passes(value, value.type) && this.run(callee.helper.body, inner);
    }
    const candidates = this.candidatesOf(callee);
    const seen = this.belief === 'overload-by-class' ? value.actual : value.type;
    const [type, verb] =
      candidates.find(([wanted]) => this.isA(seen, wanted)) ?? at(candidates, -1);
    return this.passes(value, type) && this.print([verb], { ...value, type });
  }

  /** The parameter and the verb of each method that the call might mean, narrowest first. */
  private candidatesOf({ kind }: Callee): (readonly [type: string, verb: string])[] {
    const { family, overloads, isOverridden } = this.plan;
    const [kindVerb, baseVerb, objectVerb] = family.verbs;
    if (kind === 'overloads') {
      return overloads.map((type) => [type, at(family.verbs, ladderOf(family).indexOf(type))]);
    }
    const isStatic = kind === 'service' && this.belief === 'override-by-static-type';
    const general = [family.base, isOverridden && !isStatic ? baseVerb : objectVerb] as const;
    const seesOverload = kind === 'provider' || this.belief === 'overload-by-class';
    return seesOverload ? [[family.kinds[0], kindVerb], general] : [general];
  }

  private meaningOf({ bound }: Helper, argument: string): string {
    if (this.belief === 'erases-to-argument') return argument;
    return this.belief === 'erases-to-object' ? 'Object' : bound;
  }

  private valueOf(value: Value, { variables, elementType }: Frame): Typed {
    const { family, intruder } = this.plan;
    switch (value.kind) {
      case 'new':
        return { type: value.type, actual: value.type, isErased: false };
      case 'forced':
        this.event.readsIntruder = true;
        return { type: 'Object', actual: value.type, isErased: true };
      case 'element':
        this.event.readsIntruder ||= value.index > 0;
        return {
          type: elementType,
          actual: value.index > 0 ? intruder : family.kinds[0],
          isErased: true,
        };
      case 'variable': {
        const variable = variables.get(value.name);
        if (!variable) throw new Error(`the plan does not declare ${value.name}`);
        return variable;
      }
    }
  }

  private bind({ variables }: Frame, name: string, type: string, value: Typed): boolean {
    variables.set(name, { type, actual: value.actual, isErased: false });
    return this.passes(value, type);
  }

  private passes({ type, actual, isErased }: Typed, needs: string): boolean {
    if (!isErased || this.belief === 'erasure-inserts-nothing') return true;
    return (
      this.isA(actual, needs) && (this.belief !== 'cast-to-own-type' || this.isA(actual, type))
    );
  }

  private failsWithin(): boolean {
    this.event.isThrownWithin = this.belief === 'pollution-fails-at-write';
    return this.event.isThrownWithin;
  }

  private print(words: readonly string[], { type, actual }: Typed): true {
    const named = this.belief === 'override-by-static-type' && type !== 'Object' ? type : actual;
    const noun = named === 'String' ? at(this.plan.family.words, 0) : named.toLowerCase();
    this.event.printed.push([...words, noun]);
    return true;
  }

  private isA(type: string, other: string): boolean {
    return isSubtype(this.plan.family, type, other);
  }
}
