import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { programs } from '../../tests/cases';
import { compiler } from '../../tests/compiler';
import { expectAgreementWithBinutils } from './objdump';

const built = programs.filter(
  ({ verdictFile }) => JSON.parse(readFileSync(verdictFile, 'utf8')).kind === 'builds',
);

test.for(built)('objdump and the interpreter agree with the code of $name', async (program) => {
  const build = compiler.build(program);
  expectAgreementWithBinutils(build.executable);
  if (!build.hasMain) return;
  const interpreted = await build.run({ interpret: true });
  expect(await build.run()).toEqual({ ...interpreted, engine: 'native' });
});
