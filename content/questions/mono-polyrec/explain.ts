import type { InstanceGraph, InstanceNode } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import { searchFor } from '../../kit/pasted-rust';
import {
  code,
  counted,
  excerpted,
  linesNamed,
  listOf,
  note,
  paragraph,
  table,
} from '../../kit/prose';
import { instancesOf, targetOf } from '../../kit/trace';
import { drawGraph, worklistSteps } from '../../kit/worklist';
import type { Explanation, Step } from '../../presentation';
import { recursiveCalls, suspectLines } from './cycles';
import type { SolvedPolyrec } from './model';

/** A runaway chain is drawn until the call to blame has been made this often. */
const GROWTHS_DRAWN = 2;
const MOST_LISTED = 14;

export function explain(solved: SolvedPolyrec): Explanation {
  const { answer } = solved;
  return answer.verdict === 'builds'
    ? explainFinite(solved, answer.instances)
    : explainRunaway(solved, answer.line);
}

function explainFinite(solved: SolvedPolyrec, count: number): Explanation {
  const { graph } = solved.analysis;
  const { functions } = solved.subject;
  const rows = functions.map((name) => {
    const instances = instancesOf(graph, name);
    return [
      code(name),
      String(instances.length),
      listOf(
        instances.map(({ label }) => code(label)),
        MOST_LISTED,
      ),
    ];
  });
  const conclusion = note(
    `It builds, with ${counted(count, 'instance')}`,
    unique(functions.flatMap((name) => instancesOf(graph, name).map(({ firstLine }) => firstLine))),
    paragraph('The worklist is empty, so the set of instances is finite.'),
    table(['Function', 'Count', 'Instances'], rows),
  );
  if (solved.isPasted) {
    const search = searchFor(graph, functions);
    return { ...search, steps: [...search.steps, conclusion] };
  }
  const drawing = drawGraph(graph, functions);
  const acquittals = suspectLines(solved).map((line) => acquit(graph, line));
  return {
    graph: drawing,
    steps: [...worklistSteps(graph, drawing), ...acquittals, ...unreachedNote(solved), conclusion],
  };
}

/** Follows the recursion from a wrapping call until it meets itself or ends. */
function acquit(graph: InstanceGraph, line: number): Step {
  const recursive = recursiveCalls(graph);
  const first = at(
    recursive.filter((call) => call.line === line),
    0,
  );
  const after = ({ id }: InstanceNode): InstanceNode | undefined => {
    const onward = [...recursive, ...graph.edges].find(({ from }) => from === id);
    return onward && targetOf(graph, onward);
  };
  const trail = [at(graph.nodes, first.from)];
  let next: InstanceNode | undefined = targetOf(graph, first);
  for (; next && !trail.includes(next); next = after(next)) trail.push(next);
  const labels = [...trail, ...(next ? [next] : [])].map(({ label }) => label);
  return note(
    `Why line ${line} does not run away`,
    [line],
    paragraph(
      `${code(first.text)} wraps a type and lies on a cycle, so it looks endless. Follow it:`,
    ),
    { kind: 'verbatim', text: labels.join('\n→ ') },
    paragraph(
      next
        ? 'The last instance has been met before. On the way round, the wrapped type is dropped, replaced or unwrapped, so the wrapping never piles up.'
        : 'The last instance calls nothing. The impls take off more layers than this call puts on.',
    ),
  );
}

function explainRunaway(solved: SolvedPolyrec, line: number): Explanation {
  const { cycle } = solved.analysis;
  const { counter } = solved.plan;
  const graph = firstTurns(solved.analysis.graph, line);
  const drawn = drawGraph(graph, solved.subject.functions, line);
  const last = graph.nodes.length - 1;
  const growths = graph.edges
    .filter((call) => call.line === line)
    .map((call) => code(targetOf(graph, call).label));
  const blamed = at(
    cycle.filter((call) => call.line === line),
    0,
  );

  // The last instance drawn is still waiting: it only looks as if it called nothing.
  const search = worklistSteps(graph, drawn).slice(0, -1);
  at(search, 0).blocks.push(
    paragraph('These steps show only the calls on the path that never ends.'),
  );

  const feeding = note(
    `Line ${line} feeds itself`,
    unique(cycle.map((call) => call.line)),
    table(
      ['Line', 'In', 'Calls', 'Effect'],
      cycle.map((call) => [
        String(call.line),
        code(call.caller),
        code(call.callee),
        call.line === line ? 'wraps a type that comes back' : 'carries it on',
      ]),
    ),
    paragraph(
      `What ${excerpted(blamed.text)} wraps travels round this cycle and reaches the same call again, to be wrapped once more.`,
      `The call needs ${growths.join(', then ')}, and so on: the types keep growing, so the worklist never empties.`,
    ),
  );
  const conclusion = note(
    'It does not build',
    [line],
    paragraph(
      counter === null
        ? 'The program type-checks, and a run might stop.'
        : `A run would stop when ${code(counter)} reaches 0, and the program type-checks.`,
      'But instances are collected before anything runs. When one function is 128 instances deep, rustc',
      'gives up: “reached the recursion limit while instantiating”.',
      `Without the wrapping on line ${line}, the program builds.`,
    ),
  );
  return {
    graph: {
      nodes: [...drawn.nodes, { label: '…', role: 'more' }],
      edges: [...drawn.edges, { from: last, to: last + 1, label: '', grows: false }],
    },
    steps: [...search, feeding, ...decoyNote(solved, line), ...unreachedNote(solved), conclusion],
  };
}

/** The compiler's graph is one path here. This is the part of it that is worth drawing. */
function firstTurns(graph: InstanceGraph, line: number): InstanceGraph {
  const growths = graph.edges.filter((call) => call.line === line).slice(0, GROWTHS_DRAWN);
  const last = at(growths, -1).to;
  return {
    nodes: graph.nodes.slice(0, last + 1),
    edges: graph.edges.filter(({ from, to }) => from < last && to <= last),
  };
}

function decoyNote({ probes = [], plan }: SolvedPolyrec, blamed: number): Step[] {
  const lines = probes
    .map(({ line }) => line)
    .filter((line) => line !== blamed && line !== plan.unreached?.line);
  if (lines.length === 0) return [];
  const text = paragraph(
    `A type is wrapped on ${linesNamed(lines)} too, but that layer never comes back to the same call.`,
    'Take that wrapping away, and the program still does not build.',
  );
  return [note('Wrapping that does no harm', lines, text)];
}

function unreachedNote({ plan: { unreached } }: SolvedPolyrec): Step[] {
  if (!unreached) return [];
  const text = paragraph(
    `The call on line ${unreached.line} would feed itself, but nothing else calls ${code(unreached.name)}.`,
    'It has no instance at all, and the compiler never looks at its recursion.',
  );
  return [note(`${code(unreached.name)} is never reached`, [unreached.line], text)];
}
