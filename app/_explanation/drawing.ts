/** A graph after layout, which happens on the server. Each `x` and `y` is a centre. */
import type { Graph, Step } from '@/content/presentation';

export const NODE_FONT_SIZE = 13;
export const EDGE_FONT_SIZE = 11;

/** In a monospaced font. */
export function widthOf(text: string, fontSize: number): number {
  return text.length * fontSize * 0.6;
}

export type DrawnNode = Graph['nodes'][number] & Record<'x' | 'y' | 'width' | 'height', number>;
export type DrawnEdge = Graph['edges'][number] & { path: string; x: number; y: number };

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
}

export type Worklist = NonNullable<Step['worklist']>;
export type NodeState = 'current' | 'waiting' | 'done' | 'unfound';

/** Without a worklist, the whole graph is on show. */
export function stateOf(node: number, worklist: Worklist | null): NodeState {
  if (worklist?.current === node) return 'current';
  if (!worklist || worklist.done.includes(node)) return 'done';
  return worklist.waiting.includes(node) ? 'waiting' : 'unfound';
}
