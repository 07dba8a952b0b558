import fc from 'fast-check';
import { describe as group, expect, test } from 'vitest';
import { LIMITS } from '../../limits';
import type { Builder } from '../../lir/builder';
import type { IndirectCallee, Operand } from '../../lir/lir';
import { constants, describe, describeLine } from '../../lir/tests/operations';
import { hex, program, TYPES } from '../../lir/tests/programs';
import { int } from '../../lir/values';
import { ENGINES, lines, runOn } from '../../run/tests/engines';
import { addressOfFunction, through } from './symbol-programs';

const values = fc
  .oneof(fc.constant(TYPES), fc.subarray(TYPES, { minLength: 1, maxLength: 2 }))
  .chain((types) =>
    fc.array(fc.oneof(...types.map(constants)), { minLength: 1, maxLength: 24, size: 'max' }),
  );

const reorderings = values.chain((args) =>
  fc.tuple(fc.constant(args), fc.shuffledSubarray([...args.keys()], { minLength: args.length })),
);

const FRAME_BYTES = 4096;

function tailCall(code: Builder, callee: number | IndirectCallee, args: Operand[]) {
  const to = code.register('i64');
  code.emit({ kind: 'call', to, callee, args, isTail: true });
  return to;
}

group.for(ENGINES)('%s', (engine) => {
  test('passes on its parameters in any order, directly or not, and returns any type', async () => {
    const arrive = fc.asyncProperty(reorderings, fc.boolean(), async ([args, order], isDirect) => {
      const expected = [...order, order[0]].map((index) => args[index]);
      const module = program((code, whole) => {
        const inner = whole.define('inner', (body) => {
          const parameters = order.map((index) => body.parameter(args[index].type));
          for (const parameter of parameters) whole.show(body, parameter);
          return parameters[0];
        });
        const outer = whole.define('outer', (body) => {
          const callee = isDirect ? inner : through(body.parameter('i64'));
          const parameters = args.map(({ type }) => body.parameter(type));
          return body.call(
            expected[0].type,
            callee,
            order.map((index) => parameters[index]),
          );
        });
        const pointer = isDirect ? [] : [addressOfFunction(code, inner)];
        whole.show(code, code.call(expected[0].type, outer, [...pointer, ...args]));
      });
      const { stdout } = await runOn(engine, module);
      const shown = lines(stdout).map((line, index) => describeLine(expected[index].type, line));
      expect(shown).toEqual(expected.map(describe));
    });
    await fc.assert(arrive, { seed: 1, numRuns: 200, unbiased: true });
  });

  /** Each turn rotates the values by one place, and there are more turns than frames fit. */
  test.for([1, 4, 9])('makes tail calls in constant space, with %i values', async (count) => {
    const turns = count * Math.ceil(LIMITS.stackBytes / FRAME_BYTES / count) + 1;
    const module = program((code, whole) => {
      const rotate = whole.define('rotate', (body, self) => {
        const [left, ...values] = Array.from({ length: count + 1 }, () => body.parameter('i64'));
        body.slot(FRAME_BYTES);
        const args = [body.binary('sub', left, int('i64', 1)), ...values.slice(1), values[0]];
        body.when(body.compare('eq', left, int('i64', 0)), () => body.return(values[0]));
        const callee = count === 4 ? through(addressOfFunction(body, self)) : self;
        return tailCall(body, callee, args);
      });
      const start = whole.define('start', (body) => {
        const values = Array.from({ length: count }, (_, index) => int('i64', 10 + index));
        return tailCall(body, rotate, [int('i64', turns), ...values]);
      });
      whole.show(code, code.call('i64', start, []));
    });
    expect(await runOn(engine, module)).toMatchObject({
      outcome: 'finished',
      stdout: `${hex('i64', 10 + (turns % count))}\n`,
    });
  });

  test('lets a failing block see a variable as it was before the overflow', async () => {
    const module = program((code, whole) => {
      const [count, one] = [code.load('i8', whole.bytes(Uint8Array.of(255))), int('i8', 1)];
      code.when(code.overflows('add', count, one), () => {
        whole.show(code, count);
        code.end({ kind: 'fail', message: '' });
      });
      code.emit({
        kind: 'binary',
        operator: 'add',
        to: count,
        left: count,
        right: one,
        signed: false,
      });
      whole.show(code, count);
    });
    expect(await runOn(engine, module)).toMatchObject({
      outcome: 'failed',
      stdout: `${hex('i8', 255)}\n`,
    });
  });
});
