import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe, describeLine, OPERATIONS } from '../../lir/tests/operations';
import { ENGINES, lines, runOn } from '../../run/tests/engines';
import { operationProgram, PRESSURES, trials } from './operation-programs';

test.for(OPERATIONS)('$name', async (operation) => {
  for (const pressure of PRESSURES) {
    const property = fc.asyncProperty(trials(operation, 80), async (all) => {
      const module = operationProgram(operation, all, pressure);
      const expected = all.map(({ operands: [a, b] }) => operation.expected(a, b));
      for (const engine of ENGINES) {
        const { outcome, stdout } = await runOn(engine, module);
        const shown = lines(stdout).map((line, index) => describeLine(expected[index].type, line));
        const wrong = all
          .map((trial, i) => ({ ...trial, got: shown[i], expected: describe(expected[i]) }))
          .find(({ got, expected }) => got !== expected);
        expect({ engine, outcome, wrong }).toEqual({ engine, outcome: 'finished' });
      }
    });
    await fc.assert(property, { seed: pressure, numRuns: 1, unbiased: true, endOnFailure: true });
  }
});
