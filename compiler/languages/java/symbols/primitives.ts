import { CHAR, DOUBLE, FLOAT, INT, isNumeric, LONG, SHORT } from '../../../classes/numbers';
import { BOOL, int, UNIT, type Type } from '../../../core/types';

export * from '../../../classes/numbers';

export const BYTE = int('byte', 8, true);

export interface Primitive {
  readonly name: string;
  readonly type: Type;
  readonly wrapper: string;
  /** Its letter in a descriptor. */
  readonly code: string;
}

/** Each number widens to those after it, except that nothing widens to `char`, nor it to `short`. */
export const PRIMITIVES: readonly Primitive[] = [
  { name: 'byte', type: BYTE, wrapper: 'Byte', code: 'B' },
  { name: 'char', type: CHAR, wrapper: 'Character', code: 'C' },
  { name: 'short', type: SHORT, wrapper: 'Short', code: 'S' },
  { name: 'int', type: INT, wrapper: 'Integer', code: 'I' },
  { name: 'long', type: LONG, wrapper: 'Long', code: 'J' },
  { name: 'float', type: FLOAT, wrapper: 'Float', code: 'F' },
  { name: 'double', type: DOUBLE, wrapper: 'Double', code: 'D' },
  { name: 'boolean', type: BOOL, wrapper: 'Boolean', code: 'Z' },
  { name: 'void', type: UNIT, wrapper: 'Void', code: 'V' },
];

export function primitiveOf(type: Type): Primitive | undefined {
  return PRIMITIVES.find((primitive) => primitive.type === type);
}

export function widens(from: Type, to: Type): boolean {
  if (from === to) return true;
  if (!isNumeric(from) || !isNumeric(to) || to === CHAR || (from === CHAR && to === SHORT)) {
    return false;
  }
  const rank = (type: Type): number => PRIMITIVES.findIndex((one) => one.type === type);
  return rank(from) < rank(to);
}

/** The type in which arithmetic on these numbers is done. */
export function promoted(...types: readonly Type[]): Type {
  return [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;
}
