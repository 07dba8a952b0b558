/**
 * The model that the prompt states, applied to the design by hand: rightly, or under a wrong belief.
 * No key comes from here. It gives the wrong answers, and the working that an explanation shows.
 */
import type { StrategyName } from '@specimen/compiler';
import { at, sum, unique } from '../../kit/lists';
import { Sizes } from '../../kit/sizes/layouts';
import {
  MUTABLE_REFERENCE,
  named,
  printType,
  REFERENCE,
  substitute,
  type Type,
} from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import { METHOD, type Design, type Statement } from './design';
import { isHybrid, isUniform, type Part } from './model';

export const BELIEFS = [
  'loop-counts-once',
  'passing-on-boxes-again',
  'sharing-needs-boxes',
  'value-bodies-use-dictionary',
  'shared-body-calls-directly',
  'generic-call-is-indirect',
  'references-have-own-bodies',
  'body-per-type',
  'uniform-code-is-copied',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

const CANON = named('__Canon');

/** A call, at the types that it has in one turn of a statement of `main`. */
export interface Event {
  readonly callee: string;
  readonly args: readonly Type[];
  readonly times: number;
  readonly isInMain: boolean;
}

export function canonical(type: Type): Type {
  return [REFERENCE, MUTABLE_REFERENCE].includes(type.name)
    ? CANON
    : named(type.name, ...type.args.map(canonical));
}

function isShared(type: Type): boolean {
  return printType(canonical(type)) !== printType(type);
}

export class Prediction {
  private readonly events = new Map<Statement, Event[]>();

  constructor(
    private readonly design: Design,
    private readonly belief: Belief | null = null,
  ) {}

  of({ strategy, count }: Part): number {
    if (count === 'bodies') return this.bodies(strategy);
    const { main } = this.design;
    return sum(main.map((one) => this.turnsOf(one) * this.inOneTurn({ strategy, count }, one)));
  }

  inOneTurn({ strategy, count }: Part, statement: Statement): number {
    const cost = (event: Event): number =>
      count === 'boxes' ? this.boxesAt(strategy, event) : Number(this.isIndirect(strategy, event));
    return sum(this.eventsOf(statement).map((event) => event.times * cost(event)));
  }

  eventsOf(statement: Statement): Event[] {
    const { callee, args } = statement;
    const events =
      this.events.get(statement) ?? this.follow({ callee, args, times: 1, isInMain: true });
    this.events.set(statement, events);
    return events;
  }

  isIndirect(strategy: StrategyName, { callee, args, isInMain }: Event): boolean {
    const { belief } = this;
    if (strategy === 'mono') return false;
    if (callee !== METHOD) return belief === 'generic-call-is-indirect';
    if (isInMain) return false;
    if (isHybrid(strategy) && belief === 'shared-body-calls-directly') return false;
    return strategy !== 'clr' || belief === 'value-bodies-use-dictionary' || args.some(isShared);
  }

  private boxesAt(strategy: StrategyName, { callee, args, isInMain }: Event): number {
    const isBoxing =
      this.belief === 'sharing-needs-boxes' ? strategy !== 'mono' : isUniform(strategy);
    if (!isBoxing) return 0;
    if (isInMain) return sum(args.map((type) => this.scalarsIn(type)));
    const isAgain = this.belief === 'passing-on-boxes-again' && callee !== METHOD;
    return isAgain ? args.filter((type) => this.isScalar(type)).length : 0;
  }

  private bodies(strategy: StrategyName): number {
    const calls = this.design.main.flatMap((one) => this.eventsOf(one));
    const keys = calls
      .filter(({ callee }) => callee !== METHOD)
      .map(({ callee, args }) =>
        [callee, ...args.map((type) => this.keyOf(strategy, type))].join(),
      );
    return unique(keys).length;
  }

  private keyOf(strategy: StrategyName, type: Type): string | number {
    const { belief } = this;
    if (isUniform(strategy) && belief !== 'uniform-code-is-copied') return '';
    if (strategy === 'size' && belief !== 'body-per-type') {
      return new Sizes(this.design.structs).of(type);
    }
    const isCanonical = strategy === 'clr' && belief !== 'references-have-own-bodies';
    return printType(isCanonical ? canonical(type) : type);
  }

  private follow(event: Event): Event[] {
    const { callee, args, times } = event;
    const receiver = at(args, 0);
    if (callee === METHOD) {
      if (receiver.name !== this.design.forwarder) return [event];
      return [event, ...this.follow({ callee, args: receiver.args, times, isInMain: false })];
    }
    const { parameters, statements } = at(
      this.design.helpers.filter(({ name }) => name === callee),
      0,
    );
    const bindings = new Map(parameters.map(({ name }, index) => [name, at(args, index)]));
    const inner = statements.flatMap((statement) =>
      this.follow({
        callee: statement.callee,
        args: statement.args.map((arg) => substitute(arg, bindings)),
        times: times * this.turnsOf(statement),
        isInMain: false,
      }),
    );
    return [event, ...inner];
  }

  private turnsOf({ turns }: Statement): number {
    return this.belief === 'loop-counts-once' ? 1 : turns;
  }

  private isScalar(type: Type): boolean {
    return type.args.length === 0 && !this.design.structs.has(type.name);
  }

  /** Those that building a value of the type passes, stores or borrows. */
  private scalarsIn(type: Type): number {
    if (this.isScalar(type)) return 1;
    const parts = type.args.length > 0 ? type.args : (this.design.structs.get(type.name) ?? []);
    return sum(parts.map((part) => this.scalarsIn(part)));
  }
}
