import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { generateVariant, questionTypes } from '@/content';
import type { DrawnNode } from '../_explanation/drawing';
import { drawGraph } from '../_explanation/graph-layout';

const compiler = await loadCompiler();

function overlap(a: DrawnNode, b: DrawnNode) {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
  );
}

test('generated graphs are drawn whole, with no node on another', async () => {
  let drawn = 0;
  for (const { id } of questionTypes) {
    for (let seed = 0; seed < 18; seed++) {
      const level = ([1, 2, 3] as const)[seed % 3] ?? 1;
      const { graph } = (await generateVariant(compiler, id, seed, level)).explanation;
      if (!graph) continue;
      drawn++;
      const { nodes, edges, width, height } = drawGraph(graph);
      for (const node of nodes) {
        expect(nodes.filter((other) => overlap(node, other))).toEqual([node]);
        expect(Math.abs(node.x - width / 2)).toBeLessThanOrEqual((width - node.width) / 2);
        expect(Math.abs(node.y - height / 2)).toBeLessThanOrEqual((height - node.height) / 2);
      }
      for (const { path } of edges) expect(path).toMatch(/^M[\d. LQ]+$/);
    }
  }
  expect(drawn).toBeGreaterThan(20);
});
