import { expect, test } from 'vitest';
import { copyWith } from '../support';
import { sideTable } from '../side-table';

test('side tables keep their values apart, and out of sight of whatever reads or copies a key', () => {
  const [names, sizes] = [sideTable<object, string>(), sideTable<object, number>()];
  const key = { kind: 'local' };
  names.set(key, 'first');
  expect([sizes.has(key), sizes.get(key)]).toEqual([false, undefined]);

  sizes.set(key, 8);
  names.set(key, 'second');
  expect([names.get(key), sizes.get(key)]).toEqual(['second', 8]);
  expect(Reflect.ownKeys(key)).toEqual(['kind']);
  expect([{ ...key }, copyWith(key, {})].some((copy) => names.has(copy))).toBe(false);
});
