/**
 * The program has one trait, a generic function and one that takes a trait object. `main` calls both.
 * Its *layout* is what shifts the slots, and its *link* is how one function calls the other.
 */
import { at, unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { block, lineOf, program, type Lines } from '../../kit/source';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { levelOfCounting } from './effort';
import type { Part, Plan, Subject } from './model';
import { VOCABULARIES, type Vocabulary } from './vocabularies';

type Layout = 'plain' | 'supertrait' | 'sized-only';
/** The generic function may pack its argument, as it is or wrapped, or may be given a trait object. */
type Link = 'none' | 'packs' | 'wraps' | 'unsized';

interface Recipe {
  readonly layouts: readonly Layout[];
  readonly links: readonly Link[];
  readonly wrapping: number;
  readonly asksForMethod: boolean;
}

const RECIPES: Readonly<Record<Level, Recipe>> = {
  1: { layouts: ['plain'], links: ['none'], wrapping: 0.15, asksForMethod: false },
  2: {
    layouts: ['plain', 'supertrait', 'supertrait', 'sized-only', 'sized-only'],
    links: ['none'],
    wrapping: 0.3,
    asksForMethod: true,
  },
  3: {
    layouts: ['supertrait', 'sized-only'],
    links: ['packs', 'wraps', 'unsized'],
    wrapping: 0.3,
    asksForMethod: true,
  },
};

const TARGETS: Readonly<Record<Layout, readonly MisconceptionId[]>> = {
  plain: ['vtable-per-impl'],
  supertrait: ['supertrait-methods-last'],
  'sized-only': ['sized-method-has-slot'],
};

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  return new Scene(random, RECIPES[level]).draft(level);
}

class Scene {
  private readonly words: Vocabulary;
  private readonly layout: Layout;
  private readonly link: Link;
  private readonly things: readonly string[];
  /** The trait's own methods that take a slot. */
  private readonly own: readonly string[];
  private readonly generic: string;
  private readonly dynamic: string;
  /** The values that `main` gives to the generic function, and those that it makes trait objects of. */
  private readonly given: string[] = [];
  private readonly packed: string[] = [];

  constructor(
    private readonly random: Random,
    private readonly recipe: Recipe,
  ) {
    this.words = random.pick(VOCABULARIES);
    this.layout = random.pick(recipe.layouts);
    this.link = random.pick(recipe.links);
    this.things = random.sample(this.words.things, random.between(2, 3));
    const methods = this.layout === 'plain' ? random.between(3, 4) : random.between(2, 3);
    this.own = random.sample(this.words.methods, methods);
    const names = random.shuffle(this.words.functions);
    [this.generic, this.dynamic] = [at(names, 0), at(names, 1)];
  }

  draft(level: Level): Draft<Subject, Plan> | null {
    const { random, words, own, layout, link } = this;
    const slots = [...(layout === 'supertrait' ? [words.supertrait[1]] : []), ...own];
    const called = random.pick(slots);
    const counted = random.pick(slots.filter((method) => method !== called));
    const direct = random.chance(0.4) ? counted : random.pick(slots);
    const declared = [...own];
    if (layout === 'sized-only') {
      declared.splice(random.between(0, own.indexOf(called)), 0, words.consuming);
    }
    const hasImplTrait = link !== 'unsized' && random.chance(0.3);

    const functions = random.shuffle([
      { name: this.generic, lines: this.genericFunction(direct, hasImplTrait) },
      { name: this.dynamic, lines: this.dynamicFunction(called) },
    ]);
    const uses = [...functions.map(({ lines }) => lines), this.main()];
    const source = program([...this.traits(declared), ...this.types(uses), ...uses]);
    if (!this.isPromising(level, slots.length, direct === counted)) return null;

    const line = lineOf(source, `fn ${this.dynamic}(`) + 1;
    const parts: Part[] = [
      ...functions.map(({ name }): Part => ({ kind: 'copies', name })),
      { kind: 'vtables' },
      ...(this.recipe.asksForMethod
        ? [{ kind: 'method', name: this.pathOf(counted) } as const]
        : []),
      { kind: 'slot', name: this.pathOf(called), call: { function: this.dynamic, line } },
    ];
    const plan = {
      declared: declared.map((method) => this.pathOf(method)),
      sizedOnly: layout === 'sized-only' ? this.pathOf(words.consuming) : null,
      dispatched: [called, ...(link === 'unsized' ? [direct] : [])].map((one) => this.pathOf(one)),
      calledDirectly: [this.pathOf(direct)],
      generic: this.generic,
      hasImplTrait,
    };
    return { source, subject: { trait: words.trait, parts }, plan, targets: TARGETS[layout] };
  }

  /** Checked on the plan, since compiling a draft costs far more than drawing another. */
  private isPromising(level: Level, slots: number, isCountedCalledDirectly: boolean): boolean {
    const { link } = this;
    const given = unique(this.given);
    const packedFor = (value: string): string[] =>
      ({ none: [], unsized: [], packs: [value], wraps: [`${this.words.wrapper}(&${value})`] })[
        link
      ];
    const vtables = unique([...this.packed, ...given.flatMap(packedFor)]);
    const used = unique([...vtables, ...given]);
    if (this.layout === 'plain' && used.length === vtables.length) return false;
    const copies = (isCountedCalledDirectly ? used : vtables).length;
    const expected = levelOfCounting({
      functions: [given.length + Number(link === 'unsized'), 1],
      methods: this.recipe.asksForMethod ? [copies] : [],
      vtables: vtables.length,
      slots,
      meets: link !== 'none',
    });
    return expected === level;
  }

