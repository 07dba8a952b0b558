/**
 * Decodes the instructions that only compute. Every integer operation has a general form on exact
 * BigInts; the common ones also have a form on 32-bit words, which allocates nothing.
 */
import type { BinaryOperator, InstructionOf } from '../lir';
import { isFloat, widthOf } from '../values';
import {
  boundsOf,
  floatOperation,
  holds,
  integerOperation,
  saturate,
  toDouble,
} from './arithmetic';
import { wordsIn, type Cells } from './cells';

/** One decoded instruction. */
export type Step = () => void;

/** The cells of an instruction with two operands, and how to read them. */
interface Operands {
  readonly cells: Cells;
  readonly to: number;
  readonly a: number;
  readonly b: number;
  readonly width: number;
  readonly signed: boolean;
}

function locate(
  instruction: InstructionOf<'binary' | 'compare' | 'overflows'>,
  cells: Cells,
): Operands {
  return {
    cells,
    to: cells.locate(instruction.to),
    a: cells.locate(instruction.left),
    b: cells.locate(instruction.right),
    width: widthOf(instruction.left.type),
    signed: instruction.signed,
  };
}

/** The value of an integer of at most 32 bits. */
function narrowValue(word: number | undefined, width: number, signed: boolean): number {
  return signed ? (word ?? 0) : ((word ?? 0) << (32 - width)) >>> (32 - width);
}

function wrapNarrow(value: number, width: number): number {
  return (value << (32 - width)) >> (32 - width);
}

export function decodeCopy(instruction: InstructionOf<'copy' | 'bitcast'>, cells: Cells): Step {
  const { words } = cells;
  const to = cells.locate(instruction.to);
  const from = cells.locate(instruction.from);
  if (instruction.to.type === 'i128') return () => words.copyWithin(to, from, from + 4);
  return () => {
    words[to] = words[from] ?? 0;
    words[to + 1] = words[from + 1] ?? 0;
  };
}

export function decodeSelect(instruction: InstructionOf<'select'>, cells: Cells): Step {
  const { words } = cells;
  const to = cells.locate(instruction.to);
  const condition = cells.locate(instruction.condition);
  const [ifTrue, ifFalse] = [cells.locate(instruction.ifTrue), cells.locate(instruction.ifFalse)];
  return () => {
    const from = words[condition] ? ifTrue : ifFalse;
    words.copyWithin(to, from, from + 2);
  };
}

export function decodeUnary(instruction: InstructionOf<'unary'>, cells: Cells): Step {
  const { operator } = instruction;
  const { type } = instruction.to;
  const to = cells.locate(instruction.to);
  const from = cells.locate(instruction.from);
  if (operator === 'sqrt') {
    return () => {
      cells.writeFloat(to, type, Math.sqrt(cells.readFloat(from, type)));
    };
  }
  if (isFloat(type)) {
    // Only the sign changes, even in a NaN.
    const { words } = cells;
    const top = wordsIn(type) - 1;
    return () => {
      words[to] = words[from] ?? 0;
      words[to + top] = (words[from + top] ?? 0) ^ (1 << 31);
    };
  }
  const width = widthOf(type);
  return () => {
    const value = cells.readInteger(from, width, true);
    cells.writeInteger(to, width, operator === 'neg' ? -value : ~value);
  };
}

export function decodeBinary(instruction: InstructionOf<'binary'>, cells: Cells): Step {
  const { operator } = instruction;
  const { type } = instruction.to;
  const operands = locate(instruction, cells);
  const { to, a, b, width, signed } = operands;
  if (isFloat(type)) {
    return () => {
      const result = floatOperation(operator, cells.readFloat(a, type), cells.readFloat(b, type));
      cells.writeFloat(to, type, result);
    };
  }
  if (width <= 32) return narrowBinary(operator, operands);
  const general: Step = () => {
    const left = cells.readInteger(a, width, signed);
    const right = cells.readInteger(b, width, signed);
    cells.writeInteger(to, width, integerOperation(operator, left, right));
  };
  return width === 64 ? longBinary(operator, operands, general) : general;
}

function narrowBinary(operator: BinaryOperator, operands: Operands): Step {
  const { cells, to, a, b, width, signed } = operands;
  const { words } = cells;
  switch (operator) {
    case 'add':
      return () => (words[to] = wrapNarrow((words[a] ?? 0) + (words[b] ?? 0), width));
    case 'sub':
      return () => (words[to] = wrapNarrow((words[a] ?? 0) - (words[b] ?? 0), width));
    case 'mul':
      return () => (words[to] = wrapNarrow(Math.imul(words[a] ?? 0, words[b] ?? 0), width));
    case 'and':
      return () => (words[to] = (words[a] ?? 0) & (words[b] ?? 0));
    case 'or':
      return () => (words[to] = (words[a] ?? 0) | (words[b] ?? 0));
    case 'xor':
      return () => (words[to] = (words[a] ?? 0) ^ (words[b] ?? 0));
    case 'shl':
      return () => (words[to] = wrapNarrow((words[a] ?? 0) << (words[b] ?? 0), width));
    case 'shr':
      if (signed) return () => (words[to] = (words[a] ?? 0) >> (words[b] ?? 0));
      return () => {
        words[to] = wrapNarrow(narrowValue(words[a], width, false) >>> (words[b] ?? 0), width);
      };
    case 'div':
    case 'rem':
      return () => {
        const left = narrowValue(words[a], width, signed);
        const right = narrowValue(words[b], width, signed);
        words[to] = wrapNarrow(operator === 'div' ? left / right : left % right, width);
      };
  }
}

