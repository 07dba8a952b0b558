/**
 * The program is a pipeline. The subject hands back what it is given, perhaps wrapped; helpers pass
 * their arguments through it, through wrappers and through earlier helpers; `main` feeds them
 * literals. Every value is moved exactly once, so nothing needs a bound and no borrow outlives its
 * statement. Literals come from very few types, which is what makes calls share instances.
 */
import type { Call, Caller } from '../../kit/calls';
import { forecast } from '../../kit/forecast';
import { at, sum, times } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { literalOf, SIMPLE_TYPES, typeParameters, wrapperStructs } from '../../kit/rust';
import { block, lineOf, program, type Lines } from '../../kit/source';
import { THEMES, type Theme } from '../../kit/themes';
import { named, printType, REFERENCE, substitute, TUPLE, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { levelOfSearch, MAX_INSTANCES } from './effort';
import type { Plan, Subject } from './model';

type Trap = 'repeat' | 'unreached' | 'idle-branch' | 'alias' | 'borrow';

const TARGETS: Readonly<Record<Trap, MisconceptionId>> = {
  repeat: 'instance-per-call',
  unreached: 'unreachable-compiled',
  'idle-branch': 'only-calls-that-run',
  alias: 'alias-is-new-type',
  borrow: 'reference-is-referent',
};

interface Recipe {
  readonly helpers: readonly [least: number, most: number];
  readonly callsInMain: readonly [least: number, most: number];
  readonly twoParameters: number;
  readonly traps: readonly Trap[];
  readonly trapCount: number;
}

const ALL_TRAPS: readonly Trap[] = ['repeat', 'unreached', 'idle-branch', 'alias', 'borrow'];
const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: {
    helpers: [1, 1],
    callsInMain: [3, 3],
    twoParameters: 0,
    traps: ['repeat', 'unreached'],
    trapCount: 1,
  },
  2: { helpers: [2, 2], callsInMain: [3, 3], twoParameters: 0.3, traps: ALL_TRAPS, trapCount: 1 },
  3: { helpers: [3, 3], callsInMain: [4, 4], twoParameters: 0.5, traps: ALL_TRAPS, trapCount: 2 },
};

interface Value {
  readonly text: string;
  readonly type: Type;
}

interface Definition extends Caller {
  readonly result: Type;
  /** Whether it ends with a `bool` parameter, which every caller sets to `false`. */
  readonly hasFlag: boolean;
  readonly lines: Lines;
}

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const pipeline = new Pipeline(random, RECIPES[level]);
  const draft = pipeline.draft();
  return pipeline.expectedLevel() === level ? draft : null;
}

class Pipeline {
  private readonly theme: Theme;
  private readonly traps: readonly Trap[];
  private readonly wrappers: readonly string[];
  /** The types of the literals in `main`. */
  private readonly common: readonly Type[];
  /** Types that occur nowhere else, so that a trap's instance is its own. */
  private readonly rare: readonly Type[];
  private readonly subject: Definition;
  private readonly helpers: Definition[] = [];
  private readonly called = new Set<Definition>();
  /** Those of the function that is being written. */
  private readonly calls: Call[] = [];
  private callsInMain: readonly Call[] = [];

  constructor(
    private readonly random: Random,
    private readonly recipe: Recipe,
  ) {
    this.theme = random.pick(THEMES);
    this.traps = random.sample(recipe.traps, recipe.trapCount);
    this.wrappers = random.sample(this.theme.wrappers, random.between(1, 2));
    const aliased = this.has('alias') ? [named(random.pick(['u16', 'u32', 'u64']))] : [];
    const others = SIMPLE_TYPES.filter(({ name }) => name !== aliased[0]?.name);
    const types = [...aliased, ...random.shuffle(others)];
    this.common = types.slice(0, 2);
    this.rare = types.slice(2);
    this.subject = this.writeSubject();
  }

