import type { Constant, FloatType, IntType, ValueType } from './lir';

export type ByteSize = 1 | 2 | 4 | 8 | 16;

export function sizeOf(type: ValueType): ByteSize {
  switch (type) {
    case 'i8':
      return 1;
    case 'i16':
      return 2;
    case 'i32':
    case 'f32':
      return 4;
    case 'i64':
    case 'f64':
      return 8;
    case 'i128':
      return 16;
  }
}

export function widthOf(type: ValueType): number {
  return 8 * sizeOf(type);
}

export function isFloat(type: ValueType): type is FloatType {
  return type === 'f32' || type === 'f64';
}

export function int(type: IntType, value: bigint | number): Constant {
  return { kind: 'int', type, value: BigInt(value) };
}

export function float(type: FloatType, value: number): Constant {
  return { kind: 'float', type, value };
}

const scratch = new DataView(new ArrayBuffer(8));

/** A constant's bits, read as a signed integer of its width. Every NaN is the positive quiet one. */
export function bitsOf(constant: Constant): bigint {
  if (constant.kind === 'int') return BigInt.asIntN(widthOf(constant.type), constant.value);
  const isSingle = constant.type === 'f32';
  if (Number.isNaN(constant.value)) return isSingle ? 0x7fc0_0000n : 0x7ff8_0000_0000_0000n;
  if (isSingle) {
    scratch.setFloat32(0, constant.value);
    return BigInt(scratch.getInt32(0));
  }
  scratch.setFloat64(0, constant.value);
  return scratch.getBigInt64(0);
}

export function alignUp(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}
