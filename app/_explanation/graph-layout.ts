import {
  Graph as Dagre,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import type { Graph } from '@/content/presentation';
import { EDGE_FONT_SIZE, NODE_FONT_SIZE, widthOf, type Drawing } from './drawing';

const NODE_HEIGHT = 26;
const NODE_PADDING = 16;

/** About the room that the explanation has on a laptop. */
const FRAME = { width: 620, height: 380 };

/** Lays the graph out downwards or rightwards, whichever needs less shrinking. */
export function drawGraph(graph: Graph): Drawing {
  const fit = ({ width, height }: Drawing): number =>
    Math.min(1, FRAME.width / width, FRAME.height / height);
  const down = drawTowards(graph, 'TB');
  const right = drawTowards(graph, 'LR');
  return fit(right) > fit(down) ? right : down;
}

function drawTowards(graph: Graph, rankdir: 'TB' | 'LR'): Drawing {
  const nodes = graph.nodes.map((node) => ({
    ...node,
    width: widthOf(node.label, NODE_FONT_SIZE) + NODE_PADDING,
    height: NODE_HEIGHT,
    x: 0,
    y: 0,
  }));
  const routes = graph.edges.map((edge) => {
    const width = widthOf(edge.label, EDGE_FONT_SIZE);
    const route: EdgeLabel = { width, height: width && EDGE_FONT_SIZE, labelpos: 'c' };
    return { edge, route };
  });
  const size: GraphLabel = {
    rankdir,
    nodesep: 12,
    edgesep: 10,
    ranksep: 26,
    marginx: 8,
    marginy: 8,
  };

  // Dagre writes its results into the objects that it is given.
  const dagre = new Dagre<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true }).setGraph(size);
  nodes.forEach((node, index) => dagre.setNode(`${index}`, node));
  routes.forEach(({ edge, route }, index) =>
    dagre.setEdge(`${edge.from}`, `${edge.to}`, route, `${index}`),
  );
  layout(dagre);

  return {
    width: size.width ?? 0,
    height: size.height ?? 0,
    nodes: nodes.map(({ label, role, x, y, width, height }) => ({
      label,
      role,
      x,
      y,
      width,
      height,
    })),
    edges: routes.map(({ edge, route }) => ({
      ...edge,
      path: curveThrough(route.points ?? []),
      x: route.x ?? 0,
      y: route.y ?? 0,
    })),
  };
}

/** An SVG path along the points, with each corner rounded off. */
function curveThrough(points: readonly Point[]): string {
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
