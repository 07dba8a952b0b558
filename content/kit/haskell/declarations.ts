/**
 * The data types, classes and instances of a program that is being planned. They are made on demand:
 * a generator asks for a type that belongs to some classes, and each instance that this takes is
 * invented there and then. The program declares only what was asked for.
 */
import { at, times, unique } from '../lists';
import type { Random } from '../random';
import type { Lines } from '../source';
import { named, type Type } from '../types';
import { LIBRARY_CLASSES } from './analysis';
import {
  ancestryOf,
  givensOf,
  superclassesOf,
  type ClassRule,
  type InstanceRule,
  type Setting,
} from './entailment';
import { renderDeclarations } from './render-declarations';
import { isVariable, LIST, PAIR, showTerm, STRING, type Constraint } from './types';
import type { Vocabulary } from './vocabularies';

export interface Options {
  /** The chance that a written instance has an unexpected context. */
  readonly oddness: number;
  /** Whether a class may reach one superclass in two ways. */
  readonly hasDiamonds: boolean;
  /** Whether types stand in signatures, and so may be ones that a value leaves open. */
  readonly areSigned: boolean;
}

/** Past this many written instances, types are built from those that there are. */
const WRITTEN_INSTANCES = 4;

export class Declarations {
  private readonly classes: ClassRule[];
  private readonly instances: InstanceRule[] = [];
  private readonly mentioned = new Set<string>();

  constructor(
    private readonly random: Random,
    readonly vocabulary: Vocabulary,
    private readonly options: Options,
  ) {
    const { plain, refined } = vocabulary;
    const [comparing, other] = random.shuffle(['Eq', 'Ord']);
    const pool = random.shuffle([comparing ?? 'Eq', 'Show', plain[0].name]);
    const second = options.hasDiamonds ? random.pick([...pool, other ?? 'Eq']) : at(pool, 2);
    this.classes = [
      { name: 'Ord', superclasses: ['Eq'] },
      ...plain.map(({ name }) => ({ name, superclasses: [] })),
      { name: refined[0].name, superclasses: pool.slice(0, random.pick([1, 2, 2])) },
      { name: refined[1].name, superclasses: random.shuffle([refined[0].name, second]) },
    ];
  }

  setting(context: readonly Constraint[]): Setting {
    return { classes: this.classes, instances: this.instances, givens: givensOf(context) };
  }

  ancestryOf(owner: string): string[] {
    return ancestryOf(this.classes, owner);
  }

  /** The method of the class that gives a `String`, if it has one. */
  methodOf(owner: string): string | undefined {
    const { plain, refined } = this.vocabulary;
    if (owner === 'Show') return 'show';
    return [...plain, ...refined].find(({ name }) => name === owner)?.method;
  }

  /** A type in all of the classes, `depth` constructors deep if the classes allow that. */
  typeIn(classes: readonly string[], depth: number, context: readonly Constraint[]): Type {
    const { random, vocabulary } = this;
    const isRefined = vocabulary.refined.some(({ name }) => classes.includes(name));
    if (depth === 0 || isRefined) return this.leafIn(classes, context);

    const constructors = [LIST, LIST, 'Maybe', PAIR, vocabulary.wrapper, vocabulary.couple];
    if (this.options.areSigned && this.areLibrary(classes)) constructors.push('Either');
    const head = this.headOf(this.pickSparingly(constructors, classes));
    const asked = classes.flatMap((owner) => this.instanceOf(owner, head.name).context);
    const deepest = random.pick(head.args);
    const args = head.args.map((variable) =>
      this.typeIn(
        unique(asked.filter(({ type }) => type.name === variable.name).map((one) => one.class)),
        variable === deepest ? depth - 1 : random.between(0, Math.min(1, depth - 1)),
        context,
      ),
    );
    return named(head.name, ...args);
  }

  private leafIn(classes: readonly string[], context: readonly Constraint[]): Type {
    const { random, vocabulary, options } = this;
    const variables = unique(context.map(({ type }) => type.name)).filter((variable) => {
      const own = context.filter(({ type }) => type.name === variable);
      const held = own.flatMap((one) => this.ancestryOf(one.class));
      return classes.every((owner) => held.includes(owner));
    });
    if (variables.length > 0 && random.chance(0.85)) return named(random.pick(variables));

    if (this.areLibrary(classes) && random.chance(0.2)) {
      for (const owner of classes) [LIST, 'Char'].forEach((name) => this.instanceOf(owner, name));
      return STRING;
    }
    const { name: own } = vocabulary.enumeration;
    const names = [own, own, 'Bool', 'Char', ...(options.areSigned ? ['Int', 'Int'] : [])];
    const { name } = this.headOf(this.pickSparingly(names, classes));
    for (const owner of classes) this.instanceOf(owner, name);
    return named(name);
  }

