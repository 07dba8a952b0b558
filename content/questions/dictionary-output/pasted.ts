/** Any short output. With no plan to replay, the explanation says what each call is passed. */
import type { Binding } from '@specimen/compiler';
import { translationOf } from '../../kit/haskell/analysis';
import { unique } from '../../kit/lists';
import { writeOutput } from '../../kit/output';
import { ABOUT_OUTPUT, shortRun, VERBATIM } from '../../kit/pasted-output';
import { boundedTable, code, note } from '../../kit/prose';
import type { Explanation, Step } from '../../presentation';
import type { Asking, Candidate, Pasted } from '../../question-type';
import { ruleStep } from './explain';
import type { SolvedOutput, Subject } from './model';

const MOST_STEPS = 12;

export function subjectsIn(program: Pasted<'haskell'>): Candidate<Subject, null>[] {
  async function ask(): Promise<Asking<Subject, null>> {
    await shortRun(program);
    return { subject: VERBATIM, plan: null };
  }
  return [{ about: ABOUT_OUTPUT, ask }];
}

export function explainPasted({ analysis, answer }: SolvedOutput): Explanation {
  const mainFirst = analysis.bindings.toSorted(
    (a, b) => Number(b.name === 'main') - Number(a.name === 'main'),
  );
  const steps = mainFirst.flatMap(stepsOf).slice(0, MOST_STEPS);
  const whole = note('The whole output', [], { kind: 'verbatim', text: writeOutput(answer) });
  return {
    graph: null,
    translation: translationOf(analysis),
    steps: [ruleStep(analysis), ...steps, whole],
  };
}

/** None if it only joins statements. */
function stepsOf({ name, sites }: Binding): Step[] {
  const calls = sites.filter((site) => site.arguments.some((one) => one.name !== '$fMonadIO'));
  const rows = calls.flatMap(({ callee, excerpt, arguments: passed }) =>
    passed.map(({ constraint, expression }) => [
      `${code(callee)}, line ${excerpt.line}`,
      code(constraint),
      code(expression),
    ]),
  );
  if (rows.length === 0) return [];
  const lines = unique(calls.map(({ excerpt }) => excerpt.line));
  return [
    note(
      `What ${code(name)} passes`,
      lines,
      ...boundedTable(['Call', 'Needs', 'Dictionary'], rows),
    ),
  ];
}
