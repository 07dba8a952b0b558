import { bindingNamed, translationOf } from '../../kit/haskell/analysis';
import { hasRival, nodesOf } from '../../kit/haskell/entailment';
import {
  linesBehind,
  needed,
  reasonFor,
  showDictionary,
  treeOf,
} from '../../kit/haskell/proof-tree';
import { range, unique } from '../../kit/lists';
import { code, counted, listOf, note, paragraph, table } from '../../kit/prose';
import type { Explanation, Step } from '../../presentation';
import { PARAMETERS, type SolvedTranslation } from './model';
import { write } from './parse';
import { callsIn } from './subject';

export function explain({ analysis, subject, answer }: SolvedTranslation): Explanation {
  const binding = bindingNamed(analysis, subject.binding);
  const { name, parameters, firstLine, lastLine } = binding;
  const calls = callsIn(binding, subject.calls);
  const proofs = calls.flatMap((call) => call.proofs);

  const opening = note(
    `${PARAMETERS}: ${code(name)} takes ${counted(parameters.length, 'parameter')} for its context`,
    range(firstLine, Math.min(firstLine + 1, lastLine)),
    paragraph(
      'Each constraint that is written becomes a parameter, in the order of the context.',
      'A superclass adds none, since it is a field of its subclass’s dictionary.',
    ),
    table(
      ['Constraint', 'Parameter'],
      parameters.map((one) => [code(one.constraint), code(one.name)]),
    ),
  );
  const steps = calls.flatMap(({ tag, callee, line, proofs: passed }) =>
    passed.flatMap((proof) => {
      const nodes = nodesOf(proof);
      return nodes.map((node, index): Step => {
        const step = note(
          `${tag}: ${index === 0 ? `${code(callee)} needs` : 'prove'} ${needed(node)}`,
          unique([line, ...linesBehind(node, analysis, binding)]),
          paragraph(
            node === passed[0] &&
              passed.length > 1 &&
              `${code(callee)} takes dictionaries for ${listOf(passed.map(needed))}, in the order of its own context.`,
            reasonFor(node, analysis, binding),
            hasRival(node, subject.setting) &&
              'The context offers it in more than one way, and any of them is right. GHC takes the first superclass that fits, even before a parameter that does.',
            index > 0 &&
              index === nodes.length - 1 &&
              `That completes ${code(showDictionary(proof))}.`,
          ),
        );
        const waiting = range(index + 1, nodes.length - 1);
        return { ...step, proof: { tree: proofs.indexOf(proof), current: index, waiting } };
      });
    }),
  );
  const closing = note('All the blanks', range(firstLine, lastLine), {
    kind: 'verbatim',
    text: write(answer),
  });
  return {
    graph: null,
    translation: translationOf(analysis),
    trees: proofs.map(treeOf),
    steps: [opening, ...steps, closing],
  };
}
