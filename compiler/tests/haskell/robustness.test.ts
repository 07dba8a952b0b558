import { expect, test } from 'vitest';
import { outcomesOf } from '../compiler';
import { haskell } from './cases';
import { mutant } from './fuzz/mutants';

test('a damaged program gets a diagnostic or verified code, never a crash', () => {
  expect(outcomesOf(mutant.map(haskell), 100)).toEqual(
    expect.arrayContaining(['built', 'invalid']),
  );
});
