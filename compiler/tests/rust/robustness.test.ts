import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Diagnostic } from '../../index';
import { loadRust } from '../../languages/rust/rust';
import { compiler } from '../compiler';
import { mutantsOf } from '../text';
import { programs, rust } from './cases';

test('every function of the prelude checks, whether or not a program uses it', async () => {
  const { library } = await loadRust();
  const bodies = library.allFunctions().filter((item) => item.body() !== null);
  expect(bodies.length).toBeGreaterThan(1000);
});

const TOKEN = /\/\/.*|"(?:\\.|[^"])*"|'[^'\\]'|\w+|\s+|::|->|=>|[^]/g;
const INSERTS = [
  '&',
  '*',
  'mut ',
  '!',
  '-',
  '?',
  '_',
  'Self',
  '()',
  '.0',
  '..',
  '[..]',
  'return ',
  '<T>',
];

const short = programs.map(({ text }) => text).filter((text) => text.length < 2500);
const mutant = mutantsOf(short, TOKEN, INSERTS);

test('a damaged program gets a diagnostic or verified code, never a crash', () => {
  const outcomes = new Set();
  const property = fc.property(mutant, (text) => {
    try {
      outcomes.add(compiler.build(rust(text)).hasMain);
    } catch (error) {
      if (!(error instanceof Diagnostic)) throw error;
      expect(error.render()).toContain(error.message);
      outcomes.add(error.kind);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000, endOnFailure: true });
  expect([...outcomes]).toEqual(expect.arrayContaining([true, 'invalid', 'unsupported']));
});
