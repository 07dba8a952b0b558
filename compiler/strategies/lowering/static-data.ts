import type { Expression } from '../../core/expressions';
import type { AppliedType, Type } from '../../core/types';
import type * as lir from '../../lir/lir';
import { at, cached } from '../../support';
import type { Layout } from '../layout';

interface Datum {
  readonly address: lir.Address;
  readonly size: number;
}

interface Types {
  close(type: Type): AppliedType;
  layout(type: Type): Layout;
}

/** One body's read-only data. */
export class DataSection {
  readonly items: Uint8Array[] = [];
  private readonly texts = new Map<string, Datum>();

  text(text: string): Datum {
    return cached(this.texts, text, () => this.add(new TextEncoder().encode(text)));
  }

  /** `null` unless the value is made of literals alone. Read-only data holds no addresses. */
  value(value: Expression, types: Types): lir.Address | null {
    if (!isPlainData(value)) return null;
    const bytes = new Uint8Array(types.layout(value.type).size);
    write(new DataView(bytes.buffer), 0, value, types);
    return this.add(bytes).address;
  }

  private add(bytes: Uint8Array): Datum {
    const index = this.items.push(bytes) - 1;
    return { address: { base: { kind: 'data', index }, offset: 0 }, size: bytes.length };
  }
}

function partsOf(value: Expression): readonly Expression[] | null {
  if (value.kind === 'construct') return value.fields;
  return value.kind === 'array' ? value.elements : null;
}

function isPlainData(value: Expression): boolean {
  return value.kind === 'literal' || (partsOf(value)?.every(isPlainData) ?? false);
}

function write(view: DataView, offset: number, value: Expression, types: Types): void {
  const layout = types.layout(value.type);
  if (value.kind === 'literal') {
    if (typeof value.value === 'bigint') writeInteger(view, offset, layout.size, value.value);
    else if (layout.size === 4) view.setFloat32(offset, value.value, true);
    else view.setFloat64(offset, value.value, true);
  } else if (value.kind === 'array') {
    const stride = layout.size / value.elements.length;
    value.elements.forEach((part, index) => write(view, offset + index * stride, part, types));
  } else if (value.kind === 'construct') {
    const type = types.close(value.type);
    if (layout.tag && type.kind === 'data') {
      const size = Number(layout.tag.type.slice(1)) / 8;
      writeInteger(view, offset, size, at(type.data.variants(), value.variant).tag);
    }
    const offsets = at(layout.offsets, value.variant);
    value.fields.forEach((part, index) => write(view, offset + at(offsets, index), part, types));
  }
}

function writeInteger(view: DataView, offset: number, size: number, value: bigint): void {
  for (let byte = 0; byte < size; byte++) {
    view.setUint8(offset + byte, Number(BigInt.asUintN(8, value >> BigInt(8 * byte))));
  }
}
