/**
 * Every run ends, by construction: a naming method calls only methods of the type inside, and a
 * describing method calls those or its own type's naming method. Only generic functions build
 * larger types, and each calls none but earlier ones.
 */
import { at, times, unique } from '../../kit/lists';
import { VOCABULARIES, type Vocabulary } from '../../kit/phrases';
import type { Random } from '../../kit/random';
import { named, namesIn, type Type } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { levelOfCalls } from './effort';
import { evaluate, flatten, outputOf, type Belief } from './evaluate';
import type { Bodies, Impl, Invocation, Phrase, Plan } from './model';
import { render } from './render';

/** How many of each item a program has. Forty lines hold about five. */
interface Cast {
  readonly things: number;
  readonly wrappers: number;
  readonly functions: number;
  readonly traps: readonly Belief[];
}

const DEFAULTS: readonly Belief[] = ['default-calls-default', 'bound-picks-default'];
const CASTS: Readonly<Record<Level, readonly Cast[]>> = {
  1: [
    { things: 2, wrappers: 0, functions: 1, traps: DEFAULTS },
    { things: 3, wrappers: 0, functions: 1, traps: DEFAULTS },
  ],
  2: [
    { things: 2, wrappers: 1, functions: 1, traps: [...DEFAULTS, 'wrapper-inherits'] },
    { things: 1, wrappers: 1, functions: 1, traps: ['wrapper-inherits'] },
    { things: 1, wrappers: 2, functions: 1, traps: [...DEFAULTS, 'wrapper-inherits'] },
    { things: 1, wrappers: 1, functions: 2, traps: [...DEFAULTS, 'wrapper-inherits'] },
  ],
  3: [
    { things: 1, wrappers: 1, functions: 1, traps: ['inherent-wins-in-generic'] },
    { things: 1, wrappers: 2, functions: 1, traps: ['wrapper-inherits'] },
    { things: 1, wrappers: 1, functions: 2, traps: ['wrapper-inherits'] },
  ],
};

/** A longer line tests typing, not dispatch. */
const MAX_WORDS = 8;
const THRICE = /\b(\w+) \1 \1\b/;
const SELF = named('Self');
const T = named('T');

export function generate(random: Random, level: Level): Draft<null, Plan> | null {
  const vocabulary = random.pick(VOCABULARIES);
  const cast = random.pick(CASTS[level]);
  const trap = random.pick(cast.traps);
  const plan = new Planner(random, vocabulary, cast, level).plan(
    trap === 'inherent-wins-in-generic',
  );
  if (!usesAllItDeclares(plan) || !isWorthAsking(plan, level, trap)) return null;
  const source = render(plan, {
    parameter: random.chance(0.6) ? vocabulary.parameter : null,
    functionsFirst: random.chance(0.4),
  });
  return { source, subject: null, plan, targets: [trap] };
}

/** Checked on the plan, since compiling a draft costs far more than drawing another. */
function isWorthAsking(plan: Plan, level: Level, trap: Belief): boolean {
  const lines = evaluate(plan, null);
  const output = lines.map(({ words }) => words);
  return (
    levelOfCalls(lines.map(flatten)) === level &&
    output.every((words) => words.length <= MAX_WORDS && !THRICE.test(words.join(' '))) &&
    unique(output.map(String)).length === output.length &&
    outputOf(plan, trap).join('\n') !== output.join('\n')
  );
}

function usesAllItDeclares(plan: Plan): boolean {
  const invocations = [...plan.main, ...[...plan.functions.values()].flat()].filter(
    (part) => typeof part !== 'string',
  );
  const mentioned = invocations.flatMap(({ callee, on }) => [callee, ...namesIn(on)]);
  const declared = [...plan.impls.map(({ type }) => type), ...plan.functions.keys()];
  return declared.every((name) => mentioned.includes(name));
}

class Planner {
  private readonly naming: string;
  private readonly describing: string;
  private readonly things: readonly string[];
  private readonly wrappers: readonly string[];
  private readonly adjectives: string[];

