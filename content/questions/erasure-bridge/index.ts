/** Which bridge methods does javac generate? */
import type { ErasureAnalysis } from '@specimen/compiler';
import { z } from 'zod';
import type { Evidence } from '../../evidence';
import { signatureSchema } from '../../kit/java/types';
import { levelOf, type Bands } from '../../kit/levels';
import { unique } from '../../kit/lists';
import { javacRules, paragraph, sentences } from '../../kit/prose';
import type { Level, Prompt } from '../../presentation';
import type { QuestionType, Reasons } from '../../question-type';
import { grade, HINT, parse, placeOf, write, writeBridge } from './answers';
import { explain } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import { misconceive } from './misconceive';
import {
  BRIDGE_RULE,
  bridgeFor,
  bridgesIn,
  isDeclared,
  overridesOf,
  type Answer,
  type Plan,
  type SolvedBridge,
} from './model';
import { subjectsIn } from './pasted';
import { reasonFor } from './reasons';

const EFFORT: Bands = { 1: [2, 4], 2: [5, 10], 3: [11, 18] };
/** What a bridge adds to the effort if its class does not declare the method. */
const INHERITED = 3;

export const erasureBridge: QuestionType<'java', null, Plan, Answer> = {
  id: 'erasure-bridge',
  title: 'List the bridges',
  summary: 'Compare erased signatures, and list the methods that javac adds to keep overriding.',
  topic: 'erasure',
  language: 'java',
  version: 1,
  runs: 'never',
  subjectSchema: z.null(),
  answerSchema: z.array(signatureSchema),
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  justify,
  present,
  parse,
  write,
  grade,
  explain,
  forLms,
};

/** Effort is the pairs of signatures to compare and the bridges to write. */
function measure(analysis: ErasureAnalysis): Level | null {
  const overrides = overridesOf(analysis);
  const bridged = overrides.filter(({ outcome }) => outcome === 'bridged');
  const inherited = bridged.filter((override) => !isDeclared(override));
  return levelOf(overrides.length + bridged.length + INHERITED * inherited.length, EFFORT);
}

/** Sorted, since the order of a class file means nothing. */
function solve({ facts }: Evidence<'java'>): Answer {
  return bridgesIn(facts).sort((left, right) => (writeBridge(left) < writeBridge(right) ? -1 : 1));
}

function justify({ analysis }: SolvedBridge): Reasons {
  const overrides = overridesOf(analysis);
  const places = overrides.map((override) => placeOf(bridgeFor(override)));
  return Object.fromEntries(
    unique(places).map((place) => [
      place,
      sentences(...overrides.filter((_, index) => places[index] === place).map(reasonFor)),
    ]),
  );
}

function present(): Prompt {
  return {
    blocks: [
      paragraph(
        'Which bridge methods does javac generate? Give the class of each, and its signature with the result type.',
      ),
      javacRules(BRIDGE_RULE, 'There may be none. Extra entries lose marks.'),
    ],
    input: { kind: 'text', label: 'Bridge methods', hint: HINT, multiline: true },
  };
}
