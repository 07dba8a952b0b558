/** Puts an operation in each of the settings that lead to different machine code. */
import fc from 'fast-check';
import type { Builder } from '../../lir/builder';
import type { Constant, Module, Operand, Register } from '../../lir/lir';
import type { Operation } from '../../lir/tests/operations';
import { offset, program, store, times, type Program } from '../../lir/tests/programs';
import { bitsOf, float, int, isFloat, sizeOf, widthOf } from '../../lir/values';

const operandForm = fc.constantFrom('constant', 'loaded', 'truncated');

export function trials(operation: Operation, count: number) {
  const trial = fc.record({
    operands: operation.operands,
    forms: fc.tuple(operandForm, operandForm),
    use: fc.constantFrom('stored', 'overwrites left', 'overwrites right', 'branched on', 'late'),
  });
  return fc.array(trial, { minLength: count, maxLength: count });
}

type Trial = ReturnType<typeof trials> extends fc.Arbitrary<(infer T)[]> ? T : never;

/** A truncated integer has stray bits above it in its machine register. */
function operand(code: Builder, whole: Program, value: Constant, form: Trial['forms'][0]): Operand {
  if (form === 'constant') return value;
  const width = BigInt(widthOf(value.type));
  const bits = BigInt.asUintN(Number(width), bitsOf(value)) | (0xa5c3_96e1_5a3c_69n << width);
  const data = whole.bytes(new Uint8Array(BigUint64Array.of(bits, bits >> 64n).buffer));
  if (form === 'loaded' || isFloat(value.type) || width >= 64) return code.load(value.type, data);
  return code.convert(value.type, code.load('i64', data));
}

/** Keeps `count` registers of each kind busy, so that whatever else is live gets spilled. */
function underPressure(code: Builder, count: number, body: () => void) {
  const slot = code.slot(8);
  const hogs = [int('i64', 1), float('f64', 1)].flatMap((one) =>
    Array.from({ length: count }, () => code.binary('add', one, one)),
  );
  body();
  const useDeepInLoops = (depth: number) => {
    if (depth > 0) times(code, 1, () => useDeepInLoops(depth - 1));
    else for (const hog of hogs) store(code, slot, hog);
  };
  useDeepInLoops(8);
}

function apply(code: Builder, whole: Program, operation: Operation, trial: Trial): Register {
  const [a, b] = trial.operands.map((value, i) => operand(code, whole, value, trial.forms[i]));
  const target = { 'overwrites left': a, 'overwrites right': b }[trial.use as string];
  const { type } = operation.expected(trial.operands[0], trial.operands[1]);
  if (target?.kind === 'register' && target.type === type) {
    const intoTarget: Builder = Object.assign(Object.create(code), { register: () => target });
    return operation.emit(intoTarget, a, b);
  }
  const result = operation.emit(code, a, b);
  if (trial.use === 'late') for (const still of [a, b]) store(code, code.slot(16), still);
  if (trial.use !== 'branched on' || !operation.isTest) return result;
  const truth = code.register('i8');
  const [ifTrue, ifFalse, join] = [code.block(), code.block(), code.block()];
  code.end({ kind: 'branch', condition: result, ifTrue, ifFalse });
  for (const block of [ifTrue, ifFalse]) {
    code.enter(block);
    code.assign(truth, int('i8', block === ifTrue ? 1 : 0));
    code.end({ kind: 'jump', target: join });
  }
  code.enter(join);
  return truth;
}

/** Shows the result of each trial, on a line of its own. */
export function operationProgram(operation: Operation, all: Trial[], pressure: number): Module {
  return program((code, whole) => {
    const results = code.slot(16 * all.length);
    const sizes: number[] = [];
    underPressure(code, pressure, () => {
      all.forEach((trial, index) => {
        const result = apply(code, whole, operation, trial);
        store(code, offset(results, 16 * index), result);
        sizes.push(sizeOf(result.type));
      });
    });
    sizes.forEach((size, index) => whole.showMemory(code, offset(results, 16 * index), size));
  });
}

export const PRESSURES = [0, 11, 12];
