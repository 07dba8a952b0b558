import { beforeEach, describe, expect, test } from 'vitest';
import { LIMITS } from '../../limits';
import type { Builder } from '../../lir/builder';
import type { Address, Operand } from '../../lir/lir';
import {
  allocate,
  forever,
  hex,
  offset,
  program,
  store,
  times,
  type Program,
} from '../../lir/tests/programs';
import { int } from '../../lir/values';
import { slowTheRunClock } from './clock';
import { ENGINES, runOn } from './engines';

type Main = (code: Builder, whole: Program) => void;

const INVALID_ACCESS = 'stopped: the program accessed invalid memory\n';

function pointer(code: Builder, value: bigint): Address {
  return { base: code.copy(int('i64', value)), offset: 0 };
}

function write(code: Builder, stream: 'stdout' | 'stderr', from: Address, size: number | bigint) {
  code.emit({ kind: 'write', stream, from, size: int('i64', size) });
}

function sumTo(code: Builder, whole: Program, count: Operand): Operand {
  const sum = whole.define('sum', (body, self) => {
    const n = body.parameter('i64');
    body.when(body.compare('eq', n, int('i64', 0)), () => body.return(n));
    return body.binary('add', n, body.call('i64', self, [body.binary('sub', n, int('i64', 1))]));
  });
  return code.call('i64', sum, [count]);
}

