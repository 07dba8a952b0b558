/**
 * Every operation at every type, with operands to try and the result that `lir.ts` prescribes.
 * The expectations share no code with either engine.
 */
import fc from 'fast-check';
import type { Builder } from '../builder';
import type { Constant, FloatType, IntType, Operand, Register, ValueType } from '../lir';
import { float, int, isFloat, widthOf } from '../values';
import { FLOAT_TYPES, hex, INT_TYPES, TYPES } from './programs';

export interface Operation {
  readonly name: string;
  /** Whether its result is a truth value. */
  readonly isTest?: boolean;
  readonly operands: fc.Arbitrary<Constant[]>;
  emit(code: Builder, a: Operand, b: Operand): Register;
  expected(a: Constant, b: Constant): Constant;
}

const EDGE_POWERS = [0, 1, 7, 8, 15, 16, 23, 24, 25, 31, 32, 52, 53, 54, 63, 64, 65, 96, 127, 128];

function integers(type: IntType): fc.Arbitrary<Constant> {
  const width = widthOf(type);
  const nudge = fc.bigInt(-2n, 2n);
  const sign = fc.constantFrom(1n, -1n);
  const edge = fc.constantFrom(
    ...EDGE_POWERS.filter((power) => power <= width),
    width / 2,
    width - 1,
    width - 1,
    width,
  );
  const power = fc.integer({ min: 0, max: width - 1 });
  const nearEdge = fc.tuple(sign, edge, nudge).map(([s, p, n]) => s * (1n << BigInt(p)) + n);
  // Halfway between two floats, or just beside that, is where rounding twice goes wrong.
  const nearTie = fc
    .tuple(sign, power, fc.constantFrom(24n, 53n), fc.constantFrom(1n, 3n), nudge)
    .map(([s, p, precision, odd, n]) => {
      const top = 1n << BigInt(p);
      return s * (top + odd * (top >> precision) + n);
    });
  const anyLength = fc
    .tuple(fc.noBias(fc.bigInt(-(1n << BigInt(width)), 1n << BigInt(width))), power)
    .map(([value, shift]) => value >> BigInt(shift));
  return fc.oneof(nudge, nearEdge, nearEdge, nearTie, anyLength).map((value) => int(type, value));
}

function floats(type: FloatType): fc.Arbitrary<Constant> {
  const ulp = type === 'f32' ? 2 ** -24 : 2 ** -53;
  const special = fc.constantFrom(0, NaN, Infinity, 0.5, 0.1, 2 ** -149, 5e-324, 3.4e38, 1.7e308);
  const nearEdge = fc
    .tuple(fc.constantFrom(...EDGE_POWERS), fc.integer({ min: -2, max: 2 }), fc.boolean())
    .map(([power, n, relative]) => (relative ? 2 ** power * (1 + n * ulp) : 2 ** power + n / 2));
  const moderate = fc
    .tuple(fc.noBias(fc.integer({ min: 1, max: 1e9 })), fc.integer({ min: -40, max: 100 }))
    .map(([digits, power]) => (digits / 7) * 2 ** power);
  return fc
    .tuple(fc.boolean(), fc.oneof(special, nearEdge, moderate, fc.double(), fc.float()))
    .map(([negate, value]) => rounded(type, negate ? -value : value));
}

export function constants(type: ValueType): fc.Arbitrary<Constant> {
  return isFloat(type) ? floats(type) : integers(type);
}

function rounded(type: FloatType, value: number): Constant {
  return float(type, type === 'f32' ? Math.fround(value) : value);
}

function exact({ type, value }: Constant, signed: boolean): bigint {
  return (signed ? BigInt.asIntN : BigInt.asUintN)(widthOf(type), BigInt(value));
}

function range(type: IntType, signed: boolean): [bigint, bigint] {
  const count = 2n ** BigInt(widthOf(type));
  return signed ? [-count / 2n, count / 2n - 1n] : [0n, count - 1n];
}

/** IEEE 754's roundTiesToEven, on an exact integer. */
function nearestFloat(type: FloatType, value: bigint): number {
  if (value < 0n) return -nearestFloat(type, -value);
  let unit = 1n;
  while (value / unit >= 2n ** (type === 'f32' ? 24n : 53n)) unit *= 2n;
  const [below, twiceExcess] = [value / unit, 2n * (value % unit)];
  const roundsUp = twiceExcess > unit || (twiceExcess === unit && below % 2n === 1n);
  return Number(roundsUp ? below + 1n : below) * Number(unit);
}

