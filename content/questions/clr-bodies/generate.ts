/**
 * The program is a relay whose last method, the subject, prints the type that it is given. A trap is
 * planted by putting the types that it turns on among the inputs, or among the ways of wrapping. A
 * plan on which that trap does not bite is dropped before it is compiled.
 */
import type { Call } from '../../kit/calls';
import { at, unique } from '../../kit/lists';
import { capitalised } from '../../kit/prose';
import type { Random } from '../../kit/random';
import {
  callsMade,
  instantiationsAmong,
  planRelay,
  repeatsItself,
  type Relay,
  type RelayRecipe,
} from '../../kit/relay';
import { lineOf } from '../../kit/source';
import { THEMES } from '../../kit/themes';
import { named, SLICE, type Type } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { canonical, type Belief, type Kind, type Kinds } from './canon';
import { levelOfRun } from './effort';
import type { Plan, Subject } from './model';
import { ENUMS, PAIR, render } from './render';
import { showType } from './types';

type Trap = Belief | 'jit-compiles-every-call';
type Wrapping = 'bare' | 'struct' | 'class' | 'array' | 'list' | 'pair';

interface Recipe extends RelayRecipe {
  readonly helpers: readonly [least: number, most: number];
  readonly traps: readonly Trap[];
  readonly wrappings: readonly Wrapping[];
}

const STRUCT_TRAPS = ['struct-arguments-kept', 'struct-of-reference-is-canon'] as const;

const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: {
    helpers: [1, 1],
    callsInMain: [5, 6],
    callsInHelper: [1, 2],
    twoParameters: 0,
    traps: ['references-have-own-bodies', 'same-layout-shares', 'string-is-a-value'],
    wrappings: ['bare', 'bare', 'array'],
  },
  2: {
    helpers: [1, 2],
    callsInMain: [4, 6],
    callsInHelper: [1, 2],
    twoParameters: 0.2,
    traps: [
      ...STRUCT_TRAPS,
      'class-of-value-specialised',
      'same-layout-shares',
      'jit-compiles-every-call',
    ],
    wrappings: ['bare', 'bare', 'struct', 'struct', 'class', 'array', 'list'],
  },
  3: {
    helpers: [2, 3],
    callsInMain: [4, 5],
    callsInHelper: [1, 2],
    twoParameters: 0.35,
    traps: [...STRUCT_TRAPS, 'class-of-value-specialised', 'jit-compiles-every-call'],
    wrappings: ['bare', 'struct', 'struct', 'pair', 'class', 'array', 'list'],
  },
};

const SCALARS = ['long', 'double', 'float', 'bool', 'char'].map((name) => named(name));
const [INT, STRING] = [named('int'), named('string')];
const MIN_BODIES = 3;
/** Moodle has shares for ten ticks. */
const MAX_ENTRIES = 10;

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const recipe = RECIPES[level];
  const theme = random.pick(THEMES);
  const trap = random.pick(recipe.traps);
  const [struct = '', holder = ''] = random.shuffle(theme.wrappers);
  const things = random.shuffle(theme.words).map(capitalised);
  const choice = random.pick([...ENUMS.keys()]);
  const kinds = new Map<string, Kind>([
    [at(things, 0), 'class'],
    [at(things, 1), 'class'],
    [at(things, 2), 'struct'],
    [choice, 'enum'],
    [struct, 'struct'],
    [holder, 'class'],
    [PAIR, 'struct'],
  ]);

  const [rare = INT, ...scalars] = random.shuffle(SCALARS);
  const twins = trap === 'same-layout-shares' ? [INT, named(random.pick(['uint', choice]))] : [];
  const inputs = [
    ...twins,
    ...twins,
    ...twins,
    STRING,
    INT,
    ...things.slice(0, 3).map((name) => named(name)),
    ...scalars.slice(0, 1),
  ];
  const wrappers: Readonly<Record<Wrapping, (type: Type) => Type>> = {
    bare: (type) => type,
    struct: (type) => named(struct, type),
    class: (type) => named(holder, type),
    array: (type) => named(SLICE, type),
    list: (type) => named('List', type),
    pair: (type) => named(PAIR, ...random.shuffle([type, random.pick([INT, STRING])])),
  };
  const wrap = (type: Type): Type => wrappers[random.pick(recipe.wrappings)](type);
  const input = (): Type => (random.chance(0.2) ? wrap(random.pick(inputs)) : random.pick(inputs));
  const stages = random.subsequence(theme.stages, random.between(...recipe.helpers));
  const names = [...stages, theme.check[0]].map(capitalised);
  const subject = at(names, -1);

  let relay = planRelay(random, names, recipe, { input, wrap });
  const idle = trap === 'jit-compiles-every-call' ? { callee: subject, args: [rare] } : null;
  if (idle) relay = withCall(random, relay, idle);

  const reached = instantiationsAmong(callsMade(relay, (site) => site !== idle));
  const types = reached.filter(({ callee }) => callee === subject).map(({ args }) => at(args, 0));
  if (repeatsItself(relay) || levelOfRun(reached.length, types) !== level) return null;
  const anchor = anchorAmong(random, types, kinds, trap);
  if (!anchor) return null;

  const source = render(random, theme, kinds, relay, idle);
  return {
    source,
    subject: { method: `Program.${subject}`, anchor },
    plan: {
      relay,
      kinds,
      idle: idle && { call: idle, line: lineOf(source, `if (${theme.flag})`) },
    },
    targets: [trap],
  };
}

/** The call goes last in one of the methods that make calls. */
function withCall(random: Random, { functions, main }: Relay, call: Call): Relay {
  const host = random.pick([null, ...functions.slice(0, -1)]);
  return {
    functions: functions.map((one) =>
      one === host ? { ...one, calls: [...one.calls, call] } : one,
    ),
    main: host ? main : [...main, call],
  };
}

/** A type that shares its body, or now and then one that only seems to. `null` if the plan is dull. */
function anchorAmong(
  random: Random,
  types: readonly Type[],
  kinds: Kinds,
  trap: Trap,
): Type | null {
  const belief = trap === 'jit-compiles-every-call' ? null : trap;
  const truth = types.map((type) => showType(canonical(type, kinds)));
  const believed = types.map((type) => showType(canonical(type, kinds, belief)));
  const bodies = unique(truth).length;
  if (bodies < MIN_BODIES || bodies === types.length) return null;
  if (belief && believed.join() === truth.join()) return null;

  const sharersIn = (keys: readonly string[], index: number): number =>
    keys.filter((key) => key === keys[index]).length;
  const fitting = types.filter(
    (_, index) =>
      Math.max(sharersIn(truth, index), sharersIn(believed, index)) > 1 &&
      bodies + sharersIn(truth, index) - 1 <= MAX_ENTRIES,
  );
  return fitting.length > 0 ? random.pick(fitting) : null;
}
