/** What does it print, when that turns on which dictionary each call is passed? */
import type { DictionaryAnalysis } from '@specimen/compiler';
import { ghcRules } from '../../kit/haskell/rules';
import { lineByLine } from '../../kit/lms/output';
import { gradeOutput, outputSchema, printedBy, readOutput, writeOutput } from '../../kit/output';
import { outputInput, VERBATIM, VERBATIM_RULE } from '../../kit/pasted-output';
import { paragraph } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import type { Mistake, QuestionType } from '../../question-type';
import { DEFAULTING_EFFORT, levelOfCalls } from './effort';
import { BELIEFS, outputOf } from './evaluate';
import { explain } from './explain';
import { generate } from './generate';
import { subjectSchema, type Answer, type Plan, type SolvedOutput, type Subject } from './model';
import { explainPasted, subjectsIn } from './pasted';
import { traceMain } from './trace';

const HINT = 'Write what it prints, with a line for each statement of `main`.';

export const dictionaryOutput: QuestionType<'haskell', Subject, Plan | null, Answer> = {
  id: 'dictionary-output',
  title: 'Follow the dictionaries',
  summary: 'Work out which instance each call ends up in, and so what the program prints.',
  topic: 'dictionary',
  language: 'haskell',
  version: 1,
  runs: 'to-the-end',
  subjectSchema,
  answerSchema: outputSchema,
  generate,
  subjectsIn,
  measure,
  solve: ({ run }) => run && printedBy(run),
  misconceive,
  present,
  parse: (text, verbatim) => readOutput(text, HINT, verbatim),
  write: writeOutput,
  grade: (key, answer) => gradeOutput(key.answer, key.mistakes, answer),
  explain: (solved) => (solved.plan ? explain(solved, solved.plan) : explainPasted(solved)),
  forLms: lineByLine,
};

function measure(analysis: DictionaryAnalysis, subject: Subject): Level | null {
  return levelOfCalls(
    traceMain(analysis, subject).map(({ calls }) => calls.length || DEFAULTING_EFFORT),
  );
}

function misconceive({ plan }: SolvedOutput): Mistake<Answer>[] {
  if (!plan) return [];
  return BELIEFS.map((misconception) => ({ misconception, answer: outputOf(plan, misconception) }));
}

function present(subject: Subject): Prompt {
  const isVerbatim = subject === VERBATIM;
  return {
    blocks: [
      paragraph('What does this program print?'),
      ghcRules(
        'It builds, and runs to the end. Each line that is right earns its share of the mark.',
        ...(isVerbatim ? [VERBATIM_RULE] : []),
      ),
    ],
    input: outputInput(HINT, isVerbatim),
  };
}
