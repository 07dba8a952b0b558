/**
 * Every run ends, by construction. A method calls methods of the fields, or earlier methods of its own
 * value: naming comes before describing, and that before the subclass's. Only functions wrap values.
 */
import { PAIR } from '../../kit/haskell/types';
import { at, times } from '../../kit/lists';
import type { Vocabulary } from '../../kit/phrases';
import type { Random } from '../../kit/random';
import { named, type Type } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Belief } from './evaluate';
import {
  USUAL,
  type Class,
  type Constrained,
  type DataType,
  type Equation,
  type Instance,
  type Invocation,
  type Phrase,
  type Plan,
  type Statement,
} from './model';
import { numberStatement } from './numbers';

/** How many of each item a program has, and which features. */
export interface Cast {
  readonly things: number;
  readonly wrappers: number;
  readonly functions: number;
  readonly pairs?: true;
  readonly subclass?: true;
  readonly usual?: true;
  readonly recursion?: true;
}

const [X, Y] = [named('x'), named('y')];

export class Planner {
  private readonly naming: string;
  private readonly describing: string;
  private readonly things: readonly DataType[];
  private readonly containers: readonly DataType[];
  private readonly adjectives: string[];

  constructor(
    private readonly random: Random,
    private readonly vocabulary: Vocabulary,
    private readonly cast: Cast,
    private readonly level: Level,
  ) {
    [this.naming, this.describing] = vocabulary.methods;
    const things = vocabulary.things.map((name, index) => ({
      head: named(name),
      constructors: cast.usual ? (vocabulary.sorts[index] ?? []) : [name],
    }));
    this.things = random.sample(
      things.filter(({ constructors }) => constructors.length > 0),
      cast.things,
    );
    this.containers = [
      ...random.sample(vocabulary.wrappers, cast.wrappers).map((name) => named(name, named('a'))),
      ...(cast.pairs ? [named(PAIR, named('a'), named('b'))] : []),
    ].map((head) => ({ head, constructors: [] }));
    this.adjectives = random.shuffle(vocabulary.adjectives);
  }

  plan(trap: Belief): Plan {
    const { random, vocabulary, cast, naming, describing } = this;
    const types = [...this.things, ...this.containers];
    const mustName = cast.usual ?? random.chance(0.3);
    const defaults = [
      ...(mustName ? [] : [{ name: naming, pattern: X, phrase: [vocabulary.fallback] }]),
      { name: describing, pattern: X, phrase: [this.adjective(), { callee: naming, on: X }] },
    ];
    const classes = [
      { name: vocabulary.trait, methods: vocabulary.methods, defaults },
      ...(cast.subclass ? [this.subclass()] : []),
    ];
    const instances = [
      ...types.map((type) => this.instance(type, mustName)),
      ...(cast.subclass ? types.map((type) => this.subclassInstance(type)) : []),
    ];
    const functions = this.functions();
    const recursion = cast.recursion
      ? {
          name: vocabulary.repeating,
          wrapper: at(this.containers, 0).head.name,
          method: this.method(X, 0.6).callee,
        }
      : null;

    const special: Statement[] = [];
    if (recursion) {
      special.push({
        kind: 'recursion',
        turns: random.between(2, 3),
        on: this.value(random.between(0, 1)),
      });
    }
    if (trap.startsWith('numbers')) {
      special.push(numberStatement(random, trap === 'numbers-default-to-integer'));
    }
    const count = this.level === 1 ? 3 : random.between(3, 4);
    const others = times(count - special.length, () => this.statement(functions));
    return {
      types,
      classes,
      instances,
      functions,
      recursion,
      main: random.shuffle([...special, ...others]),
    };
  }

  private subclass(): Class {
    const [name, method, word] = this.vocabulary.subclass;
    const phrase = [word, this.method(X, 0.6)];
    return { name, methods: [method], defaults: [{ name: method, pattern: X, phrase }] };
  }

  private instance({ head, constructors }: DataType, mustName: boolean): Instance {
    const { random, naming, describing } = this;
    const pattern =
      head.args.length > 0 ? named(head.name, ...[X, Y].slice(0, head.args.length)) : X;
    const names = mustName || random.chance(0.65);
    const equations: Equation[] = [];
    if (names && constructors.length > 1) {
      equations.push(
        ...constructors.map((one) => ({
          name: naming,
          pattern: named(one),
          phrase: [one.toLowerCase()],
        })),
      );
    } else if (names) {
      equations.push({ name: naming, pattern, phrase: this.namingOf(head) });
    }
    if (random.chance(names ? 0.35 : 0.7)) {
      equations.push({
        name: describing,
        pattern,
        phrase: this.describingOf(head, pattern, names),
      });
    }
    const usual = (): Type =>
      head.args.length > 0
        ? named(head.name, ...head.args.map(() => named(USUAL)))
        : named(random.pick(constructors));
    return {
      class: this.vocabulary.trait,
      head,
      equations,
      usual: this.cast.usual ? usual() : null,
    };
  }

