/** What exists once in a program with objects: static fields, strings and class objects. */
import type { Target } from '../../../core/closed-world';
import type { ObjectField } from '../../../core/objects';
import { printType } from '../../../core/print-types';
import { erasureOf, rawType } from '../../../core/subtyping';
import { elementOf, type ObjectType, type Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { at } from '../../../support';
import { classNeed, type Need, type NeedOf } from '../../needs';
import type { Unit } from '../frame';
import { classObjectOf } from './class-objects';
import { constantOf, type Constant, type Words } from './constants';
import type { Dispatch } from './dispatch';
import { ARRAY_LENGTH_OFFSET, ELEMENTS_OFFSET } from './layout';

/** The module's symbols. */
export interface Section {
  symbolOf(need: Need): lir.Symbol;
  /** What can be called with no dictionary. */
  entryOf(target: Target): lir.Symbol;
  add(global: lir.Global): lir.Symbol;
}

const NAME_LENGTH = 40;

export class Statics {
  /** `tested` are the types whose class objects some code names. */
  constructor(
    readonly dispatch: Dispatch,
    readonly unit: Unit,
    readonly section: Section,
    readonly tested: ReadonlySet<Type>,
  ) {}

  globalFor(need: NeedOf<'field' | 'string' | 'class' | 'selector'>): lir.Global {
    switch (need.kind) {
      case 'field': {
        const site = (need.types[0] ?? rawType(need.of.owner)) as ObjectType;
        const size = this.unit.objectLayouts.roomFor(need.of, site);
        return { kind: 'variable', name: `${printType(site)}.${need.of.name}`, size };
      }
      case 'string':
        return this.stringObject(need.of);
      case 'class':
        return classObjectOf(at(need.types, 0), this);
      case 'selector': {
        const [site, ...args] = need.types.map((type) => printType(type));
        return constantOf(`${site}.${need.of.name}<${args.join(', ')}>`, 0, []);
      }
    }
  }

  classObject(type: Type): lir.Symbol {
    return this.section.symbolOf(classNeed(type));
  }

  string(value: string): lir.Symbol {
    return this.section.symbolOf({ kind: 'string', of: value, types: [] });
  }

  /** An array for this field of the named object to hold. */
  arrayIn(holder: string, field: ObjectField, length: number, elements: Words): Constant {
    const type = erasureOf(field.type);
    const size = ELEMENTS_OFFSET + length * this.unit.layouts.of(elementOf(type)).size;
    return constantOf(`${holder}.${field.name}`, size, [
      [0, this.classObject(type)],
      [ARRAY_LENGTH_OFFSET, length],
      ...elements,
    ]);
  }

  private stringObject(value: string): Constant {
    const { objectLayouts } = this.unit;
    const field = this.dispatch.model.runtime.stringUnits();
    const name =
      JSON.stringify(value.slice(0, NAME_LENGTH)) + (value.length > NAME_LENGTH ? '...' : '');
    const units = this.arrayIn(name, field, value.length, []);
    for (let index = 0; index < value.length; index++) {
      const unit = value.charCodeAt(index);
      units.bytes[ELEMENTS_OFFSET + 2 * index] = unit;
      units.bytes[ELEMENTS_OFFSET + 2 * index + 1] = unit >> 8;
    }
    const owner = rawType(field.owner);
    return constantOf(name, objectLayouts.sizeOf(owner), [
      [0, this.classObject(owner)],
      [objectLayouts.offsetOf(field), this.section.add(units)],
    ]);
  }
}
