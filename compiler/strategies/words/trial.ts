/**
 * Checks that every dispatch of an erased program finds its receiver.
 *
 * A dispatch forces its receiver, though the method might never have looked at it. That changes nothing
 * unless the receiver has no value: it fails, or never ends, or would be the first element of an empty
 * list. No analysis can tell, but a program takes no input, so it is tried under the interpreter.
 *
 * If it finishes, all is well. If not, the same program with dictionaries shows whether it should have.
 * Then a third run, which reports on standard error as each search for a class starts and ends, shows
 * which one it stopped in. A run that is too long to try is taken on trust, unless it has a receiver
 * that may be absent.
 */
import { sequence } from '../../core/build';
import type { Expression } from '../../core/expressions';
import { UNIT } from '../../core/types';
import { trialRun } from '../../lir/interpreter/trial';
import type { Module } from '../../lir/lir';
import type { Dispatch } from '../by-class/model';
import { refusal } from '../by-class/refusals';
import { integer, primitive, sharing } from './build';
import type { ErasedWords, ErasureOptions } from './erased';

/** The longer trial is for a program that would be refused if it did not end. */
const STEPS = { short: 2_000_000, long: 10_000_000 } as const;
/** Neither translation is this many times slower than the other. */
const MARGIN = 5;

const [START, END] = ['\x01', '\x02'];

interface Trial {
  readonly erased: ErasedWords;
  withDictionaries(): Module;
  eraseAgain(watch: NonNullable<ErasureOptions['watch']>): ErasedWords;
}

export function checkReceivers(trial: Trial): void {
  const { dispatches } = trial.erased.byClass;
  if (dispatches.length === 0) return;
  const module = trial.erased.link({ counting: false });
  if (module.entry === null) return;
  const doubtful = dispatches.find(({ mayLackReceiver }) => mayLackReceiver);
  const steps = doubtful ? STEPS.long : STEPS.short;
  const actual = trialRun(module, { steps });
  if (actual.outcome === 'finished') return;

  const isCutShort = actual.outcome === 'time-limit';
  if (isCutShort && doubtful) {
    throw refusal(
      doubtful,
      'may have no value to dispatch on',
      'its receiver is inside an argument that can be empty, and the program runs too long to find out whether it ever is',
    );
  }

  const expected = trialRun(trial.withDictionaries(), {
    steps: isCutShort ? steps / MARGIN : steps * MARGIN,
  });
  const isAlike = expected.outcome === actual.outcome && expected.stdout === actual.stdout;
  if (isAlike || (isCutShort && expected.outcome === 'time-limit')) return;
  const culprit = unfinishedDispatch(trial, 2 * steps);
  if (!culprit) return;
  throw refusal(
    culprit,
    'has no value to dispatch on',
    'a run comes here with a receiver that is missing, as from an empty list, or that fails or never ends, ' +
      'and only a value has a class',
  );
}

function unfinishedDispatch(trial: Trial, steps: number): Dispatch | null {
  const dispatches: Dispatch[] = [];
  const watched = trial.eraseAgain((finding, dispatch) => {
    const number = dispatches.push(dispatch) - 1;
    const ending = sharing(finding, (found) => sequence(saying(END), found));
    return sequence(saying(`${START}${number};`), ending);
  });
  const { stderr } = trialRun(watched.link({ counting: false }), { steps });
  const open: number[] = [];
  for (const [, number] of stderr.matchAll(new RegExp(`${START}(\\d+);|${END}`, 'g'))) {
    if (number === undefined) open.pop();
    else open.push(Number(number));
  }
  const innermost = open.at(-1);
  return innermost === undefined ? null : (dispatches[innermost] ?? null);
}

function saying(text: string): Expression[] {
  return Array.from(text, (one) => primitive('writeErrorByte', [integer(one.charCodeAt(0))], UNIT));
}
