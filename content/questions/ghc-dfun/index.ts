/** Which dictionary does GHC build for a constraint, and for which type does it build a dictionary? */
import type { DictionaryAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { callsOf } from '../../kit/haskell/analysis';
import { effortOf } from '../../kit/haskell/effort';
import { faultIn } from '../../kit/haskell/entailment';
import { canSpellDictionary, readDictionary, readType } from '../../kit/haskell/read';
import { CORE_RULE, ghcRules, libraryRules, namingRules } from '../../kit/haskell/rules';
import { showConstraint, showTerm } from '../../kit/haskell/types';
import { levelOf } from '../../kit/levels';
import { at, unique } from '../../kit/lists';
import { code, listOf, paragraph } from '../../kit/prose';
import type { Block, Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType } from '../../question-type';
import { explain } from './explain';
import { EFFORT, generate } from './generate';
import { grade } from './grade';
import { forLms } from './lms';
import { mistakesOn } from './misconceive';
import {
  answerSchema,
  PROBE,
  proofAsked,
  subjectSchema,
  type Answer,
  type SolvedDfun,
  type Subject,
} from './model';
import { HINTS, parse } from './parse';
import { subjectsIn } from './pasted';

const PARAMETER_RULE = 'GHC turns to a parameter only for a constraint on a bare type variable.';

export const ghcDfun: QuestionType<'haskell', Subject, null, Answer> = {
  id: 'ghc-dfun',
  title: 'Build the dictionary',
  summary: 'Write the dictionary that GHC builds for a constraint, or the type that one is for.',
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
  write: ({ term }) => showTerm(term),
  grade,
  explain,
  forLms,
};

function measure(analysis: DictionaryAnalysis, subject: Subject): Level | null {
  return levelOf(effortOf(proofAsked(analysis, subject), subject.setting), EFFORT);
}

function solve({ facts, probes }: Evidence<'haskell'>, subject: Subject): Answer | null {
  if (subject.asks === 'dictionary') {
    // Core keeps no lines, so the dictionary is known by the constraint that it proves.
    const fitting = unique(callsOf(facts, subject.binding, subject.callee).flat())
      .filter(canSpellDictionary)
      .map(readDictionary)
      .filter((term) => faultIn(subject.setting, term, subject.constraint) === null);
    return fitting.length === 1 ? { kind: 'dictionary', term: at(fitting, 0) } : null;
  }
  const shown = showTerm(subject.dictionary);
  const probe = probes.find((one) => one.facts.dictionaries[PROBE]?.includes(shown));
  if (!probe) return null;
  const signature = at(probe.source.split('\n'), probe.line - 1);
  return { kind: 'type', term: readType(at(signature.split(/ (?:::|=>|->) /), -2)) };
}

function misconceive({ analysis, subject }: SolvedDfun): Mistake<Answer>[] {
  return mistakesOn(proofAsked(analysis, subject), subject.setting, subject.asks);
}

function present(subject: Subject): Prompt {
  const { asks, binding, setting } = subject;
  const givens = setting.givens.map(
    ({ name, constraint }) => `${code(name)} for ${code(showConstraint(constraint))}`,
  );
  const takes = givens.length > 0 && `${code(binding)} takes ${listOf(givens)}.`;
  const question: Block[] =
    asks === 'dictionary'
      ? [
          paragraph(
            `On line ${subject.line}, ${code(subject.callee)} needs a dictionary for ${code(showConstraint(subject.constraint))}.`,
            takes,
            'Which expression does GHC build?',
          ),
        ]
      : [
          paragraph(
            takes,
            `For which type would GHC build this ${code(subject.class)} dictionary${takes ? ' there' : ''}?`,
          ),
          { kind: 'verbatim', text: showTerm(subject.dictionary) },
        ];
  return {
    blocks: [
      ...question,
      ghcRules(CORE_RULE, ...(takes ? [PARAMETER_RULE] : [])),
      namingRules(givens.length > 0),
      ...(asks === 'dictionary' ? libraryRules(subject.notes) : []),
    ],
    input: {
      kind: 'text',
      label: asks === 'type' ? 'Type' : 'Dictionary',
      hint: HINTS[asks],
      multiline: false,
    },
  };
}
