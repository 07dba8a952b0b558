/** Which dictionaries does a constrained function take, and what does each of its calls pass? */
import type { DictionaryAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { bindingNamed, callsOf } from '../../kit/haskell/analysis';
import { faultIn } from '../../kit/haskell/entailment';
import { canSpellDictionary, readDictionary } from '../../kit/haskell/read';
import { CORE_RULE, ghcRules, libraryRules, namingRules } from '../../kit/haskell/rules';
import { showTerms } from '../../kit/haskell/types';
import { at, unique } from '../../kit/lists';
import { code, paragraph } from '../../kit/prose';
import { named } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType } from '../../question-type';
import { levelOfProofs } from './effort';
import { explain } from './explain';
import { generate } from './generate';
import { grade } from './grade';
import { forLms } from './lms';
import { mistakesOn } from './misconceive';
import {
  answerSchema,
  PARAMETERS,
  subjectSchema,
  type Answer,
  type SolvedTranslation,
  type Subject,
} from './model';
import { HINT, parse, write } from './parse';
import { subjectsIn } from './pasted';
import { callsIn } from './subject';

export const dictionaryTranslation: QuestionType<'haskell', Subject, null, Answer> = {
  id: 'dictionary-translation',
  title: 'Pass the dictionaries',
  summary: 'Fill in the dictionaries that a constrained function takes, and those that it passes.',
  topic: 'dictionary',
  language: 'haskell',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

function measure(analysis: DictionaryAnalysis, { binding, setting }: Subject): Level | null {
  const proofs = callsIn(bindingNamed(analysis, binding)).flatMap((call) => call.proofs);
  return levelOfProofs(proofs, setting);
}

/** Core keeps no order, so among the calls of one callee, a blank's is the one that meets its needs. */
function solve({ facts }: Evidence<'haskell'>, subject: Subject): Answer | null {
  const { binding, calls, setting } = subject;
  const parameters = facts.bindings[binding]?.parameters ?? [];
  const answer = [{ tag: PARAMETERS, terms: parameters.map((name) => named(name)) }];
  for (const { tag, callee, needs } of calls) {
    const fitting = callsOf(facts, binding, callee)
      .filter((passed) => passed.length === needs.length && passed.every(canSpellDictionary))
      .map((passed) => passed.map(readDictionary))
      .filter((terms) => needs.every((need, index) => !faultIn(setting, at(terms, index), need)));
    if (unique(fitting.map(showTerms)).length !== 1) return null;
    answer.push({ tag, terms: at(fitting, 0) });
  }
  return answer;
}

function misconceive({
  analysis,
  subject: { binding, calls, setting },
}: SolvedTranslation): Mistake<Answer>[] {
  return mistakesOn(callsIn(bindingNamed(analysis, binding), calls), setting, binding);
}

function present({ binding, template, calls, notes }: Subject): Prompt {
  const blanks = [
    { tag: PARAMETERS, label: `${code(binding)} takes` },
    ...calls.map(({ tag, callee }) => ({ tag, label: `${code(callee)} is passed` })),
  ];
  return {
    blocks: [
      paragraph(
        `Complete the translation of ${code(binding)}: the dictionary parameters that it takes, and the dictionaries that each call passes.`,
      ),
      ghcRules(
        CORE_RULE,
        'Name the parameters as you like, such as `$dEq` or `d1`.',
        'Any dictionary of the right type counts, and each blank earns its share of the mark.',
      ),
      namingRules(true),
      ...libraryRules(notes),
    ],
    input: {
      kind: 'blanks',
      label: 'Translation',
      hint: HINT,
      template,
      blanks: blanks.map((blank) => ({ ...blank, prefix: `${blank.tag}: ` })),
    },
  };
}
