import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { slowTheRunClock } from '../../run/tests/clock';
import { compiler } from '../../tests/compiler';
import { haskell, programs as haskellPrograms } from '../../tests/haskell/cases';
import { java, programs as javaPrograms } from '../../tests/java/cases';
import { programs } from '../../tests/rust/cases';
import { expectAgreementWithBinutils } from './objdump';

const built = programs.filter(
  ({ verdictFile }) => JSON.parse(readFileSync(verdictFile, 'utf8')).kind === 'builds',
);

test.for(built)('objdump and the interpreter agree with the code of $name', async (program) => {
  const build = compiler.build(program);
  expectAgreementWithBinutils(build.executable);
  if (!build.hasMain) return;
  slowTheRunClock();
  const interpreted = await build.run({ interpret: true });
  expect(await build.run()).toEqual({ ...interpreted, engine: 'native' });
});

/** Most of each executable is the same library code, so a few will do. */
const sampled = [
  ...javaPrograms.map(({ name, text }) => ({ name, source: java(text) })),
  ...haskellPrograms.map(({ name, text }) => ({ name, source: haskell(text) })),
].filter((_, index) => index % 8 === 0);

test.for(sampled)('objdump agrees with the code of $name', ({ source }) => {
  expectAgreementWithBinutils(compiler.build(source).executable);
});
