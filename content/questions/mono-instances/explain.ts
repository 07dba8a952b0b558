import { unique } from '../../kit/lists';
import { searchFor } from '../../kit/pasted-rust';
import { code, counted, linesNamed, listOf, note, paragraph, table } from '../../kit/prose';
import { lineOf } from '../../kit/source';
import { callsTo, instancesOf } from '../../kit/trace';
import { printType } from '../../kit/types';
import { drawGraph, worklistSteps } from '../../kit/worklist';
import type { Explanation, Step } from '../../presentation';
import type { SolvedInstances } from './model';

const MOST_CALLERS = 8;

export function explain(solved: SolvedInstances): Explanation {
  const { graph } = solved.analysis;
  if (solved.isPasted) {
    const search = searchFor(graph, [solved.subject.function]);
    return { ...search, steps: [...search.steps, conclusion(solved)] };
  }
  const drawing = drawGraph(graph, [solved.subject.function]);
  return {
    graph: drawing,
    steps: [...worklistSteps(graph, drawing), ...trapNotes(solved), conclusion(solved)],
  };
}

function trapNotes({ source, subject, plan }: SolvedInstances): Step[] {
  const notes: Step[] = [];
  if (plan.unreached) {
    const { name, type } = plan.unreached;
    const line = lineOf(source, `fn ${name}<`);
    const wanted = code(`${subject.function}::<${printType(type)}>`);
    const text = paragraph(
      `Nothing calls ${code(name)}, so it never joined the worklist and its body was never searched.`,
      `It would have needed ${wanted}, but that instance is not made.`,
    );
    notes.push(note(`${code(name)} is never reached`, [line, line + 1], text));
  }
  if (plan.idleLine !== null) {
    const text = paragraph(
      `Every caller passes \`false\`, so line ${plan.idleLine} never runs.`,
      'The search looks at types and not at values, so that call gets its instance all the same.',
    );
    notes.push(
      note('A branch that never runs still counts', [plan.idleLine - 1, plan.idleLine], text),
    );
  }
  if (subject.alias && plan.aliasLine !== null) {
    const { name, type } = subject.alias;
    const text = paragraph(
      `${code(name)} is only another name for ${code(printType(type))}. It is expanded before`,
      `instances are collected, so line ${plan.aliasLine} asks for the same as any other ${code(printType(type))} would.`,
    );
    notes.push(
      note('An alias is not a new type', [lineOf(source, `type ${name} `), plan.aliasLine], text),
    );
  }
  return notes;
}

function conclusion({ analysis: { graph }, subject }: SolvedInstances): Step {
  const calls = callsTo(graph, subject.function);
  const instances = instancesOf(graph, subject.function);
  const rows = instances.map(({ id, label }) => {
    const callers = graph.nodes.flatMap((caller) => {
      const lines = calls
        .filter(({ from, to }) => from === caller.id && to === id)
        .map(({ line }) => line);
      return lines.length > 0 ? [`${code(caller.label)} (${linesNamed(unique(lines))})`] : [];
    });
    return [code(label), listOf(callers, MOST_CALLERS) || 'It is a root'];
  });
  return note(
    `${code(subject.function)} has ${counted(instances.length, 'instance')}`,
    unique(calls.map(({ line }) => line)),
    paragraph(
      `The worklist is empty. The search met ${counted(calls.length, 'call')} of ${code(subject.function)},`,
      `at ${instances.length === 1 ? 'one type' : `${instances.length} different types`}, and there is one instance for each type.`,
    ),
    table(['Instance', 'Needed by'], rows),
  );
}
