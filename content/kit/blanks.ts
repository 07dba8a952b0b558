/** Answers that fill lettered blanks. */
import type { Input } from '../presentation';
import { Unreadable } from '../question-type';
import { at } from './lists';

export const TAGS = [...'ABCDEFGH'];

/** `A:`, `(a)`, `B =`, `__C__:`. The capture groups make `split` keep the tag. */
const TAG =
  /(?<=^|[\s;,])(?:[-*•] *)?(?:_*([a-h])_* *(?::(?!:)|=|->)|(?<=^|\n *)[([]?([a-h])[\]).]:?)/i;

export interface Filled<Content> {
  readonly tag: string;
  readonly content: Content;
}

/**
 * The blanks that are filled, in order. `read` gives `null` for a field with nothing in it. A text
 * with no tags at all is cut at each `separator`, and the pieces fill the blanks in turn.
 */
export function readBlanks<Content>(
  text: string,
  separator: RegExp,
  read: (field: string) => Content | null,
): Filled<Content>[] {
  const filled = fieldsIn(text, separator).flatMap(({ tag, content: field }) => {
    const content = inBlank(tag, () => read(field.replace(/[\s;,]+$/, '').trim()));
    return content === null ? [] : [{ tag, content }];
  });
  if (filled.length === 0) throw new Unreadable('No blank is filled in.');
  const twice = filled.find((one) => filled.some((o) => o !== one && o.tag === one.tag));
  if (twice) throw new Unreadable(`Blank ${twice.tag} is filled in twice.`);
  return filled.sort((left, right) => left.tag.localeCompare(right.tag));
}

function fieldsIn(text: string, separator: RegExp): Filled<string>[] {
  const [before = '', ...pieces] = text.split(TAG);
  if (pieces.length === 0) {
    const fields = text.split(separator).filter((field) => field.trim() !== '');
    if (fields.length > TAGS.length) throw new Unreadable('There are more entries than blanks.');
    return fields.map((content, index) => ({ tag: at(TAGS, index), content }));
  }
  if (before.trim() !== '') {
    throw new Unreadable('The answer does not start with a blank’s letter.');
  }
  return pieces.flatMap((_, index) => {
    const [tag, bracketedTag, content = ''] = pieces.slice(index, index + 3);
    return index % 3 === 0 ? [{ tag: (tag ?? bracketedTag ?? '').toUpperCase(), content }] : [];
  });
}

function inBlank<Content>(tag: string, read: () => Content): Content {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`Blank ${tag}: ${error.message}`) : error;
  }
}

/** Blanks that stand in no code, and so are known by their labels alone. */
export function labelledBlanks(
  label: string,
  hint: string,
  labels: readonly string[],
): Extract<Input, { kind: 'blanks' }> {
  const blanks = labels.map((own, index) => {
    const tag = at(TAGS, index);
    return { tag, label: own, prefix: `${tag}: ` };
  });
  return { kind: 'blanks', label, hint, template: [], blanks };
}