  draft(): Draft<Subject, Plan> {
    const { random, theme } = this;
    const count = random.between(...this.recipe.helpers);
    const names = random.subsequence(theme.stages, count + 1).reverse();
    const spareName = at(names.splice(random.between(0, count), 1), 0);
    const [guarded, borrowing] = [random.between(0, count - 1), random.between(0, count - 1)];
    for (const [index, name] of names.entries()) {
      const hasFlag = this.has('idle-branch') && index === guarded;
      this.helpers.push(this.writeHelper(name, hasFlag, this.has('borrow') && index === borrowing));
    }
    const main = this.writeMain();
    this.callsInMain = this.calls.splice(0);

    const functions = this.helpers.map(({ lines }) => lines);
    const unreached = this.has('unreached') ? { name: spareName, type: at(this.rare, 1) } : null;
    if (unreached) {
      functions.splice(
        random.between(0, count),
        0,
        this.writeUnreached(unreached.name, unreached.type),
      );
    }

    const [aliasName, variable] = theme.quantity;
    const alias = this.has('alias') ? { name: aliasName, type: at(this.common, 0) } : null;
    const items = [this.subject.lines, ...functions, main];
    const source = program([
      alias ? [`type ${alias.name} = ${printType(alias.type)};`] : [],
      wrapperStructs(this.wrappers, 'Debug', items),
      ...items,
    ]);
    return {
      source,
      subject: { function: this.subject.name, alias },
      plan: {
        unreached,
        idleLine: this.has('idle-branch') ? lineOf(source, `if ${theme.flag} {`) + 1 : null,
        aliasLine: alias && lineOf(source, `(${variable}`),
      },
      targets: [TARGETS[at(this.traps, 0)]],
    };
  }

  expectedLevel(): Level | null {
    const expected = forecast({ functions: this.helpers, main: this.callsInMain }, MAX_INSTANCES);
    if (!expected) return null;
    const own = expected.filter(({ callee }) => callee === this.subject.name);
    return levelOfSearch({
      listed: own.map(({ args }) => at(args, 0)),
      instances: expected.length,
      repeats: sum(expected.map(({ repeats }) => repeats)),
    });
  }

  private has(trap: Trap): boolean {
    return this.traps.includes(trap);
  }

  private writeSubject(): Definition {
    const [name, message] = this.theme.check;
    const values = this.parametersOf(1);
    const value = at(values, 0);
    const result = this.random.chance(0.2)
      ? call('Some', named('Option', value.type), value)
      : value;
    return this.define(name, values, false, [`println!("${message}");`], result);
  }

  private writeHelper(name: string, hasFlag: boolean, borrows: boolean): Definition {
    const { random } = this;
    const values = this.parametersOf(random.chance(this.recipe.twoParameters) ? 2 : 1);
    const statements: string[] = [];
    if (hasFlag) {
      statements.push(
        ...block(`if ${this.theme.flag}`, [this.check(this.literal(at(this.rare, 0)))]),
      );
    }
    if (borrows) statements.push(this.check(borrow(random.pick(values))));
    else if (random.chance(0.2)) {
      statements.push(this.check(this.literal(random.pick(this.common))));
    }

    const first = at(values, 0);
    let result = values.length === 1 ? this.process(first) : this.combine(random.shuffle(values));
    if (random.chance(0.45)) {
      statements.push(`let ready = ${result.text};`);
      result = this.process({ text: 'ready', type: result.type });
    }
    return this.define(name, values, hasFlag, statements, result);
  }

  private writeUnreached(name: string, type: Type): Lines {
    const values = this.parametersOf(1);
    const checked = this.apply(this.subject, [this.literal(type)]);
    const result = pair(this.random.shuffle([checked, at(values, 0)]));
    return this.define(name, values, false, [], result).lines;
  }

  /** A twin is a second call of one function, with another value of the same type. */
  private writeMain(): Lines {
    const { random, theme } = this;
    const callees = this.helpers.filter((helper) => !this.called.has(helper));
    const count = random.between(...this.recipe.callsInMain);
    const hasTwin = this.has('repeat') || this.has('alias');
    while (callees.length < count - Number(hasTwin)) {
      callees.push(random.pick([this.subject, ...this.helpers, ...this.helpers]));
    }
    const calls = callees.map((callee) => ({
      callee,
      args: callee.parameters.map(() => this.input()),
    }));

    const [aliasName, variable] = theme.quantity;
    const statements: string[] = [];
    if (hasTwin) {
      const { callee, args } = random.pick(calls);
      const type = at(this.common, 0);
      args[0] = this.literal(type);
      const twin = this.has('alias') ? { text: variable, type } : this.literal(type);
      calls.push({ callee, args: args.with(0, twin) });
    }
    if (this.has('alias')) {
      statements.push(`let ${variable}: ${aliasName} = ${random.between(2, 90) * 10};`);
    }

    const names = random.subsequence(theme.results, calls.length);
    for (const [index, { callee, args }] of random.shuffle(calls).entries()) {
      statements.push(`let ${at(names, index)} = ${this.apply(callee, args).text};`);
    }
    const format = names.map((name) => `{${name}:?}`).join(' ');
    return block('fn main()', [...statements, `println!("${format}");`]);
  }

