/**
 * The `i128` operations that are too long to expand in place, written in LIR. Each uses only
 * operations that `split-wide.ts` does expand, or that are simpler than itself.
 */
import { Builder } from '../../lir/builder';
import type { FloatType, Function, Operand, Register } from '../../lir/lir';
import { float, int } from '../../lir/values';

/** Each writes a body and returns its last result. */
const BODIES = {
  'u64.mul_high': multiplyHigh,
  'u128.shl': (code): Operand => shift(code, 'shl', false),
  'u128.shr': (code): Operand => shift(code, 'shr', false),
  'i128.shr': (code): Operand => shift(code, 'shr', true),
  'u128.div': divideUnsigned,
  'i128.div': divideSigned,
  'u128.rem': (code): Operand => remainder(code, false),
  'i128.rem': (code): Operand => remainder(code, true),
  'u128.mul_overflows': productOverflowsUnsigned,
  'i128.mul_overflows': productOverflowsSigned,
  'u128.to_f32': (code): Operand => unsignedToFloat(code, 'f32'),
  'u128.to_f64': (code): Operand => unsignedToFloat(code, 'f64'),
  'i128.to_f32': (code): Operand => signedToFloat(code, 'f32'),
  'i128.to_f64': (code): Operand => signedToFloat(code, 'f64'),
  'u128.from_f64': floatToUnsigned,
  'i128.from_f64': floatToSigned,
} satisfies Record<string, (code: Builder) => Operand>;

export type WideRoutine = keyof typeof BODIES;

/** Appends each routine to a module's functions when it is first asked for. */
export class WideRoutines {
  private readonly indices = new Map<WideRoutine, number>();

  constructor(private readonly functions: Function[]) {}

  indexOf(name: WideRoutine): number {
    const known = this.indices.get(name);
    if (known !== undefined) return known;
    const code = new Builder();
    const result = BODIES[name](code);
    code.return(result);
    const index = this.functions.push(code.finish(`runtime.${name}`, result.type)) - 1;
    this.indices.set(name, index);
    return index;
  }
}

const ZERO = int('i128', 0);
const ONE = int('i128', 1);
const SIGNED_MAX = int('i128', 2n ** 127n - 1n);
const TRUE = int('i8', 1);

function twoParameters(code: Builder): [Register, Register] {
  return [code.parameter('i128'), code.parameter('i128')];
}

function lowHalf(code: Builder, value: Operand): Register {
  return code.convert('i64', value);
}

function highHalf(code: Builder, value: Operand): Register {
  return lowHalf(code, code.binary('shr', value, int('i128', 64)));
}

function isNonzero(code: Builder, half: Operand): Register {
  return code.compare('ne', half, int('i64', 0));
}

function isNegative(code: Builder, value: Operand): Register {
  return code.compare('lt', highHalf(code, value), int('i64', 0), true);
}

function negatedIf(code: Builder, condition: Operand, value: Operand): Register {
  const result = code.copy(value);
  code.when(condition, () => code.assign(result, code.unary('neg', result)));
  return result;
}

/** Right even for the least value, if it is read as unsigned. */
function magnitude(code: Builder, value: Operand): Register {
  return negatedIf(code, isNegative(code, value), value);
}

function returnIf(code: Builder, condition: Operand, value: Operand): void {
  code.when(condition, () => code.return(value));
}

/** Long multiplication in digits of 32 bits. */
function multiplyHigh(code: Builder): Operand {
  const [a, b] = [code.parameter('i64'), code.parameter('i64')];
  const low = (x: Operand): Operand => code.convert('i64', code.convert('i32', x));
  const high = (x: Operand): Operand => code.binary('shr', x, int('i64', 32));
  const productPlus = (x: Operand, y: Operand, carry: Operand): Operand =>
    code.binary('add', code.binary('mul', x, y), carry);
  const first = productPlus(high(a), low(b), high(code.binary('mul', low(a), low(b))));
  const second = productPlus(low(a), high(b), low(first));
  return productPlus(high(a), high(b), code.binary('add', high(first), high(second)));
}

/** One constant shift for each bit of the amount. */
function shift(code: Builder, operator: 'shl' | 'shr', signed: boolean): Operand {
  const [value, amount] = [code.parameter('i128'), code.parameter('i64')];
  for (let bits = 64; bits >= 1; bits /= 2) {
    code.when(isNonzero(code, code.binary('and', amount, int('i64', bits))), () =>
      code.assign(value, code.binary(operator, value, int('i128', bits), signed)),
    );
  }
  return value;
}

