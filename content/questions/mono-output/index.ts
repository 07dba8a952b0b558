/** What does it print, when that turns on which impl each instance calls? */
import type { MonoAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { lineByLine } from '../../kit/lms/output';
import { gradeOutput, outputSchema, printedBy, readOutput, writeOutput } from '../../kit/output';
import { outputInput, VERBATIM, VERBATIM_RULE, verbatimSchema } from '../../kit/pasted-output';
import { paragraph, rustcRules } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import type { Grade, Key, Mistake, QuestionType } from '../../question-type';
import { callsByLine, levelOfCalls } from './effort';
import { BELIEFS, outputOf } from './evaluate';
import { explain } from './explain';
import { generate } from './generate';
import type { Answer, Plan, SolvedOutput, Subject } from './model';
import { explainPasted, subjectsIn } from './pasted';

const HINT = 'Write the words that it prints, with a line for each `println!`.';

export const monoOutput: QuestionType<'rust', Subject, Plan | null, Answer> = {
  id: 'mono-output',
  title: 'What does it print?',
  summary: 'Work out which impl each instance calls, and so what the program prints.',
  topic: 'monomorphization',
  language: 'rust',
  version: 1,
  runs: 'to-the-end',
  subjectSchema: verbatimSchema.nullable(),
  answerSchema: outputSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  present,
  parse: (text, verbatim) => readOutput(text, HINT, verbatim),
  write: writeOutput,
  grade,
  explain: (solved) => (solved.plan ? explain(solved, solved.plan) : explainPasted(solved)),
  forLms: lineByLine,
};

function measure({ graph }: MonoAnalysis): Level | null {
  return levelOfCalls(callsByLine(graph));
}

function solve({ run }: Evidence<'rust'>): Answer | null {
  return run && printedBy(run);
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
      rustcRules(
        'It builds, and runs to the end. Each line that is right earns its share of the mark.',
        ...(isVerbatim ? [VERBATIM_RULE] : []),
      ),
    ],
    input: outputInput(HINT, isVerbatim),
  };
}

function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  return gradeOutput(key.answer, key.mistakes, answer);
}
