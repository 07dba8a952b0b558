import type { DictionaryAnalysis } from '@specimen/compiler';
import { proofOf, translationOf } from '../../kit/haskell/analysis';
import { nodesOf, type Proof } from '../../kit/haskell/entailment';
import { needed, showDictionary, treeOf } from '../../kit/haskell/proof-tree';
import { showTerm } from '../../kit/haskell/types';
import { at, range, unique } from '../../kit/lists';
import { linesOf } from '../../kit/output';
import { code, listOf, note, paragraph, table } from '../../kit/prose';
import type { Explanation, Step } from '../../presentation';
import { evaluate, type Evaluation } from './evaluate';
import { USUAL, type Plan, type SolvedOutput } from './model';
import { traceMain, type TracedCall, type TracedLine } from './trace';

export function explain(
  { analysis, subject, source, answer }: SolvedOutput,
  plan: Plan,
): Explanation {
  const printed = linesOf(answer);
  const traced = traceMain(analysis, subject);
  const evaluations = evaluate(plan, null);
  const agrees = traced.every(({ calls }, index) => {
    const planned = at(evaluations, index);
    const areAlike = calls.every(({ site }, order) => site.callee === planned[order]?.callee);
    return areAlike && at(planned, 0).result === printed[index];
  });
  if (!agrees) throw new Error(`the compiler and the plan disagree on what this does:\n${source}`);

  const proofs = traced.map(largestProofOf);
  const steps = traced.map((one, index): Step => {
    const title = `Line ${one.line} prints ${code(at(printed, index))}`;
    const step =
      one.calls.length > 0 ? callsStep(title, one, at(evaluations, index)) : numberStep(title, one);
    return { ...step, proof: { tree: index, current: null, waiting: [] } };
  });
  const whole = note(
    'The whole output',
    traced.map(({ line }) => line),
    { kind: 'verbatim', text: printed.join('\n') },
  );
  return {
    graph: null,
    translation: translationOf(analysis),
    trees: proofs.map(treeOf),
    steps: [ruleStep(analysis), ...steps, whole],
  };
}

export function ruleStep({ classes, instances }: DictionaryAnalysis): Step {
  const own = classes.filter(({ line }) => line !== null);
  return note(
    'How a call finds its body',
    [...own, ...instances].flatMap(({ line }) => line ?? []),
    paragraph(
      'The type at which a method is used picks a dictionary, and the method is a field of that.',
      'The field holds the instance’s own body if it has one. Otherwise it holds the class’s default, whose calls go to the same dictionary again.',
      ...own.flatMap(({ name, superclasses }) =>
        superclasses.map(
          (above, index) =>
            `A ${code(name)} dictionary holds the same type’s ${code(above)} dictionary, which ${code(`$p${index + 1}${name}`)} selects.`,
        ),
      ),
    ),
  );
}

function largestProofOf({ calls, sites }: TracedLine): Proof {
  const proofs =
    calls.length > 0 ? calls.map(({ proof }) => proof) : at(sites, 0).arguments.map(proofOf);
  return at(
    proofs.toSorted((left, right) => nodesOf(right).length - nodesOf(left).length),
    0,
  );
}

function callsStep(
  title: string,
  { line, calls }: TracedLine,
  results: readonly Evaluation[],
): Step {
  const rows = calls.map((call, order) => [
    `${code(call.site.callee)}, line ${call.site.excerpt.line}`,
    code(showDictionary(call.proof)),
    originOf(call),
    code(at(results, order).result),
  ]);
  const usual = calls.find(({ site }) => site.callee === USUAL);
  const isRecursive = calls.filter(({ origin }) => origin === 'function').length > 1;
  const remark =
    (usual &&
      `${code(USUAL)} has no argument. The annotation asks for ${needed(usual.proof)}, and that picks its dictionary.`) ??
    (isRecursive &&
      'Each turn of the recursion wraps the type once more, so it builds a larger dictionary from the one that it was given.');
  return note(
    title,
    unique([line, ...calls.flatMap(({ body }) => range(body.firstLine, body.lastLine))]),
    ...(remark ? [paragraph(remark)] : []),
    table(['Call', 'Dictionary', 'Body', 'Gives'], rows),
  );
}

function originOf({ origin, body: { firstLine } }: TracedCall): string {
  const kinds = {
    function: 'the function',
    instance: 'the instance’s own',
    default: 'the default',
  };
  return `${kinds[origin]}, line ${firstLine}`;
}

function numberStep(title: string, { line, sites }: TracedLine): Step {
  const constraints = sites.flatMap((site) => site.arguments.map((one) => proofOf(one).constraint));
  const type = showTerm(at(constraints, 0).type);
  const classes = unique(
    constraints.filter((one) => showTerm(one.type) === type).map((one) => one.class),
  );
  const isFractional = type !== 'Integer';
  return note(
    title,
    [line],
    paragraph(
      'Nothing fixes the type of the number that is printed, so it is defaulted: to `Integer` if that meets all its constraints, and otherwise to `Double`.',
      isFractional
        ? 'A division or a decimal literal asks for `Fractional`, which `Integer` is not. So it is a `Double`, and prints with a point.'
        : `It needs only ${listOf(classes.map(code))}, so it is an \`Integer\`.`,
    ),
    table(
      ['Call', 'Dictionaries'],
      sites.map((site) => [
        code(site.callee),
        site.arguments.map(({ expression }) => code(expression)).join(', '),
      ]),
    ),
  );
}
