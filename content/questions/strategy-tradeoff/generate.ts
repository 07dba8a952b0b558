import { at, times } from '../../kit/lists';
import { capitalised } from '../../kit/prose';
import type { Random } from '../../kit/random';
import { typeParameters } from '../../kit/rust';
import { THEMES } from '../../kit/themes';
import { named, REFERENCE, type Type } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { METHOD, type Design, type Helper, type Statement } from './design';
import { levelOfComparison } from './effort';
import type { Part, Plan, Subject } from './model';
import { Prediction, type Belief } from './predict';
import { render } from './render';

type Form = 'scalar' | 'struct' | 'reference' | 'forwarder';

interface Recipe {
  readonly callsInMain: readonly [least: number, most: number];
  readonly twoParameters: number;
  readonly forms: readonly Form[];
  readonly traps: readonly Belief[];
}

const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: {
    callsInMain: [3, 5],
    twoParameters: 0,
    forms: ['scalar', 'scalar', 'struct'],
    traps: ['loop-counts-once', 'passing-on-boxes-again', 'generic-call-is-indirect'],
  },
  2: {
    callsInMain: [4, 6],
    twoParameters: 0.3,
    forms: ['scalar', 'scalar', 'struct', 'reference', 'reference'],
    traps: ['value-bodies-use-dictionary', 'references-have-own-bodies', 'passing-on-boxes-again'],
  },
  3: {
    callsInMain: [4, 5],
    twoParameters: 0.4,
    forms: ['scalar', 'struct', 'reference', 'forwarder', 'forwarder'],
    traps: ['value-bodies-use-dictionary', 'references-have-own-bodies', 'body-per-type'],
  },
};

const SCALARS = ['u8', 'u32', 'i32', 'u64', 'f32', 'f64', 'char'].map((name) => named(name));
const FIELDS = ['u8', 'u32', 'u64'].map((name) => named(name));
const LOOP_CHANCE = 0.65;

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const recipe = RECIPES[level];
  const theme = random.pick(THEMES);
  const things = random.sample(theme.words, 2).map(capitalised);
  const forwarder = random.pick(theme.wrappers);
  const structs = new Map<string, readonly Type[]>([
    [at(things, 0), []],
    [at(things, 1), random.chance(0.6) ? [random.pick(FIELDS)] : []],
    [forwarder, [named('T')]],
  ]);
  const scalars = random.sample(SCALARS, 2);
  const forms: Readonly<Record<Form, () => Type>> = {
    scalar: () => random.pick(scalars),
    struct: () => named(random.pick(things)),
    reference: () => named(REFERENCE, random.chance(0.8) ? forms.struct() : forms.scalar()),
    forwarder: () => named(forwarder, forms[random.pick(['scalar', 'reference'] as const)]()),
  };
  const input = (): Type => forms[random.pick(recipe.forms)]();

  const functions = random.subsequence(theme.stages, 2);
  const helpers = planHelpers(random, functions, recipe);
  const main = planMain(random, helpers, recipe, input);
  const design: Design = { helpers, main, structs, forwarder };
  const subject = { functions, parts: partsFor(random, level) };

  const trap = random.pick(recipe.traps);
  const truth = new Prediction(design);
  const misled = new Prediction(design, trap);
  if (subject.parts.every((part) => misled.of(part) === truth.of(part))) return null;
  const bodiesUnder = (strategy: Part['strategy']): number =>
    truth.of({ strategy, count: 'bodies' });
  const instances = bodiesUnder('mono');
  const savesNothing = ({ strategy }: Part): boolean =>
    strategy !== 'mono' && bodiesUnder(strategy) === instances;
  if (levelOfComparison(instances, subject) !== level || subject.parts.some(savesNothing)) {
    return null;
  }
  const source = render(random, theme, design);
  return source === null ? null : { source, subject, plan: design, targets: [trap] };
}

/** The outer one calls the method on its arguments, and then hands one of them to the inner one. */
function planHelpers(random: Random, names: readonly string[], recipe: Recipe): Helper[] {
  const methodOn = (type: Type): Statement => ({ callee: METHOD, args: [type], turns: 1 });
  const inner: Helper = {
    name: at(names, 1),
    parameters: typeParameters(1),
    statements: times(random.chance(0.25) ? 2 : 1, () => methodOn(named('T'))),
  };
  const parameters = typeParameters(random.chance(recipe.twoParameters) ? 2 : 1);
  const [handed = named('T'), ...others] = random.shuffle(parameters);
  const handOn = (type: Type): Statement => ({ callee: inner.name, args: [type], turns: 1 });
  const statements = [
    ...(random.chance(others.length > 0 ? 0.3 : 0.7) ? [methodOn(handed)] : []),
    ...random.shuffle([handOn(handed), ...others.map(random.chance(0.6) ? methodOn : handOn)]),
  ];
  return [{ name: at(names, 0), parameters, statements }, inner];
}

function planMain(
  random: Random,
  helpers: readonly Helper[],
  recipe: Recipe,
  input: () => Type,
): Statement[] {
  const count = random.between(...recipe.callsInMain);
  const callees = random.shuffle([at(helpers, 0), ...times(count - 1, () => random.pick(helpers))]);
  const looped = random.chance(LOOP_CHANCE) ? random.between(0, count - 1) : null;
  return callees.map(({ name, parameters }, index) => ({
    callee: name,
    args: parameters.map(input),
    turns: index === looped ? random.between(2, 6) : 1,
  }));
}

function partsFor(random: Random, level: Level): Part[] {
  const uniform = random.pick(['erasure', 'dictionary'] as const);
  const asked = (strategy: Part['strategy'], ...counts: Part['count'][]): Part[] =>
    counts.map((count) => ({ strategy, count }));
  switch (level) {
    case 1:
      return [
        ...asked('mono', 'bodies', random.pick(['boxes', 'indirectCalls'] as const)),
        ...asked(uniform, 'bodies', 'boxes', 'indirectCalls'),
      ];
    case 2:
      return [
        ...asked('mono', 'bodies'),
        ...asked(uniform, 'boxes', 'indirectCalls'),
        ...asked('clr', 'bodies', 'indirectCalls'),
      ];
    case 3:
      return [
        ...asked('mono', 'bodies'),
        ...asked(uniform, 'boxes'),
        ...asked('clr', 'bodies', 'indirectCalls'),
        ...asked('size', 'bodies', random.chance(0.75) ? 'indirectCalls' : 'boxes'),
      ];
  }
}
