import { expect, test } from 'vitest';
import type { Builder } from '../builder';
import type { Address, Register } from '../lir';
import { float, int } from '../values';
import { program, Program, store } from './programs';

const [byte, word, double] = [int('i8', 1), int('i64', 1), float('f64', 1)];
const register = (type: Register['type'], id: number): Register => ({ kind: 'register', type, id });
const functionAt = (index: number): Address => ({ base: { kind: 'function', index }, offset: 0 });

/** Function 1 takes an `i64` and returns it. */
const FAULTS: Record<string, (code: Builder) => unknown> = {
  'the source is i64, not i8': (code) => code.assign(code.register('i8'), word),
  'the right operand is i8, not i64': (code) => code.binary('shl', word, byte),
  'the right operand is f64, not i8': (code) => code.compare('lt', byte, double),
  'xor does not apply to f64': (code) => code.binary('xor', double, double),
  'sqrt does not apply to i64': (code) => code.unary('sqrt', word),
  'overflows does not apply to f64': (code) => code.overflows('add', double, double),
  'there is no bitcast from f64 to i32': (code) => code.bitcast('i32', double),
  'there is no register %9': (code) => code.copy(register('i8', 9)),
  '%0 is both i8 and i64': (code) => code.copy(register('i64', code.copy(byte).id)),
  'there is no slot 0': (code) =>
    store(code, { base: { kind: 'slot', index: 0 }, offset: 0 }, byte),
  'there is no data 0': (code) => code.address({ base: { kind: 'data', index: 0 }, offset: 0 }),
  'the offset -1 is out of range': (code) => code.load('i8', { ...code.slot(8), offset: -1 }),
  'the base of an address is i8': (code) => code.load('i8', { base: code.copy(byte), offset: 0 }),
  'the size is i8': (code) => code.emit({ kind: 'allocate', to: code.register('i64'), size: byte }),
  'there is no function 2': (code) => code.call('i64', 2, []),
  'same takes 1 arguments, not 0': (code) => code.call('i64', 1, []),
  'argument 0 of same is i8, not i64': (code) => code.call('i64', 1, [byte]),
  'the result of same is i8, not i64': (code) => code.call('i8', 1, [word]),
  'the condition is i64, not i8': (code) => code.when(word, () => undefined),
  'there is no block 7': (code) => code.when(byte, () => code.end({ kind: 'jump', target: 7 })),
  'the result is i8, not void': (code) => code.when(byte, () => code.return(byte)),
  'must take and return nothing': (code) => code.parameter('i8'),
  'there is no global 0': (code) => code.address({ base: { kind: 'global', index: 0 }, offset: 0 }),
  'a function cannot be accessed': (code) => code.load('i8', functionAt(1)),
  'this is not the address of a function': (code) => code.address(functionAt(2)),
  'the callee is i8, not i64': (code) => code.call('i8', { pointer: byte, description: '' }, []),
  'the module does not count': (code) => code.emit({ kind: 'count', counter: 'casts' }),
  'it is no tail call': (code) =>
    code.emit({ kind: 'call', to: code.register('i64'), callee: 1, args: [word], isTail: true }),
  'a slot has a bad size': (code) => code.slot(-1),
};

test.for(Object.keys(FAULTS))('rejects a module with "%s"', (problem) => {
  const build = () =>
    program((code, whole) => {
      whole.define('same', (body) => body.parameter('i64'));
      FAULTS[problem](code);
    });
  expect(build).toThrow(problem);
});

test('rejects a pointer that does not fit in its global', () => {
  const whole = new Program();
  whole.global((index) => {
    const pointers = [{ offset: 1, target: { kind: 'global', index } }] as const;
    return { kind: 'constant', name: 'short', bytes: new Uint8Array(8), pointers };
  });
  expect(() => whole.module(null)).toThrow('short has a bad pointer at 1');
});

test('rejects a missing entry', () => {
  expect(() => new Program().module(0)).toThrow('the entry, function 0, is missing');
});
