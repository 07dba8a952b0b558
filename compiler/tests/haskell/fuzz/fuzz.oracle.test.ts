/** Random programs, judged by GHC. `FUZZ_SEED` and `FUZZ_SCALE` search further. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askGhc } from '../../../../oracle/ghc';
import { compiler } from '../../compiler';
import { Dice } from '../../dice';
import { analysisIfSure, disagreementsOn } from './compare';
import { derivingProgram } from './deriving';
import { hierarchyProgram } from './hierarchies';
import { inferenceProgram } from './inference';
import { clashProgram } from './instance-names';
import { localsProgram } from './locals';
import { matchProgram } from './matches';
import { mutant } from './mutants';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

function made(make: (dice: Dice) => string, count: number) {
  const dice = new Dice(SEED);
  return Array.from({ length: count * SCALE }, () => make(dice));
}

const FUZZERS = [
  { name: 'class hierarchies', sources: made(hierarchyProgram, 20), mayRefuse: false },
  { name: 'inferred contexts', sources: made(inferenceProgram, 30), mayRefuse: false },
  { name: 'local bindings', sources: made(localsProgram, 100), mayRefuse: false },
  { name: 'derived instances', sources: made(derivingProgram, 6), mayRefuse: false },
  { name: 'pattern matches', sources: made(matchProgram, 16), mayRefuse: false },
  { name: 'names that clash', sources: made(clashProgram, 10), mayRefuse: false },
  {
    name: 'mutants of the corpus',
    sources: fc.sample(mutant, { seed: SEED, numRuns: 80 * SCALE }),
    mayRefuse: true,
  },
];

const all = FUZZERS.flatMap(({ sources }) => sources);
const verdicts = await askGhc(all);

test.each(FUZZERS)('$name', async ({ sources, mayRefuse }) => {
  const judged = sources.map((source) => ({ source, verdict: verdicts[all.indexOf(source)] }));
  expect(await disagreementsOn(compiler, judged, { mayRefuse })).toEqual([]);
  const accepted = judged.filter(({ verdict }) => verdict.kind === 'builds');
  expect(accepted.length).toBeGreaterThan(sources.length / 5);
  if (mayRefuse) return;
  const sure = accepted.filter(({ source }) => analysisIfSure(compiler, source));
  expect(sure.length).toBeGreaterThan(accepted.length / 2);
});
