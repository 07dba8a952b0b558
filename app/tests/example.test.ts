import { loadCompiler } from '@specimen/compiler';
import { assert, expect, test } from 'vitest';
import { EXAMPLE_GRAPH, EXAMPLE_SOURCE } from '../_home/example';

interface AnyGraph {
  nodes: readonly { label: string }[];
  edges: readonly { from: number; to: number }[];
}

function callsIn({ nodes, edges }: AnyGraph) {
  return edges.map(({ from, to }) => `${nodes[from]?.label} calls ${nodes[to]?.label}`).sort();
}

test('the home page draws the graph that the compiler finds', async () => {
  const analysis = (await loadCompiler()).analyze({ name: 'main.rs', text: EXAMPLE_SOURCE });
  assert(analysis.strategy === 'mono');
  expect(callsIn(EXAMPLE_GRAPH)).toEqual(callsIn(analysis.graph));
});
