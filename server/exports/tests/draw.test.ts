import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { drawVariants } from '../../sets/draw';
import { drawSet, thaw, TooFewPrograms } from '../draw';

const item = { type: 'erasure-bound', level: 1, points: 1 } as const;
const programs = await drawVariants(
  await loadCompiler(),
  [0, 1, 2, 3, 4, 5].map((seed) => ({ ...item, seed })),
);

/** A type that has only six programs. */
const draw = (draws) => Promise.resolve(draws.map(({ seed }) => programs[seed % programs.length]));

test('no program is used twice, nor one that is pinned or withheld', async () => {
  const items = [item, { ...item, pinned: programs[0].row }, item];
  const order = { title: 'Quiz', seed: 7, forms: 2, items };
  const withheld = new Set([programs[1].hash]);
  const set = await drawSet(order, { draw, withheld });
  const [first, pinned, last] = thaw(set).items.map((one) => one.variants.map(({ seed }) => seed));
  expect(pinned).toEqual([0]);
  expect([...first, ...last].sort()).toEqual([2, 3, 4, 5]);
  expect(await drawSet(order, { draw, withheld })).toEqual(set);
});

test('more forms than there are programs are refused', async () => {
  const order = { title: 'Quiz', seed: 7, forms: 7, items: [item] };
  await expect(drawSet(order, { draw })).rejects.toThrow(TooFewPrograms);
});
