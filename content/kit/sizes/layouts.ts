/** The sizes of the types that the generator writes, worked out as a learner would: rightly or not. */
import { at, sum, unique } from '../lists';
import { code } from '../prose';
import { ARRAY, isStr, printType, REFERENCE, substitute, TUPLE, type Type } from '../types';
import type { MisconceptionId } from '../../misconceptions';

/** The fields of each tuple struct, in terms of its one parameter, `T`. */
export type Structs = ReadonlyMap<string, readonly Type[]>;

export const BELIEFS = [
  'char-is-one-byte',
  'str-is-one-word',
  'reference-has-referents-size',
  'padding-ignored',
  'floats-kept-apart',
  'sizes-added-up',
  'body-per-type',
] as const satisfies readonly MisconceptionId[];
export type Belief = (typeof BELIEFS)[number];

const WORD = 8;

interface Layout {
  readonly size: number;
  readonly align: number;
}

export class Sizes {
  constructor(
    private readonly structs: Structs,
    private readonly belief: Belief | null = null,
  ) {}

  of(type: Type): number {
    return this.layoutOf(type).size;
  }

  /** Its size where code is shared by size, which knows no more of a field than that and aligns it so. */
  whereShared(type: Type): number {
    if (type.name === ARRAY) {
      return this.whereShared(at(type.args, 0)) * Number(at(type.args, 1).name);
    }
    const sizes = this.fieldsOf(type)?.map((field) => this.whereShared(field));
    if (!sizes) return this.of(type);
    const align = Math.max(1, ...sizes.map((size) => Math.min(WORD, size & -size)));
    return Math.ceil(sum(sizes) / align) * align;
  }

  countBodies(instantiations: readonly (readonly Type[])[]): number {
    return unique(instantiations.map((args) => this.keyOf(args))).length;
  }

  /** Why the type has its size, for the cell of a table. */
  reasonFor(type: Type): string {
    if (isStr(type)) return 'An address and a length';
    if (type.name === REFERENCE) return 'An address';
    if (type.name === 'char') return 'Room for any Unicode character';
    if (type.name === 'bool') return 'One bit would do, but a value takes whole bytes';
    if (type.name === ARRAY) {
      return `${at(type.args, 1).name} × ${this.of(at(type.args, 0))}`;
    }
    const fields = this.fieldsOf(type);
    if (!fields) return `${this.of(type) * 8} bits`;
    if (fields.length === 0) return 'No fields';
    if (fields.length === 1) return `Just its ${code(printType(at(fields, 0)))}`;

    const sizes = fields.map((field) => this.of(field));
    const { size, align } = this.layoutOf(type);
    const total = sizes.join(' + ');
    return size === sum(sizes) ? total : `${total}, padded to a multiple of ${align}`;
  }

  private keyOf(args: readonly Type[]): string {
    const sizes = args.map((type) => this.of(type));
    switch (this.belief) {
      case 'body-per-type':
        return args.map(printType).join();
      case 'sizes-added-up':
        return String(sum(sizes));
      case 'floats-kept-apart':
        return args.map((type) => (/^f\d/.test(type.name) ? type.name : this.of(type))).join();
      default:
        return sizes.join();
    }
  }

  private layoutOf(type: Type): Layout {
    const { belief } = this;
    if (isStr(type)) return { size: belief === 'str-is-one-word' ? WORD : 2 * WORD, align: WORD };
    if (type.name === REFERENCE) {
      const isSeenThrough = belief === 'reference-has-referents-size';
      return isSeenThrough ? this.layoutOf(at(type.args, 0)) : scalar(WORD);
    }
    if (type.name === ARRAY) {
      const { size, align } = this.layoutOf(at(type.args, 0));
      return { size: size * Number(at(type.args, 1).name), align };
    }
    if (type.name === 'bool') return scalar(1);
    if (type.name === 'char') return scalar(belief === 'char-is-one-byte' ? 1 : 4);

    const fields = this.fieldsOf(type)?.map((field) => this.layoutOf(field));
    if (!fields) return scalar(Number(type.name.slice(1)) / 8);
    const align = belief === 'padding-ignored' ? 1 : Math.max(1, ...fields.map((one) => one.align));
    return { size: Math.ceil(sum(fields.map(({ size }) => size)) / align) * align, align };
  }

  private fieldsOf({ name, args }: Type): readonly Type[] | undefined {
    if (name === TUPLE) return args;
    const fields = this.structs.get(name);
    if (!fields) return undefined;
    const bindings = new Map(args.map((arg) => ['T', arg]));
    return fields.map((field) => substitute(field, bindings));
  }
}

function scalar(size: number): Layout {
  return { size, align: size };
}
