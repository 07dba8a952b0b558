import { cached } from '../support';
import type { Datum } from './lir';

/** Lays data out from `start`, with all that it points at, and fills in its pointers. */
export function placeData(
  data: readonly Datum[],
  start: number,
): { readonly addresses: readonly number[]; readonly bytes: Uint8Array } {
  const offsets = new Map<Datum, number>();
  let size = 0;
  const place = (datum: Datum): number =>
    cached(offsets, datum, () => {
      for (const { target } of datum.pointers) place(target);
      size += datum.bytes.length;
      return size - datum.bytes.length;
    });
  const addresses = data.map((datum) => start + place(datum));

  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  for (const [datum, offset] of offsets) {
    bytes.set(datum.bytes, offset);
    for (const pointer of datum.pointers) {
      view.setBigUint64(offset + pointer.offset, BigInt(start + place(pointer.target)), true);
    }
  }
  return { addresses, bytes };
}