  private areLibrary(classes: readonly string[]): boolean {
    return classes.every((owner) => LIBRARY_CLASSES.includes(owner));
  }

  private pickSparingly(constructors: readonly string[], classes: readonly string[]): string {
    const written = this.instances.filter(({ isWritten }) => isWritten).map(({ name }) => name);
    const free = constructors.filter((name) =>
      classes.every((owner) => this.areLibrary([owner]) || written.includes(`$f${owner}${name}`)),
    );
    const isFull = written.length >= WRITTEN_INSTANCES && free.length > 0;
    return this.random.pick(isFull ? free : constructors);
  }

  private headOf(name: string): Type {
    const { wrapper, couple } = this.vocabulary;
    this.mentioned.add(name);
    if ([PAIR, 'Either', couple].includes(name)) return named(name, named('a'), named('b'));
    return [LIST, 'Maybe', wrapper].includes(name) ? named(name, named('a')) : named(name);
  }

  private instanceOf(owner: string, constructor: string): InstanceRule {
    const name = `$f${owner}${constructor}`;
    const known = this.instances.find((instance) => instance.name === name);
    if (known) return known;

    for (const above of superclassesOf(this.classes, owner)) this.instanceOf(above, constructor);
    const type = this.headOf(constructor);
    const isWritten = !this.areLibrary([owner]);
    const plain = type.args.map((variable) => ({ class: owner, type: variable }));
    const isOdd = isWritten && plain.length > 0 && this.random.chance(this.options.oddness);
    const context = isOdd ? this.oddContext(plain, constructor) : plain;
    const instance = { name, head: { class: owner, type }, context, isWritten };
    this.instances.push(instance);
    for (const one of [instance.head, ...context]) this.mentioned.add(one.class);
    return instance;
  }

  /** Another class, another order, or more or fewer constraints than there are variables. */
  private oddContext(plain: readonly Constraint[], constructor: string): Constraint[] {
    const { random, vocabulary } = this;
    const [first, last] = [at(plain, 0), at(plain, -1)];
    const others = ['Show', 'Show', ...vocabulary.plain.map(({ name }) => name)];
    const other = random.pick(others.filter((name) => name !== first.class));
    const changed = { ...first, class: other };
    if (first === last) {
      return constructor === vocabulary.wrapper ? random.shuffle([first, changed]) : [changed];
    }
    return random.pick([
      [last, first],
      [last, first],
      [last, changed],
      [{ ...last, class: other }, first],
      [changed, last],
      [last],
    ]);
  }

  /** An expression of the type. `variableAs` gives one for each type variable. */
  valueOf(type: Type, variableAs: (variable: string) => string = String): Type {
    const { random, vocabulary } = this;
    const inner = (arg: Type): Type => this.valueOf(arg, variableAs);
    if (isVariable(type.name)) return named(variableAs(type.name));
    if (showTerm(type) === 'String') return named(`"${random.pick(vocabulary.words)}"`);
    switch (type.name) {
      case vocabulary.enumeration.name:
        return named(random.pick(vocabulary.enumeration.constructors));
      case 'Bool':
        return named(random.pick(['True', 'False']));
      case 'Char':
        return named(`'${random.pick(vocabulary.words).charAt(0)}'`);
      case 'Int':
        return named(String(random.between(1, 12)));
      case 'Maybe':
        return named('Just', ...type.args.map(inner));
      case 'Either': {
        const side = random.between(0, 1);
        return named(at(['Left', 'Right'], side), inner(at(type.args, side)));
      }
      case LIST: {
        const length = this.options.areSigned ? random.between(1, 2) : 1;
        const elements = times(length, () => showTerm(inner(at(type.args, 0))));
        return named(`[${unique(elements).join(', ')}]`);
      }
      default:
        return named(type.name, ...type.args.map(inner));
    }
  }

  /** For each variable, a type with no arguments that meets its constraints. */
  groundTypes(variables: readonly string[], context: readonly Constraint[]): Map<string, Type> {
    return new Map(
      variables.map((variable) => {
        const own = context.filter(({ type }) => type.name === variable).map((one) => one.class);
        return [variable, this.leafIn(own, [])];
      }),
    );
  }

  items(): Lines[] {
    const isMentioned = ({ name }: ClassRule): boolean => this.mentioned.has(name);
    return renderDeclarations({
      vocabulary: this.vocabulary,
      types: [...this.mentioned].map((name) => this.headOf(name)),
      classes: this.classes.filter(isMentioned).filter(({ name }) => !this.areLibrary([name])),
      instances: this.instances,
      methodOf: (owner) => this.methodOf(owner),
    });
  }
}
