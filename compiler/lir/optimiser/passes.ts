/** The passes, in the order in which a function goes through them. */
import type { Graph } from './graph';
import { hoistInvariants } from './hoist';
import { inlineCalls, type Inlinee } from './inline';
import { prune } from './prune';
import { schedule } from './schedule';
import { expectRecordsToStand, replaceBranches } from './select';
import { simplify } from './simplify';
import { splitSlots } from './slots';
import { threadJumps } from './thread';

const MOST_ROUNDS = 8;

export function runPasses(graph: Graph, inlinees: readonly (Inlinee | null)[]): void {
  if (inlinees.some(Boolean)) inlineCalls(graph, inlinees);
  prune(graph);
  // Each of the three opens chances for the others.
  for (let round = 1; ; round++) {
    const hasDecided = simplify(graph);
    prune(graph);
    if (round === MOST_ROUNDS) break;
    if (splitSlots(graph) || threadJumps(graph)) prune(graph);
    else if (!hasDecided) break;
  }
  if (replaceBranches(graph)) prune(graph);
  expectRecordsToStand(graph);
  hoistInvariants(graph);
  schedule(graph);
  prune(graph);
}
