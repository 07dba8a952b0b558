import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadRust } from '../../languages/rust/rust';
import { startParsing } from '../../syntax/grammar';
import type { Expression } from '../expressions';
import { childrenOf, descendantsOf, mapChildren, reviseChildren } from '../walk';

await startParsing();
const text = readFileSync(
  new URL('../../tests/rust/programs/algorithms.rs', import.meta.url),
  'utf8',
);
const { core } = loadRust().check({ name: 'main.rs', text });
const bodies = core.functions.flatMap((one) => one.body() ?? []);
const nodes = bodies.flatMap(({ value }) => descendantsOf(value));

const expectSame = (actual: readonly Expression[], expected: readonly Expression[]) =>
  expect(actual.map((one) => expected.indexOf(one))).toEqual([...expected.keys()]);

test('childrenOf gives the parts that mapChildren changes, in the same order', () => {
  expect(new Set(nodes.map(({ kind }) => kind)).size).toBeGreaterThan(15);
  for (const node of nodes) {
    const visited: Expression[] = [];
    mapChildren(node, (child) => (visited.push(child), child));
    expectSame(childrenOf(node), visited);
  }
});

test('reviseChildren copies a node only if a part changes', () => {
  for (const node of nodes) {
    expect(reviseChildren(node, (child) => child) === node).toBe(true);
    const [first, ...rest] = childrenOf(node);
    if (!first) continue;
    const copy = { ...first };
    const revised = reviseChildren(node, (child) => (child === first ? copy : child));
    expectSame(childrenOf(revised), [copy, ...rest]);
    expectSame(childrenOf(node), [first, ...rest]);
  }
});
