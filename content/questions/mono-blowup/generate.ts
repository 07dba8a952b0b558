/**
 * The program is a chain of functions. A *link* is the list of type arguments at which one function
 * calls the next. A chain has a regime, which supplies most of its links:
 *
 * - adding: `T` and `A<T>`. Paths meet again, and each function has one instance more than the last.
 * - doubling: `A<T>` and `B<T>`. No two paths meet.
 *
 * The other links are twists, which a learner who has memorised the two formulas gets wrong.
 */
import { CallWriter, mainPrinting, type Call, type Caller } from '../../kit/calls';
import { forecast } from '../../kit/forecast';
import { at, sum } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Relay } from '../../kit/relay';
import { SIMPLE_TYPES, typeParameters } from '../../kit/rust';
import { type Lines } from '../../kit/source';
import { THEMES } from '../../kit/themes';
import { named, TUPLE, type Type } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { levelOfChain, MAX_INSTANCES } from './effort';
import type { Subject } from './model';

interface Recipe {
  readonly length: readonly [least: number, most: number];
  /** Chances: that a link is a twist, that a function also skips the next, and so on. */
  readonly twist: number;
  readonly skip: number;
  readonly secondRoot: number;
  readonly twoParameters: number;
}

const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: { length: [3, 4], twist: 0.15, skip: 0, secondRoot: 0.35, twoParameters: 0 },
  2: { length: [5, 6], twist: 0.45, skip: 0.08, secondRoot: 0.3, twoParameters: 0 },
  3: { length: [7, 7], twist: 0.35, skip: 0.1, secondRoot: 0.3, twoParameters: 0.35 },
};

/** Past this, a sum of calls is split over several statements. */
const MAX_SUM_COLUMNS = 68;
const PARTIAL_SUMS = ['first', 'second', 'third'];

type Link = readonly (readonly Type[])[];
type Wrap = (type: Type) => Type;

interface Links {
  readonly adding: Link;
  readonly doubling: Link;
  readonly twists: readonly Link[];
}

export function generate(random: Random, level: Level): Draft<Subject, null> | null {
  const recipe = RECIPES[level];
  const theme = random.pick(THEMES);
  const chain = random.subsequence(theme.stages, random.between(...recipe.length));
  const parameters = typeParameters(random.chance(recipe.twoParameters) ? 2 : 1);
  const simple = random.shuffle(SIMPLE_TYPES);
  const wraps = random.shuffle(theme.wrappers).map(
    (name): Wrap =>
      (type) =>
        named(name, type),
  );
  const [a, b] = [at(wraps, 0), at(wraps, 1)];

  const seeds = simple.slice(0, parameters.length);
  const links =
    parameters.length === 1
      ? unaryLinks(a, b, at(simple, random.between(0, 1)))
      : binaryLinks(a, b);
  const doubles = random.chance(0.45);
  const callers = chain.map((name, index): Caller => {
    const [next, afterNext] = chain.slice(index + 1);
    if (!next) return { name, parameters, calls: [] };
    const regular = doubles ? links.doubling : links.adding;
    const link = random.chance(recipe.twist) ? random.pick(links.twists) : regular;
    const calls = random.shuffle(link).map((args): Call => ({ callee: next, args }));
    if (afterNext && calls.length < 3 && random.chance(recipe.skip)) {
      calls.push({ callee: afterNext, args: random.pick(regular) });
    }
    return { name, parameters, calls };
  });

  const roots: Call[] = [{ callee: at(chain, 0), args: seeds }];
  if (random.chance(recipe.secondRoot)) {
    const args = random.pick([simple.slice(-seeds.length), seeds.map(a)]);
    roots.push({ callee: at(chain, level === 1 ? 0 : random.between(0, 1)), args });
  }

  const writer = new CallWriter(random, theme, random.chance(0.5), callers);
  const countsItself = random.chance(0.4);
  const functions = callers.map((caller) => {
    const terms = caller.calls.map((call) => writer.call(call));
    return writer.function(caller, sumOf(terms, countsItself, random.chance(0.2)));
  });
  if (random.chance(0.3)) functions.reverse();
  const main = mainPrinting(
    theme,
    roots.map((call) => writer.call(call)),
  );
  if (expectedLevel({ functions: callers, main: roots }) !== level) return null;
  return {
    source: writer.program([...functions, main]),
    subject: { chain },
    plan: null,
    targets: [doubles ? 'wrapper-order-ignored' : 'instance-per-call'],
  };
}

function expectedLevel(plan: Relay): Level | null {
  const expected = forecast(plan, MAX_INSTANCES);
  if (!expected) return null;
  return levelOfChain(
    plan.functions.map(({ name }) => {
      const instances = expected.filter(({ callee }) => callee === name);
      return { instances, merged: sum(instances.map(({ repeats }) => repeats)) };
    }),
  );
}

function unaryLinks(a: Wrap, b: Wrap, closed: Type): Links {
  const t = at(typeParameters(1), 0);
  const link = (...types: Type[]): Link => types.map((type) => [type]);
  return {
    adding: link(t, a(t)),
    doubling: link(a(t), b(t)),
    twists: [
      link(a(t)),
      link(t, t),
      link(a(t), a(t)),
      link(t, a(t)),
      link(t, b(t)),
      link(a(t), b(t)),
      link(t, a(a(t))),
      link(a(t), a(a(t))),
      link(t, named(TUPLE, t, t)),
      link(t, closed),
      link(a(t), closed),
      link(t, a(t), b(t)),
      link(t, a(t), a(a(t))),
    ],
  };
}

function binaryLinks(a: Wrap, b: Wrap): Links {
  const parameters = typeParameters(2);
  const [x, y] = [at(parameters, 0), at(parameters, 1)];
  const link = (...lists: Type[][]): Link => lists;
  return {
    adding: link([a(x), y], [x, a(y)]),
    doubling: link([a(x), y], [b(x), y]),
    twists: [
      link([y, x]),
      link([x, y], [y, x]),
      link([x, x], [y, y]),
      link([x, y], [a(x), y]),
      link([x, y], [x, b(y)]),
      link([x, x], [x, a(x)]),
    ],
  };
}

/** The last function of the chain has no calls to add up, and counts one. */
function sumOf(calls: readonly string[], countsItself: boolean, prefersStatements: boolean): Lines {
  const own = countsItself || calls.length === 0 ? ['1'] : [];
  const oneLine = [...own, ...calls].join(' + ');
  if (calls.length < 2 || (!prefersStatements && oneLine.length <= MAX_SUM_COLUMNS)) {
    return [oneLine];
  }
  const names = PARTIAL_SUMS.slice(0, calls.length - 1);
  const statements = names.map((name, index) => `let ${name} = ${at(calls, index)};`);
  return [...statements, [...own, ...names, at(calls, -1)].join(' + ')];
}
