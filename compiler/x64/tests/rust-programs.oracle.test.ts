import { expect, test } from 'vitest';
import { programs } from '../../tests/cases';
import { compiler } from '../../tests/compiler';
import { expectAgreementWithBinutils } from './objdump';

const finite = programs.filter((program) => !('diverges' in compiler.analyze(program).facts));

test.for(finite)('objdump and the interpreter agree with the code of $name', async (program) => {
  const build = compiler.build(program);
  expectAgreementWithBinutils(build.executable);
  if (!build.hasMain) return;
  const interpreted = await build.run({ interpret: true });
  expect(await build.run()).toEqual({ ...interpreted, engine: 'native' });
});