function converted(from: Constant, to: ValueType, signed: boolean): Constant {
  if (from.kind === 'int') {
    const value = exact(from, signed);
    return isFloat(to) ? rounded(to, nearestFloat(to, value)) : int(to, value);
  }
  if (isFloat(to)) return rounded(to, from.value);
  if (Number.isNaN(from.value)) return int(to, 0);
  const [min, max] = range(to, signed);
  const whole = BigInt(Math.trunc(Math.max(-1e300, Math.min(1e300, from.value))));
  return int(to, whole < min ? min : whole > max ? max : whole);
}

function floatBits({ type, value }: Constant): bigint {
  if (type === 'f32') return BigInt(new Uint32Array(Float32Array.of(Number(value)).buffer)[0] ?? 0);
  return new BigUint64Array(Float64Array.of(Number(value)).buffer)[0] ?? 0n;
}

function floatFromBits(type: FloatType, bits: bigint): Constant {
  const { buffer } = BigUint64Array.of(bits);
  return float(
    type,
    (type === 'f32' ? new Float32Array(buffer) : new Float64Array(buffer))[0] ?? 0,
  );
}

/** A value as `Program.show` prints it, except that all NaNs are alike. */
export function describe(value: Constant): string {
  if (value.kind === 'int') return hex(value.type, value.value);
  return Number.isNaN(value.value) ? 'NaN' : hex(value.type, floatBits(value));
}

export function describeLine(type: ValueType, line: string): string {
  return isFloat(type) ? describe(floatFromBits(type, BigInt(`0x${line}`))) : line;
}

const COMPARISONS = {
  eq: (a: bigint | number, b: bigint | number) => a === b,
  ne: (a: bigint | number, b: bigint | number) => a !== b,
  lt: (a: bigint | number, b: bigint | number) => a < b,
  le: (a: bigint | number, b: bigint | number) => a <= b,
  gt: (a: bigint | number, b: bigint | number) => a > b,
  ge: (a: bigint | number, b: bigint | number) => a >= b,
};

const INTEGER_OPERATORS = {
  add: (a: bigint, b: bigint) => a + b,
  sub: (a: bigint, b: bigint) => a - b,
  mul: (a: bigint, b: bigint) => a * b,
  div: (a: bigint, b: bigint) => a / b,
  rem: (a: bigint, b: bigint) => a - (a / b) * b,
  and: (a: bigint, b: bigint) => a & b,
  or: (a: bigint, b: bigint) => a | b,
  xor: (a: bigint, b: bigint) => a ^ b,
  shl: (a: bigint, b: bigint) => a * 2n ** b,
  shr: (a: bigint, b: bigint) => (a - BigInt.asUintN(Number(b), a)) / 2n ** b,
};

/** ECMAScript defines these as IEEE 754 does, and `%` as C's `fmod`. */
const FLOAT_OPERATORS = {
  add: (a: number, b: number) => a + b,
  sub: (a: number, b: number) => a - b,
  mul: (a: number, b: number) => a * b,
  div: (a: number, b: number) => a / b,
  rem: (a: number, b: number) => a % b,
};

function entries<Table extends object>(table: Table) {
  return Object.entries(table) as [keyof Table & string, Table[keyof Table]][];
}

function truth(holds: boolean): Constant {
  return int('i8', holds ? 1 : 0);
}

function one(type: ValueType) {
  return constants(type).map((value) => [value, value]);
}

function two(type: ValueType): fc.Arbitrary<[Constant, Constant]> {
  const same = constants(type).map((value): [Constant, Constant] => [value, value]);
  return fc.oneof({ weight: 9, arbitrary: fc.tuple(constants(type), constants(type)) }, same);
}

function integerOperands(operator: string, type: IntType, signed: boolean) {
  if (operator === 'shl' || operator === 'shr') {
    const width = widthOf(type);
    const edge = fc.constantFrom(0, width / 2, width / 2, width - 1);
    const amount = fc.oneof(edge, fc.nat(width - 1)).map((bits) => int(type, bits));
    return fc.tuple(constants(type), amount);
  }
  if (operator !== 'div' && operator !== 'rem') return two(type);
  return two(type).filter(([a, b]) => {
    const divisor = exact(b, signed);
    return divisor !== 0n && exact(a, signed) / divisor <= range(type, signed)[1];
  });
}

