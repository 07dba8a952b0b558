/**
 * What `size_of` and `align_of` say. They describe rustc's layouts, not those of our strategy.
 *
 * rustc reorders fields, so a struct has padding only at its end. An enum puts a tag before each
 * variant's fields, unless it can use a *niche*: values that some field of its largest variant
 * never has, such as null in a reference. `Option<&T>` is as small as `&T` for that reason. Where
 * several variants have data, the outcome turns on where the niche lies, and we refuse.
 */
import type { ClosedWorld } from '../../core/closed-world';
import { valueOf } from '../../core/evaluate';
import type { Measure } from '../../core/expressions';
import { isUnsized, type DataType, type Type } from '../../core/types';
import { Diagnostic, unsupported } from '../../diagnostics/diagnostic';
import type { Span } from '../../diagnostics/source';
import { alignUp } from '../../lir/values';
import { at, cached } from '../../support';
import { isOwner } from './items/library-types';
import { DataItem } from './items/items';
import { showType } from './items/naming';

interface Shape {
  readonly size: number;
  readonly align: number;
  /** How many values its best niche has to spare. */
  readonly spare: number;
}

/** A niche has one value, or at least this many. We refuse well before these could run out. */
const PLENTY = 192;
const FEW_VARIANTS = 32;

const OWNERS: Readonly<Record<string, Shape>> = {
  'std::vec::Vec': { size: 24, align: 8, spare: PLENTY },
  'std::string::String': { size: 24, align: 8, spare: PLENTY },
};
/** The prelude defines these as the real library does. */
const FAITHFUL = /^std::(option::Option|result::Result|cmp::Ordering|marker::\w+|ranges::\w+)$/;

const SIZE_OF: Measure = {
  name: 'size_of',
  of: (type, world, span) => BigInt(shapeOf(type, world, span).size),
};
const ALIGN_OF: Measure = {
  name: 'align_of',
  of: (type, world, span) => BigInt(shapeOf(type, world, span).align),
};

export const MEASURES: Readonly<Record<string, Measure>> = { size_of: SIZE_OF, align_of: ALIGN_OF };

/** No value is this large. `mem.rs` has the same number. */
const UNKNOWN_MEASURE = 2n ** 31n - 1n;

/** A vtable is made whether or not its size is ever read, so what we cannot tell is marked instead. */
function orUnknown(measure: Measure): Measure {
  return {
    name: measure.name,
    of(type, world, span): bigint {
      try {
        return measure.of(type, world, span);
      } catch (error) {
        if (error instanceof Diagnostic) return UNKNOWN_MEASURE;
        throw error;
      }
    },
  };
}

export const VTABLE_MEASURES = { size: orUnknown(SIZE_OF), align: orUnknown(ALIGN_OF) };

function record(fields: readonly Shape[]): Shape {
  const align = Math.max(1, ...fields.map((field) => field.align));
  const size = fields.reduce((total, field) => total + field.size, 0);
  return {
    size: alignUp(size, align),
    align,
    spare: Math.max(0, ...fields.map((field) => field.spare)),
  };
}

function shapeOf(root: Type, world: ClosedWorld, span: Span): Shape {
  const known = new Map<Type, Shape>();
  const refuse = (type: Type): never => unsupported(span, `the layout of \`${showType(type)}\``);
  const of = (type: Type): Shape => cached(known, type, () => compute(type));
  const fieldsOf = (type: Type, variant: number): Shape[] => world.fieldsOf(type, variant).map(of);

  function compute(type: Type): Shape {
    switch (type.kind) {
      case 'int':
      case 'float':
        return { size: type.bits / 8, align: type.bits / 8, spare: 0 };
      case 'bool':
        return { size: 1, align: 1, spare: PLENTY };
      case 'char':
        return { size: 4, align: 4, spare: PLENTY };
      case 'reference':
        return { size: isUnsized(type.args[0]) ? 16 : 8, align: 8, spare: 1 };
      case 'functionPointer':
        return { size: 8, align: 8, spare: 1 };
      case 'array': {
        const { size, align, spare } = of(type.args[0]);
        const length = Number(valueOf(type.args[1]));
        if (!Number.isSafeInteger(size * length * 1024)) refuse(type);
        return { size: size * length, align, spare: length > 0 ? spare : 0 };
      }
      case 'tuple':
        return record(fieldsOf(type, 0));
      case 'data':
        if (isOwner(type)) return at(fieldsOf(type, 0), 0);
        if (type.data.inPrelude && type.data instanceof DataItem && !FAITHFUL.test(type.head)) {
          return OWNERS[type.head] ?? refuse(type);
        }
        return type.data.variants().length === 1 ? record(fieldsOf(type, 0)) : sum(type);
      default:
        return refuse(type);
    }
  }

  function sum(type: DataType): Shape {
    const tags = type.data.variants().map(({ tag }) => Number(tag));
    if (tags.length === 0 || tags.some((tag) => Math.abs(tag) >= FEW_VARIANTS)) refuse(type);
    const variants = tags.map((_, variant) => fieldsOf(type, variant));
    const bodies = variants.map(record);
    const align = Math.max(...bodies.map((body) => body.align));
    const afterTag = (fields: readonly Shape[]): number =>
      fields
        .toSorted((a, b) => a.align - b.align)
        .reduce((end, field) => alignUp(end, field.align) + field.size, 1);
    const tagged = {
      size: alignUp(Math.max(...variants.map(afterTag)), align),
      align,
      spare: PLENTY,
    };

    const widest = Math.max(...bodies.map((body) => body.size));
    const size = alignUp(widest, align);
    const host = bodies.findLastIndex((body) => body.size === widest);
    // The other variants are numbered from the first to the last, even if the host lies between.
    const needed = host === 0 || host === tags.length - 1 ? tags.length - 1 : tags.length;
    const spare = (bodies[host]?.spare ?? 0) - needed;
    if (spare > 0 && spare < 2 * FEW_VARIANTS) refuse(type);
    if (spare < 0 || size === tagged.size) return tagged;
    return bodies.filter((body) => body.size > 0).length === 1
      ? { size, align, spare }
      : refuse(type);
  }

  return of(root);
}
