/**
 * Works out a plan's output as someone would who holds one misconception, or none. This supplies
 * the wrong answers and the intermediate phrases of the explanation. The key is never taken from it.
 */
import { match, showTerm } from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import { named, substitute, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import { USUAL, type Answer, type Equation, type Plan, type Statement } from './model';

/** The more specific come first, since they explain an answer that two of them share. */
export const BELIEFS = [
  'numbers-default-to-integer',
  'numbers-default-to-double',
  'recursion-keeps-dictionary',
  'result-type-ignored',
  'superclass-gives-defaults',
  'instance-inherits-from-contents',
  'default-keeps-to-defaults',
  'constraint-picks-default',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

export interface Evaluation {
  readonly callee: string;
  /** A phrase, or for `USUAL` a value. */
  readonly result: string;
  readonly calls: readonly Evaluation[];
}

/** Where a call stands: in code that knows its type, or in a default, or under a constraint. */
interface Site {
  readonly kind: 'concrete' | 'default' | 'constrained';
  readonly class: string;
}

export function outputOf(plan: Plan, belief: Belief | null): Answer {
  return evaluate(plan, belief).map((calls) => at(calls, 0).result.split(' '));
}

/** For each line of output, the calls behind it, callers first. */
export function evaluate(plan: Plan, belief: Belief | null): Evaluation[][] {
  const evaluator = new Evaluator(plan, belief);
  const flatten = (one: Evaluation): Evaluation[] => [one, ...one.calls.flatMap(flatten)];
  return plan.main.map((statement) => evaluator.run(statement).flatMap(flatten));
}

class Evaluator {
  private readonly base: string;

  constructor(
    private readonly plan: Plan,
    private readonly belief: Belief | null,
  ) {
    this.base = at(plan.classes, 0).name;
  }

  run(statement: Statement): Evaluation[] {
    const site: Site = { kind: 'concrete', class: this.base };
    switch (statement.kind) {
      case 'call':
        return [this.invoke(statement.callee, statement.on, site)];
      case 'usual': {
        const { value, evaluation } = this.usual(statement.on);
        return [this.invoke(statement.callee, value, site), evaluation];
      }
      case 'recursion':
        return [this.recurse(statement.turns, statement.on)];
      case 'number': {
        const hasPoint = statement.isFractional
          ? this.belief !== 'numbers-default-to-integer'
          : this.belief === 'numbers-default-to-double';
        return [{ callee: 'print', result: statement.value.toFixed(hasPoint ? 1 : 0), calls: [] }];
      }
    }
  }

  private recurse(turns: number, value: Type): Evaluation {
    if (!this.plan.recursion) throw new Error('the plan has no recursion');
    const { name, wrapper, method } = this.plan.recursion;
    const next = this.belief === 'recursion-keeps-dictionary' ? value : named(wrapper, value);
    const call =
      turns === 0
        ? this.invoke(method, value, { kind: 'constrained', class: this.base })
        : this.recurse(turns - 1, next);
    return { callee: name, result: call.result, calls: [call] };
  }

  private usual(type: Type): { value: Type; evaluation: Evaluation } {
    const { instances } = this.plan;
    const ignoresType = this.belief === 'result-type-ignored' && type.args.length === 0;
    const { usual } = ignoresType
      ? at(instances, 0)
      : at(
          instances.filter(({ head }) => head.name === type.name),
          0,
        );
    if (!usual) throw new Error(`the plan gives ${type.name} no ${USUAL}`);
    const fields = type.args.map((arg) => this.usual(arg));
    const value = named(usual.name, ...fields.map((field) => field.value));
    const calls = fields.map(({ evaluation }) => evaluation);
    return { value, evaluation: { callee: USUAL, result: showTerm(value), calls } };
  }

  private invoke(callee: string, value: Type, site: Site): Evaluation {
    const { plan, belief } = this;
    const constrained = plan.functions.find(({ name }) => name === callee);
    if (constrained) {
      return this.apply(constrained, value, { kind: 'constrained', class: constrained.class });
    }

    const owner = at(
      plan.classes.filter(({ methods }) => methods.includes(callee)),
      0,
    );
    const type = plan.types.find(({ constructors }) => constructors.includes(value.name));
    const own = plan.instances
      .find((one) => one.class === owner.name && one.head.name === (type?.head ?? value).name)
      ?.equations.find(({ name, pattern }) => name === callee && match(pattern, value));
    const fallback = owner.defaults.find(({ name }) => name === callee);
    const overlooksInstance =
      (belief === 'constraint-picks-default' && site.kind === 'constrained') ||
      (belief === 'default-keeps-to-defaults' && site.kind === 'default') ||
      (belief === 'superclass-gives-defaults' &&
        site.kind !== 'concrete' &&
        site.class !== owner.name);
    const [inner] = value.args;
    if (own && !(fallback && overlooksInstance)) {
      return this.apply(own, value, {
        kind: inner ? 'constrained' : 'concrete',
        class: owner.name,
      });
    }
    if (inner && belief === 'instance-inherits-from-contents') {
      return this.invoke(callee, inner, site);
    }
    if (!fallback) throw new Error(`the plan gives ${value.name} no ${callee}`);
    return this.apply(fallback, value, { kind: 'default', class: owner.name });
  }

  private apply({ name, pattern, phrase }: Equation, value: Type, site: Site): Evaluation {
    const bindings = match(pattern, value) ?? new Map<string, Type>();
    const parts = phrase.map((part) =>
      typeof part === 'string'
        ? part
        : this.invoke(part.callee, substitute(part.on, bindings), site),
    );
    return {
      callee: name,
      result: parts.map((part) => (typeof part === 'string' ? part : part.result)).join(' '),
      calls: parts.filter((part) => typeof part !== 'string'),
    };
  }
}
