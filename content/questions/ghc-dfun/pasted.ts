/**
 * Any dictionary that a call is passed, the largest first. Only that direction is asked: the program
 * would give away the type that a dictionary is for.
 */
import type { Binding, Derivation, DictionaryAnalysis, DictionarySite } from '@specimen/compiler';
import { proofOf } from '../../kit/haskell/analysis';
import { hasRival, nodesOf } from '../../kit/haskell/entailment';
import { settingFor, stepsOf, superclassNotes } from '../../kit/haskell/pasted';
import { code } from '../../kit/prose';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import type { Subject } from './model';

interface Passed {
  readonly binding: Binding;
  readonly site: DictionarySite;
  readonly derivation: Derivation;
}

export function subjectsIn({ analysis }: Pasted<'haskell'>): Candidate<Subject, null>[] {
  const all = analysis.bindings.flatMap((binding) =>
    binding.sites.flatMap((site) =>
      site.arguments.map((derivation) => ({ binding, site, derivation })),
    ),
  );
  // A bare name takes no building, unless it is an instance that the program writes.
  const built = all.filter(
    ({ derivation: { rule, line, premises } }) =>
      premises.length > 0 || (rule === 'instance' && line !== null),
  );
  if (built.length === 0) {
    decline(
      'No call is passed a dictionary that is built, selected, or from an instance written here.',
    );
  }
  const sizeOf = ({ derivation }: Passed): number => stepsOf(derivation).length;
  const firsts = new Map(built.toReversed().map((one) => [one.derivation.expression, one]));
  return built
    .filter((one) => firsts.get(one.derivation.expression) === one)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((passed) => ({
      about: `${code(passed.derivation.constraint)} on line ${passed.site.excerpt.line}`,
      ask: (): Asking<Subject, null> => ({ subject: subjectOf(analysis, passed), plan: null }),
    }));
}

function subjectOf(analysis: DictionaryAnalysis, { binding, site, derivation }: Passed): Subject {
  const setting = settingFor(analysis, binding, [derivation]);
  const proof = proofOf(derivation);
  if (nodesOf(proof).some((node) => hasRival(node, setting))) {
    decline(
      'The context offers a dictionary in more than one way, and versions of GHC choose differently.',
    );
  }
  return {
    asks: 'dictionary',
    binding: binding.name,
    setting,
    callee: site.callee,
    line: site.excerpt.line,
    constraint: proof.constraint,
    notes: superclassNotes(analysis, setting),
  };
}