  private namingOf({ name, args }: Type): Phrase {
    if (name === PAIR) return [this.method(X, 0.25), 'and', this.method(Y, 0.25)];
    return args.length > 0 ? [name.toLowerCase(), this.method(X, 0.25)] : [name.toLowerCase()];
  }

  private describingOf({ name, args }: Type, whole: Type, names: boolean): Phrase {
    const { random } = this;
    const ownName = { callee: this.naming, on: whole };
    if (name === PAIR) {
      const [first, second] = random.shuffle([X, Y]);
      return [
        this.method(first ?? X, 0.6),
        random.pick(['or', 'then']),
        this.method(second ?? Y, 0.3),
      ];
    }
    const lead = names ? this.adjective() : name.toLowerCase();
    if (args.length === 0) {
      return random.pick<Phrase>([
        [this.adjective(), name.toLowerCase()],
        [lead, ownName],
      ]);
    }
    const inner = this.method(X, 0.6);
    return random.pick<Phrase>([
      [lead, inner],
      [lead, ownName],
      [this.method(X, 1)],
      [ownName, 'or', inner],
    ]);
  }

  private subclassInstance({ head }: DataType): Instance {
    const { random } = this;
    const [owner, name] = this.vocabulary.subclass;
    const pattern = head.args.length > 0 ? named(head.name, X) : X;
    const inner =
      head.args.length > 0 && random.chance(0.5) ? { callee: name, on: X } : this.method(X, 0.5);
    const phrase = [inner, random.pick(['now', 'again', 'here'])];
    return {
      class: owner,
      head,
      equations: random.chance(0.4) ? [{ name, pattern, phrase }] : [],
      usual: null,
    };
  }

  private functions(): Constrained[] {
    const { random, vocabulary, cast } = this;
    const pattern = named(vocabulary.parameter);
    return random.sample(vocabulary.functions, cast.functions).map(([name, word]) => {
      const on = this.wrapped(() => pattern, random.between(0, 1));
      const last =
        cast.subclass && random.chance(0.6)
          ? { callee: vocabulary.subclass[1], on }
          : this.method(on, 0.65);
      const first = { callee: this.naming, on: pattern };
      const isDouble = random.chance(0.35) && (on !== pattern || last.callee !== first.callee);
      const phrase = isDouble ? [first, random.pick(['and', 'or']), last] : [last, word];
      return {
        name,
        pattern,
        phrase,
        class: cast.subclass ? vocabulary.subclass[0] : vocabulary.trait,
      };
    });
  }

  private statement(functions: readonly Constrained[]): Statement {
    const { random, cast } = this;
    const layers = random.pick(this.level === 3 ? [0, 1, 1, 2, 2] : [0, 0, 1, 1, 1, 2]);
    if (cast.usual && random.chance(0.65)) {
      return {
        kind: 'usual',
        ...this.method(
          this.wrapped(() => random.pick(this.things).head, layers),
          0.5,
        ),
      };
    }
    const on = this.value(layers);
    const callees = [
      ...functions.map(({ name }) => name),
      ...(cast.subclass ? [this.vocabulary.subclass[1]] : []),
    ];
    const isMethod = callees.length === 0 || random.chance(0.4);
    return {
      kind: 'call',
      ...(isMethod ? this.method(on, 0.7) : { callee: random.pick(callees), on }),
    };
  }

  private method(on: Type, chanceOfDescribing: number): Invocation {
    return { callee: this.random.chance(chanceOfDescribing) ? this.describing : this.naming, on };
  }

  private value(layers: number): Type {
    return this.wrapped(
      () => named(this.random.pick(this.random.pick(this.things).constructors)),
      layers,
    );
  }

  private wrapped(core: () => Type, layers: number): Type {
    if (layers === 0 || this.containers.length === 0) return core();
    const { name, args } = this.random.pick(this.containers).head;
    const deepest = this.random.pick(args);
    return named(name, ...args.map((arg) => this.wrapped(core, arg === deepest ? layers - 1 : 0)));
  }

  /** Goes round the list, so that neighbouring bodies never share a word. */
  private adjective(): string {
    this.adjectives.push(...this.adjectives.splice(0, 1));
    return at(this.adjectives, 0);
  }
}
