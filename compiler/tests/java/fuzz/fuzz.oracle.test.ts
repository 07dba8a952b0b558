/** Random programs, valid or not, judged by javac. `FUZZ_SEED` and `FUZZ_SCALE` search further. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compiler } from '../../compiler';
import { arithmetic } from './arithmetic';
import { comparePrograms } from './compare';
import { contexts } from './contexts';
import { isKnown } from './departures';
import { flow } from './flow';
import { inference, relations } from './generics';
import { hierarchies } from './hierarchies';
import { mutant, spreadOut } from './mutants';
import { nestedCalls } from './nested-calls';
import { overloads } from './overloads';
import { compareProbes, probesOf } from './probes';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

const FUZZERS = [
  { name: 'expression contexts', fuzzer: contexts, count: 160 * SCALE },
  { name: 'relations between types', fuzzer: relations, count: 160 * SCALE },
  { name: 'inference', fuzzer: inference, count: 160 * SCALE },
  { name: 'nested calls', fuzzer: nestedCalls, count: 160 * SCALE },
  { name: 'class hierarchies', fuzzer: hierarchies, count: 80 * SCALE },
  { name: 'overloads', fuzzer: overloads, count: 160 * SCALE },
  { name: 'arithmetic', fuzzer: arithmetic, count: 25 * SCALE },
  { name: 'flow', fuzzer: flow, count: 240 * SCALE },
];

const results = await compareProbes(
  compiler,
  FUZZERS.map(({ fuzzer, count }) => probesOf(fuzzer, SEED, count)),
);

/** A fuzzer whose programs were all valid, or nearly all invalid, would be half a test. */
function expectAgreement({ disagreements, accepted }: (typeof results)[number], count: number) {
  expect(disagreements.filter((one) => !isKnown(one))).toEqual([]);
  expect(accepted).toBeGreaterThan(count / 8);
  expect(accepted).toBeLessThan(count);
}

test.each(FUZZERS.map((one, index) => ({ ...one, index })))('$name', ({ count, index }) =>
  expectAgreement(results[index], count),
);

test('mutants of the corpus', async () => {
  const sources = fc.sample(mutant, { seed: SEED, numRuns: 80 * SCALE });
  expectAgreement(await comparePrograms(compiler, sources, { mayRefuse: true }), sources.length);
});

test('with a line for each token, the corpus still fails on the line that java names', async () => {
  const { disagreements, accepted } = await comparePrograms(compiler, spreadOut, {
    mayRefuse: false,
  });
  expect(disagreements.filter((one) => !isKnown(one))).toEqual([]);
  expect(accepted).toBe(spreadOut.length);
});