  private pathOf(method: string): string {
    const [supertrait, inherited] = this.words.supertrait;
    return `${method === inherited ? supertrait : this.words.trait}::${method}`;
  }

  private constant(method: string): Lines {
    return block(`fn ${method}(&self) -> u32`, [String(this.random.between(1, 12))]);
  }

  private traits(declared: readonly string[]): Lines[] {
    const { trait, supertrait, consuming } = this.words;
    const sizedOnly = [
      `fn ${consuming}(self) -> Self`,
      'where',
      '    Self: Sized,',
      '{',
      '    self',
      '}',
    ];
    const methods = declared.flatMap((name) =>
      name === consuming ? sizedOnly : this.constant(name),
    );
    if (this.layout !== 'supertrait') return [block(`trait ${trait}`, methods)];
    return [
      block(`trait ${supertrait[0]}`, this.constant(supertrait[1])),
      block(`trait ${trait}: ${supertrait[0]}`, methods),
    ];
  }

  /** The declarations of the types that the functions mention, and their impls. */
  private types(uses: readonly Lines[]): Lines[] {
    const { trait, supertrait, wrapper } = this.words;
    const mentioned = new Set(uses.flat().join(' ').split(/\W+/));
    const things = this.things.filter((thing) => mentioned.has(thing));
    const ifWrapped = (line: string): Lines => (mentioned.has(wrapper) ? [line] : []);
    const overrider = this.random.chance(0.5) ? at(things, -1) : null;
    const bodyOf = (thing: string): Lines =>
      thing === overrider ? this.constant(this.random.pick(this.own)) : [];
    return [
      [...things.map((thing) => `struct ${thing};`), ...ifWrapped(`struct ${wrapper}<T>(T);`)],
      [
        ...(this.layout === 'supertrait' ? [`impl<T> ${supertrait[0]} for T {}`] : []),
        ...ifWrapped(`impl<T> ${trait} for ${wrapper}<T> {}`),
        ...things.flatMap((thing) => block(`impl ${trait} for ${thing}`, bodyOf(thing))),
      ],
    ];
  }

  private genericFunction(method: string, hasImplTrait: boolean): Lines {
    const { trait, parameter, wrapper } = this.words;
    const bound = this.link === 'unsized' ? `${trait} + ?Sized` : trait;
    const header = hasImplTrait
      ? `(${parameter}: &impl ${trait})`
      : `<T: ${bound}>(${parameter}: &T)`;
    const call = `${parameter}.${method}()`;
    const packed = this.link === 'wraps' ? `&${wrapper}(${parameter})` : parameter;
    const isPacking = this.link === 'packs' || this.link === 'wraps';
    const body = isPacking ? `${call} + ${this.dynamic}(${packed})` : this.scaled(call);
    return block(`fn ${this.generic}${header} -> u32`, [body]);
  }

  private dynamicFunction(method: string): Lines {
    const { trait, parameter } = this.words;
    const header = `fn ${this.dynamic}(${parameter}: &dyn ${trait}) -> u32`;
    return block(header, [this.scaled(`${parameter}.${method}()`)]);
  }

  private scaled(call: string): string {
    const factor = this.random.between(2, 9);
    return this.random.pick([call, `${factor} * ${call}`, `${call} + ${factor}`]);
  }

  private value(): string {
    const thing = this.random.pick(this.things);
    return this.random.chance(this.recipe.wrapping) ? `${this.words.wrapper}(${thing})` : thing;
  }

  /** Of values of different types, which are added to `uses`. */
  private borrows(count: number, uses: string[]): string[] {
    const values = new Set<string>();
    while (values.size < count) values.add(this.value());
    uses.push(...values);
    return [...values].map((value) => `&${value}`);
  }

  /** A variable that holds trait objects, and a way to borrow each. */
  private objects(): { readonly lines: Lines; readonly borrows: readonly string[] } {
    const { trait, variables } = this.words;
    const [several, one] = variables;
    const kinds = this.link === 'unsized' ? ['array', 'box'] : ['array', 'box', 'none', 'none'];
    const kind = this.random.pick(kinds);
    if (kind === 'none') return { lines: [], borrows: [] };
    if (kind === 'box') {
      const value = this.value();
      this.packed.push(value);
      const line = `let ${one}: Box<dyn ${trait}> = Box::new(${value});`;
      return { lines: [line], borrows: [`&*${one}`] };
    }
    const values = this.borrows(2, this.packed);
    return {
      lines: [`let ${several}: [&dyn ${trait}; 2] = [${values.join(', ')}];`],
      borrows: values.map((_, index) => `${several}[${index}]`),
    };
  }

  private main(): Lines {
    const { random, generic, dynamic } = this;
    const { lines, borrows } = this.objects();
    const given = this.borrows(random.between(2, 3), this.given);
    if (random.chance(0.5)) given.push(random.pick(given));
    const takerOf = (index: number): string =>
      this.link === 'unsized' && index === 0 ? generic : dynamic;
    const calls = [
      ...given.map((value) => `${generic}(${value})`),
      ...borrows.map((borrow, index) => `${takerOf(index)}(${borrow})`),
      ...this.borrows(Math.max(1, random.between(2, 3) - borrows.length), this.packed).map(
        (value) => `${dynamic}(${value})`,
      ),
    ];
    const pending = random.shuffle(calls);
    const sums: string[] = [];
    while (pending.length > 0) sums.push(pending.splice(0, random.between(2, 3)).join(' + '));
    return block('fn main()', [...lines, ...sums.map((sum) => `println!("{}", ${sum});`)]);
  }
}
