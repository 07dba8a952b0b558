import { expect, test } from 'vitest';
import { ENGINES, runOn } from '../../../run/tests/engines';
import { randomProgram as tangledProgram } from '../../../x64/tests/random-programs';
import { verifyModule } from '../../verify';
import { optimise } from '../optimise';
import { randomProgram } from './random-programs';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const FIRST_SEED = 1_000_000 * Number(process.env.FUZZ_SEED ?? 0);

test.for([
  { kind: 'small functions and slots', make: randomProgram, count: 150 },
  { kind: 'arbitrary jumps and every type', make: tangledProgram, count: 30 },
])('optimising changes nothing that a program of $kind does', async ({ make, count }) => {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SCALE * count; seed++) {
    const module = make(seed);
    const expected = await runOn('interpreter', module);
    const optimised = optimise(module);
    verifyModule(optimised);
    for (const engine of ENGINES) {
      expect(await runOn(engine, optimised), `seed ${seed}, ${engine}`).toEqual(expected);
    }
  }
});
