/** Give a method's erased signature. */
import type { ErasedMethod, ErasureAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { diagnose } from '../../kit/entries';
import { readSignatures, signatureOf } from '../../kit/java/read-signatures';
import {
  folded,
  printSignature,
  signatureSchema,
  typesOf,
  type Signature,
} from '../../kit/java/types';
import { levelOf, type Bands } from '../../kit/levels';
import { at, sum, unique } from '../../kit/lists';
import { code, counted, javacRules, paragraph, quoted, sentences } from '../../kit/prose';
import { withHint } from '../../kit/tokens';
import { isParameter } from '../../kit/types';
import type { Level, Prompt } from '../../presentation';
import {
  Unreadable,
  type Grade,
  type Key,
  type QuestionType,
  type Reasons,
} from '../../question-type';
import { explain } from './explain';
import { generate } from './generate';
import { forLms } from './lms';
import { misconceive } from './misconceive';
import {
  inProse,
  keyOf,
  methodOf,
  subjectSchema,
  variablesNamed,
  type Plan,
  type SolvedBound,
  type Subject,
} from './model';
import { subjectsIn } from './pasted';
import { bareVariableOf, positionName, reasonsForTypes } from './reasons';

const EFFORT: Bands = { 1: [3, 6], 2: [7, 11], 3: [12, 21] };
/** What it adds to a variable's effort to be bounded by another, or to hide another. */
const INDIRECTION = 4;

const HINT = 'Write it as source, like `String name(int, Map)`, or as a descriptor, like `(I)Z`.';

export const erasureBound: QuestionType<'java', Subject, Plan, Signature> = {
  id: 'erasure-bound',
  title: 'Erase the signature',
  summary: 'Replace each type variable by its bound, and give the signature that the JVM sees.',
  topic: 'erasure',
  language: 'java',
  version: 1,
  runs: 'never',
  subjectSchema,
  answerSchema: signatureSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  justify,
  present,
  parse,
  write: printSignature,
  grade,
  explain,
  forLms,
};

/** Effort is the rules to apply, over all the types of the signature. */
function measure(analysis: ErasureAnalysis, subject: Subject): Level | null {
  const method = methodOf(analysis, subject);
  return levelOf(sum(typesOf(method.declared).map((type) => effortOf(method, type))), EFFORT);
}

function effortOf(method: ErasedMethod, type: string): number {
  const variable = bareVariableOf(method, type);
  if (!variable) return Number(type.includes('<'));
  const { name, bounds } = variable;
  const isIndirect = bounds.some(isParameter) || variablesNamed(method, name).length > 1;
  const parts = [type !== name, ...bounds, bounds[0]?.includes('<')].filter(Boolean);
  return 1 + parts.length + (isIndirect ? INDIRECTION : 0);
}

function solve({ facts }: Evidence<'java'>, subject: Subject): Signature | null {
  const method = facts.methods[keyOf(subject)];
  return method ? signatureOf(null, subject.method, method.descriptor) : null;
}

function justify({ analysis, subject }: SolvedBound): Reasons {
  return Object.fromEntries(reasonsForTypes(methodOf(analysis, subject)).entries());
}

function present(subject: Subject): Prompt {
  return {
    blocks: [
      paragraph(
        `What is the signature of ${inProse(subject)} after erasure?`,
        'Give its result type and its parameter types.',
      ),
      javacRules(
        'The erased signature is the descriptor that `javap -p -s` shows. Each type that is right earns its share of the mark.',
      ),
    ],
    input: { kind: 'text', label: 'Erased signature', hint: HINT, multiline: false },
  };
}

/** It may be given twice, as `javap` does, provided that both say the same. */
function parse(text: string): Signature {
  return withHint(HINT, () => {
    const signatures = readSignatures(text);
    const distinct = unique(signatures.map((each) => folded(typesOf(each).join())));
    if (distinct.length !== 1) throw new Unreadable('Give one signature.');
    return { ...at(signatures, 0), owner: null };
  });
}

function grade(key: Key<Subject, Signature>, answer: Signature): Grade {
  const [expected, given] = [typesOf(key.answer), typesOf(answer)];
  const wrong = [...expected.keys()].filter((index) => differs(key.answer, answer, index));
  const isMisnamed =
    (answer.name ?? key.subject.method).toLowerCase() !== key.subject.method.toLowerCase();
  const shares = Math.max(expected.length, given.length) + Number(isMisnamed);
  const score = (expected.length - wrong.length) / shares;
  if (score === 1) {
    return { score, remarks: 'Yes: that is the signature that the JVM sees.', misconception: null };
  }
  const remarks = sentences(
    `You have ${expected.length - wrong.length} of the ${expected.length} types right.`,
    isMisnamed && `The method is ${code(key.subject.method)}, not ${quoted(answer.name ?? '')}.`,
    given.length !== expected.length && `It has ${counted(expected.length - 1, 'parameter')}.`,
    ...wrong.map((index) =>
      sentences(
        `${positionName(index)} is ${code(at(expected, index))}.`,
        key.reasons?.[index] ?? '',
      ),
    ),
  );
  const errorsIn = (any: Signature): string[] =>
    typesOf(any).flatMap((type, index) =>
      differs(key.answer, any, index) ? `${index} ${folded(type)}` : [],
    );
  return { score, remarks, misconception: diagnose(key.mistakes, answer, errorsIn) };
}

function differs(left: Signature, right: Signature, index: number): boolean {
  return folded(typesOf(left)[index] ?? '') !== folded(typesOf(right)[index] ?? '');
}
