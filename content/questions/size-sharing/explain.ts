import type { CompiledBody, InstanceGraph } from '@specimen/compiler';
import { at, sum, unique } from '../../kit/lists';
import {
  code,
  counted,
  countedBodies,
  linesNamed,
  listOf,
  note,
  paragraph,
  table,
} from '../../kit/prose';
import { readType } from '../../kit/read-types';
import { lineOf } from '../../kit/source';
import { callsTo, linesOf } from '../../kit/trace';
import { drawGraph } from '../../kit/worklist';
import type { Explanation, Graph, Step } from '../../presentation';
import { keyedIn, type Keyed } from '../../kit/sizes/keys';
import type { SolvedSizes } from './model';
import { Sizes } from '../../kit/sizes/layouts';

const MOST_DRAWN = 18;

export function explain(solved: SolvedSizes): Explanation {
  const { analysis, subject, trials } = solved;
  const lists = subject.functions.map((name) => keyedIn(analysis.graph, trials, name));
  return {
    graph: drawBodies(analysis.graph, lists.flat(), subject.functions),
    steps: [
      measuring(solved, lists.flat()),
      ...lists.map((keyed) => filing(analysis.graph, keyed)),
      conclusion(lists),
    ],
  };
}

/** The instantiation graph, with the instantiations that share a body drawn as one. */
function drawBodies(
  graph: InstanceGraph,
  keyed: readonly Keyed[],
  functions: readonly string[],
): Graph | null {
  const labels = graph.nodes.map(
    (node) => keyed.find((one) => one.node === node)?.body.label ?? node.label,
  );
  const kept = unique(labels);
  if (kept.length > MOST_DRAWN) return null;
  const idOf = (id: number): number => kept.indexOf(at(labels, id));
  const nodes = kept.map((label, id) => ({ ...at(graph.nodes, labels.indexOf(label)), id, label }));
  const edges = graph.edges.map((edge) => ({ ...edge, from: idOf(edge.from), to: idOf(edge.to) }));
  return drawGraph({ nodes, edges }, functions);
}

function measuring({ source, plan }: SolvedSizes, keyed: readonly Keyed[]): Step {
  const sizes = new Map(
    keyed.flatMap(({ node, sizes: own }) =>
      node.bindings.map(({ type }, index) => [type, at(own, index)] as const),
    ),
  );
  const rules = plan && new Sizes(plan);
  const rows = [...sizes]
    .sort(([, left], [, right]) => left - right)
    .map(([type, size]) => [
      code(type),
      String(size),
      ...(rules ? [rules.reasonFor(readType(type))] : []),
    ]);
  const declarations = [...(plan?.keys() ?? [])].map((name) => lineOf(source, `struct ${name}<`));
  return note(
    'Measure the types',
    declarations.filter((line) => line > 0),
    paragraph(
      'Follow the calls from `main` as monomorphization does. These are the type arguments that they reach.',
    ),
    table(['Type', 'Bytes', ...(rules ? ['Why'] : [])], rows),
  );
}

function filing(graph: InstanceGraph, keyed: readonly Keyed[]): Step {
  const { function: name } = at(keyed, 0).node;
  const calls = callsTo(graph, name);
  const rows = keyed.map(({ node, body, sizes }) => {
    const lines = unique(calls.filter(({ to }) => to === node.id).map(({ line }) => line));
    const first = keyed.find((other) => other.body === body)?.node ?? node;
    return [
      code(node.label),
      linesNamed(lines.sort((a, b) => a - b)),
      sizes.join(', '),
      first === node ? 'new' : `that of ${code(first.label)}`,
    ];
  });
  const count = bodiesAmong(keyed).length;
  return note(
    `${code(name)} has ${countedBodies(count)}`,
    unique(calls.map(({ line }) => line)),
    paragraph(
      keyed.length === 1
        ? `${code(name)} is called at just one list of types.`
        : `${code(name)} is called at ${keyed.length} lists of types. ` +
            `Look each up by its sizes, and compile a body only if there is none yet.`,
    ),
    table(['Instance', 'Called on', 'Sizes', 'Body'], rows),
  );
}

function conclusion(lists: readonly (readonly Keyed[])[]): Step {
  const rows = lists.map((keyed) => [
    code(at(keyed, 0).node.function),
    String(keyed.length),
    String(bodiesAmong(keyed).length),
  ]);
  const busiest = at(
    bodiesAmong(lists.flat()).sort((a, b) => b.instantiations.length - a.instantiations.length),
    0,
  );
  const sharers = lists.flat().filter(({ body }) => body === busiest);
  const total = sum(lists.map((keyed) => bodiesAmong(keyed).length));
  return note(
    `${countedBodies(total)}, where rustc makes ${counted(lists.flat().length, 'instance')}`,
    linesOf(at(sharers, 0).node),
    table(['Function', 'By type', 'By size'], rows),
    paragraph(
      sharers.length === 1
        ? 'No two instantiations have the same sizes, so nothing is saved here.'
        : `${listOf(sharers.map(({ node }) => code(node.label)))} run the same machine code, ` +
            'which moves their values as plain bytes. Whatever else it needs of a type, such as a ' +
            'method, it finds in the witness table that its caller passes.',
    ),
  );
}

function bodiesAmong(keyed: readonly Keyed[]): CompiledBody[] {
  return unique(keyed.map(({ body }) => body));
}
