import { expect, test } from 'vitest';
import { compiler, expectPastLimit, outcomesOf } from '../compiler';
import { mutantsOf, times } from '../text';
import { csharp, programs } from './cases';

const TOKEN = /\w+|\s+|./g;
const INSERTS = [
  'static ',
  'ref ',
  'out ',
  'new ',
  '(object)',
  '(',
  '!',
  '?',
  'null ',
  '<T>',
  'const ',
];

test('a damaged program gets a diagnostic or verified code, never a crash', () => {
  const texts = programs.map(({ text }) => text);
  const sources = mutantsOf(texts, TOKEN, INSERTS).map(csharp);
  expect(outcomesOf(sources, 40)).toEqual(expect.arrayContaining(['built', 'invalid']));
});

test.each([
  ['parentheses', `int x = ${'('.repeat(300)}1${')'.repeat(300)};`],
  ['a sum', `int x = 1${' + 1'.repeat(300)};`],
  ['calls', `var s = ""${'.Trim()'.repeat(300)};`],
  ['blocks', '{'.repeat(300) + '}'.repeat(300)],
  ['type arguments', `class B<T> { ${'B<'.repeat(300)}T${'>'.repeat(300)} b; }`],
  ['classes', times(300, (index) => `class C${index} {`) + '}'.repeat(300)],
  ['patterns', `bool b = 1 is ${'not '.repeat(300)}2;`],
])('%s nested too deeply are past the limit', (_, text) =>
  expectPastLimit(csharp(text), 'nested deeper'),
);

test('a file without an entry point is a library, none of whose bodies run', () => {
  const source = csharp(
    'class Box<T> { public T Item; static int One() => new Box<int>().Item + 1; }',
  );
  expect(compiler.build(source).hasMain).toBe(false);
  expect(compiler.analyze(source).facts).toEqual({ instances: {} });
});
