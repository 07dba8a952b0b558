/** Guesses which row of a text file is its header, and what each column holds. */
import type { Row } from '../../tables/rows';
import type { Directives } from './directives';
import type { Role } from '../layout';

/** How far down a header may lie, below a title. */
const HEADER_WITHIN_ROWS = 10;

const NAMES: readonly (readonly [Role, RegExp])[] = [
  ['front', /^(?:front(?: side| text)?|questions?|terms?|words?|prompt|text|cloze)$/],
  ['back', /^(?:back(?: side| text| extra)?|answers?|definitions?|meaning|translation|extra)$/],
  ['tags', /^tags?$/],
  ['deck', /^deck(?: name)?$/],
  ['notetype', /^note ?type$/],
  ['guid', /^guid$/],
  // Row numbers are no guids: the next file would overwrite this one's cards.
  ['ignore', /^(?:id|no|#|number)$/],
];

function roleNamed(name: string): Role | undefined {
  if (name === 'Q') return 'front';
  if (name === 'A') return 'back';
  const plain = name
    .toLowerCase()
    .replace(/[\s_*:.-]+/g, ' ')
    .trim();
  return NAMES.find(([, pattern]) => pattern.test(plain))?.[0];
}

/**
 * The first row that names two roles, or a list's only column. Other words than Front and Back may
 * be a card, so they count only where all above them looks like a title.
 */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const isList = rows.every(({ cells }) => cells.length === 1);
  return rows.slice(0, HEADER_WITHIN_ROWS).find(({ cells }, at) => {
    const has = (name: string): boolean => cells.some((cell) => cell.toLowerCase() === name);
    if (has('front') && has('back')) return true;
    const roles = new Set(cells.flatMap((cell) => roleNamed(cell) ?? []));
    roles.delete('ignore');
    return isList ? at === 0 && roles.size > 0 : roles.size > 1 && rows.slice(0, at).every(isTitle);
  });
}

/** One cell, or a label and its value. */
function isTitle({ cells }: Row): boolean {
  const [first = '', ...others] = cells.filter(Boolean);
  return others.length === 0 || first.endsWith(':');
}

export function guessRoles(
  rows: readonly Row[],
  names: readonly string[],
  width: number,
  directives: Directives,
): Role[] {
  const declared = (at: number): Role | undefined =>
    (['guid', 'notetype', 'deck', 'tags'] as const).find(
      (role) => Number(directives.get(`${role} column`)) === at + 1,
    );
  const roles = Array.from(
    { length: width },
    (_, at) => declared(at) ?? roleNamed(names[at] ?? ''),
  );
  if (!roles.includes('front') && roles.includes(undefined)) {
    roles[roles.indexOf(undefined)] = 'front';
  }
  const isBare = names.length === 0 && !directives.has('tags column');
  if (isBare && width === 3 && roles[0] === 'front' && holdsTags(rows, 2)) roles[2] ??= 'tags';
  // What is put on the back is at least not lost.
  return roles.map((role) => role ?? 'back');
}

/** Anki takes the column after the fields for tags. Sentences are none. */
function holdsTags(rows: readonly Row[], column: number): boolean {
  return rows.every(({ cells }) => !/[<>()?!。]|\.(?: |$)/.test(cells[column] ?? ''));
}
