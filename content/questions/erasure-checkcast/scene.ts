/** The classes, helpers and generic values that a program may use. It gets those that it mentions. */
import type { Family } from '../../kit/java/families';
import {
  boxClass,
  familyClasses,
  javaProgram,
  mentioned,
  method,
  println,
  TO_STRING,
  variableFor,
  type Declarations,
} from '../../kit/java/source';
import { at } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { block, spaced, type Lines } from '../../kit/source';
import type { Level } from '../../presentation';
import { place } from './places';

const PRINTED_TOGETHER = 3;

/** A read whose declared type is a type variable. Whatever its static type, it yields the kind. */
export interface Value {
  readonly text: string;
  readonly type: string;
}

export function get(box: string): string {
  return place(`${box}.`, 'get()');
}

export class Scene {
  readonly base: string;
  readonly kind: string;
  /** From the narrowest type to the widest. */
  readonly ladder: readonly string[];
  readonly boxes: Readonly<Record<'kind' | 'sibling' | 'base', string>>;
  private readonly holder: string;
  private readonly helpers: Record<string, Lines> = {};
  private readonly roles: string[];
  private readonly locals: string[] = [];

  constructor(
    readonly random: Random,
    readonly family: Family,
    private readonly level: Level,
  ) {
    const [kind, sibling] = family.kinds;
    [this.base, this.kind] = [family.base, kind];
    this.ladder = [kind, family.base, 'Object'];
    const boxOf = (type: string): string => `${variableFor(type)}Box`;
    this.boxes = { kind: boxOf(kind), sibling: boxOf(sibling), base: boxOf(family.base) };
    this.holder = variableFor(kind) + family.holder;
    this.roles = random.shuffle(family.roles);
  }

  /** A value whose static type is one of these, and the kind more often than not. */
  value(...types: readonly string[]): Value {
    const { base, kind, boxes } = this;
    const plain = { text: get(boxes.kind), type: kind };
    const values = [
      plain,
      plain,
      plain,
      { text: place(`${boxes.kind}.`, 'value'), type: kind },
      { text: get(boxes.base), type: base },
    ];
    if (this.level > 1) {
      const bounded = { text: place(`${this.holder}.`, 'peek()'), type: kind };
      values.push(bounded, bounded, { text: get('someBox'), type: base });
    }
    if (this.level > 2) {
      values.push(
        { text: get('unknownBox'), type: 'Object' },
        { text: get(get('outerBox')), type: kind },
      );
    }
    return this.random.pick(
      values.filter(({ type }) => types.length === 0 || types.includes(type)),
    );
  }

  /** A value that can be given where this type is wanted. */
  valueFor(type: string): string {
    return this.value(...this.ladder.slice(0, this.ladder.indexOf(type) + 1)).text;
  }

  /** A name for an object that is not printed at the end. */
  role(): string {
    return at(this.roles.splice(0, 1), 0);
  }

  /** A variable that is printed at the end. */
  declare(type: string, value: string, name = this.role()): string {
    this.locals.push(name);
    return `${type} ${name} = ${value};`;
  }

  helper(name: string, header: string, statement: string): void {
    this.helpers[name] = method(`static ${header}`, statement);
  }

  program(statements: Lines): string {
    const { family, base } = this;
    const used = [...statements, ...this.closing()];
    const helpers = Object.values(this.helpers).flat();
    const main = spaced([mentioned(this.holders(), used).flat(), used]);
    const code = [...helpers, ...main];
    const measure = method(`int ${family.measure}()`, 'return 4;');
    const members = [...mentioned({ [family.measure]: measure }, code).flat(), ...TO_STRING];
    const classes = {
      ...familyClasses(family, members, code.join().includes(family.ability[0])),
      Box: boxClass(code),
      [family.holder]: block(`class ${family.holder}<T extends ${base}>`, [
        'T inside;',
        ...method(`${family.holder}(T inside)`, 'this.inside = inside;'),
        ...method('T peek()', 'return inside;'),
      ]),
      Row: block('class Row<T>', [
        'T[] items;',
        ...method('Row(T[] items)', 'this.items = items;'),
      ]),
    };
    return javaProgram(classes, helpers, main);
  }

  private closing(): Lines {
    const lines: string[] = [];
    for (let first = 0; first < this.locals.length; first += PRINTED_TOGETHER) {
      lines.push(println(this.locals.slice(first, first + PRINTED_TOGETHER).join(' + " " + ')));
    }
    return lines;
  }

  private holders(): Declarations {
    const { random, family, base, kind, boxes } = this;
    const [one, sibling] = [`new ${kind}()`, family.kinds[1]];
    const [word, other] = random.sample(family.words, 2);
    const [count, limit] = [random.between(1, 4), random.between(5, 9)];
    const holders: (readonly [type: string, name: string, value: string])[] = [
      [`Box<${kind}>`, boxes.kind, `new Box<>(${one})`],
      [`Box<${sibling}>`, boxes.sibling, `new Box<>(new ${sibling}())`],
      [`Box<${base}>`, boxes.base, `new Box<>(${one})`],
      ['Box<Object>', 'objectBox', `new Box<>("${word}")`],
      [`Box<? extends ${base}>`, 'someBox', boxes.kind],
      ['Box<?>', 'unknownBox', boxes.kind],
      [`Box<Box<${kind}>>`, 'outerBox', `new Box<>(${boxes.kind})`],
      [`${family.holder}<${kind}>`, this.holder, `new ${family.holder}<>(${one})`],
      [`List<${kind}>`, family.group, `List.of(${one}, ${one})`],
      [`Row<${kind}>`, 'row', `new Row<>(new ${kind}[] {${one}})`],
      ['Box<String>', 'nameBox', `new Box<>("${word}")`],
      ['Box<String>', 'noteBox', `new Box<>("${other}")`],
      ['Box<Integer>', 'countBox', `new Box<>(${count})`],
      ['Box<Integer>', 'limitBox', `new Box<>(${limit})`],
      ['List<Integer>', 'sizes', `List.of(${count}, ${limit})`],
    ];
    return Object.fromEntries(
      holders.map(([type, name, value]) => [name, [`${type} ${name} = ${value};`]]),
    );
  }
}
