/**
 * A program's *shape* is a hash of its tokens, in which each name of its own is numbered by its
 * first use. Spacing, comments, trailing commas and renaming leave it as it is. A changed number,
 * operator, keyword or library type does not.
 *
 * The text need not parse, and is read in linear time.
 */
import { createHash } from 'node:crypto';
import type { Program } from '../compute/jobs';
import { LEXICONS, type Lexicon } from './lexicons';

const NAME = /^[\p{L}_]/u;
/** An escape, a word or any one character. */
const PART_OF_STRING = /\\.|[\p{L}\p{N}_]+|./gsu;
const CLOSERS = new Set(')]}>');
const SELECTOR = /(\.|::)$/;

export function shapeOf({ language, source }: Program): string {
  const lexicon = LEXICONS[language];
  const tokens = tokensOf(source, lexicon).filter(
    (token, index, all) => token !== ',' || !CLOSERS.has(all[index + 1] ?? ''),
  );
  const numbers = numberNames(tokens, lexicon);
  // A string may hold names too: "{total:?}".
  const parts = tokens.flatMap((token) =>
    token.endsWith('"') ? (token.match(PART_OF_STRING) ?? []) : token,
  );
  const numbered = JSON.stringify(parts.map((part) => numbers.get(part) ?? part));
  return createHash('sha256').update(numbered).digest('base64url').slice(0, 22);
}

/** A name that only ever follows `.` or `::` is declared nowhere, so it is the library's. */
function numberNames(tokens: readonly string[], { fixed }: Lexicon): Map<string, number> {
  const numbers = new Map<string, number>();
  tokens.forEach((token, index) => {
    if (!NAME.test(token) || token.includes('"') || fixed.has(token) || numbers.has(token)) return;
    if (!SELECTOR.test(`${tokens[index - 2]}${tokens[index - 1]}`)) {
      numbers.set(token, numbers.size);
    }
  });
  return numbers;
}

function tokensOf(source: string, lexicon: Lexicon): string[] {
  const tokens: string[] = [];
  const pattern = new RegExp(lexicon.token, 'gu');
  for (let match; (match = pattern.exec(source));) {
    const [text, comment] = match;
    if (text === lexicon.block.open) {
      pattern.lastIndex = endOfComment(source, pattern.lastIndex, lexicon);
    } else if (comment === undefined) {
      tokens.push(text);
    }
  }
  return tokens;
}

function endOfComment(source: string, from: number, { block }: Lexicon): number {
  let depth = 1;
  for (let at = from; at < source.length; at++) {
    if (source.startsWith(block.close, at)) depth--;
    else if (block.nests && source.startsWith(block.open, at)) depth++;
    else continue;
    at++;
    if (depth === 0) return at + 1;
  }
  return source.length;
}
