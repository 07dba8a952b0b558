import { expect, test } from 'vitest';
import { printModule } from '../print';
import { float, int } from '../values';
import { offset, Program, store } from './programs';

test('prints types, signs, addresses and escaped data', () => {
  const whole = new Program();
  const half = whole.define('half::<u8>', (code) =>
    code.binary('shr', code.parameter('i8'), int('i8', 1)),
  );
  const main = whole.define('main', (code) => {
    const isLess = code.compare('lt', code.call('i8', half, [int('i8', 255)]), int('i8', 0), true);
    code.when(isLess, () => code.end({ kind: 'fail', message: 'less\n' }));
    store(code, offset(code.slot(16), 8), float('f64', -0));
    whole.print(code, '"é"\n');
  });
  expect(printModule(whole.module(main))).toBe(String.raw`data0 = "\"\xc3\xa9\"\n"

function half::<u8>(%0: i8) -> i8 {
b0:
  %1: i8 = shr.u %0, 1_i8
  return %1
}

entry function main() {
  slot0: 16 bytes
b0:
  %0: i8 = call half::<u8>(-1_i8)
  %1: i8 = lt.s %0, 0_i8
  branch %1, b1, b2
b1:
  fail "less\n"
b2:
  store [slot0 + 8], -0_f64
  write stdout, [data0], 5_i64
  return
}
`);
});

test('prints globals, indirect calls, traces and counters', () => {
  const whole = new Program();
  const seen = whole.global(() => ({ kind: 'variable', name: 'seen', size: 8 }));
  const table = whole.global(() => {
    const pointers = [{ offset: 0, target: { kind: 'function', index: 0 } }] as const;
    return { kind: 'constant', name: 'table', bytes: new Uint8Array(8), pointers };
  });
  whole.define('again', (code) => {
    const callee = { pointer: code.load('i64', table), description: 'virtual again' };
    code.emit({ kind: 'count', counter: 'casts' });
    code.emit({ kind: 'call', to: null, callee, args: [], traceLines: ['here\n'] });
    code.emit({ kind: 'trace', to: code.register('i64'), buffer: code.address(seen) });
  });
  expect(printModule(whole.module(null, true))).toBe(String.raw`variable @seen: 8 bytes
constant @table = "\x00\x00\x00\x00\x00\x00\x00\x00" with [0: @again]

function again() {
b0:
  %0: i64 = load [@table]
  count casts
  call %0 as virtual again() traced "here\n"
  %2: i64 = address [@seen]
  %1: i64 = trace %2
  return
}
`);
});
