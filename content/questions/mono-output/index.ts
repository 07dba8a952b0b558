/** What does it print, when that turns on which impl each instance calls? */
import type { MonoAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import type { Evidence } from '../../evidence';
import { paragraph, quoted, rustcRules } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import { Unreadable, type Mistake, type QuestionType } from '../../question-type';
import { callsByLine, levelOfCalls } from './effort';
import { BELIEFS, outputOf } from './evaluate';
import { explain } from './explain';
import { generate } from './generate';
import { grade, linesOf } from './grade';
import type { Answer, Plan, SolvedOutput } from './model';

const HINT = 'Write the words that it prints, with a line for each `println!`.';
const NOTHING = /^\(?(none|nothing|no output)\)?\.?$/i;
const LINE_BREAK = /\n|\\n|[,;|/]/;
const NUMBERING = /^ *(line )?\d+[.):]/;
const PUNCTUATION = /["'.!*•()[\]{}-]/g;

export const monoOutput: QuestionType<'rust', null, Plan, Answer> = {
  id: 'mono-output',
  title: 'What does it print?',
  summary: 'Work out which impl each instance calls, and so what the program prints.',
  topic: 'monomorphization',
  language: 'rust',
  version: 1,
  runs: 'to-the-end',
  subjectSchema: z.null(),
  answerSchema: z.array(z.array(z.string())),
  generate,
  measure,
  solve,
  misconceive,
  present,
  parse,
  write,
  grade,
  explain,
};

function measure({ graph }: MonoAnalysis): Level | null {
  return levelOfCalls(callsByLine(graph));
}

function solve({ run }: Evidence<'rust'>): Answer | null {
  if (!run) return null;
  return run.stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
}

function misconceive({ plan }: SolvedOutput): Mistake<Answer>[] {
  return BELIEFS.map((misconception) => ({ misconception, answer: outputOf(plan, misconception) }));
}

function present(): Prompt {
  return {
    blocks: [
      paragraph('What does this program print?'),
      rustcRules(
        'It builds, and runs to the end. Each line that is right earns its share of the mark.',
      ),
    ],
    input: { kind: 'text', label: 'Output', hint: HINT, multiline: true },
  };
}

/** The programs print only lower-case words, so case and punctuation carry no meaning. */
function parse(text: string): Answer {
  if (NOTHING.test(text)) return [];
  const lines = text
    .toLowerCase()
    .split(LINE_BREAK)
    .map((line) => line.replace(NUMBERING, '').replace(PUNCTUATION, ' '));
  const stray = /[^\p{L}\p{N} ]/u.exec(lines.join(' '));
  if (stray) throw new Unreadable(`The output has no ${quoted(stray[0])} in it. ${HINT}`);
  const answer = lines
    .map((line) => line.split(' ').filter(Boolean))
    .filter((words) => words.length > 0);
  if (answer.length === 0) throw new Unreadable(HINT);
  return answer;
}

function write(answer: Answer): string {
  return answer.length === 0 ? 'nothing' : linesOf(answer).join('\n');
}
