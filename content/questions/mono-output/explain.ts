import type { InstanceNode } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import { code, note, paragraph, table } from '../../kit/prose';
import { linesOf, targetOf } from '../../kit/trace';
import type { Explanation } from '../../presentation';
import { callsByLine } from './effort';
import { evaluate, flatten, type Evaluation } from './evaluate';
import type { Plan, SolvedOutput } from './model';

export function explain(
  { analysis: { graph }, source, answer }: SolvedOutput,
  plan: Plan,
): Explanation {
  const lines = source.split('\n');
  const evaluations = evaluate(plan, null);
  const printed = answer.map((words) => words.join(' '));
  if (evaluations.map(phraseOf).join('\n') !== printed.join('\n')) {
    throw new Error(`the run and the plan disagree on what this prints:\n${source}`);
  }

  const rule = note(
    'How an instance picks a body',
    lines.flatMap((text, index) => (/^(trait|impl)\b/.test(text) ? [index + 1] : [])),
    paragraph(
      'Every instance is compiled for known types, so each of its calls is settled before the program runs.',
      `A method of ${code(plan.trait)} comes from the impl for that very type. If the impl leaves it out, the`,
      'trait’s default is copied for the type, and the calls in that copy go to the type’s impl again.',
    ),
    ...(plan.inherent
      ? [
          paragraph(
            `${code(plan.inherent.type)} also has an inherent method. It wins in a call made on that type itself, in \`main\` or in its own impl.`,
            'Generic code knows only its bound, so there the same name means the trait’s method.',
          ),
        ]
      : []),
  );

  const steps = callsByLine(graph).map((calls, index) => {
    const results = flatten(at(evaluations, index));
    const rows = calls.map((call, order) => {
      const target = targetOf(graph, call);
      return [
        `${code(call.text)}, line ${call.line}`,
        code(target.label),
        originOf(target, lines),
        code(phraseOf(at(results, order))),
      ];
    });
    const { line } = at(calls, 0);
    return note(
      `Line ${line} prints ${code(at(printed, index))}`,
      unique([line, ...calls.flatMap((call) => linesOf(targetOf(graph, call)))]),
      table(['Call', 'Instance', 'Body', 'Returns'], rows),
    );
  });

  const whole = note(
    'The whole output',
    steps.map((step) => at(step.lines, 0)),
    { kind: 'verbatim', text: printed.join('\n') },
  );
  return { graph: null, steps: [rule, ...steps, whole] };
}

/** Where the instance's body is written, judged by the item that encloses it. */
function originOf({ firstLine }: InstanceNode, lines: readonly string[]): string {
  const item = lines.slice(0, firstLine).findLast((text) => /^\w/.test(text)) ?? '';
  const place = `line ${firstLine}`;
  if (item.startsWith('fn')) return `the generic function, ${place}`;
  if (item.startsWith('trait')) return `the default, ${place}, as the impl has none`;
  return item.includes(' for ') ? `the impl’s own, ${place}` : `the inherent method, ${place}`;
}

function phraseOf({ words }: Evaluation): string {
  return words.join(' ');
}
