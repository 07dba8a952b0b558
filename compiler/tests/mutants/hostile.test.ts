/** With `FUZZ_SCALE` above 1, this includes the sources that take seconds each. */
import { STRATEGIES } from '@specimen/compiler';
import { beforeAll, describe, expect, test } from 'vitest';
import { compiler } from '../compiler';
import { HOSTILE } from './hostile';
import { LANGUAGES } from './languages';
import { throughTheMatrix } from './matrix';

const IS_THOROUGH = Number(process.env.FUZZ_SCALE ?? 1) > 1;

describe.each(LANGUAGES)('in $name', ({ name, sourceOf, ordinary }) => {
  function executables() {
    const lab = compiler.lab(sourceOf(ordinary));
    if (lab.status === 'refused') throw new Error(lab.problem.rendered);
    return STRATEGIES.map((strategy) => {
      const trial = lab.build(strategy);
      return trial.status === 'built' ? Buffer.from(trial.executable).toString('hex') : trial;
    });
  }

  let before;
  beforeAll(() => {
    before = executables();
  });

  test.each(HOSTILE[name].filter(({ isSlow }) => IS_THOROUGH || !isSlow))(
    '$what gets a diagnostic or a confined run',
    async ({ text }) => {
      await throughTheMatrix(sourceOf(text));
    },
  );

  test('an ordinary program then compiles to the same bytes as before', () => {
    expect(executables()).toEqual(before);
  });
});
