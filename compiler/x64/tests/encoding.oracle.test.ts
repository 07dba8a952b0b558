import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../lir/tests/operations';
import { Program } from '../../lir/tests/programs';
import { ENCODERS } from '../encode';
import { buildExecutable } from '../executable';
import type { Recipe } from '../linker';
import { CONDITION_CODES, immediate, memory, Routine } from '../machine';
import type { Condition, MachineOperand, Memory, Mnemonic, Size } from '../machine';
import { al, cl, gpr, rax, rbp, rsp, xmm } from '../registers';
import { link } from './link';
import { countingProgram, globalsProgram, tracedProgram } from './symbol-programs';
import { expectAgreementWithBinutils, inspect } from './objdump';
import { operationProgram, trials } from './operation-programs';
import { randomProgram } from './random-programs';

type Form = [mnemonics: Mnemonic[], ...operands: MachineOperand[][]];

const NUMBERS = Array.from({ length: 16 }, (_, number) => number);
const SIZES: Size[] = [1, 2, 4, 8];
const CONDITIONS = Object.keys(CONDITION_CODES) as Condition[];
const XMMS = NUMBERS.map(xmm);

const gprs = (size: Size) => NUMBERS.map((number) => gpr(number, size));

/** Each register number that changes how an address is encoded. */
const places = (size: Memory['size']): Memory[] => [
  memory(size, null, 0x1000_0000),
  ...[0, 4, 5, 12, 13].map((base) => memory(size, gpr(base))),
  memory(size, gpr(15), -128),
  { ...memory(size, gpr(9), 128), index: { register: gpr(12), scale: 4 } },
];

const either = (size: Size) => [...gprs(size), ...places(size)];

const immediates = (size: Size) =>
  [0, 1, -1, 127, 128, 255, -128, -129, 32767, 65535, -32768, 2 ** 31 - 1, -(2 ** 31)]
    .filter((value) => value < 2 ** (8 * size) && value >= -(2 ** (8 * size - 1)))
    .map((value) => immediate(value));

const EVERY_ADDRESS = gprs(8).flatMap((base) =>
  [0, 127, 128, -128, -129, 2 ** 31 - 1].flatMap((displacement) => [
    memory(8, base, displacement),
    ...gprs(8)
      .filter((register) => register !== rsp)
      .flatMap((register) =>
        SIZES.map((scale) => ({ ...memory(8, base, displacement), index: { register, scale } })),
      ),
  ]),
);

const WITHOUT_BASE = gprs(8)
  .filter((register) => register !== rsp)
  .map((register): Memory => ({ ...memory(8, null, 0x1000_0000), index: { register, scale: 8 } }));

function* integerForms(size: Size): Generator<Form> {
  const arithmetic: Mnemonic[] = ['mov', 'add', 'sub', 'and', 'or', 'xor', 'cmp'];
  yield [[...arithmetic, 'test'], either(size), [...gprs(size), ...immediates(size)]];
  yield [arithmetic, gprs(size), places(size)];
  yield [['neg', 'not', 'mul', 'imul', 'div', 'idiv'], either(size)];
  yield [['shl', 'shr', 'sar'], either(size), [cl, immediate(1), immediate(8 * size - 1)]];
  if (size >= 2) {
    yield [['imul'], gprs(size), either(size)];
    yield [['imul'], gprs(size), either(size), immediates(size)];
  }
  if (size === 4 || size === 8) {
    const transfer = size === 4 ? 'movd' : 'movq';
    yield [['movzx', 'movsx'], gprs(size), [...either(1), ...either(2)]];
    yield [['cvtsi2ss', 'cvtsi2sd'], XMMS, either(size)];
    yield [['cvttsd2si'], gprs(size), [...XMMS, ...places(8)]];
    yield [[transfer], XMMS, gprs(size)];
    yield [[transfer], gprs(size), XMMS];
  }
}

function* floatForms(precision: 'ss' | 'sd'): Generator<Form> {
  const size = precision === 'ss' ? 4 : 8;
  const operations = ['add', 'sub', 'mul', 'div', 'sqrt', 'min', 'max', 'ucomi'] as const;
  const mnemonics = operations.map((name): Mnemonic => `${name}${precision}`);
  yield [[...mnemonics, size === 4 ? 'cvtss2sd' : 'cvtsd2ss'], XMMS, [...XMMS, ...places(size)]];
  yield [[`mov${precision}`], XMMS, places(size)];
  yield [[`mov${precision}`], places(size), XMMS];
  yield [['fld', 'fstp'], places(size)];
}

