/** Programs that are large in one way each. Every one shows the sum of the numbers below `count`. */
import type { Builder } from '../../lir/builder';
import type { Module, Operand } from '../../lir/lir';
import { program, times, type Program } from '../../lir/tests/programs';
import { int } from '../../lir/values';

const ZERO = int('i64', 0);

function numbersBelow(count: number): Operand[] {
  return Array.from({ length: count }, (_, index) => int('i64', index));
}

function checkedSum(code: Builder, terms: readonly Operand[]): Operand {
  return terms.reduce((sum, term) => {
    code.when(code.overflows('add', sum, term), () =>
      code.end({ kind: 'fail', message: 'overflow' }),
    );
    return code.binary('add', sum, term);
  }, ZERO);
}

function showing(sum: (code: Builder, whole: Program, count: number) => Operand) {
  return (count: number): Module =>
    program((code, whole) => whole.show(code, sum(code, whole, count)));
}

export const LARGE_PROGRAMS = {
  'registers live across as many blocks, in a loop': showing((code, _, count) => {
    const terms = numbersBelow(count).map((term) => code.binary('add', term, ZERO));
    const result = code.copy(ZERO);
    times(code, 2, () => code.assign(result, checkedSum(code, terms)));
    return result;
  }),
  'instructions in one block': showing((code, _, count) =>
    numbersBelow(count).reduce((sum, term) => code.binary('add', sum, code.copy(term)), ZERO),
  ),
  'loops in a row': showing((code, _, count) => {
    const sum = code.copy(ZERO);
    for (const term of numbersBelow(count)) {
      times(code, 1, () => code.assign(sum, code.binary('add', sum, term)));
    }
    return sum;
  }),
  parameters: showing((code, whole, count) => {
    const terms = numbersBelow(count);
    const sum = whole.define('sum', (body) =>
      checkedSum(
        body,
        terms.map(() => body.parameter('i64')),
      ),
    );
    return code.call('i64', sum, terms);
  }),
  functions: showing((code, whole, count) => {
    const last = numbersBelow(count).reduce(
      (callee, term) =>
        whole.define('link', (body) => body.binary('add', body.call('i64', callee, []), term)),
      whole.define('zero', () => ZERO),
    );
    return code.call('i64', last, []);
  }),
};
