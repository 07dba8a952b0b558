import { CHAR, DOUBLE, FLOAT, INT, isNumeric, LONG, SHORT } from '../../../classes/numbers';
import { BOOL, int, rangeOf, type Type } from '../../../core/types';

export * from '../../../classes/numbers';

export const UINT = int('uint', 32, false);
export const ULONG = int('ulong', 64, false);

/** By the name of the struct in `System` that has its methods. Each one's head is its keyword. */
export const PRIMITIVES: ReadonlyMap<string, Type> = new Map<string, Type>([
  ['SByte', int('sbyte', 8, true)],
  ['Byte', int('byte', 8, false)],
  ['Int16', SHORT],
  ['UInt16', int('ushort', 16, false)],
  ['Int32', INT],
  ['UInt32', UINT],
  ['Int64', LONG],
  ['UInt64', ULONG],
  ['Char', CHAR],
  ['Single', FLOAT],
  ['Double', DOUBLE],
  ['Boolean', BOOL],
]);

/** The name in `System` for which each keyword stands. */
export const KEYWORDS: ReadonlyMap<string, string> = new Map([
  ...[...PRIMITIVES].map(([name, type]): [string, string] => [headOf(type), name]),
  ['object', 'Object'],
  ['string', 'String'],
  ['decimal', 'Decimal'],
]);

export function headOf(type: Type): string {
  return type.kind === 'variable' ? type.name : type.head;
}

export function holds(type: Type, value: bigint): boolean {
  return type.kind === 'int' && rangeOf(type).min <= value && value <= rangeOf(type).max;
}

/** Whether one number converts to another without a cast. */
export function widens(from: Type, to: Type): boolean {
  if (!isNumeric(from) || to === CHAR) return false;
  if (from.kind !== 'int') return to === DOUBLE;
  return to.kind === 'float' || (holds(to, rangeOf(from).min) && holds(to, rangeOf(from).max));
}
