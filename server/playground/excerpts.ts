/** Cuts what the compiler reports down to what a response may hold. */
import type * as Compiled from '@specimen/compiler';
import { drawGraph } from '@/content/kit/worklist';
import type { Graph } from '@/content/presentation';
import { SHOWN } from './limits';
import type { Body, Built, Instantiations, Refusal } from './schemas';

/** Never ends between the halves of a surrogate pair. */
function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`;
}

function nameShown(name: string): string {
  return shortened(name, SHOWN.nameCharacters);
}

export function refusalShown({ problem }: Compiled.Refusal): Refusal {
  const withMessageShown = <Said extends { message: string }>(said: Said): Said => ({
    ...said,
    message: shortened(said.message, SHOWN.messageCharacters),
  });
  return {
    status: 'refused',
    problem: {
      ...withMessageShown(problem),
      notes: problem.notes.slice(0, SHOWN.notes).map(withMessageShown),
      rendered: shortened(problem.rendered, SHOWN.renderedCharacters),
    },
  };
}

export function bodiesShown(bodies: readonly Compiled.CompiledBody[]): Body[] {
  return bodies.slice(0, SHOWN.bodies).map((body) => ({
    function: nameShown(body.function),
    label: nameShown(body.label),
    instantiations: body.instantiations.slice(0, SHOWN.instantiationsOfBody).map(nameShown),
    instantiationCount: body.instantiations.length,
    firstLine: body.firstLine,
    lastLine: body.lastLine,
  }));
}

/** Of the errors it keeps the end, which says why the run stopped. */
export function runShown(run: Compiled.RunResult): NonNullable<Built['run']> {
  const { engine, outcome, counts, stdout, stderr } = run;
  const most = SHOWN.outputCharacters;
  return {
    engine,
    outcome,
    counts,
    stdout: shortened(stdout, most),
    stderr: stderr.slice(-most),
    isCut: stdout.length > most || stderr.length > most,
  };
}

/** Nodes are in order of discovery, so the first of them hang together. */
export function graphShown({ nodes, edges, cycle }: Compiled.Instantiations): Instantiations {
  const kept = nodes.slice(0, SHOWN.graphNodes);
  const calls = edges
    .filter(({ from, to }) => from < kept.length && to < kept.length)
    .slice(0, SHOWN.graphCalls);
  const graph = drawGraph(
    { nodes: kept.map((node) => ({ ...node, label: nameShown(node.label) })), edges: calls },
    kept.filter(({ bindings }) => bindings.length > 0).map((node) => node.function),
    cycle.find(({ grows }) => grows)?.line,
  );
  const isEndless = cycle.length > 0;
  return {
    status: 'collected',
    graph: isEndless ? withEllipsis(graph) : graph,
    instances: isEndless ? null : nodes.length,
    isCut: kept.length < nodes.length || calls.length < edges.length,
  };
}

function withEllipsis({ nodes, edges }: Graph): Graph {
  return {
    nodes: [...nodes, { label: '…', role: 'more' }],
    edges: [...edges, { from: nodes.length - 1, to: nodes.length, label: '', grows: false }],
  };
}