describe.for(ENGINES)('%s', (engine) => {
  const run = (main: Main) => runOn(engine, program(main));

  /** Checks too that what was printed before the stop is not lost. */
  async function expectStop(outcome: string, stderr: string, main: Main) {
    const result = await run((code, whole) => {
      whole.print(code, 'before');
      main(code, whole);
      whole.print(code, 'after');
    });
    expect(result).toEqual({ outcome, stdout: 'before', stderr });
  }

  test('keeps the two streams apart', async () => {
    const result = await run((code, whole) => {
      whole.print(code, '\uFEFFone é');
      whole.print(code, 'two', 'stderr');
      whole.print(code, ' three');
    });
    expect(result).toEqual({ outcome: 'finished', stdout: '\uFEFFone é three', stderr: 'two' });
  });

  test.for(['it broke\n', ''])('fails with the message %j', (message) =>
    expectStop('failed', `note: ${message}`, (code, whole) => {
      whole.print(code, 'note: ', 'stderr');
      code.when(int('i8', 1), () => code.end({ kind: 'fail', message }));
    }),
  );

  test('stops at the time limit', () =>
    expectStop('time-limit', 'stopped: the program ran past the time limit of 2 s\n', (code) =>
      forever(code, () => undefined),
    ));

  describe('the heap', () => {
    beforeEach(slowTheRunClock);
    const message = 'stopped: the program reached the heap limit of 256 MB\n';

    test('can be used to its last byte', async () => {
      const result = await run((code, whole) => {
        allocate(code, 1);
        const last = offset(allocate(code, LIMITS.heapBytes - 8), LIMITS.heapBytes - 9);
        allocate(code, 0);
        store(code, last, int('i8', 7));
        whole.show(code, code.load('i8', last));
      });
      expect(result).toEqual({ outcome: 'finished', stdout: '07\n', stderr: '' });
    });

    test('has not one byte more', () =>
      expectStop('heap-limit', message, (code) => {
        allocate(code, LIMITS.heapBytes - 7);
        allocate(code, 1);
      }));

    test.for([2n ** 32n, 2n ** 63n, 2n ** 64n - 1n])('refuses %s bytes', (size) =>
      expectStop('heap-limit', message, (code) => allocate(code, size)),
    );

    test.for(['open', 'closed\n'])('reports on its own line after %j', (text) =>
      expectStop('heap-limit', `${text.trim()}\n${message}`, (code, whole) => {
        whole.print(code, text, 'stderr');
        forever(code, () => allocate(code, 1000));
      }),
    );
  });

  describe('the stack', () => {
    beforeEach(slowTheRunClock);
    const message = 'stopped: the program reached the stack limit of 64 MB\n';

    test('holds a million frames', async () => {
      const result = await run((code, whole) =>
        whole.show(code, sumTo(code, whole, int('i64', 1e6))),
      );
      expect(result.stdout).toBe(`${hex('i64', (1e6 * (1e6 + 1)) / 2)}\n`);
    });

    test('stops endless recursion', () =>
      expectStop('stack-limit', message, (code, whole) => sumTo(code, whole, int('i64', -1))));

    test('holds a slot of nearly its size', async () => {
      const size = LIMITS.stackBytes - 1024;
      const result = await run((code, whole) => {
        const slot = code.slot(size);
        const ends = [slot, offset(slot, size - 1)];
        ends.forEach((end, index) => store(code, end, int('i8', index + 1)));
        for (const end of ends) whole.showMemory(code, end, 1);
      });
      expect(result).toEqual({ outcome: 'finished', stdout: '01\n02\n', stderr: '' });
    });

    test.for([[2 ** 26], [2 ** 25, 2 ** 25, 8], [2 ** 31, 2 ** 31], [2 ** 60]])(
      'stops at slots of %s bytes and more',
      (sizes) =>
        expectStop('stack-limit', message, (code, whole) => {
          const callee = whole.define('large', (body) => {
            for (const size of sizes) store(body, body.slot(size), int('i8', 1));
          });
          code.emit({ kind: 'call', to: null, callee, args: [] });
        }),
    );
  });

  describe('the output', () => {
    beforeEach(slowTheRunClock);
    const message = 'stopped: the program reached the output limit of 1 MB\n';

    test('may reach its limit exactly', async () => {
      const text = 'abcdefg\n'.repeat(LIMITS.outputBytes / 8);
      const result = await run((code, whole) => whole.print(code, text));
      expect(result).toEqual({ outcome: 'finished', stdout: text, stderr: '' });
    });

    test('is cut at its limit', async () => {
      const result = await run((code, whole) => forever(code, () => whole.print(code, 'abcdef\n')));
      const stdout = 'abcdef\n'.repeat(LIMITS.outputBytes / 6).slice(0, LIMITS.outputBytes);
      expect(result).toEqual({ outcome: 'output-limit', stdout, stderr: message });
    });

    test('has one limit for both streams', async () => {
      const result = await run((code, whole) => {
        times(code, 1023, () => whole.print(code, 'o'.repeat(1024)));
        whole.print(code, 'e'.repeat(1025), 'stderr');
      });
      expect(result).toEqual({
        outcome: 'output-limit',
        stdout: 'o'.repeat(1023 * 1024),
        stderr: `${'e'.repeat(1024)}\n${message}`,
      });
    });
  });

  describe('invalid memory', () => {
    const accesses: Record<string, (code: Builder, at: Address) => void> = {
      load: (code, at) => code.load('i32', at),
      store: (code, at) => store(code, at, int('i64', 1)),
      write: (code, at) => write(code, 'stdout', at, 3),
      move: (code, to) =>
        code.emit({ kind: 'move', to, from: code.slot(99), size: int('i64', 99) }),
    };
    const cases = Object.keys(accesses).flatMap((name) =>
      [0n, 2n ** 40n, 2n ** 63n, -8n].map((address) => ({ name, address })),
    );

    test.for(cases)('fails a $name at $address', ({ name, address }) =>
      expectStop('failed', INVALID_ACCESS, (code) => accesses[name](code, pointer(code, address))),
    );

    test('includes read-only data, for a store', () =>
      expectStop('failed', INVALID_ACCESS, (code, whole) =>
        store(code, whole.bytes(Uint8Array.of(1)), int('i8', 2)),
      ));

    test('includes what follows the heap', () =>
      expectStop('failed', INVALID_ACCESS, (code) =>
        code.load('i16', offset(allocate(code, 8), LIMITS.heapBytes - 1)),
      ));

    test('is not touched by an empty range', async () => {
      const result = await run((code) => {
        const nowhere = pointer(code, 0n);
        write(code, 'stderr', nowhere, 0);
        code.emit({
          kind: 'move',
          to: nowhere,
          from: nowhere,
          size: code.unary('not', int('i64', -1)),
        });
      });
      expect(result).toEqual({ outcome: 'finished', stdout: '', stderr: '' });
    });

    test('is not touched by a base that the largest offset brings back', async () => {
      const largest = 2 ** 31 - 1;
      const result = await run((code, whole) => {
        const slot = code.slot(16);
        const base = code.binary('sub', code.address(slot), int('i64', largest));
        store(code, { base, offset: largest }, int('i128', -2));
        whole.showMemory(code, slot, 16);
      });
      expect(result.stdout).toBe(`${hex('i128', -2)}\n`);
    });
  });
});
