import type { CompiledBody } from '@specimen/compiler';
import { at, range, unique } from '../../kit/lists';
import {
  capitalised,
  code,
  counted,
  countedBodies,
  listOf,
  note,
  paragraph,
  table,
} from '../../kit/prose';
import { callsMade, instantiationsAmong, type Reached } from '../../kit/relay';
import type { Explanation, Graph, Step } from '../../presentation';
import { reasonFor } from './canon';
import {
  nativeBodies,
  shortName,
  typesThatRun,
  withArgument,
  type Design,
  type SolvedBodies,
} from './model';
import { showType } from './types';

const MOST_DRAWN = 18;

export function explain(solved: SolvedBodies): Explanation {
  const { plan } = solved;
  const bodies = nativeBodies(solved.trials, solved.subject);
  return {
    graph: drawSharing(bodies),
    steps: [
      ...(plan
        ? [...following(solved, plan), ...idleNote(plan), keying(solved, plan, bodies)]
        : []),
      conclusion(solved, bodies),
    ],
  };
}

/** An arrow from each instantiation to the body that it runs. */
function drawSharing(bodies: readonly CompiledBody[]): Graph | null {
  const graph: Graph = {
    nodes: bodies.map((body) => ({ label: `body for ${body.arguments}`, role: 'subject' })),
    edges: [],
  };
  for (const [to, { instantiations }] of bodies.entries()) {
    for (const label of instantiations) {
      const from = graph.nodes.push({ label: shortName(label), role: 'other' }) - 1;
      graph.edges.push({ from, to, label: '', grows: false });
    }
  }
  return graph.nodes.length <= MOST_DRAWN ? graph : null;
}

function linesMatching(source: string, pattern: RegExp): number[] {
  return source.split('\n').flatMap((line, index) => (pattern.test(line) ? index + 1 : []));
}

function following({ source }: SolvedBodies, { relay, idle }: Design): Step[] {
  const calls = callsMade(relay, (site) => site !== idle?.call);
  const labelOf = (call: Reached | null): string =>
    code(call ? `${call.callee}<${call.args.map(showType).join(', ')}>` : 'Main');
  return relay.functions.map(({ name }) => {
    const own = calls.filter(({ callee }) => callee === name);
    const rows = instantiationsAmong(own).map((call) => {
      const callers = own.filter((other) => labelOf(other) === labelOf(call));
      return [labelOf(call), listOf(unique(callers.map(({ caller }) => labelOf(caller))))];
    });
    return note(
      `${code(name)} runs at ${counted(rows.length, 'instantiation')}`,
      linesMatching(source, new RegExp(`\\b${name}\\(`)).filter((line) => line !== idle?.line),
      table(['Method', 'Called by'], rows),
    );
  });
}

function idleNote({ idle }: Design): Step[] {
  if (!idle) return [];
  const wanted = code(withArgument(idle.call.callee, at(idle.call.args, 0)));
  const text = paragraph(
    `The flag is never set, so the call on line ${idle.line} never runs. The JIT compiles a body when it`,
    `is first called, so ${wanted} gets none. A compiler that works ahead of time would have made it.`,
  );
  return [note('A call that never runs gets no body', [idle.line], text)];
}

function keying(
  { source, subject }: SolvedBodies,
  { kinds }: Design,
  bodies: readonly CompiledBody[],
): Step {
  const rows = bodies.flatMap((body) =>
    typesThatRun(body).map((type) => [
      code(showType(type)),
      code(body.arguments ?? ''),
      capitalised(reasonFor(type, kinds)),
    ]),
  );
  return note(
    'Replace each reference with `__Canon`',
    linesMatching(source, /^(class|struct|enum) /),
    paragraph(
      `Every reference is one word, so one body of ${code(shortName(subject.method))} serves them all.`,
      'A value type keeps its identity, but the rule goes on inside a generic struct.',
    ),
    table(['Type', 'Body', 'Why'], rows),
  );
}

function conclusion(
  { source, subject, answer }: SolvedBodies,
  bodies: readonly CompiledBody[],
): Step {
  const { method, anchor } = subject;
  const { firstLine, lastLine } = at(bodies, 0);
  const rows = bodies.map((body) => [
    code(body.arguments ?? ''),
    listOf(body.instantiations.map((label) => code(shortName(label)))),
  ]);
  const companions = (answer.companions ?? []).map((type) => code(withArgument(method, type)));
  const company =
    companions.length === 0 ? 'has its body to itself' : `shares with ${listOf(companions)}`;
  return note(
    `${code(shortName(method))} has ${countedBodies(bodies.length)}`,
    range(firstLine, lastLine).filter((line) => source.split('\n')[line - 1]),
    table(['Body for', 'Run by'], rows),
    paragraph(
      anchor !== null && `So ${code(withArgument(method, anchor))} ${company}.`,
      'Instantiations that share a body remain distinct. Each has a dictionary of its own, in which the body finds `typeof(T)`.',
    ),
  );
}
