/** What exists once in a program, as LIR's globals: static fields, strings and class objects. */
import type { Method, ObjectClass, ObjectField } from '../../../core/objects';
import { printType } from '../../../core/print-types';
import { erasureOf, rawType } from '../../../core/subtyping';
import { elementOf, type Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { cached } from '../../../support';
import type { Layouts } from '../../layout';
import { classObjectOf } from './class-objects';
import { constantOf, type Constant, type Words } from './constants';
import type { Dispatch } from './dispatch';
import {
  ARRAY_LENGTH_OFFSET,
  ELEMENTS_OFFSET,
  offsetOfField,
  sizeOfObject,
  WORD_BYTES,
} from './layout';

/** A body names these without knowing where they will be. */
export type Static =
  | { readonly kind: 'field'; readonly field: ObjectField }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'class'; readonly type: Type };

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
    readonly dispatch: Dispatch,
    readonly layouts: Layouts,
    readonly functionOf: (method: Method) => number,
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
    for (const { index, type } of this.unfilled) this.globals[index] = classObjectOf(type, this);
    return this.globals;
  }

  add(global: lir.Global): lir.Symbol {
    return { kind: 'global', index: this.globals.push(global) - 1 };
  }

  string(value: string): lir.Symbol {
    return cached(this.strings, value, () => {
      const field = this.dispatch.model.runtime.stringUnits();
      const name =
        JSON.stringify(value.slice(0, NAME_LENGTH)) + (value.length > NAME_LENGTH ? '...' : '');
      const units = this.arrayIn(name, field, value.length, []);
      for (let index = 0; index < value.length; index++) {
        const unit = value.charCodeAt(index);
        units.bytes[ELEMENTS_OFFSET + 2 * index] = unit;
        units.bytes[ELEMENTS_OFFSET + 2 * index + 1] = unit >> 8;
      }
      return this.add(
        constantOf(name, sizeOfObject(field.owner), [
          [0, this.classObject(rawType(field.owner))],
          [offsetOfField(field), this.add(units)],
        ]),
      );
    });
  }

  /** An array for this field of the named object to hold. */
  arrayIn(holder: string, field: ObjectField, length: number, elements: Words): Constant {
    const type = erasureOf(field.type);
    const size = ELEMENTS_OFFSET + length * this.layouts.of(elementOf(type)).size;
    return constantOf(`${holder}.${field.name}`, size, [
      [0, this.classObject(type)],
      [ARRAY_LENGTH_OFFSET, length],
      ...elements,
    ]);
  }

  classObject(type: Type): lir.Symbol {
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
}
