/**
 * Words that are made of narrower values. A struct of two `i32` may be copied as one `i64` and then
 * read as two again. `slots.ts` packs and unpacks such a word, and `narrowed` cancels the two.
 */
import { present } from '../../support';
import type { ValueType } from '../lir';
import { isFloat, widthOf } from '../values';
import type { Node } from './graph';

/** So many bits of a value, from bit `low` up. */
interface Field {
  readonly low: number;
  readonly width: number;
}

const DEEPEST = 16;

/** The node of that type that is the low bits of `word`, if there is one already. */
export function narrowed(word: Node, type: ValueType): Node | null {
  let [value, low] = [word, 0];
  const width = widthOf(type);
  for (let depth = 0; depth < DEEPEST; depth++) {
    if (low === 0 && value.type === type) return value;
    const source = sourceOf(value, { low, width });
    if (!source) break;
    [value, low] = source;
  }
  return null;
}

/** The input from which a field comes unchanged, and where it lies in that. */
function sourceOf(value: Node, field: Field): [Node, number] | null {
  const { low, width } = field;
  const [first, second] = value.inputs;
  if (!first || isFloat(present(first.type, 'type'))) return null;
  const amount = shiftOf(value);
  switch (value.kind) {
    case 'convert':
      return low + width <= bitsIn(first) ? [first, low] : null;
    case 'shl':
      return amount !== null && low >= amount ? [first, low - amount] : null;
    case 'shr':
      return amount !== null && low + amount + width <= bitsIn(value)
        ? [first, low + amount]
        : null;
    case 'or':
      if (second && isZero(second, field)) return [first, low];
      return second && isZero(first, field) ? [second, low] : null;
    default:
      return null;
  }
}

function isZero(value: Node, { low, width }: Field, depth: number = 0): boolean {
  if (value.constant) return BigInt.asUintN(width, value.bits >> BigInt(low)) === 0n;
  const [first, second] = value.inputs;
  if (!first || depth === DEEPEST) return false;
  const amount = shiftOf(value);
  switch (value.kind) {
    case 'convert':
      return !value.signed && !isFloat(present(first.type, 'type')) && low >= bitsIn(first);
    case 'shl':
      if (amount === null) return false;
      if (low < amount) return low + width <= amount;
      return isZero(first, { low: low - amount, width }, depth + 1);
    case 'or':
      return [first, second ?? first].every((side) => isZero(side, { low, width }, depth + 1));
    default:
      return false;
  }
}

function shiftOf({ inputs: [, amount] }: Node): number | null {
  return amount?.constant && amount.bits >= 0n && amount.bits < 128n ? Number(amount.bits) : null;
}

function bitsIn({ type }: Node): number {
  return widthOf(present(type, 'type'));
}
