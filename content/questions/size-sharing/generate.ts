/**
 * The program is a relay whose last function prints what it is given. A trap is planted by putting
 * the types that it turns on among the inputs, or among the ways of wrapping. A plan on which that
 * trap does not bite is dropped before it is compiled.
 */
import type { Call, Caller } from '../../kit/calls';
import { forecast } from '../../kit/forecast';
import { at } from '../../kit/lists';
import type { Random } from '../../kit/random';
import {
  parametersIn,
  planRelay,
  repeatsItself,
  type Relay,
  type RelayRecipe,
} from '../../kit/relay';
import { literalOf, SIMPLE_TYPES } from '../../kit/rust';
import { block, program, type Lines } from '../../kit/source';
import { THEMES, type Theme } from '../../kit/themes';
import {
  ARRAY,
  isParameter,
  isStr,
  named,
  namesIn,
  printType,
  REFERENCE,
  STR,
  TUPLE,
  type Type,
} from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { levelOfInstantiations, MAX_INSTANTIATIONS } from './effort';
import type { Plan, Subject } from './model';
import { Sizes, type Belief, type Structs } from '../../kit/sizes/layouts';

type Wrapping = 'bare' | 'newtype' | 'tagged' | 'pair' | 'array' | 'borrow';

interface Trap {
  readonly inputs: readonly Type[];
  readonly wrappings: readonly Wrapping[];
}

const TRAPS: Readonly<Record<Belief, Trap>> = {
  'body-per-type': { inputs: [], wrappings: ['newtype'] },
  'char-is-one-byte': { inputs: [named('char')], wrappings: [] },
  'floats-kept-apart': { inputs: [named('f32'), named('f64')], wrappings: [] },
  'str-is-one-word': { inputs: [STR], wrappings: [] },
  'reference-has-referents-size': { inputs: [], wrappings: ['borrow'] },
  'padding-ignored': { inputs: [], wrappings: ['tagged', 'pair'] },
  'sizes-added-up': { inputs: [], wrappings: [] },
};

interface Recipe extends RelayRecipe {
  readonly helpers: number;
  readonly traps: readonly Belief[];
  readonly wrappings: readonly Wrapping[];
}

const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: {
    helpers: 1,
    callsInMain: [5, 7],
    callsInHelper: [1, 2],
    twoParameters: 0,
    traps: ['body-per-type', 'char-is-one-byte', 'floats-kept-apart'],
    wrappings: ['bare', 'newtype', 'array', 'array'],
  },
  2: {
    helpers: 2,
    callsInMain: [4, 5],
    callsInHelper: [1, 2],
    twoParameters: 0.2,
    traps: [
      'char-is-one-byte',
      'str-is-one-word',
      'reference-has-referents-size',
      'padding-ignored',
    ],
    wrappings: ['bare', 'bare', 'newtype', 'tagged', 'array', 'borrow'],
  },
  3: {
    helpers: 3,
    callsInMain: [4, 6],
    callsInHelper: [1, 2],
    twoParameters: 0.45,
    traps: ['str-is-one-word', 'reference-has-referents-size', 'padding-ignored', 'sizes-added-up'],
    wrappings: ['bare', 'bare', 'newtype', 'tagged', 'pair', 'array', 'borrow'],
  },
};

