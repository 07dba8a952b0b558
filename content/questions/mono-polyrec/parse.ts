import { withPlainNumbers } from '../../kit/read-number';
import { Unreadable } from '../../question-type';
import type { Answer } from './model';

export const HINT = 'Write `builds` and the number of instances, or `diverges` and the line.';

const SUCCESS = 'builds?|built|compiles?|finite|terminates?|converges?|ends?|ok|okay|fine';
const FAILURE =
  'diverg\\w*|infinite\\w*|unbounded|fail\\w*|errors?|reject\\w*|runs away|runaway|overflows?';
const NEGATION = "(?:\\b(?:not|never|no|cannot|doesnt|wont)|n't)[ -]";

const SAYS_BUILDS = new RegExp(`\\b(yes|${SUCCESS})\\b`);
const SAYS_DIVERGES = new RegExp(`\\b(no|${FAILURE})\\b`);
/** "does not build" and "fails to compile" mean one verdict, in the words of the other. */
const DENIED_SUCCESS = new RegExp(
  `(?:${NEGATION}|\\bfails? to )(?:${SUCCESS})\\b|\\b(?:build|compile)[ -](?:error|fail\\w*)`,
  'g',
);
const DENIED_FAILURE = new RegExp(`${NEGATION}(?:${FAILURE})\\b`, 'g');

export function parse(text: string): Answer {
  const plain = withPlainNumbers(text)
    .replace(/[\s_]+/g, ' ')
    .replace(/\b(builds|diverges|line|l)(?=\d)/g, '$1 ')
    .replace(DENIED_SUCCESS, ' diverges ')
    .replace(DENIED_FAILURE, ' builds ');
  const verdict = verdictOf(plain);
  const numbers = (plain.match(/(?<![\w.])-?\d+(?:\.\d+)?/g) ?? []).map(Number);
  const [number] = numbers;
  if (numbers.length !== 1 || number === undefined || !Number.isSafeInteger(number) || number < 0) {
    const wanted =
      verdict === 'builds' ? 'how many instances there are' : 'the line of the call to blame';
    throw new Unreadable(`Give one whole number with the verdict: ${wanted}.`);
  }
  return verdict === 'builds' ? { verdict, instances: number } : { verdict, line: number };
}

/** A bare "line 7" or "4 instances" tells the verdict too. */
function verdictOf(text: string): Answer['verdict'] {
  let [builds, diverges] = [SAYS_BUILDS.test(text), SAYS_DIVERGES.test(text)];
  if (!builds && !diverges) {
    [builds, diverges] = [/\binstances?\b/.test(text), /\bline\b/.test(text)];
  }
  if (builds === diverges) throw new Unreadable(`It is not clear whether it builds. ${HINT}`);
  return builds ? 'builds' : 'diverges';
}
