/** All the generic functions together, if one of them calls another. They need not form a chain. */
import type { InstanceGraph } from '@specimen/compiler';
import { at, sum, unique } from '../../kit/lists';
import { crateOf, finiteGraphOf, functionsOf } from '../../kit/pasted-rust';
import { boundedTable, code, counted, linesNamed, listOf, note, paragraph } from '../../kit/prose';
import { isTraitMethod } from '../../kit/trace';
import type { Explanation, Step } from '../../presentation';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import type { SolvedBlowup, Subject } from './model';
import { stagesOf, type Stage } from './stages';

const MOST_FUNCTIONS = 12;

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, null>[] {
  const { nodes, edges } = finiteGraphOf(program);
  const crate = crateOf(program);
  const chain = functionsOf(
    nodes.filter((node) => node.bindings.length > 0 && !isTraitMethod(node)),
  );
  const isLinked = edges.some(({ from, to }) => {
    const ends = [from, to].map((id) => at(nodes, id).function);
    return ends[0] !== ends[1] && ends.every((name) => chain.includes(name));
  });
  if (!isLinked) decline('No generic function calls another, so no copies multiply.');
  if (chain.length > MOST_FUNCTIONS) {
    decline(
      `It has ${chain.length} generic functions, and a question names at most ${MOST_FUNCTIONS}.`,
    );
  }
  const ask = (): Asking<Subject, null> => ({ subject: { chain, crate }, plan: null });
  return [{ about: listOf(chain.map(code), 4), ask }];
}

export function explainPasted({ analysis: { graph }, subject }: SolvedBlowup): Explanation {
  const stages = stagesOf(graph, subject.chain);
  const counts = stages.map(({ instances }) => instances.length);
  const total = note(
    `${sum(counts)} instances in all`,
    unique(stages.map(({ instances }) => at(instances, 0).firstLine)),
    paragraph('Calls with the same types share their code, however often they run.'),
    { kind: 'math', tex: `${counts.join(' + ')} = ${sum(counts)}` },
  );
  return { graph: null, steps: [...stages.map((stage) => stepOf(graph, stage)), total] };
}

function stepOf(graph: InstanceGraph, { name, instances, calls }: Stage): Step {
  const rows = instances.map(({ id, label }) => {
    const own = calls.filter(({ to }) => to === id);
    const callers = unique(own.map(({ from }) => code(at(graph.nodes, from).label)));
    return [code(label), listOf(callers, 3), linesNamed(unique(own.map(({ line }) => line)))];
  });
  return note(
    `${code(name)} has ${counted(instances.length, 'instance')}`,
    unique(calls.map(({ line }) => line)),
    ...boundedTable(['Instance', 'Needed by', 'On'], rows),
  );
}
