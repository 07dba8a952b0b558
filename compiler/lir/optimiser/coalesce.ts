/**
 * Decides which values share a LIR register. A phi that shares one with its inputs needs no copies.
 *
 * A *family* is a set of values with one register. Two values *interfere* if one is live where the
 * other is made, and two families are joined if none of their members do. Edges that lead backward
 * go first, since their copies would run in every turn of a loop.
 */
import { at, cached } from '../../support';
import type { Block, Graph, Node } from './graph';

const LARGEST_FAMILY = 24;

/** A value that is missing has a register to itself. */
export function coalesce(graph: Graph): ReadonlyMap<Node, readonly Node[]> {
  const families = new Map<Node, Node[]>();
  const joins = graph.blocks.filter(({ phis }) => phis.length > 0);
  if (joins.length === 0) return families;
  const liveness = new Liveness(graph);

  const join = (phi: Node, input: Node): void => {
    if (!input.block && input.kind !== 'parameter') return;
    const ours = cached(families, phi, () => [phi]);
    const theirs = cached(families, input, () => [input]);
    if (ours === theirs || ours.length + theirs.length > LARGEST_FAMILY) return;
    if (ours.some((a) => theirs.some((b) => liveness.interfere(a, b)))) return;
    ours.push(...theirs);
    for (const member of theirs) families.set(member, ours);
  };
  for (const isBackward of [true, false]) {
    for (const { rank, phis, predecessors } of joins.toReversed()) {
      predecessors.forEach((from, position) => {
        if (from.rank >= rank !== isBackward) return;
        for (const phi of phis) join(phi, phi.input(position));
      });
    }
  }
  return families;
}

/** A phi reads its input at the end of the predecessor, and is made at position 0 of its block. */
interface Point {
  readonly block: Block;
  readonly position: number;
}

class Liveness {
  private readonly births: Point[];
  private readonly reads: (Point[] | undefined)[] = [];
  private readonly lastReads = new Map<Node, Map<Block, number>>();

  constructor(graph: Graph) {
    this.births = graph.table<Point>({ block: at(graph.blocks, 0), position: 0 });
    const note = ({ id }: Node, point: Point): number => (this.reads[id] ??= []).push(point);
    for (const block of graph.blocks) {
      for (const { id, inputs } of block.phis) {
        this.births[id] = { block, position: 0 };
        block.predecessors.forEach((from, way) => {
          note(at(inputs, way), { block: from, position: Infinity });
        });
      }
      [...block.nodes, block.exit].forEach(({ id, inputs }, index) => {
        const point = (this.births[id] = { block, position: index + 1 });
        for (const input of inputs) note(input, point);
      });
    }
  }

  interfere(a: Node, b: Node): boolean {
    return this.isLiveAfter(a, at(this.births, b.id)) || this.isLiveAfter(b, at(this.births, a.id));
  }

  private isLiveAfter(value: Node, { block, position }: Point): boolean {
    const birth = at(this.births, value.id);
    const isMade =
      birth.block === block ? birth.position <= position : birth.block.dominates(block);
    if (!isMade) return false;
    const lastReads = cached(this.lastReads, value, () => this.trace(value, birth.block));
    return (lastReads.get(block) ?? 0) > position;
  }

  /** For each block in which the value is live, the position up to which it is. */
  private trace({ id }: Node, home: Block): Map<Block, number> {
    const ends = new Map<Block, number>();
    const pending = [...(this.reads[id] ?? [])];
    for (let point = pending.pop(); point; point = pending.pop()) {
      const { block, position } = point;
      const known = ends.get(block);
      ends.set(block, Math.max(known ?? 0, position));
      if (known !== undefined || block === home) continue;
      for (const from of block.predecessors) pending.push({ block: from, position: Infinity });
    }
    return ends;
  }
}
