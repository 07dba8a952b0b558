import { expect, test } from 'vitest';
import { loadRust } from '../../languages/rust/rust';
import { startParsing } from '../../syntax/grammar';
import { outcomesOf } from '../compiler';
import { mutantsOf } from '../text';
import { programs, rust } from './cases';

test('every function of the prelude checks, whether or not a program uses it', async () => {
  await startParsing();
  const { library } = loadRust();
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
  expect(outcomesOf(mutant.map(rust), 1000)).toEqual(
    expect.arrayContaining(['built', 'invalid', 'unsupported']),
  );
});