  constructor(
    private readonly random: Random,
    private readonly vocabulary: Vocabulary,
    private readonly cast: Cast,
    private readonly level: Level,
  ) {
    [this.naming, this.describing] = vocabulary.methods;
    this.things = random.sample(vocabulary.things, cast.things);
    this.wrappers = random.sample(vocabulary.wrappers, cast.wrappers);
    this.adjectives = random.shuffle(vocabulary.adjectives);
  }

  plan(hasInherent: boolean): Plan {
    const { random, vocabulary, naming, describing } = this;
    const mustName = random.chance(0.3);
    const defaults = new Map([[describing, this.describeSelf()]]);
    if (!mustName) defaults.set(naming, [vocabulary.fallback]);

    const impls = [
      ...this.things.map((type) => this.impl(type, false, mustName)),
      ...this.wrappers.map((type) => this.impl(type, true, mustName)),
    ];
    const functions = this.functions();
    const main = times(random.between(3, this.level === 1 ? 3 : 4), () =>
      this.printed([...functions.keys()]),
    );

    const thing = at(this.things, 0);
    const inherent = hasInherent
      ? { type: thing, wraps: false, methods: new Map([[naming, [vocabulary.nickname]]]) }
      : null;
    if (inherent) main[random.between(0, main.length - 1)] = { callee: naming, on: named(thing) };
    return {
      trait: vocabulary.trait,
      methods: vocabulary.methods,
      defaults,
      impls,
      inherent,
      functions,
      main,
    };
  }

  private impl(type: string, wraps: boolean, mustName: boolean): Impl {
    const { random, naming, describing } = this;
    const word = type.toLowerCase();
    const methods = new Map<string, Phrase>();
    const names = mustName || random.chance(0.65);
    if (names) methods.set(naming, wraps ? [word, this.method(T, 0.25)] : [word]);
    if (random.chance(names ? 0.35 : 0.7)) {
      const lead = names ? this.adjective() : word;
      const ownName = { callee: naming, on: SELF };
      const inner = this.method(T, 0.6);
      const options: Phrase[] = wraps
        ? [
            [lead, inner],
            [lead, ownName],
            [this.method(T, 1)],
            [ownName, 'or', inner],
            [inner, 'but', lead, ownName],
          ]
        : [
            [this.adjective(), word],
            [lead, ownName],
          ];
      methods.set(describing, random.pick(options));
    }
    return { type, wraps, methods };
  }

  private describeSelf(): Phrase {
    return [this.adjective(), { callee: this.naming, on: SELF }];
  }

  private functions(): Bodies {
    const { random } = this;
    const functions = new Map<string, Phrase>();
    for (const [name, word] of random.subsequence(this.vocabulary.functions, this.cast.functions)) {
      const on = this.wrapped(T, random.between(0, 1));
      const [earlier] = functions.keys();
      const last = earlier && random.chance(0.7) ? { callee: earlier, on } : this.method(on, 0.65);
      // Only the last call may move the argument, so the first is a plain method call.
      const first = { callee: this.naming, on: T };
      const isDouble = random.chance(0.3) && (on !== T || last.callee !== first.callee);
      functions.set(name, isDouble ? [first, random.pick(['and', 'or']), last] : [last, word]);
    }
    return functions;
  }

  private printed(functions: readonly string[]): Invocation {
    const { random } = this;
    const layers = random.pick(this.level === 3 ? [0, 1, 1, 2, 2] : [0, 0, 1, 1, 1, 2]);
    const on = this.wrapped(named(random.pick(this.things)), layers);
    return random.chance(0.55) ? { callee: random.pick(functions), on } : this.method(on, 0.7);
  }

  private method(on: Type, chanceOfDescribing: number): Invocation {
    return { callee: this.random.chance(chanceOfDescribing) ? this.describing : this.naming, on };
  }

  private wrapped(type: Type, layers: number): Type {
    if (layers === 0 || this.wrappers.length === 0) return type;
    return named(this.random.pick(this.wrappers), this.wrapped(type, layers - 1));
  }

  /** Goes round the list, so that neighbouring bodies never share a word. */
  private adjective(): string {
    this.adjectives.push(...this.adjectives.splice(0, 1));
    return at(this.adjectives, 0);
  }
}
