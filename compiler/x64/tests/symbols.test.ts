import { describe, expect, test } from 'vitest';
import type { Builder } from '../../lir/builder';
import { PORTABLE_ADDRESS_BITS } from '../../lir/globals';
import { TRACE_LINES } from '../../lir/stops';
import { allocate, hex, program, store } from '../../lir/tests/programs';
import { int } from '../../lir/values';
import { runModule } from '../../run/run';
import { ENGINES, lines, runOn } from '../../run/tests/engines';
import { buildExecutable } from '../executable';
import { countingProgram, globalsProgram, through, tracedProgram } from './symbol-programs';

const CONSTANT = { kind: 'constant', name: 'c', bytes: new Uint8Array(12), pointers: [] } as const;

describe.for(ENGINES)('%s', (engine) => {
  test('follows a cycle of globals, wherever a template is placed', async () => {
    const templates: object[] = [];
    for (const padding of [0, 3, 1]) {
      const { stdout } = await runOn(engine, globalsProgram(padding, templates));
      expect(lines(stdout)).toEqual([hex('i64', 0x203), hex('i8', 1)]);
    }
  });

  test('stops at a store to a constant, and at a call of no function', async () => {
    const modules = [
      program((code, whole) =>
        store(
          code,
          whole.global(() => CONSTANT),
          int('i8', 1),
        ),
      ),
      program((code) => code.call('i8', through(int('i64', 0)), [])),
    ];
    for (const module of modules) {
      expect((await runOn(engine, module)).stderr).toContain('accessed invalid memory');
    }
  });

  test('starts the constants and the heap where the low bits of an address are zero', async () => {
    const module = program((code, whole) => {
      const constants = [whole.global(() => CONSTANT), whole.global(() => CONSTANT)];
      for (const place of [...constants, allocate(code, 20), allocate(code, 1)]) {
        const mask = int('i64', 2 ** PORTABLE_ADDRESS_BITS - 1);
        whole.show(code, code.binary('and', code.address(place), mask));
      }
    });
    const { stdout } = await runOn(engine, module);
    expect(lines(stdout)).toEqual([0, 16, 0, 24].map((offset) => hex('i64', offset)));
  });

  test('traces the calls under way, innermost first', async () => {
    const { stdout } = await runOn(engine, tracedProgram(2));
    expect(lines(stdout)).toEqual(['bottom', 'déeper', 'déeper', 'top']);
  });

  test('cuts a long trace off', async () => {
    const { stdout } = await runOn(engine, tracedProgram(2 * TRACE_LINES));
    expect(lines(stdout)).toEqual(['bottom', ...new Array<string>(TRACE_LINES - 1).fill('déeper')]);
  });

  const ENDS: Record<string, (code: Builder) => void> = {
    finished: () => undefined,
    failed: (code) => code.when(int('i8', 1), () => code.end({ kind: 'fail', message: 'no\n' })),
    'heap-limit': (code) => allocate(code, 2 ** 40),
  };

  test.for(Object.keys(ENDS))('reports counts apart from the output, when %s', async (outcome) => {
    expect(await runOn(engine, countingProgram(ENDS[outcome]))).toMatchObject({
      outcome,
      stdout: 'counted',
      counts: { casts: 3, boxes: 1 },
    });
  });

  test('gives zeros for a module that does not count, and only on request', async () => {
    const module = program(() => undefined);
    const options = { interpret: engine === 'interpreter', count: true };
    const { counts } = await runModule(module, () => buildExecutable(module), options);
    expect(counts).toEqual({ casts: 0, boxes: 0, dictionaries: 0, indirectCalls: 0 });
    expect(await runOn(engine, module)).not.toHaveProperty('counts');
  });
});