const FORMS: Form[] = [
  ...SIZES.flatMap((size) => [...integerForms(size)]),
  ...floatForms('ss'),
  ...floatForms('sd'),
  [['lea'], [rbp], [...EVERY_ADDRESS, ...WITHOUT_BASE]],
  [['lea'], gprs(8), places(8)],
  [['movabs'], gprs(8), [2n ** 31n, -(2n ** 63n), 0x0123_4567_89ab_cdefn].map((v) => immediate(v))],
  [['movsxd'], gprs(8), either(4)],
  [['push', 'pop', 'call', 'jmp'], gprs(8)],
  [CONDITIONS.map((condition): Mnemonic => `set${condition}`), either(1)],
  [CONDITIONS.map((condition): Mnemonic => `cmov${condition}`), gprs(4), gprs(4)],
  [['cmovl'], gprs(8), either(8)],
  [['movaps', 'xorps'], XMMS, XMMS],
  [['movups'], XMMS, places(16)],
  [['movups'], places(16), XMMS],
  [['fnstsw'], [gpr(0, 2)]],
  [['cdq', 'cqo', 'ret', 'syscall', 'rdtsc', 'lfence', 'fprem', 'rep movsb', 'rep stosb']],
];

function combinations([first, ...rest]: MachineOperand[][]): MachineOperand[][] {
  if (!first) return [[]];
  return combinations(rest).flatMap((others) => first.map((operand) => [operand, ...others]));
}

function routine(name: string, write: (code: Routine) => void): Recipe {
  const code = new Routine({ kind: 'callee', name, origin: 'program' });
  write(code);
  return () => code;
}

test('the table of forms leaves out no instruction', () => {
  expect(new Set(FORMS.flatMap(([mnemonics]) => mnemonics))).toEqual(new Set(ENCODERS.keys()));
});

test('objdump decodes every form of every instruction as it is printed', () => {
  const routines = FORMS.flatMap(([mnemonics, ...choices], index) =>
    mnemonics.map((mnemonic) =>
      routine(`form ${index} of ${mnemonic}`, (code) => {
        for (const operands of combinations(choices)) code.emit(mnemonic, ...operands);
      }),
    ),
  );
  expectAgreementWithBinutils(link(routines));
});

test('objdump finds each jump its target, on both sides of the reach of a short one', () => {
  const jumps: Mnemonic[] = ['jmp', ...CONDITIONS.map((condition): Mnemonic => `j${condition}`)];
  const routines = jumps.map((jump) =>
    routine(jump, (code) => {
      for (let distance = 110; distance < 135; distance++) {
        const [start, end] = [code.place(code.label()), code.label()];
        code.emit(jump, end);
        for (let byte = 0; byte < distance; byte++) code.emit('push', rax);
        code.place(end);
        code.emit(jump, start);
        code.emit(jump, code.callee);
      }
    }),
  );
  expectAgreementWithBinutils(link(routines));
});

test('the comparison notices a changed byte', () => {
  const code = routine('sample', (sample) => sample.emit('add', al, immediate(0x5a)));
  const executable = link([code]);
  executable.bytes[Buffer.from(executable.bytes).indexOf(Uint8Array.of(0x80, 0xc0, 0x5a)) + 2]++;
  expect(() => expectAgreementWithBinutils(executable)).toThrow(/sample/);
});

test('objdump agrees on the code for every operation', () => {
  OPERATIONS.forEach((operation, seed) => {
    const [all] = fc.sample(trials(operation, 12), { seed, numRuns: 1, unbiased: true });
    expectAgreementWithBinutils(buildExecutable(operationProgram(operation, all, 10 + (seed % 3))));
  });
});

test('objdump agrees on random programs', () => {
  for (let seed = 0; seed < 15; seed++) {
    expectAgreementWithBinutils(buildExecutable(randomProgram(seed)));
  }
});

test('objdump agrees on the code for symbols, traces and counters', () => {
  for (const module of [globalsProgram(), tracedProgram(3), countingProgram(() => undefined)]) {
    expectAgreementWithBinutils(buildExecutable(module));
  }
});

test('binutils read a library whose names are odd or repeated', () => {
  const library = new Program();
  for (const name of ['<[u8; 2] as Größe>::of', 'twin', 'twin']) {
    library.define(name, () => undefined);
  }
  const executable = buildExecutable(library.module(null));
  expectAgreementWithBinutils(executable);
  const segments = inspect(executable, 'readelf', '--wide', '--program-headers');
  const rights = Array.from(
    segments.matchAll(/(LOAD|GNU_STACK).* (R[ W][ E])/g),
    (match) => match[2],
  );
  expect(rights).toEqual(['R E', 'R  ', 'RW ', 'RW ']);
});