const TAG_TYPES = ['u8', 'bool', 'u16', 'u32'].map((name) => named(name));
const INPUT_TYPES = 5;
/** Of the last function. */
const MIN_BODIES = 2;

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const recipe = RECIPES[level];
  const theme = random.pick(THEMES);
  const trap = random.pick(recipe.traps);
  const [newtype = '', tagged = ''] = random.shuffle(theme.wrappers);
  const structs: Structs = new Map([
    [newtype, [named('T')]],
    [tagged, random.shuffle([named('T'), random.pick(TAG_TYPES)])],
  ]);

  const inputs = [...TRAPS[trap].inputs, ...random.sample(SIMPLE_TYPES, INPUT_TYPES)];
  const wrappings = [...TRAPS[trap].wrappings, ...recipe.wrappings];
  const wrappers: Readonly<Record<Wrapping, (type: Type) => Type>> = {
    bare: (type) => type,
    newtype: (type) => named(newtype, type),
    tagged: (type) => named(tagged, type),
    pair: (type) => named(TUPLE, ...random.shuffle([type, random.pick(TAG_TYPES)])),
    array: (type) => named(ARRAY, type, named(String(random.pick([2, 2, 3, 4])))),
    borrow: (type) => named(REFERENCE, type),
  };
  const wrap = (type: Type): Type => wrappers[random.pick(wrappings)](type);
  const input = (): Type => (random.chance(0.2) ? wrap(random.pick(inputs)) : random.pick(inputs));
  const names = [...random.subsequence(theme.stages, recipe.helpers), theme.check[0]];
  const relay = planRelay(random, names, recipe, { input, wrap });

  const reached = !repeatsItself(relay) && forecast(relay, MAX_INSTANTIATIONS);
  if (!reached) return null;
  const isTrivial = (name: string): boolean =>
    reached.filter(({ callee }) => callee === name).length < 2;
  if (names.filter(isTrivial).length > 1) return null;
  if (levelOfInstantiations(reached.map(({ args }) => args)) !== level) return null;

  const countsBy = (sizes: Sizes): number[] =>
    names.map((name) =>
      sizes.countBodies(reached.filter(({ callee }) => callee === name).map(({ args }) => args)),
    );
  const exact = new Sizes(structs);
  const truth = countsBy(exact);
  const isMisled = (belief: Belief): boolean =>
    countsBy(new Sizes(structs, belief)).join() !== truth.join();
  if (at(truth, -1) < MIN_BODIES || !isMisled(trap) || !isMisled('body-per-type')) return null;

  const source = new RelayWriter(random, theme, structs, relay).program();
  const isUnfair = (type: Type): boolean => exact.whereShared(type) !== exact.of(type);
  if (reached.some(({ args }) => args.some(isUnfair))) return null;
  return { source, subject: { functions: names }, plan: structs, targets: [trap] };
}

class RelayWriter {
  /** A value that is used after it has been passed on must be `Copy`, and so must all it flows from. */
  private readonly needsCopy: boolean;

  constructor(
    private readonly random: Random,
    private readonly theme: Theme,
    private readonly structs: Structs,
    private readonly relay: Relay,
  ) {
    this.needsCopy = relay.functions.some(({ calls }) => {
      const used = calls.flatMap(parametersIn);
      const repeats = calls.some(({ args }) => args.flatMap(namesIn).includes(ARRAY));
      return repeats || new Set(used).size < used.length;
    });
  }

  program(): string {
    const { functions, main } = this.relay;
    const mentioned = [...main, ...functions.flatMap(({ calls }) => calls)]
      .flatMap(({ args }) => args)
      .flatMap(namesIn);
    return program([
      ['use std::fmt::Debug;'],
      ...[...this.structs.keys()]
        .filter((name) => mentioned.includes(name))
        .map((name) => this.struct(name)),
      ...functions.toReversed().map((one) => this.function(one)),
      block('fn main()', this.statements(main)),
    ]);
  }

  private struct(name: string): Lines {
    const fields = this.structs.get(name) ?? [];
    return [
      `#[derive(${this.needsCopy ? 'Clone, Copy, ' : ''}Debug)]`,
      `struct ${name}<T>(${fields.map(printType).join(', ')});`,
    ];
  }

  private function({ name, parameters, calls }: Caller): Lines {
    const bound = this.needsCopy && calls.length > 0 ? 'Copy + Debug' : 'Debug';
    const generics = parameters.map((type) => `${type.name}: ${bound}`);
    const values = parameters.map((type) => `${this.valueOf(type)}: ${type.name}`);
    const report = `println!("${this.theme.check[1]}: {${at(this.theme.parameters, 0)}:?}");`;
    return block(
      `fn ${name}<${generics.join(', ')}>(${values.join(', ')})`,
      calls.length > 0 ? this.statements(calls) : [report],
    );
  }

  private statements(calls: readonly Call[]): Lines {
    return calls.map(({ callee, args }) => `${callee}(${this.valuesOf(args)});`);
  }

  private valuesOf(types: readonly Type[]): string {
    return types.map((type) => this.valueOf(type)).join(', ');
  }

  private valueOf(type: Type): string {
    const { name, args } = type;
    if (isParameter(name)) return at(this.theme.parameters, name === 'B' ? 1 : 0);
    if (args.length === 0 || isStr(type)) return literalOf(this.random, this.theme, type);
    if (name === TUPLE) return `(${this.valuesOf(args)})`;

    const inner = at(args, 0);
    if (name === REFERENCE) return `&${this.valueOf(inner)}`;
    if (name === ARRAY) return `[${this.valueOf(inner)}; ${at(args, 1).name}]`;
    const fields = this.structs.get(name) ?? [];
    const values = fields.map((field) => this.fieldOf(field, inner));
    return `${name}(${values.join(', ')})`;
  }

  /** A tag's type is declared, so its literal needs no suffix. */
  private fieldOf(field: Type, argument: Type): string {
    if (isParameter(field.name)) return this.valueOf(argument);
    return this.valueOf(field.name === 'bool' ? field : named('i32'));
  }
}
