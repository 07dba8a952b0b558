import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCompiler } from '../../index';
import { expectAgreementWithBinutils } from './objdump';

const FOLDER = join(import.meta.dirname, '../../tests/programs');
const NAMES = readdirSync(FOLDER).filter((name) => name.endsWith('.rs'));

test.for(NAMES)('objdump and the interpreter agree with the machine code of %s', async (name) => {
  const compiler = await loadCompiler({ verify: true });
  const build = compiler.build({ name, text: readFileSync(join(FOLDER, name), 'utf8') });
  expectAgreementWithBinutils(build.executable);
  if (!build.hasMain) return;
  const interpreted = await build.run({ interpret: true });
  expect(await build.run()).toEqual({ ...interpreted, engine: 'native' });
});
