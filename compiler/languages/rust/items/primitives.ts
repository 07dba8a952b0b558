import { BOOL, CHAR, float, int, SIZE, STR, type AppliedType } from '../../../core/types';

export const I32 = int('i32', 32, true);
export const ISIZE = int('isize', 64, true);
export const U8 = int('u8', 8, false);
export const F64 = float('f64', 64);

const WIDTHS = [8, 16, 32, 64, 128] as const;
const SIGNED = [...WIDTHS.map((bits) => int(`i${bits}`, bits, true)), ISIZE];
const UNSIGNED = [...WIDTHS.map((bits) => int(`u${bits}`, bits, false)), SIZE];
const FLOATS = [float('f32', 32), F64];
const NUMBERS = [...SIGNED, ...UNSIGNED, ...FLOATS];

export const PRIMITIVES: ReadonlyMap<string, AppliedType> = new Map(
  [...NUMBERS, BOOL, CHAR, STR].map((type) => [type.head, type]),
);

/** What the prelude's `#[each(...)]` may name, besides single types. */
export const FAMILIES = {
  signed: SIGNED,
  unsigned: UNSIGNED,
  integers: [...SIGNED, ...UNSIGNED],
  floats: FLOATS,
  numbers: NUMBERS,
} as const satisfies Record<string, readonly AppliedType[]>;

export function primitivesNamed(name: string): readonly AppliedType[] {
  const family = Object.entries(FAMILIES).find(([key]) => key === name);
  return family?.[1] ?? [...PRIMITIVES.values()].filter((type) => type.head === name);
}
