import type { Expression } from '../../core/expressions';
import type { AppliedType, Type } from '../../core/types';
import type * as lir from '../../lir/lir';
import { sizeOf } from '../../lir/values';
import { at, cached } from '../../support';
import { LENGTH_OFFSET, type Layout } from '../layout';

interface Types {
  close(type: Type): AppliedType;
  layout(type: Type): Layout;
}

/** One body's read-only data. */
export class DataSection {
  readonly items: lir.Datum[] = [];
  private readonly texts = new Map<string, { address: lir.Address; size: number }>();

  /** `shared` has the texts of all the program's bodies: a long one may be in thousands. */
  constructor(private readonly shared: Map<string, lir.Datum>) {}

  text(text: string): { address: lir.Address; size: number } {
    return cached(this.texts, text, () => {
      const datum = cached(this.shared, text, () => textDatum(text));
      return { address: this.add(datum), size: datum.bytes.length };
    });
  }

  zeros(size: number): lir.Address {
    return this.add({ bytes: new Uint8Array(size), pointers: [] });
  }

  /** `value` is what evaluating a constant gives. */
  value(value: Expression, types: Types): lir.Address {
    return this.add(valueDatum(value, types));
  }

  private add(datum: lir.Datum): lir.Address {
    return { base: { kind: 'data', index: this.items.push(datum) - 1 }, offset: 0 };
  }
}

const UTF8 = new TextEncoder();

function textDatum(text: string): lir.Datum {
  return { bytes: UTF8.encode(text), pointers: [] };
}

function valueDatum(root: Expression, types: Types): lir.Datum {
  const bytes = new Uint8Array(types.layout(root.type).size);
  const view = new DataView(bytes.buffer);
  const pointers: lir.Datum['pointers'][number][] = [];

  function writeInteger(offset: number, size: number, value: bigint): void {
    for (let byte = 0; byte < size; byte++) {
      bytes[offset + byte] = Number(BigInt.asUintN(8, value >> BigInt(8 * byte)));
    }
  }

  function write(offset: number, value: Expression): void {
    const layout = types.layout(value.type);
    const point = (target: lir.Datum, length: number): void => {
      pointers.push({ offset, target });
      if (!layout.scalar) writeInteger(offset + LENGTH_OFFSET, 8, BigInt(length));
    };
    switch (value.kind) {
      case 'literal':
        if (typeof value.value === 'bigint') return writeInteger(offset, layout.size, value.value);
        if (layout.size === 4) return view.setFloat32(offset, value.value, true);
        return view.setFloat64(offset, value.value, true);
      case 'text': {
        const text = textDatum(value.value);
        return point(text, text.bytes.length);
      }
      case 'borrow':
        return point(
          valueDatum(value.place, types),
          value.place.kind === 'array' ? value.place.elements.length : 0,
        );
      case 'array': {
        const stride = layout.size / value.elements.length;
        return value.elements.forEach((part, index) => write(offset + index * stride, part));
      }
      case 'construct': {
        const type = types.close(value.type);
        if (layout.tag && type.kind === 'data') {
          const size = sizeOf(layout.tag.type);
          writeInteger(offset, size, at(type.data.variants(), value.variant).tag);
        }
        const offsets = at(layout.offsets, value.variant);
        return value.fields.forEach((part, index) => write(offset + at(offsets, index), part));
      }
      default:
        throw new Error(`internal error: a ${value.kind} is not a value`);
    }
  }

  write(0, root);
  return { bytes, pointers };
}
