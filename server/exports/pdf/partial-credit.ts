/** How each type's grader shares out the points, for someone who marks paper. */
import { keySchema } from '../../../content/grading';
import { misconceptionTitle } from '../../../content/misconceptions';
import type { Variant } from '../../../content/presentation';
import { questionType } from '../../../content/registry';

const FORGIVEN = 'Case and punctuation do not matter.';
const FORGIVEN_IF_VERBATIM = 'Punctuation matters, and case and spacing do not.';

const LINES_IN_ORDER =
  'Count the lines that are right and in order, and divide by the number of lines in the key or ' +
  `in the answer, whichever has more. ${FORGIVEN} All the right words in ` +
  'order are right, wherever the lines break.';

const EQUAL_BLANKS =
  'Each blank earns an equal share if its number is right, and otherwise nothing.';

const RULES: Readonly<Record<string, string>> = {
  'mono-instances':
    'Count the right instances, in any order. Take off 1 for each wrong entry and ½ for each ' +
    'instance that is repeated, but not below 0. Divide by the number in the key.',
  'mono-polyrec': 'The right verdict with a wrong number earns 40%. A wrong verdict earns nothing.',
  'mono-blowup':
    'A sum that comes to the number is right. Counting `main` too, or only the last function, ' +
    'earns 50%. Any other number earns nothing.',
  'mono-output': LINES_IN_ORDER,
  'erasure-checkcast':
    'A place that is cast counts 1 with the right type, and ½ with a wrong one. Divide by the ' +
    'number of places in the key plus the number of extra places in the answer.',
  'erasure-bound':
    'Count the types that are right and in their place, the result included. Divide by the number ' +
    'of types in the key or in the answer, whichever has more, plus 1 if the method is misnamed.',
  'erasure-boxing': 'Each of the two numbers earns 50%.',
  'erasure-bridge':
    'A bridge counts 1, or ½ if only its class and name are right. Divide by the number of ' +
    'bridges in the key plus the number of extra ones in the answer.',
  'erasure-output':
    `${LINES_IN_ORDER} If the program throws, that share is of 60%, and the right line for the ` +
    'exception earns the other 40%. If it does not, the share is of all the points, or of 60% if ' +
    'the answer says that it throws.',
  'dictionary-translation':
    'Each blank earns an equal share. The parameters may have any names, and any dictionary of ' +
    'the right type counts.',
  'ghc-dfun':
    'Count the names that are right and in their place, and divide by the number of names in the ' +
    'key or in the answer, whichever has more. A dictionary that proves the constraint, but not as ' +
    'GHC does, earns at least 75%.',
  'dictionary-output': LINES_IN_ORDER,
  'dyn-vtable': EQUAL_BLANKS,
  'clr-bodies':
    'Each blank is worth an equal share. In a blank, take off 1 for each entry that is missing, ' +
    'wrong or repeated, from the number in the key, but not below 0, and divide by that number. ' +
    'Where the key is `none`, only that is right. The type that the question names may be listed too.',
  'size-sharing': EQUAL_BLANKS,
  'strategy-tradeoff': EQUAL_BLANKS,
};

export interface WrongAnswer {
  readonly answer: string;
  readonly belief: string;
  /** From 0 to 1. */
  readonly score: number;
}

export function creditRule(type: string, isVerbatim = false): string {
  const rule = RULES[type];
  if (!rule) throw new RangeError(`there is no rule for marking ${type} on paper`);
  return isVerbatim ? rule.replace(FORGIVEN, FORGIVEN_IF_VERBATIM) : rule;
}

/** What the misconceptions would answer, each scored by the type's own grader. */
export function wrongAnswers(variant: Variant): WrongAnswer[] {
  const type = questionType(variant.type);
  const key = keySchema(type).parse(variant.key);
  const wrong = key.mistakes.map(({ answer, misconception }) => ({
    answer: type.write(answer),
    belief: misconceptionTitle(misconception),
    score: type.grade(key, answer).score,
  }));
  return wrong.filter(
    ({ answer }, index) => wrong.findIndex((other) => other.answer === answer) === index,
  );
}
