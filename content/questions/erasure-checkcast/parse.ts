/**
 * Reads `A: Dog, C: Animal` and its relatives. A letter is a tag unless it comes where a type is
 * due, and tags that stand together share the types that follow them.
 */
import { JavaTypeReader } from '../../kit/java/read-signatures';
import { typeOfDescriptor, withoutArguments } from '../../kit/java/types';
import { at } from '../../kit/lists';
import { quoted } from '../../kit/prose';
import { withHint } from '../../kit/tokens';
import { Unreadable } from '../../question-type';
import type { Answer, Cast } from './model';

export const HINT =
  'Give the tag and the type of each place that is cast, as in `A: String, C: List`, or write `none`.';
export const NONE = 'none';

const NOTHING = /^\(?(none|nothing|nowhere|no (check)?casts?|0|∅|-)\)?\.?$/i;
const NO_CAST = /\b(no (check)?cast|not cast|nothing|no)\b|(?<=[:=] ?)-(?= *([\n,;]|$))/gi;
const ARRAY_DESCRIPTOR = /\[{1,9}L[\w$./]+;/g;
const TAG = /^[a-z]$/i;
const LEAD_IN = /^([:=→]|[-=]>|to)$/i;
const FILLER = /^([\n,;.|/+&*•·"'(){}[\]>-]|\d+[.)]|and|then|at|is|place|class|(check)?casts?)$/i;

export function parse(text: string): Answer {
  if (NOTHING.test(text)) return [];
  const plain = text
    .replace(NO_CAST, NONE)
    .replace(ARRAY_DESCRIPTOR, typeOfDescriptor)
    .replaceAll('&', ',');
  return withHint(HINT, () => new CastReader(plain).casts());
}

export function write(answer: Answer): string {
  if (answer.length === 0) return NONE;
  return answer.map(({ tag, types }) => `${tag}: ${types.join(' then ')}`).join(', ');
}

interface Group {
  readonly tags: string[];
  readonly types: string[];
}

class CastReader extends JavaTypeReader {
  casts(): Cast[] {
    const byTag = new Map<string, string[]>();
    for (const { tags, types } of this.groups()) {
      if (types.length === 0) throw noType(tags);
      const casts = types.filter((type) => type.toLowerCase() !== NONE);
      for (const tag of new Set(tags)) byTag.set(tag, [...(byTag.get(tag) ?? []), ...casts]);
    }
    if (byTag.size === 0) throw new Unreadable('No place is named.');
    return [...byTag]
      .map(([tag, types]) => ({ tag, types }))
      .filter(({ types }) => types.length > 0)
      .sort((left, right) => left.tag.localeCompare(right.tag));
  }

  private groups(): Group[] {
    const groups: Group[] = [];
    let isTypeDue = false;
    for (this.skip(FILLER); this.peek() !== ''; this.skip(FILLER)) {
      const group = groups.at(-1);
      if (LEAD_IN.test(this.peek())) {
        this.position++;
        isTypeDue = group?.types.length === 0;
      } else if (TAG.test(this.peek()) && (!isTypeDue || this.peek(1) === ':')) {
        if (group && isTypeDue) throw noType(group.tags);
        if (group?.types.length !== 0) groups.push({ tags: [], types: [] });
        at(groups, -1).tags.push(this.next().toUpperCase());
      } else {
        const type = withoutArguments(this.type());
        if (!group) throw new Unreadable(`Say which place is cast to ${quoted(type)}.`);
        if (group.types.length > 0 && TAG.test(type)) throw noType([type]);
        group.types.push(type);
        isTypeDue = false;
      }
    }
    return groups;
  }
}

function noType(tags: readonly string[]): Unreadable {
  return new Unreadable(`Name the type to which ${at(tags, -1)} is cast.`);
}
