/** Paragraphs: runs of text in several styles, broken into lines at spaces. */
import { splitProse } from '@/content/prose-parts';
import { sum } from '../../../../content/kit/lists';
import { beside, letters, lineOf, stack, type Box, type Inline } from './box';
import { widthOf, wordsOf, type Style } from './fonts';
import { mathOf } from './math';

export interface Letters {
  readonly text: string;
  readonly style: Style;
  /** No line ends inside it, if it fits on one. */
  readonly whole?: boolean;
}
export type Run = Letters | Inline;

/** Runs with no place between them where a line may end. */
type Word = readonly Run[];

/** These make the three fonts look the same size. */
const CODE_SCALE = 0.92;
const MATH_SCALE = 1.12;
const MAX_WHOLE_CODE = 28;
const LEADING = 0.32;
/** Widths are sums of fractions, so text can miss the very width that it was measured to need. */
const SLACK = 0.01;

/** Text in which `backticks` mark code and $dollars$ mark TeX. */
export function prose(text: string, style: Style): Run[] {
  const face = style.face === 'heading' ? 'boldCode' : 'code';
  const code: Style = { ...style, face, size: style.size * CODE_SCALE };
  return splitProse(text).map(({ kind, text: inside }) => {
    if (kind === 'text') return { text: inside, style };
    if (kind === 'math') return mathOf(inside, style.size * MATH_SCALE, 'text');
    return { text: inside, style: code, whole: inside.length <= MAX_WHOLE_CODE };
  });
}

export function paragraph(runs: readonly Run[], width: number): Box {
  return stack(linesOf(runs, width).map((line) => lineOf(line, leadingOf(runs))));
}

/** The width of the runs on one line. */
export function naturalWidth(runs: readonly Run[]): number {
  return sum(runs.map((run) => ('text' in run ? widthOf(run.text, run.style) : run.width)));
}

/** The width below which a word would have to be cut. */
export function narrowestWidth(runs: readonly Run[]): number {
  return Math.max(0, ...wordsIn(runs).map(inkWidth));
}

function leadingOf(runs: readonly Run[]): number {
  return LEADING * Math.max(0, ...runs.map((run) => ('text' in run ? run.style.size : 0)));
}

/** Lines after the first have `hang` less room. */
export function linesOf(runs: readonly Run[], width: number, hang = 0): Inline[] {
  if (naturalWidth(runs) <= width + SLACK) return [joined(runs)];
  const lines: Run[][] = [];
  let left = 0;
  for (const word of wordsIn(runs).flatMap((whole) => cutTo(width - hang, whole))) {
    if (lines.length === 0 || inkWidth(word) > left + SLACK) {
      left = lines.length === 0 ? width : width - hang;
      lines.push([]);
    }
    lines.at(-1)?.push(...word);
    left -= naturalWidth(word);
  }
  return lines.map(joined);
}

function wordsIn(runs: readonly Run[]): Word[] {
  const words: Run[][] = [];
  let isOpen = false;
  for (const piece of runs.flatMap(piecesOf)) {
    if (!isOpen) words.push([]);
    words.at(-1)?.push(piece);
    isOpen = !('text' in piece && piece.text.endsWith(' '));
  }
  return words;
}

function piecesOf(run: Run): Run[] {
  if (!('text' in run) || run.whole) return [run];
  return wordsOf(run.text).map((text) => ({ text, style: run.style }));
}

/** The space after a word may hang over the end of the line. */
function inkWidth(word: Word): number {
  const last = word.at(-1);
  const hangs = last && 'text' in last && last.text.endsWith(' ');
  return naturalWidth(word) - (hangs ? widthOf(' ', last.style) : 0);
}

/** A word that is too long is cut after its punctuation or, failing that, anywhere. */
function cutTo(width: number, word: Word): Word[] {
  const cutAt = (run: Run, places: RegExp): Run[] =>
    'text' in run ? run.text.split(places).map((text) => ({ text, style: run.style })) : [run];
  if (inkWidth(word) <= width + SLACK) return [word];
  return word
    .flatMap((run) => cutAt(run, /(?<=[ <(.;-]|::)/))
    .flatMap((run) => (inkWidth([run]) <= width ? [run] : cutAt(run, /(?=\P{M})/u)))
    .map((run) => [run]);
}

/** The runs on one line. Neighbours in one style are written in one go, which keeps the file small. */
export function joined(runs: readonly Run[]): Inline {
  const merged: Run[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && 'text' in last && 'text' in run && last.style === run.style) {
      merged[merged.length - 1] = { text: last.text + run.text, style: run.style };
    } else {
      merged.push(run);
    }
  }
  return beside(merged.map((run) => ('text' in run ? letters(run.text, run.style) : run)));
}
