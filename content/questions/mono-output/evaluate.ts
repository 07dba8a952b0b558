/**
 * Works out a plan's output as someone would who holds one misconception, or none. This supplies
 * the wrong answers and the intermediate phrases of the explanation. The key is never taken from it.
 */
import { at } from '../../kit/lists';
import { substitute, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Answer, Invocation, Phrase, Plan } from './model';

/** The more specific come first, since they explain an answer that two of them share. */
export const BELIEFS = [
  'inherent-wins-in-generic',
  'wrapper-inherits',
  'default-calls-default',
  'bound-picks-default',
  'one-body-per-function',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

export interface Evaluation {
  readonly words: readonly string[];
  readonly calls: readonly Evaluation[];
}

/** What the code that makes a call knows about the type: all of it, a bound, or that it is `Self`. */
type Site = 'concrete' | 'generic' | 'default';

export function outputOf(plan: Plan, belief: Belief | null): Answer {
  return evaluate(plan, belief).map(({ words }) => words);
}

/** Callers first. */
export function flatten(evaluation: Evaluation): Evaluation[] {
  return [evaluation, ...evaluation.calls.flatMap(flatten)];
}

/** One evaluation for each line of output. */
export function evaluate(plan: Plan, belief: Belief | null): Evaluation[] {
  const firstTypes = new Map<string, Type>();

  function run(phrase: Phrase, site: Site, self: Type, parameter: Type): Evaluation {
    const bindings = new Map([
      ['Self', self],
      ['T', parameter],
    ]);
    const parts = phrase.map((part) =>
      typeof part === 'string'
        ? part
        : invoke({ callee: part.callee, on: substitute(part.on, bindings) }, site),
    );
    return {
      words: parts.flatMap((part) => (typeof part === 'string' ? part : part.words)),
      calls: parts.filter((part) => typeof part !== 'string'),
    };
  }

  function invoke({ callee, on }: Invocation, site: Site): Evaluation {
    const generic = plan.functions.get(callee);
    if (generic) {
      const first = firstTypes.get(callee) ?? on;
      firstTypes.set(callee, first);
      return run(generic, 'generic', on, belief === 'one-body-per-function' ? first : on);
    }

    const inherent = plan.inherent?.type === on.name && plan.inherent.methods.get(callee);
    if (inherent && (site === 'concrete' || belief === 'inherent-wins-in-generic')) {
      return run(inherent, 'concrete', on, on);
    }

    const impl = at(
      plan.impls.filter(({ type }) => type === on.name),
      0,
    );
    const inner = on.args[0] ?? on;
    const [own, fallback] = [impl.methods.get(callee), plan.defaults.get(callee)];
    const overlooksImpl =
      (belief === 'bound-picks-default' && site === 'generic') ||
      (belief === 'default-calls-default' && site === 'default');
    if (own && !(fallback && overlooksImpl)) {
      return run(own, impl.wraps ? 'generic' : 'concrete', on, inner);
    }
    if (impl.wraps && belief === 'wrapper-inherits') return invoke({ callee, on: inner }, site);
    if (!fallback) throw new Error(`the plan gives ${on.name} no ${callee}`);
    return run(fallback, 'default', on, on);
  }

  return plan.main.map((invocation) => invoke(invocation, 'concrete'));
}
