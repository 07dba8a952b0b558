import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HAS_NATIVE, runOn } from '../../run/tests/engines';
import { randomProgram } from './random-programs';

test.runIf(HAS_NATIVE)('native code and the interpreter agree on random programs', async () => {
  const numRuns = 400;
  let finished = 0;
  const agree = fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
    const module = randomProgram(seed);
    const expected = await runOn('interpreter', module);
    expect(await runOn('native', module)).toEqual(expected);
    expect(expected.stderr).toMatch(/^$|overflowed/);
    if (expected.outcome === 'finished') finished++;
  });
  await fc.assert(agree, { seed: 1, numRuns, unbiased: true });
  expect(finished).toBeGreaterThan(0.75 * numRuns);
});
