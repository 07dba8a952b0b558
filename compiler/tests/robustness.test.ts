import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Diagnostic } from '../index';
import { loadRust } from '../languages/rust/rust';
import { programs } from './cases';
import { compiler, rust } from './compiler';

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

const kindOf = (token: string) =>
  [/^\d/, /^[A-Z]/, /^\w/, /^\S/].findIndex((kind) => kind.test(token));

/** One token is dropped, prefixed, or replaced by another of its kind from the same program. */
const mutant = fc
  .record({
    program: fc.constantFrom(...programs.filter(({ text }) => text.length < 2500)),
    place: fc.noBias(fc.nat()),
    other: fc.noBias(fc.nat()),
    insert: fc.option(fc.constantFrom(...INSERTS), { freq: 2 }),
  })
  .map(({ program, place, other, insert }) => {
    const tokens = program.text.match(TOKEN) ?? [];
    const places = [...tokens.keys()].filter((index) => tokens[index].trim());
    const at = places[place % places.length];
    const alike = ['', ...tokens.filter((token) => kindOf(token) === kindOf(tokens[at]))];
    return tokens
      .with(at, insert === null ? alike[other % alike.length] : insert + tokens[at])
      .join('');
  });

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
