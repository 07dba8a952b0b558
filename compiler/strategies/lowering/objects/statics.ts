/** What exists once in a program, as LIR's globals: static fields, strings and class objects. */
import type { ClassObjectField, Method, ObjectClass, ObjectField } from '../../../core/objects';
import { printType } from '../../../core/print-types';
import { erasureOf, rawType } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { cached } from '../../../support';
import type { Layouts } from '../../layout';
import type { Dispatch } from './dispatch';
import {
  ARRAY_LENGTH_OFFSET,
  classOfClasses,
  ELEMENTS_OFFSET,
  methodTableOffset,
  offsetOfField,
  sizeOfObject,
  WORD_BYTES,
} from './layout';
import { ancestorsOf } from './method-tables';

/** A body names these without knowing where they will be. */
export type Static =
  | { readonly kind: 'field'; readonly field: ObjectField }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'class'; readonly type: Type };

/** By offset. A number has at most 32 bits. What is left out is zero. */
type Words = [offset: number, value: lir.Symbol | number | null][];

const NAME_LENGTH = 40;

export class Statics {
  private readonly globals: lir.Global[] = [];
  private readonly fields = new Map<ObjectField, lir.Symbol>();
  private readonly strings = new Map<string, lir.Symbol>();
  /** By class, by the class object of an array's elements, or by the head of a scalar. */
  private readonly classes = new Map<ObjectClass | lir.Symbol | string, lir.Symbol>();
  /** Class objects point at each other, so each gets its place first and its contents later. */
  private readonly unfilled: { readonly index: number; readonly type: Type }[] = [];

  constructor(
    private readonly dispatch: Dispatch,
    private readonly layouts: Layouts,
    private readonly functionOf: (method: Method) => number,
  ) {}

  symbolOf(wanted: Static): lir.Symbol {
    switch (wanted.kind) {
      case 'field': {
        const { field } = wanted;
        const name = `${field.owner.name}.${field.name}`;
        return cached(this.fields, field, () =>
          this.add({ kind: 'variable', name, size: WORD_BYTES }),
        );
      }
      case 'string':
        return this.string(wanted.value);
      case 'class':
        return this.classObject(wanted.type);
    }
  }

  finish(): readonly lir.Global[] {
    // The list grows while it is walked.
    for (const { index, type } of this.unfilled) this.globals[index] = this.describe(type);
    return this.globals;
  }

  private add(global: lir.Global): lir.Symbol {
    return { kind: 'global', index: this.globals.push(global) - 1 };
  }

  private string(value: string): lir.Symbol {
    return cached(this.strings, value, () => {
      const field = this.dispatch.model.runtime.stringUnits();
      const name =
        JSON.stringify(value.slice(0, NAME_LENGTH)) + (value.length > NAME_LENGTH ? '...' : '');
      const units = this.array(`${name}.${field.name}`, field, value.length, 2, []);
      for (let index = 0; index < value.length; index++) {
        const unit = value.charCodeAt(index);
        units.bytes[ELEMENTS_OFFSET + 2 * index] = unit;
        units.bytes[ELEMENTS_OFFSET + 2 * index + 1] = unit >> 8;
      }
      return this.add(
        constant(name, sizeOfObject(field.owner), [
          [0, this.classObject(rawType(field.owner))],
          [offsetOfField(field), this.add(units)],
        ]),
      );
    });
  }

  /** An array for this field to hold. */
  private array(
    name: string,
    field: ObjectField,
    length: number,
    elementSize: number,
    words: Words,
  ): Constant {
    const header: Words = [
      [0, this.classObject(erasureOf(field.type))],
      [ARRAY_LENGTH_OFFSET, length],
    ];
    return constant(name, ELEMENTS_OFFSET + elementSize * length, [...header, ...words]);
  }

  private classObject(type: Type): lir.Symbol {
    return cached(this.classes, this.keyOf(type), (): lir.Symbol => {
      const index = this.globals.length++;
      this.unfilled.push({ index, type });
      return { kind: 'global', index };
    });
  }

  private keyOf(type: Type): ObjectClass | lir.Symbol | string {
    if (type.kind === 'object') return type.class;
    return type.kind === 'objectArray' ? this.classObject(type.args[0]) : printType(type);
  }

