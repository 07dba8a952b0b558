/** Reading, writing and grading the lines of output, and the line that throws. */
import { at } from '../../kit/lists';
import { gradeOutput, hasSameWords, readOutput, wordsIn, writeOutput } from '../../kit/output';
import { sentences } from '../../kit/prose';
import { Unreadable, type Grade, type Key } from '../../question-type';
import type { Answer, Subject } from './model';

export const HINT =
  'Write the lines that it prints. If an exception stops it, end with its line, as in `throws at line 99`.';

/** The ending has these shares of the mark, and the printed lines have the rest. */
const ENDING_SHARES = 2;
const SHARES = 5;

const NO_THROW =
  /\(?\b(no (exception|throw|error)s?( is thrown)?|(it )?(does not|doesn't|never) throws?|(it )?(ends|finishes) normally)\b\)?/gi;
const THROW =
  /\b((?:and |then |it ){0,3}(line \d+:? )?)(throws?|thrown|fails|crashes|error|cce|(java\.lang\.)?\w*exception)\b/i;
const LONE_LINE = /\bline (\d{1,4})\.?$/i;
/** What may stand between the last printed line and the exception: a separator or a number. */
const LEAD_IN = /(\d{1,2}[.)])?[\s,;/([*-]{0,20}$/;
const LINE = /\.java:(\d+)|\bline:? ?(\d+)|\b(\d+)\b/i;

/** How a line begins that says that the run throws. */
const ENDING =
  /^\(?(?:and |then |it )*(?:line \d+:? )?(?:throws?|thrown|fails|crashes|cce|(?:java\.lang\.)?\w*exception)\b/i;
const NO_ENDING = new RegExp(`^${NO_THROW.source}\\.?$`, 'i');
const NAMED_LINE = /\.java:(\d+)|\bline:? ?(\d+)|\b(?:at|on) (\d+)\b/i;

/** The program may print any of these words itself, so only the last line can be the ending. */
function parseVerbatim(text: string): Answer {
  const lines = text.replace(/\n *at (?=\S+\.java:)/g, ' ').split('\n');
  const last = at(lines, -1).trim();
  const before = wordsIn(lines.slice(0, -1).join('\n'));
  const line = ENDING.test(last) ? NAMED_LINE.exec(last)?.slice(1).find(Boolean) : undefined;
  if (line && Number.isSafeInteger(Number(line))) return { output: before, throwsAt: Number(line) };
  const output = NO_ENDING.test(last) && before.length > 0 ? before : readOutput(text, HINT, true);
  return { output, throwsAt: null };
}

export function parse(text: string, verbatim = false): Answer {
  if (verbatim) return parseVerbatim(text);
  const plain = text.replace(NO_THROW, '').trim();
  const start = plain.search(THROW);
  const stray = LONE_LINE.exec(plain);
  if (start < 0 && stray) throw new Unreadable(`Say what happens on line ${stray[1]}. ${HINT}`);
  if (start < 0) return { output: readOutput(plain, HINT), throwsAt: null };

  const line = Number(LINE.exec(plain.slice(start))?.slice(1).find(Boolean));
  if (!Number.isSafeInteger(line)) throw new Unreadable(`Say which line throws. ${HINT}`);
  const printed = plain.slice(0, start).replace(LEAD_IN, '');
  return { output: printed === '' ? [] : readOutput(printed, HINT), throwsAt: line };
}

export function write({ output, throwsAt }: Answer): string {
  if (throwsAt === null) return writeOutput(output);
  return [...(output.length > 0 ? [writeOutput(output)] : []), `throws at line ${throwsAt}`].join(
    '\n',
  );
}

export function grade(key: Key<Subject, Answer>, answer: Answer): Grade {
  const { output, throwsAt } = key.answer;
  const endsRightly = answer.throwsAt === throwsAt;
  const ending =
    throwsAt === null
      ? 'It runs to the end.'
      : `Then line ${throwsAt} throws${key.verbatim ? '' : ' a `ClassCastException`'}.`;
  // A misconception about the ending cuts the output short or carries it on, so its lines are no sign of it.
  const mistakes = key.mistakes
    .filter((known) => known.answer.throwsAt === throwsAt)
    .map(({ misconception, answer: known }) => ({ misconception, answer: known.output }));
  const printed = gradeOutput(output, mistakes, answer.output);
  if (printed.score === 1 && endsRightly) {
    return { score: 1, remarks: `${printed.remarks} ${ending}`, misconception: null };
  }

  // Any answer at all may leave the exception out, so that earns only as much as its lines do.
  const endingScore = Number(endsRightly) * (throwsAt === null ? printed.score : 1);
  const endingAlike = key.mistakes.filter((known) => known.answer.throwsAt === answer.throwsAt);
  const mistake =
    endingAlike.find((known) => hasSameWords(known.answer.output, answer.output)) ??
    (endsRightly ? printed : endingAlike[0]);
  const remarks = sentences(
    printed.score === 1 ? 'The printed lines are right.' : printed.remarks,
    ending,
    !endsRightly && (key.reasons?.[answer.throwsAt ?? ''] ?? ''),
    !endsRightly && (key.reasons?.[throwsAt ?? ''] ?? ''),
  );
  return {
    score: ((SHARES - ENDING_SHARES) * printed.score + ENDING_SHARES * endingScore) / SHARES,
    remarks,
    misconception: mistake?.misconception ?? null,
  };
}
