/** How the library fails. What it does otherwise is in library/, among the recorded programs. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadPrelude } from '../../../oracle/haskell-library';
import { ClassItem } from '../../languages/haskell/entities/classes';
import { exportsOf } from '../../languages/haskell/prelude';
import base from '../../languages/haskell/prelude/base.json';
import { BodyLinking } from '../../strategies/by-class/bodies';
import { Hidden } from '../../strategies/by-class/witnesses';
import { compiler, expectDiagnostic } from '../compiler';
import { haskell } from './cases';

const prelude = await loadPrelude();

const printing = (expression: string) =>
  haskell(`import Data.Char\nimport Data.List\nimport Data.Ratio\nmain = print (${expression})\n`);

async function expectStop(expression: string, message: string) {
  expect(await compiler.build(printing(expression)).run({})).toMatchObject({
    outcome: 'failed',
    stdout: '',
    stderr: expect.stringContaining(message),
  });
}

const classes = [...prelude.types.values()].filter((item) => item instanceof ClassItem);
const definitions = [
  ...prelude.definitions.values(),
  ...classes.flatMap(({ members }) => [...members.values()].map((one) => one.definition())),
  ...prelude
    .instances()
    .flatMap((instance) =>
      [...instance.predicate.class.members.values()].flatMap(
        (one) => instance.definitionOf(one) ?? [],
      ),
    ),
];

test('every body type-checks, although a program checks only those that it reaches', () => {
  for (const one of definitions) expect(() => one.declaration().body(), one.name).not.toThrow();
});

test('no local function is used at two instances, which a copy for erasure could not tell apart', () => {
  const linker = { link: () => ({}), hide: vi.fn((owner) => new Hidden([], owner, 'inner')) };
  for (const source of definitions.map((one) => one.declaration()).filter((one) => one.body())) {
    const givens = source.signature().constraints.map((one) => new Hidden([], one.class, 'given'));
    new BodyLinking(source, givens, linker);
    expect(linker.hide, source.name).not.toHaveBeenCalled();
  }
});

test('an instance defines every method that has no default', () => {
  const missing = prelude.instances().flatMap((instance) => {
    const defined = instance
      .body()
      .bindings.flatMap((one) => (one.kind === 'function' ? one.name.text : []));
    return [...instance.predicate.class.members.values()]
      .filter((method) => !method.default && !defined.includes(method.name))
      .map((method) => `${instance.name()} ${method.name}`);
  });
  expect(missing).toEqual([]);
});

test('the recorded programs mention every name on offer that they can', () => {
  const folder = join(import.meta.dirname, 'library');
  const programs = readdirSync(folder).filter((name) => name.endsWith('.hs'));
  const text = programs.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
  const words = new Set(text.match(/[a-zA-Z][\w']*|[!$%&*+./<=>\\^|-]+/g));
  const offered = new Set(
    Object.keys(base.modules).flatMap((name) => exportsOf(name)?.values ?? []),
  );
  const unmentioned = [...offered].filter((name) => prelude.values.has(name) && !words.has(name));
  // `atan2` always stops, and no module on offer can make the argument of `sconcat`.
  expect(unmentioned.sort()).toEqual(['atan2', 'sconcat']);
});

test.each([
  '2 ^ 63',
  'product [1 .. 21]',
  '9223372036854775807 + 1',
  '-9223372036854775807 - 2',
  'abs (-9223372036854775807 - 1)',
  'div (-9223372036854775807 - 1) (-1)',
  '[9223372036854775807 ..] !! 1',
  '[0, 9223372036854775807 ..] !! 2',
  'round 1e19',
  'toRational 1e-30',
  '(1 % 2 ^ 40) * (1 % 3 ^ 30)',
])('stops, and does not wrap, at %s', (expression) => expectStop(expression, 'limit of 64 bits'));

test.each([
  ['sin 1', '`sin`'],
  ['logBase 2 (8 :: Float)', '`logBase`'],
  ['atan2 1 2', '`atan2`'],
  ['2 ** 0.3', '`**`'],
  ['1.1 ** (2 :: Float)', '`**`'],
  ['decodeFloat (0 / 0)', 'taking a NaN apart'],
  ["toUpper '\\955'", "the class or the case of '\\955'"],
])('stops, and does not guess, at %s', (expression, what) =>
  expectStop(expression, `Specimen does not support ${what}`),
);

// The messages are those of GHC 9.0.2.
test.each([
  ['head ""', 'Prelude.head: empty list'],
  ['maximum ""', 'Prelude.maximum: empty list'],
  ['"a" !! 1', 'Prelude.!!: index too large'],
  ['mod 1 0', 'divide by zero'],
  ['div minBound (-1 :: Int)', 'arithmetic overflow'],
  ['2 ^ (-1)', 'Negative exponent'],
  ['1 % 0', 'Ratio has zero denominator'],
  ['chr (-1)', 'Prelude.chr: bad argument: (-1)'],
])('fails as GHC does at %s', expectStop);

test.each([
  ['read "1" + 1', '`read`'],
  ['zip4 "" "" "" ""', '`zip4`'],
  ['fmap not ((), (), True)', 'the instance `Functor'],
])('refuses by name %s', (expression, message) =>
  expectDiagnostic('unsupported', { ...printing(expression), message }),
);

test('hides its helpers', () =>
  expectDiagnostic('invalid', { ...printing('addInt 1 2'), message: 'not in scope' }));