  /** An argument for a call in `main`. */
  private input(): Value {
    const literal = this.literal(this.random.pick(this.common));
    return this.random.chance(0.2) ? this.wrap(literal) : literal;
  }

  /** Passes the value to a function, and may wrap it before or after. */
  private process(value: Value): Value {
    const callee = this.random.pick([this.subject, ...this.helpersOfArity(1)]);
    switch (this.random.pick(['plain', 'wrap-first', 'wrap-first', 'wrap-after'] as const)) {
      case 'plain':
        return this.apply(callee, [value]);
      case 'wrap-first':
        return this.apply(callee, [this.wrap(value)]);
      case 'wrap-after':
        return this.wrap(this.apply(callee, [value]));
    }
  }

  /** Makes one value of two. */
  private combine(values: readonly Value[]): Value {
    const { random } = this;
    const processed = random.between(0, 1);
    const processOne = (): Value[] =>
      values.map((value, index) => (index === processed ? this.process(value) : value));
    const binary = this.helpersOfArity(2);
    if (binary.length > 0 && random.chance(0.6)) {
      return this.apply(random.pick(binary), processOne());
    }
    if (random.chance(0.35)) return this.apply(this.subject, [pair(values)]);
    return pair(random.chance(0.5) ? processOne() : values.map((value) => this.process(value)));
  }

  private wrap(value: Value): Value {
    if (this.random.chance(0.15)) {
      return { text: `vec![${value.text}]`, type: named('Vec', value.type) };
    }
    const wrapper = this.random.pick(this.wrappers);
    return call(wrapper, named(wrapper, value.type), value);
  }

  private apply(callee: Definition, args: readonly Value[]): Value {
    this.called.add(callee);
    this.calls.push({ callee: callee.name, args: args.map(({ type }) => type) });
    const bindings = new Map(
      callee.parameters.map(({ name }, index) => [name, at(args, index).type]),
    );
    const flag = callee.hasFlag ? [{ text: 'false', type: named('bool') }] : [];
    return call(callee.name, substitute(callee.result, bindings), ...args, ...flag);
  }

  private check(argument: Value): string {
    return `${this.apply(this.subject, [argument]).text};`;
  }

  private literal(type: Type): Value {
    return { text: literalOf(this.random, this.theme, type), type };
  }

  private helpersOfArity(arity: number): Definition[] {
    return this.helpers.filter(({ parameters }) => parameters.length === arity);
  }

  private parametersOf(count: number): Value[] {
    const types = typeParameters(count);
    return times(count, (index) => ({
      text: at(this.theme.parameters, index),
      type: at(types, index),
    }));
  }

  private define(
    name: string,
    values: readonly Value[],
    hasFlag: boolean,
    statements: Lines,
    result: Value,
  ): Definition {
    const parameters = values.map(({ type }) => type);
    const declared = values.map(({ text, type }) => `${text}: ${type.name}`);
    if (hasFlag) declared.push(`${this.theme.flag}: bool`);
    const header = `fn ${name}<${parameters.map(printType).join(', ')}>(${declared.join(', ')})`;
    const returned = printType(result.type).replaceAll('&str', "&'static str");
    const lines = block(`${header} -> ${returned}`, [...statements, result.text]);
    return { name, parameters, calls: this.calls.splice(0), result: result.type, hasFlag, lines };
  }
}

function call(callee: string, type: Type, ...args: readonly Value[]): Value {
  return { text: `${callee}(${args.map(({ text }) => text).join(', ')})`, type };
}

function borrow({ text, type }: Value): Value {
  return { text: `&${text}`, type: named(REFERENCE, type) };
}

function pair(values: readonly Value[]): Value {
  return call('', named(TUPLE, ...values.map(({ type }) => type)), ...values);
}
