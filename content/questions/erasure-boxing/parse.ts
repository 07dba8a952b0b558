/** Reads two counts. With no labels, the boxings come first. */
import { at } from '../../kit/lists';
import { counted } from '../../kit/prose';
import { readCount, withPlainNumbers } from '../../kit/read-number';
import { Unreadable } from '../../question-type';
import type { Answer } from './model';

export const HINT = 'Give two numbers, as in `3 boxings, 1 unboxing`, or just `3, 1`.';

const LABEL = /(?:auto-? ?)?(un-?)?box[a-z]*|valueof|(int)value/g;
const COUNT = /\d+(?:\.\d+)?(?: *[+*×=] *\d+)*/g;
const FILLER =
  /\b(and|there|are|is|it|has|main|calls?|of|to|conversions?|times?|in|all|total)\b|[\s,;:=/&|.()[\]{}"']/g;

export function parse(text: string): Answer {
  const plain = withPlainNumbers(text).replace(/\bno\b/g, '0');
  const counts = plain.match(COUNT) ?? [];
  const unboxing = [...plain.matchAll(LABEL)].map(([, un, int]) => Boolean(un ?? int));
  const isLabelled = unboxing.length === 2 && unboxing[0] !== unboxing[1];
  const rest = plain.replace(LABEL, ' ').replace(COUNT, ' ').replace(FILLER, '');
  if (counts.length !== 2 || rest !== '' || (unboxing.length > 0 && !isLabelled)) {
    throw new Unreadable(HINT);
  }
  const ordered = (unboxing[0] ? counts.toReversed() : counts).map(readCount);
  return { boxings: at(ordered, 0), unboxings: at(ordered, 1) };
}

export function write({ boxings, unboxings }: Answer): string {
  return `${counted(boxings, 'boxing')}, ${counted(unboxings, 'unboxing')}`;
}
