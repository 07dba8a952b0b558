/** The embedded fonts, and how wide text is in them. Text with no glyph is never set. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { FONT_FILES } from './font-files';

export type Face = keyof typeof FONT_FILES;

export interface Style {
  readonly face: Face;
  /** In points, as every length is. */
  readonly size: number;
  readonly faint?: boolean;
}

/** The fonts have some Arabic and Hebrew too, but lines are only set from left to right. */
const SCRIPTS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;
const ASCII = /^[ -~]*$/;
const MAX_WORDS_REMEMBERED = 20_000;

/** Its message is for the instructor. */
export class UnprintableText extends Error {
  override readonly name = 'UnprintableText';
}

interface Metrics {
  readonly font: Font;
  /** The width of each word met so far, in ems. */
  readonly words: Map<string, number>;
}

const opened = new Map<Face, Metrics>();

export function fileOf(face: Face): string {
  return createRequire(import.meta.url).resolve(FONT_FILES[face]);
}

export function widthOf(text: string, { face, size }: Style): number {
  const isFixedPitch = (face === 'code' || face === 'boldCode') && ASCII.test(text);
  if (isFixedPitch) return text.length * emsOf(' ', face) * size;
  return wordsOf(text).reduce((ems, word) => ems + emsOf(word, face), 0) * size;
}

/** Each word keeps the space after it. These are the pieces in which pdfkit kerns text. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ ]* |[^ ]+/g) ?? [];
}

/** The first character that cannot be set in the face, if there is one. */
export function unprintableIn(text: string, face: Face): string | undefined {
  const { font } = metricsOf(face);
  return Array.from(text).find(
    (character) =>
      !SCRIPTS.test(character) || !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}

function emsOf(word: string, face: Face): number {
  const { font, words } = metricsOf(face);
  const known = words.get(word);
  if (known !== undefined) return known;

  const missing = unprintableIn(word, face);
  if (missing) throw new UnprintableText(`The PDF’s fonts have no “${missing}”, for “${word}”.`);
  const ems = font.layout(word).advanceWidth / font.unitsPerEm;
  if (words.size >= MAX_WORDS_REMEMBERED) words.clear();
  words.set(word, ems);
  return ems;
}

function metricsOf(face: Face): Metrics {
  const metrics = opened.get(face) ?? {
    font: create(readFileSync(fileOf(face))) as Font,
    words: new Map(),
  };
  opened.set(face, metrics);
  return metrics;
}
