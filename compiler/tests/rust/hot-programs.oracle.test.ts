/** `FUZZ_SCALE` multiplies the programs, and `FUZZ_SEED` chooses others. */
import { STRATEGIES } from '@specimen/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askRustcAlone } from '../../../oracle/rustc';
import { compiler } from '../compiler';
import { rust } from './cases';
import { hotProgram } from './hot-programs';

const sources = fc.sample(hotProgram, {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: 5 * Number(process.env.FUZZ_SCALE ?? 1),
});

test.for(sources.map((source, index) => ({ source, number: index + 1 })))(
  'optimised under every strategy, random loops print what rustc’s do ($number)',
  async ({ source }) => {
    const verdict = await askRustcAlone(source);
    if (verdict.kind !== 'builds') expect.fail(`${JSON.stringify(verdict)}\n${source}`);
    for (const strategy of STRATEGIES) {
      const run = await compiler.build(rust(source), strategy).run();
      expect(run, `${strategy}:\n${source}`).toMatchObject({
        outcome: 'finished',
        stdout: verdict.run?.stdout,
      });
    }
  },
);
