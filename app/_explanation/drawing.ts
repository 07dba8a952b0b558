/** A graph after layout, which happens on the server. Each `x` and `y` is a centre. */
import type { Graph } from '@/content/presentation';

export const NODE_FONT_SIZE = 13;
export const LINE_HEIGHT = 16;
export const EDGE_FONT_SIZE = 11;

/** In a monospaced font. */
export function widthOf(text: string, fontSize: number): number {
  return text.length * fontSize * 0.6;
}

export type DrawnNode = Graph['nodes'][number] &
  Record<'x' | 'y' | 'width' | 'height', number> & { lines: string[] };
export type DrawnEdge = Graph['edges'][number] & { path: string; x: number; y: number };

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
}
