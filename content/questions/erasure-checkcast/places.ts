/** A generator brackets its places as it writes them. The brackets are taken out at the end. */
import { at } from '../../kit/lists';
import { TAGS, type Located } from './model';

const BRACKET = /[«‹›»]/g;
/** The tag of a for-each loop's variable stands for this hidden call. */
export const HIDDEN = 'next';

/** The tag is shown at `shown`: a member's name, or a for-each loop's variable. */
export function place(before: string, shown: string, after = ''): string {
  return `«${before}‹${shown}›${after}»`;
}

/** `null` if there are more places than tags. */
export function locate(bracketed: string): { source: string; places: Located[] } | null {
  const found = bracketed.split('\n').flatMap((text, index) => placesIn(text, index + 1));
  if (found.length > TAGS.length) return null;
  const places = found.map((each, index) => {
    const tag = at(TAGS, index);
    return { ...each, tag, prefix: `${tag}: ` };
  });
  return { source: bracketed.replace(BRACKET, ''), places };
}

type Untagged = Omit<Located, 'tag' | 'prefix'>;

/** An expression is evaluated by the time that it closes, so places are found in running order. */
function placesIn(bracketed: string, line: number): Untagged[] {
  const plain = bracketed.replace(BRACKET, '');
  const places: Untagged[] = [];
  const open: number[][] = [];
  for (const [earlier, { 0: bracket, index }] of [...bracketed.matchAll(BRACKET)].entries()) {
    if (bracket === '«') open.push([]);
    at(open, -1).push(index - earlier);
    if (bracket !== '»') continue;

    const [first = 0, start = 0, end = 0, last = 0] = open.pop() ?? [];
    const member =
      plain.startsWith(' : ', end) && plain.includes('for (')
        ? HIDDEN
        : plain.slice(start, end).replace('()', '');
    const occurrence = places.filter((other) => other.member === member).length;
    places.push({ line, start, end, text: plain.slice(first, last), member, occurrence });
  }
  return places.sort((left, right) => left.start - right.start);
}

/** A pasted program may also call `next`, or have a field of that name. */
export function isLoopVariable({ member, text }: Located): boolean {
  return member === HIDDEN && !/\bnext\b/.test(text);
}

/** What it means for these places to be cast. */
export function castRules(places: readonly Located[]): string[] {
  return [
    'A place is cast if `javap -c` shows a `checkcast` straight after that call or field read, whether javac inserted it or the source has it.',
    ...(places.some(isLoopVariable)
      ? ['The tag on a loop’s variable stands for the loop’s hidden call of `next()`.']
      : []),
  ];
}
