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

const PADDING = { x: 16, y: 10 };
const LOOP_SIZE = 24;
const AFTER_FIRST_PATH_SEPARATOR = /(?<=^[^:]*::)/;

/** About the room that the explanation has on a laptop. */
const FRAME = { width: 640, height: 420 };

interface Arrangement {
  readonly rankdir: 'TB' | 'LR';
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
    nodes,
    edges: routes.map(({ edge, route: { points = [], x = 0, y = 0 } }) => {
      const looped = edge.from === edge.to ? nodes[edge.from] : undefined;
      const course = looped ? loopOn(looped, edge.label, rankdir) : { points, x, y };
      return { ...edge, path: curveThrough(course.points), x: course.x, y: course.y };
    }),
  };
}

/** Dagre leaves room beside a node for a call to itself, but routes that call as a flat line. */
function loopOn(
  node: DrawnNode,
  label: string,
  rankdir: Arrangement['rankdir'],
): Point & { points: Point[] } {
  const at = (along: number, out: number): Point =>
    rankdir === 'TB'
      ? { x: node.x + node.width / 2 + out, y: node.y + along }
      : { x: node.x + along, y: node.y + node.height / 2 + out };
  const labelSize = rankdir === 'TB' ? widthOf(label, EDGE_FONT_SIZE) : EDGE_FONT_SIZE;
  const [near, far] = [LOOP_SIZE / 4, LOOP_SIZE / 2];
  return {
    points: [at(-near, 0), at(-far, LOOP_SIZE), at(far, LOOP_SIZE), at(near, 0)],
    ...at(0, LOOP_SIZE + near + labelSize / 2),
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