/** Long division in binary, from the highest bit that the quotient can have. */
function divideUnsigned(code: Builder): Operand {
  const [rest, divisor] = twoParameters(code);
  const highHalves = highHalf(code, code.binary('or', rest, divisor));
  code.when(code.compare('eq', highHalves, int('i64', 0)), () => {
    const quotient = code.binary('div', lowHalf(code, rest), lowHalf(code, divisor));
    code.return(code.convert('i128', quotient));
  });

  const bit = code.copy(ONE);
  const shiftBoth = (operator: 'shl' | 'shr'): void => {
    for (const value of [divisor, bit]) code.assign(value, code.binary(operator, value, ONE));
  };
  const half = code.binary('shr', rest, ONE);
  code.repeatWhile(
    () => code.compare('le', divisor, half),
    () => shiftBoth('shl'),
  );
  const quotient = code.copy(ZERO);
  code.repeatWhile(
    () => code.compare('ne', bit, ZERO),
    () => {
      code.when(code.compare('ge', rest, divisor), () => {
        code.assign(rest, code.binary('sub', rest, divisor));
        code.assign(quotient, code.binary('or', quotient, bit));
      });
      shiftBoth('shr');
    },
  );
  return quotient;
}

function divideSigned(code: Builder): Operand {
  const [a, b] = twoParameters(code);
  const quotient = code.binary('div', magnitude(code, a), magnitude(code, b));
  return negatedIf(code, isNegative(code, code.binary('xor', a, b)), quotient);
}

function remainder(code: Builder, signed: boolean): Operand {
  const [a, b] = twoParameters(code);
  return code.binary('sub', a, code.binary('mul', code.binary('div', a, b, signed), b));
}

function productOverflowsUnsigned(code: Builder): Operand {
  const [a, b] = twoParameters(code);
  const [aLow, aHigh] = [lowHalf(code, a), highHalf(code, a)];
  const [bLow, bHigh] = [lowHalf(code, b), highHalf(code, b)];
  returnIf(code, code.binary('and', isNonzero(code, aHigh), isNonzero(code, bHigh)), TRUE);
  returnIf(code, code.overflows('mul', aHigh, bLow), TRUE);
  returnIf(code, code.overflows('mul', aLow, bHigh), TRUE);
  // At least one of the two cross products is zero.
  const cross = code.binary('or', code.binary('mul', aHigh, bLow), code.binary('mul', aLow, bHigh));
  const lowProduct = code.binary('mul', code.convert('i128', aLow), code.convert('i128', bLow));
  return code.overflows('add', cross, highHalf(code, lowProduct));
}

function productOverflowsSigned(code: Builder): Operand {
  const [a, b] = twoParameters(code);
  const [x, y] = [magnitude(code, a), magnitude(code, b)];
  returnIf(code, code.overflows('mul', x, y), TRUE);
  const oneIfNegative = code.convert('i128', isNegative(code, code.binary('xor', a, b)));
  const largest = code.binary('add', SIGNED_MAX, oneIfNegative);
  return code.compare('gt', code.binary('mul', x, y), largest);
}

/** Halves the value until it fits 64 bits. A lost 1 sticks in the lowest bit, to break ties. */
function unsignedToFloat(code: Builder, type: FloatType): Operand {
  const value = code.parameter('i128');
  const scale = code.copy(float(type, 1));
  code.repeatWhile(
    () => isNonzero(code, highHalf(code, value)),
    () => {
      const lost = code.binary('and', value, ONE);
      code.assign(value, code.binary('or', code.binary('shr', value, ONE), lost));
      code.assign(scale, code.binary('add', scale, scale));
    },
  );
  return code.binary('mul', code.convert(type, lowHalf(code, value)), scale);
}

function signedToFloat(code: Builder, type: FloatType): Operand {
  const value = code.parameter('i128');
  return negatedIf(code, isNegative(code, value), code.convert(type, magnitude(code, value)));
}

/** Every step is exact. For a negative number or a NaN, both halves saturate to zero. */
function floatToUnsigned(code: Builder): Operand {
  const value = code.parameter('f64');
  returnIf(code, code.compare('ge', value, float('f64', 2 ** 128)), int('i128', -1));
  const unit = float('f64', 2 ** 64);
  const high = code.convert('i64', code.binary('div', value, unit));
  const rest = code.binary('sub', value, code.binary('mul', code.convert('f64', high), unit));
  const low = code.convert('i128', code.convert('i64', rest));
  return code.binary('or', code.binary('shl', code.convert('i128', high), int('i128', 64)), low);
}

function floatToSigned(code: Builder): Operand {
  const value = code.parameter('f64');
  returnIf(code, code.compare('ge', value, float('f64', 2 ** 127)), SIGNED_MAX);
  returnIf(code, code.compare('le', value, float('f64', -(2 ** 127))), int('i128', -(2n ** 127n)));
  const negative = code.compare('lt', value, float('f64', 0));
  return negatedIf(code, negative, code.convert('i128', negatedIf(code, negative, value)));
}
