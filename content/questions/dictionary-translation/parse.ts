import { readDictionaries } from '../../kit/haskell/read';
import { showTerms, type Dictionary } from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import { withHint } from '../../kit/tokens';
import { Unreadable } from '../../question-type';
import { CALL_TAGS, PARAMETERS, type Answer } from './model';

export const HINT = 'Write a line for each blank, as in `A: $dEq $dShow` and `B: $fEq[] $dEq`.';

const TAGS = [PARAMETERS, ...CALL_TAGS];
/** `A:`, `(a)`, `B =`, `__C__:`. The capture groups make `split` keep the tag. */
const TAG =
  /(?<=^|[\s;,])(?:[-*•] *)?(?:_*([a-h])_* *(?::(?!:)|=|->)|(?<=^|\n *)[([]?([a-h])[\]).]:?)/i;
/** What surrounds the parameters of a lambda. */
const LAMBDA = /^[\\λ]|->$/g;

export function parse(text: string): Answer {
  return withHint(HINT, () => {
    const filled = entriesIn(text).flatMap(([tag, field]) => {
      const bare = field.replace(/[\s;,]+$/, '').trim();
      const terms = inBlank(tag, () => readDictionaries(bare.replace(LAMBDA, '')));
      return terms.length > 0 ? [{ tag, terms }] : [];
    });
    if (filled.length === 0) throw new Unreadable('No blank is filled in.');
    const twice = filled.find((one) => filled.some((o) => o !== one && o.tag === one.tag));
    if (twice) throw new Unreadable(`Blank ${twice.tag} is filled in twice.`);
    return filled.sort((left, right) => left.tag.localeCompare(right.tag));
  });
}

/** With no tags at all, the lines fill the blanks in order. */
function entriesIn(text: string): (readonly [tag: string, field: string])[] {
  const [before = '', ...pieces] = text.split(TAG);
  if (pieces.length === 0) {
    const lines = text.split(/[\n;]/).filter((line) => line.trim() !== '');
    if (lines.length > TAGS.length) throw new Unreadable('There are more lines than blanks.');
    return lines.map((line, index) => [at(TAGS, index), line]);
  }
  if (before.trim() !== '') {
    throw new Unreadable('The answer does not start with a blank’s letter.');
  }
  return pieces.flatMap((_, index) => {
    const [tag, bracketedTag, field = ''] = pieces.slice(index, index + 3);
    return index % 3 === 0 ? [[(tag ?? bracketedTag ?? '').toUpperCase(), field] as const] : [];
  });
}

function inBlank(tag: string, read: () => Dictionary[]): Dictionary[] {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`Blank ${tag}: ${error.message}`) : error;
  }
}

export function write(answer: Answer): string {
  return answer.map(({ tag, terms }) => `${tag}: ${showTerms(terms)}`).join('\n');
}
