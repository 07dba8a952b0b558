/**
 * Unboxed layouts of closed types.
 *
 * A type is *scalar* if a register can hold it: a number, a thin reference, a sum without fields,
 * or a record with one scalar field beside empty ones. Anything else lives in memory. Fields are
 * placed in order of falling alignment. A sum starts with its tag. A reference to a slice or to
 * `str` is an address followed by a length.
 *
 * Where bodies are shared by size, types of one size must be interchangeable. So the alignment of a
 * field whose type depends on a parameter follows from its size alone, and so does the way in which
 * any value is passed: in an integer register if one has that size, and otherwise by address.
 */
import type { ClosedWorld } from '../core/closed-world';
import { valueOf } from '../core/evaluate';
import { isUnsized, someSubterm, type DataType, type Type } from '../core/types';
import type { IntType, ValueType } from '../lir/lir';
import { alignUp, sizeOf } from '../lir/values';
import { at, copyWith } from '../support';

/** Sizes are cut off here, so that arithmetic on them stays exact. */
export const TOO_LARGE = 2 ** 30;
export const LENGTH_OFFSET = 8;

export interface Layout {
  readonly size: number;
  readonly align: number;
  readonly scalar: ValueType | null;
  /** The register in which it is passed and returned, if any. */
  readonly passed: ValueType | null;
  /** `null` unless the type is a sum of several variants. */
  readonly tag: { readonly type: IntType; readonly signed: boolean } | null;
  /** For each variant, the offset of each field. */
  readonly offsets: readonly (readonly number[])[];
  /** Whether the type has any value at all. */
  readonly inhabited: boolean;
}

const INTEGERS = { 8: 'i8', 16: 'i16', 32: 'i32', 64: 'i64', 128: 'i128' } as const;

const REGISTERS: Readonly<Record<number, IntType>> = { 1: 'i8', 2: 'i16', 4: 'i32', 8: 'i64' };

function alignmentBySize(size: number): number {
  return [8, 4, 2].find((align) => size > 0 && size % align === 0) ?? 1;
}

function plain(size: number, align: number, scalar: ValueType | null): Layout {
  return { size, align, scalar, passed: null, tag: null, offsets: [], inhabited: true };
}

function scalar(type: ValueType): Layout {
  const size = sizeOf(type);
  return plain(size, size, type);
}

function roundUp(size: number, align: number): number {
  return Math.min(TOO_LARGE, alignUp(size, align));
}

/** How a field is laid out if its type depends on a parameter. */
export type GenericFields = 'exact' | 'by-size' | 'boxed';

export class Layouts {
  private readonly known = new Map<Type, Layout>();

  constructor(
    private readonly world: ClosedWorld,
    private readonly generics: GenericFields,
  ) {}

  of(type: Type): Layout {
    let layout = this.known.get(type);
    if (!layout) {
      const { size, align, scalar, tag, offsets, inhabited } = this.compute(type);
      const passed = this.generics === 'by-size' ? (REGISTERS[size] ?? null) : scalar;
      layout = { size, align, scalar, passed, tag, offsets, inhabited };
      this.known.set(type, layout);
    }
    return layout;
  }

  isInhabited(type: Type, variant: number): boolean {
    return this.world.fieldsOf(type, variant).every((field) => this.of(field).inhabited);
  }

  private compute(type: Type): Layout {
    switch (type.kind) {
      case 'int':
        return scalar(INTEGERS[type.bits]);
      case 'float':
        return scalar(type.bits === 32 ? 'f32' : 'f64');
      case 'bool':
        return scalar('i8');
      case 'char':
        return scalar('i32');
      case 'never':
        return { ...plain(0, 1, null), inhabited: false };
      case 'reference':
        return isUnsized(type.args[0]) ? plain(16, 8, null) : scalar('i64');
      case 'functionPointer':
      case 'object':
      case 'objectArray':
      case 'wildcard':
      case 'intersection':
      case 'null':
        return scalar('i64');
      case 'standIn': {
        const { size } = type.shape;
        return plain(size, alignmentBySize(size), REGISTERS[size] ?? null);
      }
      case 'array': {
        const { size, align } = this.of(type.args[0]);
        const total = roundUp(size * Number(valueOf(type.args[1])), align);
        return plain(total, align, null);
      }
      case 'tuple':
        return this.record(type);
      case 'data':
        return type.data.variants().length === 1 ? this.record(type) : this.sum(type);
      default:
        throw new Error(`internal error: a ${type.kind} has no layout`);
    }
  }

  fieldsOf(type: Type, variant: number): readonly Layout[] {
    const declared = type.kind === 'data' ? at(type.data.variants(), variant).fields : null;
    return this.world
      .fieldsOf(type, variant)
      .map((field, index) => this.ofField(field, declared?.[index]?.type ?? null));
  }

  /** `declared` is its type as written, which the field of a tuple does not have. */
  ofField(type: Type, declared: Type | null): Layout {
    if (this.generics === 'boxed' && declared?.kind === 'variable') return scalar('i64');
    const layout = this.of(type);
    if (this.generics !== 'by-size') return layout;
    const mayVary = !declared || someSubterm(declared, ({ kind }) => kind === 'variable');
    return mayVary ? copyWith(layout, { align: alignmentBySize(layout.size) }) : layout;
  }

  private record(type: Type): Layout {
    const fields = this.fieldsOf(type, 0);
    const layout = place(fields, 0);
    const [only, ...others] = fields.filter((field) => field.size > 0);
    return only?.size === layout.size && others.length === 0
      ? copyWith(layout, { scalar: only.scalar })
      : layout;
  }

  private sum(type: DataType): Layout {
    const variants = type.data.variants();
    if (variants.length === 0) return { ...plain(0, 1, null), inhabited: false };
    const signed = variants.some(({ tag }) => tag < 0n);
    const fits = (bits: number): boolean =>
      variants.every(
        ({ tag }) => tag === (signed ? BigInt.asIntN(bits, tag) : BigInt.asUintN(bits, tag)),
      );
    const bits = ([8, 16, 32] as const).find(fits) ?? 64;

    const cases = variants.map((_, variant) => place(this.fieldsOf(type, variant), bits / 8));
    const align = Math.max(...cases.map((layout) => layout.align));
    const size = roundUp(Math.max(...cases.map((layout) => layout.size)), align);
    return {
      size,
      align,
      scalar: size === bits / 8 ? INTEGERS[bits] : null,
      passed: null,
      tag: { type: INTEGERS[bits], signed },
      offsets: cases.map((layout) => at(layout.offsets, 0)),
      inhabited: cases.some((layout) => layout.inhabited),
    };
  }
}

function place(fields: readonly Layout[], tagSize: number): Layout {
  const offsets = fields.map(() => 0);
  let end = tagSize;
  for (const [index, field] of [...fields.entries()].sort(([, a], [, b]) => b.align - a.align)) {
    offsets[index] = roundUp(end, field.align);
    end = at(offsets, index) + field.size;
  }
  const align = Math.max(1, tagSize, ...fields.map((field) => field.align));
  return {
    size: roundUp(end, align),
    align,
    scalar: null,
    passed: null,
    tag: null,
    offsets: [offsets],
    inhabited: fields.every((field) => field.inhabited),
  };
}
