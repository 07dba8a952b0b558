/** The course of each arrow, once the layout has placed the nodes and the points between them. */
import type { Point } from '@dagrejs/dagre';
import { EDGE_FONT_SIZE, widthOf, type DrawnNode } from './drawing';

/** Downwards or rightwards. */
export type Direction = 'TB' | 'LR';

export const LOOP_SIZE = 24;
/** An arrow leaves and enters a node straight, for this long, and this far from its corners. */
const STUB = 7;
const CORNER = 11;

/** `along` runs from callers to callees, and `across` within one rank of nodes. */
const AXES = {
  TB: { along: 'y', across: 'x', length: 'height', breadth: 'width' },
  LR: { along: 'x', across: 'y', length: 'width', breadth: 'height' },
} as const;

/**
 * A point on the side of the node that faces `next`, then one that is clear of the node's whole
 * rank. Dagre aims at a node's centre, which takes an arrow behind a longer neighbour.
 */
export function wayOut(
  node: DrawnNode,
  next: Point,
  nodes: readonly DrawnNode[],
  direction: Direction,
): Point[] {
  const { along, across, length, breadth } = AXES[direction];
  const rank = nodes.filter((other) => other[along] === node[along]);
  const clearance = Math.max(...rank.map((other) => other[length])) / 2 + STUB;
  const side = Math.sign(next[along] - node[along]);
  const slack = Math.max(0, node[breadth] / 2 - CORNER);
  const shift = Math.max(-slack, Math.min(slack, (next[across] - node[across]) / 2));
  return [node[length] / 2, clearance].map((distance) => ({
    ...next,
    [along]: node[along] + side * distance,
    [across]: node[across] + shift,
  }));
}

/** Dagre leaves room beside a node for a call to itself, but routes that call as a flat line. */
export function loopOn(
  node: DrawnNode,
  label: string,
  direction: Direction,
): Point & { points: Point[] } {
  const { along, across, breadth } = AXES[direction];
  const at = (forward: number, out: number): Point => ({
    x: 0,
    y: 0,
    [along]: node[along] + forward,
    [across]: node[across] + node[breadth] / 2 + out,
  });
  const labelSize = direction === 'TB' ? widthOf(label, EDGE_FONT_SIZE) : EDGE_FONT_SIZE;
  const [near, far] = [LOOP_SIZE / 4, LOOP_SIZE / 2];
  return {
    points: [at(-near, 0), at(-far, LOOP_SIZE), at(far, LOOP_SIZE), at(near, 0)],
    ...at(0, LOOP_SIZE + near + labelSize / 2),
  };
}

/** An SVG path along the points, with each corner rounded off. */
export function curveThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const between = (a: Point, b: Point): string => at({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const segments = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (!after) return `L${at(point)}`;
    return `L${between(before, point)}Q${at(point)} ${between(point, after)}`;
  });
  return segments.join('');
}
