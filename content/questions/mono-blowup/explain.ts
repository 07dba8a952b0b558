import type { InstanceEdge, InstanceGraph } from '@specimen/compiler';
import { at, sum, unique } from '../../kit/lists';
import { code, counted, listOf, note, paragraph, sentences, table } from '../../kit/prose';
import { targetOf } from '../../kit/trace';
import type { Block, Explanation, Step } from '../../presentation';
import type { SolvedBlowup } from './model';
import { stagesOf, type Stage } from './stages';

/** Past this, instances that do not merge are counted and not listed. */
const MAX_LISTED = 8;

export function explain({ analysis: { graph }, subject }: SolvedBlowup): Explanation {
  const stages = stagesOf(graph, subject.chain);
  return {
    graph: null,
    steps: [...stages.map((stage) => stageStep(graph, stage)), total(stages), growth(stages)],
  };
}

function stageStep(graph: InstanceGraph, stage: Stage): Step {
  const { name, instances, calls, merged } = stage;
  const blocks = [paragraph(...describeCallers(graph, stage), describeMerging(stage))];
  if (merged > 0 || instances.length <= MAX_LISTED) {
    const rows = instances.map(({ id, label }) => [
      code(label),
      String(calls.filter(({ to }) => to === id).length),
    ]);
    blocks.push(table(['Instance', 'Calls that need it'], rows));
  } else {
    const examples = calls.slice(0, 2).map((call) => code(targetOf(graph, call).label));
    blocks.push(paragraph(`The first two are ${listOf(examples)}.`));
  }
  return note(
    `${code(name)} has ${counted(instances.length, 'instance')}`,
    unique(calls.map(({ line }) => line)),
    ...blocks,
  );
}

function describeCallers(graph: InstanceGraph, { calls }: Stage): string[] {
  const callerOf = (call: InstanceEdge): string => at(graph.nodes, call.from).function;
  return unique(calls.map(callerOf)).map((caller) => {
    const own = calls.filter((call) => callerOf(call) === caller);
    const copies = unique(own.map(({ from }) => from)).length;
    const sites = own.filter(({ from }) => from === at(own, 0).from);
    const callees = listOf(sites.map(({ callee }) => code(callee)));
    return copies === 1
      ? `${code(at(graph.nodes, at(own, 0).from).label)} calls ${callees}.`
      : `Each of the ${copies} instances of ${code(caller)} calls ${callees}.`;
  });
}

function describeMerging({ instances, calls, merged }: Stage): string | false {
  if (calls.length === 1) return false;
  if (merged === 0) return `That makes ${calls.length} calls, and no two have the same types.`;
  return sentences(
    `That makes ${calls.length} calls, but ${merged} of them ${merged === 1 ? 'repeats' : 'repeat'}`,
    `the types of another, which leaves $${calls.length} - ${merged} = ${instances.length}$.`,
  );
}

function total(stages: readonly Stage[]): Step {
  const counts = stages.map(({ instances }) => instances.length);
  const rows = stages.map(({ name, instances, paths }) => [
    code(name),
    String(instances.length),
    String(paths),
  ]);
  const shares = stages.some(({ merged }) => merged > 0);
  return note(
    `${sum(counts)} instances in all`,
    stages.map(({ instances }) => at(instances, 0).firstLine),
    table(['Function', 'Instances', 'Calls in a run'], rows),
    math(`${counts.join(' + ')} = ${sum(counts)}`),
    paragraph(
      shares
        ? `A run makes ${sum(stages.map(({ paths }) => paths))} calls, but calls with the same types share their code.`
        : 'No two paths from `main` arrive at the same types, so every call in a run has code of its own.',
    ),
  );
}

function growth(stages: readonly Stage[]): Step {
  const n = stages.length;
  const merging = stages.filter(({ merged }) => merged > 0);
  return note(
    'Quadratic or exponential?',
    unique(merging.flatMap(({ calls }) => calls.map(({ line }) => line))),
    paragraph(
      `Take $n = ${n}$ functions and one starting type. If each calls the next at \`T\` and \`A<T>\`, a type`,
      'records only how many times it was wrapped, so each function has one instance more than the last:',
    ),
    math(`1 + 2 + \\dots + n = \\frac{n(n+1)}{2} = ${(n * (n + 1)) / 2}`),
    paragraph(
      'If each calls the next at `A<T>` and `B<T>`, a type records the whole path, so the count doubles:',
    ),
    math(`1 + 2 + \\dots + 2^{n-1} = 2^n - 1 = ${2 ** n - 1}`),
    paragraph(
      'Both make two calls in each function. What differs is whether two paths can build the same type.',
      merging.length === 0
        ? 'Here they never do, so the count multiplies at every fork.'
        : `Here they do, at ${listOf(merging.map(({ name }) => code(name)))}.`,
    ),
  );
}

function math(tex: string): Block {
  return { kind: 'math', tex };
}
