/** Notes from a text file: one that Anki exported, a spreadsheet saved, or someone typed. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { CLOZE_OPENER } from '@/content/notes/syntax';
import type { Note } from '@/content/notes/note';
import { UnreadableFile } from '../../compute/refusal';
import { readTable, usualWidth, type Row } from '../../tables/rows';
import { findHeader, guessRoles } from './columns';
import { tagsOfDeck, wordsOf, type Deck, type Problem, type RawNote } from '../deck';
import { separatorIn, splitDirectives, type Directives } from './directives';
import type { Corrections, Layout, Role } from '../layout';
import { IMPORT_LIMITS, TOO_MANY_NOTES } from '../limits';
import { htmlOfText } from '../units';

/** What only HTML has. A lone `<b>` may be a type argument, as `<T>` is. */
const MARKUP = /<br ?\/?>|<\/[a-z][a-z\d]*>|<img\s|&(?:nbsp|lt|gt|amp|quot|#x?[\da-f]+);/;
const SAMPLE_CHARACTERS = 60;

export function deckOfText(text: string, corrections: Corrections): Deck {
  const { directives, body } = splitDirectives(text);
  const declared = separatorIn(directives);
  // A spreadsheet saves with its own separator, and leaves the line that names the old one.
  const given =
    corrections.separator ?? (declared && body.includes(declared) ? declared : undefined);
  const { separator, rows: all } = readTable(body, given ?? (isClozeList(body) ? '\t' : undefined));
  const table = all.filter(({ cells }) => cells.length > 1 || !cells[0]?.startsWith('# '));
  const header = headerOf(table, corrections, directives);
  const rows = header ? below(header, table) : table;
  if (rows.length > IMPORT_LIMITS.notes) throw new UnreadableFile(TOO_MANY_NOTES);

  const names = header?.cells ?? directives.get('columns')?.split(separator) ?? [];
  const width = widthOf(rows, names, directives);
  const roles = guessRoles(rows, names, width, directives);
  const declaredHtml = corrections.isHtml ?? z.stringbool().safeParse(directives.get('html')).data;
  const isHtml = (cell: string): boolean => declaredHtml ?? MARKUP.test(cell);
  const fieldOf = (cell: string): string => (isHtml(cell) ? cell : htmlOfText(cell));
  const layout: Layout = {
    separator,
    hasHeader: header !== undefined,
    isHtml: rows.some(({ cells }) => cells.some(isHtml)),
    columns: roles.map((role, at) => ({
      name: names[at]?.slice(0, SAMPLE_CHARACTERS) || `Column ${at + 1}`,
      sample: rows.find(({ cells }) => cells[at])?.cells[at]?.slice(0, SAMPLE_CHARACTERS) ?? '',
      role: corrections.roles?.[at] ?? role,
    })),
  };

  const titles = table.filter(({ line }) => line < (header?.line ?? 0));
  const ignored = layout.columns.filter(({ role, sample }) => role === 'ignore' && sample !== '');
  return {
    notes: rows.map((row) => noteOf(row, layout, directives, fieldOf)),
    problems: [
      ...titles.map((row) => warning(row, 'It lies above the header row, so it is left out.')),
      ...rows.flatMap((row) => warningsAbout(row, layout)),
    ],
    losses: ignored.map(({ name }) => `the column “${name}”`),
    layout,
  };
}

/** Sentences, one to a line, whose commas separate nothing. */
function isClozeList(text: string): boolean {
  const [firstLine = ''] = text.trimStart().split('\n', 1);
  return CLOZE_OPENER.test(firstLine) && !/[,;|]\S/.test(text.replace(/\{\{[^{}]*\}\}/g, 'x'));
}

function headerOf(
  rows: readonly Row[],
  { hasHeader }: Corrections,
  directives: Directives,
): Row | undefined {
  if (hasHeader === undefined) return directives.has('columns') ? undefined : findHeader(rows);
  if (!hasHeader) return undefined;
  return findHeader(rows) ?? rows.find(({ cells }) => cells.filter(Boolean).length > 1) ?? rows[0];
}

/** Sheets that were pasted together repeat their header. */
function below(header: Row, rows: readonly Row[]): Row[] {
  const names = header.cells.join('\t');
  return rows.filter(({ line, cells }) => line > header.line && cells.join('\t') !== names);
}

function widthOf(rows: readonly Row[], names: readonly string[], directives: Directives): number {
  const records = rows.map(({ cells }) => cells);
  const widest = records.reduce((most, { length }) => Math.max(most, length), 0);
  const tagsColumn = Math.min(Number(directives.get('tags column')) || 0, widest);
  const usual = names.length || usualWidth(records.filter(({ length }) => length > 1));
  return Math.max(usual, tagsColumn, 1);
}

function noteOf(
  { line, cells }: Row,
  layout: Layout,
  directives: Directives,
  fieldOf: (cell: string) => string,
): RawNote {
  const held = (role: Role): string[] =>
    layout.columns.flatMap((column, at) => (column.role === role ? [cells[at] ?? ''] : []));
  const one = (role: Role): string => held(role).find(Boolean) ?? directives.get(role) ?? '';
  const side = (texts: readonly string[]): string =>
    texts.filter(Boolean).map(fieldOf).join('<br>');

  const front = side(held('front'));
  const type = one('notetype').toLowerCase();
  const backs = [...held('back'), ...cells.slice(layout.columns.length)];
  // That note type's third field only says whether there is a second card.
  const isOptional = type.includes('optional reversed');
  const isReversed = isOptional ? Boolean(backs[1]) : type.includes('reversed');
  const kind: Note['kind'] = CLOZE_OPENER.test(front) ? 'cloze' : isReversed ? 'reversed' : 'basic';

  // Anki allows commas in a tag, whereas in a spreadsheet they separate tags.
  const listed = held('tags').join(' ');
  const tags = wordsOf(directives.size > 0 ? listed : listed.replace(/[,;]/g, ' '));
  const deck = one('deck');
  const guid = held('guid').find(Boolean);
  return {
    guid: guid ?? `text:${createHash('sha256').update(front.normalize()).digest('base64url')}`,
    hasOwnGuid: guid !== undefined,
    kind,
    front,
    back: side(isOptional ? backs.slice(0, 1) : backs),
    tags: [...tagsOfDeck(deck), ...wordsOf(directives.get('tags') ?? ''), ...tags],
    place: `Line ${line}`,
    modifiedAt: null,
    carried: [],
  };
}

function warningsAbout(row: Row, { columns }: Layout): Problem[] {
  const messages: string[] = [];
  if (row.cells.slice(columns.length).some(Boolean)) {
    messages.push(
      `It has ${row.cells.length} cells, and the table has ${columns.length}. The rest are added to the back.`,
    );
  }
  if (row.cells.some((cell) => cell.startsWith('"') && cell.includes('\n'))) {
    messages.push('A quotation mark here may be astray: it joins this line to those below.');
  }
  return messages.map((message) => warning(row, message));
}

function warning({ line }: Row, message: string): Problem {
  return { place: `Line ${line}`, message, skipsNote: false };
}
