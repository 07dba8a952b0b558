/** `FUZZ_SCALE=100` makes the sample large, and `FUZZ_SEED` picks another. */
import { expect, test } from 'vitest';
import { Dice } from '../dice';
import { LANGUAGES } from './languages';
import { throughTheMatrix } from './matrix';
import { mutantOf } from './mutations';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

const PROGRAMS = 2 * SCALE;
/** A mutant that compiles is the parent of the next, so the changes add up. */
const MUTANTS_OF_EACH = 5;

test.each(LANGUAGES)(
  'no $name mutant crashes the compiler, or prints two things under two strategies',
  { timeout: 120_000 * SCALE },
  async (language) => {
    const dice = new Dice(SEED);
    const faults = [];
    let compiled = 0;
    for (let index = 0; index < PROGRAMS; index++) {
      const program = dice.pick(language.programs);
      let parent = program.text;
      for (let generation = 0; generation < MUTANTS_OF_EACH; generation++) {
        const text = mutantOf(parent, language, dice);
        const options = { mayDiffer: language.observesLayout.test(text) };
        try {
          const reached = await throughTheMatrix(language.sourceOf(text), options);
          if (!['invalid', 'unsupported', 'limit'].includes(reached)) compiled++;
          if (reached === 'finished') parent = text;
        } catch (error) {
          faults.push(`a mutant of ${program.name}:\n${text}\n${(error as Error).stack}`);
        }
      }
    }
    expect(faults).toEqual([]);
    expect(compiled).toBeGreaterThanOrEqual(0.1 * PROGRAMS * MUTANTS_OF_EACH);
  },
);
