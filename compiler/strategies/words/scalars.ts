/** Numbers, characters and truth values as words. A primitive works on them at their own types. */
import { sequence } from '../../core/build';
import type { Expression } from '../../core/expressions';
import { int, isScalar, WORD, type Type } from '../../core/types';
import { integer, primitive } from './build';

const FLOAT_BITS = int('u32', 32, false);

/** The type at which a primitive takes or gives such a value. */
export function operandType(type: Type): Type {
  const isWord = type.kind === 'int' ? type.bits === 64 && type.signed : !isScalar(type);
  return isWord ? WORD : type;
}

export function fromWord(word: Expression, type: Type): Expression {
  if (type === WORD) return word;
  if (type.kind !== 'float') return primitive('convert', [word], type);
  const bits = type.bits === 32 ? primitive('convert', [word], FLOAT_BITS) : word;
  return primitive('reinterpret', [bits], type);
}

/** What has no value becomes 0. */
export function toWord(value: Expression): Expression {
  const { type } = value;
  if (type === WORD) return value;
  if (!isScalar(type)) return sequence([value], integer(0));
  if (value.kind === 'literal') return integer(bitsOf(value.value, type));
  if (type.kind !== 'float') return primitive('convert', [value]);
  if (type.bits === 64) return primitive('reinterpret', [value]);
  return primitive('convert', [primitive('reinterpret', [value], FLOAT_BITS)]);
}

function bitsOf(value: bigint | number, type: Type): bigint {
  if (typeof value === 'bigint') return value;
  const view = new DataView(new ArrayBuffer(8));
  if (type.kind === 'float' && type.bits === 32) view.setFloat32(0, value, true);
  else view.setFloat64(0, value, true);
  return view.getBigInt64(0, true);
}