function* integerOperations(type: IntType, signed: boolean): Generator<Operation> {
  const suffix = `${signed ? 'signed' : 'unsigned'} ${type}`;
  for (const [operator, apply] of entries(INTEGER_OPERATORS)) {
    yield {
      name: `${operator} ${suffix}`,
      operands: integerOperands(operator, type, signed),
      emit: (code, a, b) => code.binary(operator, a, b, signed),
      expected: (a, b) => int(type, apply(exact(a, signed), exact(b, signed))),
    };
  }
  for (const [operator, apply] of entries(COMPARISONS)) {
    yield {
      name: `${operator} ${suffix}`,
      operands: two(type),
      isTest: true,
      emit: (code, a, b) => code.compare(operator, a, b, signed),
      expected: (a, b) => truth(apply(exact(a, signed), exact(b, signed))),
    };
  }
  const [min, max] = range(type, signed);
  const productNearBound = fc
    .tuple(constants(type), fc.constantFrom(min, max), fc.bigInt(-1n, 1n))
    .map(([a, bound, nudge]) => [a, int(type, bound / (exact(a, signed) || 1n) + nudge)]);
  for (const operator of ['add', 'sub', 'mul'] as const) {
    yield {
      name: `overflows ${operator} ${suffix}`,
      operands: operator === 'mul' ? fc.oneof(two(type), productNearBound) : two(type),
      isTest: true,
      emit: (code, a, b) => code.overflows(operator, a, b, signed),
      expected: (a, b) => {
        const result = INTEGER_OPERATORS[operator](exact(a, signed), exact(b, signed));
        return truth(result < min || result > max);
      },
    };
  }
}

function* floatOperations(type: FloatType): Generator<Operation> {
  for (const [operator, apply] of entries(FLOAT_OPERATORS)) {
    yield {
      name: `${operator} ${type}`,
      operands: two(type),
      emit: (code, a, b) => code.binary(operator, a, b),
      expected: (a, b) => rounded(type, apply(Number(a.value), Number(b.value))),
    };
  }
  for (const [operator, apply] of entries(COMPARISONS)) {
    yield {
      name: `${operator} ${type}`,
      operands: two(type),
      isTest: true,
      emit: (code, a, b) => code.compare(operator, a, b),
      expected: (a, b) => truth(apply(a.value, b.value)),
    };
  }
}

function* oneOperandOperations(): Generator<Operation> {
  const operation = (
    name: string,
    type: ValueType,
    emit: Operation['emit'],
    expected: Operation['expected'],
  ) => ({ name: `${name} ${type}`, operands: one(type), emit, expected });

  for (const type of INT_TYPES) {
    const minus = (extra: bigint) => (a: Constant) => int(type, -exact(a, true) - extra);
    yield operation('neg', type, (code, a) => code.unary('neg', a), minus(0n));
    yield operation('not', type, (code, a) => code.unary('not', a), minus(1n));
  }
  for (const type of FLOAT_TYPES) {
    const bits = type === 'f32' ? 'i32' : 'i64';
    const via = (apply: (x: number) => number) => (a: Constant) =>
      rounded(type, apply(Number(a.value)));
    const negated = via((x) => -x);
    const fromBits = (a: Constant) => floatFromBits(type, exact(a, false));
    const toBits = operation(
      'bitcast',
      type,
      (code, a) => code.bitcast(bits, a),
      (a) => int(bits, floatBits(a)),
    );
    yield operation('neg', type, (code, a) => code.unary('neg', a), negated);
    yield operation('sqrt', type, (code, a) => code.unary('sqrt', a), via(Math.sqrt));
    yield operation('bitcast', bits, (code, a) => code.bitcast(type, a), fromBits);
    yield { ...toBits, operands: toBits.operands.filter(([a]) => !Number.isNaN(a?.value)) };
  }
  for (const from of TYPES) {
    yield operation(
      'copy',
      from,
      (code, a) => code.copy(a),
      (a) => a,
    );
    for (const to of TYPES) {
      for (const signed of [true, false]) {
        yield operation(
          `convert ${signed ? 'signed' : 'unsigned'} to ${to} from`,
          from,
          (code, a) => code.convert(to, a, signed),
          (a) => converted(a, to, signed),
        );
      }
    }
  }
}

export const OPERATIONS: readonly Operation[] = [
  ...INT_TYPES.flatMap((type) => [true, false].flatMap((s) => [...integerOperations(type, s)])),
  ...FLOAT_TYPES.flatMap((type) => [...floatOperations(type)]),
  ...oneOperandOperations(),
];
