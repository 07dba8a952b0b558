import { expect, test } from 'vitest';
import { compiler, diagnosticOf } from '../compiler';
import { haskell } from './cases';

test.each([
  ['map (negate) [x]', 'map (negate $dNum) [x]'],
  ['map negate [x]', 'map (negate $dNum) [x]'],
  ['zipWith (+) [x] []', 'zipWith ((+) $dNum) [x] []'],
  ['id [( 1 )]', 'id [( fromInteger $dNum 1 )]'],
  ['id ([x ..])', 'id (enumFrom $dEnum x)'],
])('the listing brackets %s once', (written, listed) => {
  const source = haskell(`module M where\nf :: (Num a, Enum a) => a -> [a]\nf x = ${written}`);
  const { parts } = compiler.analyze(source).listing[2];
  expect(parts.map(({ text }) => text).join('')).toBe(`f $dNum $dEnum x = ${listed}`);
});

test('a program whose order of dictionaries is refused still runs', async () => {
  const source = haskell(`f x y = w where w = show [x, y] ++ show (x == y)
main = putStrLn (f 'a' 'b')`);
  expect(diagnosticOf(() => compiler.analyze(source)).message).toContain('a signature for `f`');
  expect((await compiler.build(source).run()).stdout).toBe('"ab"False\n');
});
