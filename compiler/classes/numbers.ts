/** The numbers on which the languages with classes agree. */
import { float, int, type Type } from '../core/types';

export const SHORT = int('short', 16, true);
export const CHAR = int('char', 16, false);
export const INT = int('int', 32, true);
export const LONG = int('long', 64, true);
export const FLOAT = float('float', 32);
export const DOUBLE = float('double', 64);

export function isNumeric({ kind }: Type): boolean {
  return kind === 'int' || kind === 'float';
}
