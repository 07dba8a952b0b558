/** Lists of choices: those in which one is right, and those in which to tick all that apply. */
import type { Choice, LmsInput } from '../../lms-form';
import { decline } from '../../question-type';
import type { Random } from '../random';
import { disguise, type Candidates } from './disguise';

export const TICK_RULE =
  'Each right tick earns its share of the mark, and each wrong one cancels a share.';

const TOO_FEW = 'It has too few wrong answers for a list of choices in Moodle or Canvas.';

const WRONG_BESIDE_ONE = 4;
const FEWEST_WRONG_TICKS = 3;
const MOST_SPARE_TICKS = 2;

export function oneAmong(right: string, candidates: Candidates, random: Random): Choice[] {
  const wrong = disguise([right], candidates, WRONG_BESIDE_ONE, random);
  if (wrong.length < WRONG_BESIDE_ONE - 1) decline(TOO_FEW);
  return random.shuffle(choicesOf([right], wrong));
}

/** How many wrong choices to offer. It varies, so that it does not tell how many to tick. */
export function countWrongTicks(rightCount: number, random: Random): number {
  return Math.max(rightCount, FEWEST_WRONG_TICKS) + random.between(0, MOST_SPARE_TICKS);
}

/** With as many wrong choices as right ones, ticking them all earns nothing. */
export function tickAll(right: readonly string[], wrong: readonly string[]): LmsInput {
  if (wrong.length < right.length) decline(TOO_FEW);
  return { kind: 'tick-all', choices: choicesOf(right, wrong) };
}

/** In the order of their text, so that like stands beside like. */
function choicesOf(right: readonly string[], wrong: readonly string[]): Choice[] {
  return [...right, ...wrong].sort().map((text) => ({ text, isRight: right.includes(text) }));
}
