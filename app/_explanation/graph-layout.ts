import {
  Graph as Dagre,
  layout,
  type EdgeLabel,
  type GraphLabel,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import type { Graph } from '@/content/presentation';
import {
  EDGE_FONT_SIZE,
  LINE_HEIGHT,
  NODE_FONT_SIZE,
  widthOf,
  type Drawing,
  type DrawnNode,
} from './drawing';
import { curveThrough, LOOP_SIZE, loopOn, wayOut, type Direction } from './edge-routes';

const PADDING = { x: 16, y: 10 };
const AFTER_FIRST_PATH_SEPARATOR = /(?<=^[^:]*::)/;

/** About the room that the explanation has on a laptop. */
const FRAME = { width: 640, height: 420 };

interface Arrangement {
  readonly rankdir: Direction;
  /** Instances that call nothing are spread over this many rows, which narrows a wide graph. */
  readonly leafRows: number;
  /** So does putting the type arguments under the name. */
  readonly twoLines: boolean;
}

const PLAINEST: Arrangement = { rankdir: 'TB', leafRows: 1, twoLines: false };
const OTHERS: readonly Arrangement[] = [
  { rankdir: 'LR', leafRows: 1, twoLines: false },
  { rankdir: 'TB', leafRows: 1, twoLines: true },
  { rankdir: 'LR', leafRows: 1, twoLines: true },
  { rankdir: 'TB', leafRows: 2, twoLines: true },
];
const GOOD_SCALE = 0.9;

function scaleToFit({ width, height }: Drawing): number {
  return Math.min(FRAME.width / width, FRAME.height / height);
}

/** The plainest arrangement that fits, or else the one that needs the least shrinking. */
export function drawGraph(graph: Graph): Drawing {
  let best = arrange(graph, PLAINEST);
  for (const arrangement of OTHERS) {
    if (scaleToFit(best) >= GOOD_SCALE) break;
    const drawing = arrange(graph, arrangement);
    if (scaleToFit(drawing) > scaleToFit(best)) best = drawing;
  }
  return best;
}

function arrange(graph: Graph, { rankdir, leafRows, twoLines }: Arrangement): Drawing {
  const callers = new Set(graph.edges.map(({ from }) => from));
  const nodes = graph.nodes.map((node) => {
    const lines = twoLines ? node.label.split(AFTER_FIRST_PATH_SEPARATOR) : [node.label];
    const width = Math.max(...lines.map((line) => widthOf(line, NODE_FONT_SIZE))) + PADDING.x;
    return { ...node, lines, width, height: lines.length * LINE_HEIGHT + PADDING.y, x: 0, y: 0 };
  });
  const routes = graph.edges.map((edge) => {
    const width = widthOf(edge.label, EDGE_FONT_SIZE);
    const minlen = callers.has(edge.to) ? 1 : 1 + (edge.to % leafRows);
    const room = edge.from === edge.to ? LOOP_SIZE : 0;
    const height = width && EDGE_FONT_SIZE;
    const route: EdgeLabel = { minlen, width: width + room, height: height + room, labelpos: 'c' };
    return { edge, route };
  });
  const size: GraphLabel = {
    rankdir,
    nodesep: 12,
    edgesep: 10,
    ranksep: rankdir === 'TB' ? 34 : 40,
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
    nodes,
    edges: routes.map(({ edge, route }) => {
      const { points, x, y } = courseOf(edge, route, nodes, rankdir);
      return { ...edge, path: curveThrough(points), x, y };
    }),
  };
}

function courseOf(
  edge: Graph['edges'][number],
  route: EdgeLabel,
  nodes: readonly DrawnNode[],
  direction: Direction,
): Point & { points: Point[] } {
  const [from, to] = [nodes[edge.from], nodes[edge.to]];
  const between = route.points?.slice(1, -1) ?? [];
  const [first, last] = [between[0], between.at(-1)];
  if (!from || !to || !first || !last) throw new Error('the layout left out an edge');
  if (from === to) return loopOn(from, edge.label, direction);
  const points = [
    ...wayOut(from, first, nodes, direction),
    ...between,
    ...wayOut(to, last, nodes, direction).reverse(),
  ];
  return { points, x: route.x ?? first.x, y: route.y ?? first.y };
}
