/** Any short output. With no plan to replay, the explanation says which body each call was given. */
import type { InstanceEdge } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import { writeOutput } from '../../kit/output';
import { ABOUT_OUTPUT, shortRun, VERBATIM } from '../../kit/pasted-output';
import { finiteGraphOf } from '../../kit/pasted-rust';
import { boundedTable, code, excerpted, note, paragraph } from '../../kit/prose';
import { targetOf } from '../../kit/trace';
import type { Explanation } from '../../presentation';
import type { Asking, Candidate, Pasted } from '../../question-type';
import type { SolvedOutput, Subject } from './model';

const MOST_STEPS = 12;

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, null>[] {
  finiteGraphOf(program);
  async function ask(): Promise<Asking<Subject, null>> {
    await shortRun(program);
    return { subject: VERBATIM, plan: null };
  }
  return [{ about: ABOUT_OUTPUT, ask }];
}

export function explainPasted({ analysis: { graph }, answer }: SolvedOutput): Explanation {
  const rule = note(
    'How an instance picks a body',
    [],
    paragraph(
      'Every instance is compiled for known types, so a call that does not go through `dyn` or a pointer is settled before the program runs.',
      'A trait’s method comes from the impl for that very type, or else is a copy of the default.',
    ),
  );
  const calls = graph.edges.filter((call) => targetOf(graph, call).arguments !== null);
  const callerOf = (call: InstanceEdge): string => at(graph.nodes, call.from).function;
  const steps = unique(calls.map(callerOf))
    .slice(0, MOST_STEPS)
    .map((caller) => {
      const own = calls.filter((call) => callerOf(call) === caller);
      const rows = own.map((call) => [
        code(at(graph.nodes, call.from).label),
        `${excerpted(call.text)}, line ${call.line}`,
        `${code(targetOf(graph, call).label)}, line ${targetOf(graph, call).firstLine}`,
      ]);
      return note(
        `What ${code(caller)} calls`,
        unique(own.map(({ line }) => line)),
        ...boundedTable(['In', 'Call', 'Body'], rows),
      );
    });
  const whole = note('The whole output', [], { kind: 'verbatim', text: writeOutput(answer) });
  return { graph: null, steps: [rule, ...steps, whole] };
}