  private describe(type: Type): Constant {
    const { runtime } = this.dispatch.model;
    const label = `${printType(type)}.class`;
    const { superclass, interfaces, behavesAs } = this.lineageOf(type);
    const tables = this.tablesOf(behavesAs);
    const element = type.kind === 'objectArray' ? type.args[0] : null;
    const { name, simpleName } = runtime.namesOf(type);

    const forEachInterface = (
      role: ClassObjectField,
      entry: (implemented: ObjectClass) => lir.Symbol | null,
    ): lir.Symbol => {
      const words = interfaces.map((one, index): Words[number] => [
        ELEMENTS_OFFSET + WORD_BYTES * index,
        entry(one),
      ]);
      const field = runtime.classObjectField(role);
      return this.add(this.array(`${label}.${field.name}`, field, words.length, WORD_BYTES, words));
    };
    const fields: Record<ClassObjectField, Words[number][1]> = {
      name: this.string(name),
      simpleName: this.string(simpleName),
      isInterface: Number(type.kind === 'object' && type.class.isInterface),
      superclass: superclass && this.classObject(rawType(superclass)),
      interfaces: forEachInterface('interfaces', (one) => this.classObject(rawType(one))),
      tables: forEachInterface('tables', (one) => {
        const table = tables.get(one);
        return table ? this.add(constant(`${label} as ${one.name}`, endOf(table), table)) : null;
      }),
      element: element && this.classObject(element),
      elementSize: element && this.layouts.of(element).size,
    };

    const start = methodTableOffset(runtime);
    const words: Words = [[0, this.classObject(rawType(classOfClasses(runtime)))]];
    for (const role of Object.keys(fields) as ClassObjectField[]) {
      words.push([offsetOfField(runtime.classObjectField(role)), fields[role]]);
    }
    for (const [offset, target] of tables.get(null) ?? []) words.push([start + offset, target]);
    return constant(label, Math.max(start, endOf(words)), words);
  }

  private lineageOf(type: Type): Lineage {
    const { runtime } = this.dispatch.model;
    if (type.kind === 'objectArray') {
      const root = runtime.root();
      return { superclass: root, interfaces: runtime.arrayInterfaces(), behavesAs: root };
    }
    if (type.kind !== 'object') return { superclass: null, interfaces: [], behavesAs: null };
    return {
      superclass: type.class.superclass()?.class ?? null,
      interfaces: ancestorsOf(type.class)
        .slice(1)
        .filter((ancestor) => ancestor.isInterface),
      behavesAs: type.class,
    };
  }

  /** By interface, and under `null` the class's own. A slot that no call reads stays empty. */
  private tablesOf(owner: ObjectClass | null): ReadonlyMap<ObjectClass | null, Words> {
    const tables = new Map<ObjectClass | null, Words>();
    for (const [called, target] of owner ? this.dispatch.targetsIn(owner) : []) {
      const table = cached(tables, called.owner.isInterface ? called.owner : null, () => []);
      const offset = WORD_BYTES * this.dispatch.model.tables.slotOf(called);
      table.push([offset, { kind: 'function', index: this.functionOf(target) }]);
    }
    return tables;
  }
}

type Constant = Extract<lir.Global, { kind: 'constant' }>;

interface Lineage {
  readonly superclass: ObjectClass | null;
  readonly interfaces: readonly ObjectClass[];
  /** The class whose methods its objects have. */
  readonly behavesAs: ObjectClass | null;
}

function endOf(words: Words): number {
  return words.reduce((end, [offset]) => Math.max(end, offset + WORD_BYTES), 0);
}

function constant(name: string, size: number, words: Words): Constant {
  const bytes = new Uint8Array(size);
  const pointers: Constant['pointers'][number][] = [];
  for (const [offset, value] of words) {
    if (typeof value === 'number') {
      for (let byte = 0; byte < 4; byte++) bytes[offset + byte] = value >>> (8 * byte);
    } else if (value) {
      pointers.push({ offset, target: value });
    }
  }
  return { kind: 'constant', name, bytes, pointers };
}
