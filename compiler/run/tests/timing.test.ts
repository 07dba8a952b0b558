import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../limits';
import type { Module } from '../../lir/lir';
import { allocate, program, store, times } from '../../lir/tests/programs';
import { int } from '../../lir/values';
import { buildExecutable } from '../../x64/executable';
import { CLOCK_READINGS } from '../../x64/runtime/timer';
import { timeExecutable } from '../run';
import { runTimeOf } from '../timing';
import { HAS_NATIVE } from './engines';

const timeOf = (module: Module) => timeExecutable(buildExecutable(module, { isTimed: true }));

describe.runIf(HAS_NATIVE)('a timed executable', () => {
  test('has the very code of the plain one', () => {
    const module = program((code, whole) => whole.show(code, int('i32', 7)));
    const [plain, timed] = [false, true].map((isTimed) => {
      const { symbols, assembly } = buildExecutable(module, { isTimed });
      return symbols.filter(({ origin }) => origin !== 'runtime').map((s) => [s, assembly(s)]);
    });
    expect(timed).toEqual(plain);
  });

  test('starts each run with a zeroed heap, from its first byte, and zeroed variables', async () => {
    const time = await timeOf(
      program((code, whole) => {
        const variable = whole.global(() => ({ kind: 'variable', name: 'seen', size: 8 }));
        const block = allocate(code, 8);
        const fail = () => code.end({ kind: 'fail', message: 'stale\n' });
        const address = code.binary('and', code.address(block), int('i64', 0xff_ffff));
        for (const value of [address, code.load('i64', block), code.load('i64', variable)]) {
          code.when(code.compare('ne', value, int('i64', 0)), fail);
        }
        for (const place of [block, variable]) store(code, place, int('i64', -1));
      }),
    );
    expect(time?.runs).toBeGreaterThan(1);
  });

  test('gives each run the whole output limit, and writes none of it', async () => {
    const text = 'x'.repeat(LIMITS.outputBytes / 2);
    const time = await timeOf(
      program((code, whole) => {
        whole.print(code, text);
        whole.print(code, text, 'stderr');
      }),
    );
    expect(time?.runs).toBeGreaterThan(1);
    expect(time?.runs).toBeLessThanOrEqual(1000);
  });

  test('gives no time for a program that fails', async () => {
    const failing = program((code) =>
      code.when(int('i8', 1), () => code.end({ kind: 'fail', message: 'no\n' })),
    );
    expect(await timeOf(failing)).toBeNull();
  });

  test('reports no more time than passes, and no less than the work must take', async () => {
    // Each turn waits for the addition of the one before, and no processor does 10 in a nanosecond.
    const turns = 20_000_000;
    const start = performance.now();
    const time = await timeOf(program((code) => times(code, turns, () => undefined)));
    const elapsed = (performance.now() - start) * 1e6;
    expect(time?.lowerQuartile).toBeGreaterThan(turns / 10);
    expect((time.median * time.runs) / 2).toBeLessThan(elapsed);
  });
});

describe('the log', () => {
  /** Of a counter that makes four ticks in a nanosecond. `delay` is how long each reading takes. */
  function log(samples: number[], delay = (_index: number) => 100) {
    const readings = Array.from({ length: CLOCK_READINGS }, (_, index) => {
      const before = 1e12 + index * 100_000;
      const nanoseconds = 999_900_000 + index * 25_000;
      return [before, Math.floor(nanoseconds / 1e9), nanoseconds % 1e9, before + delay(index)];
    });
    return new Uint8Array(BigUint64Array.from([...readings.flat(), ...samples], BigInt).buffer);
  }

  test('gives quartiles in nanoseconds, without the first run', () => {
    expect(runTimeOf(log([9000, 200, 40, 160, 80, 120]))).toEqual({
      lowerQuartile: 20,
      median: 30,
      upperQuartile: 40,
      runs: 5,
    });
  });

  test('keeps the first run if it is the only one', () => {
    expect(runTimeOf(log([9000]))).toMatchObject({ median: 2250, runs: 1 });
  });

  test('passes over a reading that was interrupted', () => {
    expect(runTimeOf(log([400], (index) => (index === 0 ? 90_000 : 100)))?.median).toBe(100);
  });

  test('gives nothing if every reading is vague, or there is no run', () => {
    expect(runTimeOf(log([400], () => 90_000))).toBeNull();
    expect(runTimeOf(log([]))).toBeNull();
  });
});