/** V8 turns BigInts into machine arithmetic only where `asIntN(64, …)` is spelled out. */
function longBinary(operator: BinaryOperator, operands: Operands, general: Step): Step {
  const { cells, to, a, b, signed } = operands;
  const { longs, words } = cells;
  const [result, left, right] = [to >> 1, a >> 1, b >> 1];
  switch (operator) {
    case 'add':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) + (longs[right] ?? 0n));
      };
    case 'sub':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) - (longs[right] ?? 0n));
      };
    case 'mul':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) * (longs[right] ?? 0n));
      };
    case 'and':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) & (longs[right] ?? 0n));
      };
    case 'or':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) | (longs[right] ?? 0n));
      };
    case 'xor':
      return () => {
        longs[result] = BigInt.asIntN(64, (longs[left] ?? 0n) ^ (longs[right] ?? 0n));
      };
    case 'shr':
      return () => {
        const low = words[a] ?? 0;
        const high = words[a + 1] ?? 0;
        const bits = words[b] ?? 0;
        const fill = signed ? high >> 31 : 0;
        words[to] = bits < 32 ? funnel(high, low, bits) : funnel(fill, high, bits - 32);
        words[to + 1] = bits < 32 ? funnel(fill, high, bits) : fill;
      };
    default:
      return general;
  }
}

/** The low word of two, after shifting them right by less than 32 bits. */
function funnel(high: number, low: number, bits: number): number {
  return bits === 0 ? low : (low >>> bits) | (high << (32 - bits));
}

export function decodeCompare(instruction: InstructionOf<'compare'>, cells: Cells): Step {
  const { operator } = instruction;
  const { type } = instruction.left;
  const { to, a, b, signed } = locate(instruction, cells);
  const { words } = cells;
  if (isFloat(type)) {
    return () => {
      words[to] = holds(operator, cells.readFloat(a, type), cells.readFloat(b, type)) ? 1 : 0;
    };
  }
  // The highest word that differs decides. Flipping the top bit orders words as unsigned.
  const top = wordsIn(type) - 1;
  const topFlip = signed ? 0 : 1 << 31;
  const [ifLess, ifEqual, ifGreater] = [-1, 0, 1].map((sign) => Number(holds(operator, sign, 0)));
  return () => {
    let word = top;
    while (word > 0 && words[a + word] === words[b + word]) word--;
    const flip = word === top ? topFlip : 1 << 31;
    const left = (words[a + word] ?? 0) ^ flip;
    const right = (words[b + word] ?? 0) ^ flip;
    words[to] = (left < right ? ifLess : left > right ? ifGreater : ifEqual) ?? 0;
  };
}

export function decodeOverflows(instruction: InstructionOf<'overflows'>, cells: Cells): Step {
  const { operator } = instruction;
  const { to, a, b, width, signed } = locate(instruction, cells);
  const { words } = cells;
  const { min, max } = boundsOf(width, signed);
  const general: Step = () => {
    const left = cells.readInteger(a, width, signed);
    const exact = integerOperation(operator, left, cells.readInteger(b, width, signed));
    words[to] = exact < min || exact > max ? 1 : 0;
  };
  if (width === 128) return general;

  const [low, high] = [Number(min), Number(max)];
  if (width <= 32) {
    return () => {
      const left = narrowValue(words[a], width, signed);
      const result = floatOperation(operator, left, narrowValue(words[b], width, signed));
      words[to] = result < low || result > high ? 1 : 0;
    };
  }
  // Doubles settle it, unless the result is within their rounding error of a bound.
  const approximate = (cell: number): number =>
    narrowValue(words[cell + 1], 32, signed) * 2 ** 32 + narrowValue(words[cell], 32, false);
  return () => {
    const left = approximate(a);
    const right = approximate(b);
    const result = floatOperation(operator, left, right);
    const isExact = Math.abs(left) < 2 ** 52 && Math.abs(right) < 2 ** 52;
    if (isExact && result >= low / 2 && result <= high / 2) words[to] = 0;
    else general();
  };
}

export function decodeConvert(instruction: InstructionOf<'convert'>, cells: Cells): Step {
  const { signed } = instruction;
  const [source, target] = [instruction.from.type, instruction.to.type];
  const [sourceWidth, targetWidth] = [widthOf(source), widthOf(target)];
  const to = cells.locate(instruction.to);
  const from = cells.locate(instruction.from);
  const { words } = cells;
  if (isFloat(source) && isFloat(target)) {
    return () => {
      cells.writeFloat(to, target, cells.readFloat(from, source));
    };
  }
  if (isFloat(source)) {
    const bounds = boundsOf(targetWidth, signed);
    return () => {
      cells.writeInteger(to, targetWidth, saturate(cells.readFloat(from, source), bounds));
    };
  }
  if (isFloat(target)) {
    return () => {
      cells.writeFloat(to, target, toDouble(cells.readInteger(from, sourceWidth, signed), target));
    };
  }
  if (targetWidth <= 32 && targetWidth <= sourceWidth) {
    return () => (words[to] = wrapNarrow(words[from] ?? 0, targetWidth));
  }
  if (sourceWidth <= 32 && targetWidth <= 64) {
    return () => {
      const value = narrowValue(words[from], sourceWidth, signed);
      words[to] = value;
      words[to + 1] = value < 0 ? -1 : 0;
    };
  }
  return () => {
    cells.writeInteger(to, targetWidth, cells.readInteger(from, sourceWidth, signed));
  };
}
