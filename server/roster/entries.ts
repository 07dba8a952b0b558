/** One row of a roster: a person, something that is not one, or a mistake. */
import { FIELD_NAMES, identitySchema, KEYS, type Identity } from '../courses/identity';
import type { Row } from '../tables/rows';
import type { Mapping, Meaning } from './columns';

export type Entry = { readonly line: number } & (
  | { readonly kind: 'person'; readonly identity: Identity }
  | { readonly kind: 'skipped' | 'error'; readonly text: string; readonly reason: string }
);

export interface Layout {
  readonly header: Row | undefined;
  readonly mapping: Mapping;
  /** A row with more cells than this has had one of them split. */
  readonly width: number;
  readonly leftOut: ReadonlySet<number>;
}

type Cells = Record<Meaning, string>;

const LONGEST_QUOTE = 120;
const NO_VALUE = /^(-|–|—|n\/a|null)$/i;
const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;
/** A lost character, or what Windows-1252 makes of an accented letter in UTF-8. */
const GARBLED = /[\uFFFD\u0080-\u009F]|[ÃÂ][\u0080-\u00BF]|[ÃÅÄ][‚ƒ„…†‡ˆ‰‹™›œŸ¡-¿]|â€/;
const NAME_SUFFIX = /^([JS]r|I{2,3}|IV|Ph\.?D)\.?$/i;
const TEST_STUDENT = /^(student, test|test student)$/i;
/** Canvas gives its test student a hash for a login, in every language. */
const TEST_LOGIN = /^[\da-f]{40}$/;

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Without the `="00417"` or `'00417` that keeps a spreadsheet from taking it for something else. */
function plain(cell: string): string {
  const text = cell.replace(/^="(.*)"$|^'(?=[\d=+\-@])/, '$1').replace(/[\u200B\uFEFF]/g, '');
  return NO_VALUE.test(text) ? '' : text;
}

/** A program that takes ids for measurements writes 417.0. */
function whole(id: string): string {
  return id.replace(/^(\d+)[.,]00?$/, '$1');
}

/** “Example, Ada” is Ada Example, so that a person has one name whichever system lists them. */
function inSpokenOrder(name: string): string {
  const [last = '', first, ...rest] = name.split(',').map((part) => part.trim());
  if (!first || NAME_SUFFIX.test(first) || !rest.every((part) => NAME_SUFFIX.test(part))) {
    return name;
  }
  return [`${first} ${last}`, ...rest].join(', ');
}

function cellsOf({ cells }: Row, mapping: Mapping): Cells {
  const cell = (meaning: Meaning): string => plain(cells[mapping[meaning] ?? -1] ?? '');
  const [firstName, lastName] = [cell('firstName'), cell('lastName')];
  return {
    name: inSpokenOrder(cell('name')) || `${firstName} ${lastName}`.trim(),
    firstName,
    lastName,
    email: cell('email'),
    studentId: whole(cell('studentId')),
    login: cell('login'),
    lmsId: whole(cell('lmsId')),
    section: cell('section'),
  };
}

/** `place` counts from the first row under the header. */
function reasonToSkip(row: Row, place: number, cells: Cells, layout: Layout): string | null {
  if (layout.leftOut.has(row.line)) return 'Left out by you.';
  const hasKey = KEYS.some((key) => cells[key] !== '');
  // The points row has its label in the instructor's language.
  const isAboveCanvasStudents = layout.mapping.lmsId !== undefined && place < 2 && !cells.section;
  if (!hasKey && cells.name === '') return 'It names nobody.';
  if (!hasKey && (isAboveCanvasStudents || /^points possible$/i.test(cells.name))) {
    return 'Canvas’s row of possible points.';
  }
  const isTestName = layout.mapping.lmsId !== undefined && TEST_STUDENT.test(cells.name);
  if (!cells.studentId && (isTestName || TEST_LOGIN.test(cells.login))) {
    return 'Canvas’s test student.';
  }
  const isHeader = row.cells.every((cell, at) => cell === (layout.header?.cells[at] ?? ''));
  return isHeader ? 'It repeats the header.' : null;
}

function faultOf(row: Row, cells: Cells, { mapping, width }: Layout): string | null {
  if (row.cells.length > width) {
    return 'It has more cells than the header. Put quotation marks around a cell that holds the separator.';
  }
  for (const text of Object.values(cells)) {
    if (SPREADSHEET_ERROR.test(text)) return `${text} is a spreadsheet’s error, not a value.`;
    if (GARBLED.test(text)) {
      return `“${quoted(text)}” is garbled. Choose another encoding, or if the file was saved like this, download the list again.`;
    }
  }
  const rounded = KEYS.find((key) => SCIENTIFIC.test(cells[key]));
  if (rounded) {
    return `Excel has turned the ${FIELD_NAMES[rounded]} into ${cells[rounded]}, which loses digits. Import the file as it was downloaded, or format the column as Text and enter the ids again.`;
  }
  const keys = KEYS.filter((key) => mapping[key] !== undefined);
  if (keys.length > 0 && keys.every((key) => cells[key] === '')) {
    const names = new Intl.ListFormat('en', { type: 'disjunction' });
    return `It has no ${names.format(keys.map((key) => FIELD_NAMES[key]))}.`;
  }
  return null;
}

export function entryOf(row: Row, place: number, layout: Layout): Entry {
  const { line } = row;
  const cells = cellsOf(row, layout.mapping);
  const text = quoted(row.cells.filter(Boolean).slice(0, 6).map(quoted).join(' · '));
  const skip = reasonToSkip(row, place, cells, layout);
  if (skip) return { line, kind: 'skipped', text, reason: skip };

  const fault = faultOf(row, cells, layout);
  if (fault) return { line, kind: 'error', text, reason: fault };
  const { data, error } = identitySchema.safeParse(cells);
  if (data) return { line, kind: 'person', identity: data };
  return {
    line,
    kind: 'error',
    text,
    reason: error.issues.map(({ message }) => message).join(' '),
  };
}
