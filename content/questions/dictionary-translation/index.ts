/** Which dictionaries does a constrained function take, and what does each of its calls pass? */
import type { DictionaryAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { bindingNamed, passedTo } from '../../kit/haskell/analysis';
import { readDictionary } from '../../kit/haskell/read';
import { CORE_RULE, ghcRules, namingRules } from '../../kit/haskell/rules';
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

function solve({ facts }: Evidence<'haskell'>, { binding, calls }: Subject): Answer | null {
  const parameters = facts.bindings[binding]?.parameters ?? [];
  const answer = [{ tag: PARAMETERS, terms: parameters.map((name) => named(name)) }];
  for (const { tag, callee } of calls) {
    const passed = passedTo(facts, binding, callee);
    if (!passed) return null;
    answer.push({ tag, terms: passed.map(readDictionary) });
  }
  return answer;
}

function misconceive({
  analysis,
  subject: { binding, setting },
}: SolvedTranslation): Mistake<Answer>[] {
  return mistakesOn(callsIn(bindingNamed(analysis, binding)), setting, binding);
}

function present({ binding, template, calls }: Subject): Prompt {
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
