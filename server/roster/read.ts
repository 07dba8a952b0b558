/** From a file's bytes to the people in it. This runs in a worker, and knows nothing of the course. */
import { UnreadableFile } from '../compute/refusal';
import { MAX_PEOPLE } from '../courses/change';
import { readTable, usualWidth, type Row } from '../tables/rows';
import { decodeText, isZip } from '../tables/text';
import { openWorkbook } from '../tables/workbook';
import type { Choices, Mapping } from './columns';
import { entryOf, quoted, type Entry } from './entries';
import { guessHeader, guessMapping, knownHeader } from './headings';

/** Room for a title, a header and the like. */
const MOST_ROWS = MAX_PEOPLE + 100;
/** Far beyond any field's limit. A workbook can repeat one huge string in every cell for nothing. */
const LONGEST_CELL = 1000;
const HEADER_CHOICES = 30;

export interface RosterFile {
  readonly bytes: Uint8Array;
  readonly choices: Choices;
}

export interface Roster {
  /** None, if the file is text. */
  readonly sheets: string[];
  readonly sheet: number;
  readonly firstRows: { line: number; text: string }[];
  readonly headerLine: number;
  readonly columns: { heading: string; example: string }[];
  readonly mapping: Mapping;
  /** None while no column is known to hold the names. */
  readonly entries: Entry[];
}

type Table = Pick<Roster, 'sheets' | 'sheet'> & { readonly rows: readonly Row[] };

export async function readRoster({ bytes, choices }: RosterFile): Promise<Roster> {
  const isWorkbook = isZip(bytes);
  const { rows: whole, ...source } = isWorkbook
    ? await chooseSheet(bytes, choices.sheet)
    : { sheets: [], sheet: 0, rows: readTable(decodeText(bytes, choices.encoding)).rows };
  if (whole.length === 0 && choices.sheet === undefined) {
    throw new UnreadableFile('This file is empty.');
  }
  if (whole.length > MOST_ROWS) {
    throw new UnreadableFile(
      `This file has ${whole.length} rows, and a course holds at most ${MAX_PEOPLE} people.`,
    );
  }
  const rows = whole.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell) => cell.slice(0, LONGEST_CELL)),
  }));

  const header =
    choices.headerLine === undefined
      ? guessHeader(rows)
      : rows.find(({ line }) => line === choices.headerLine);
  const headerLine = header?.line ?? 0;
  const body = rows.filter(({ line }) => line > headerLine);
  const mapping = choices.mapping ?? guessMapping(header, body);
  const widest = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const layout = {
    header,
    mapping,
    width: isWorkbook ? widest : widthOf(header, body),
    leftOut: new Set(choices.leftOut),
  };
  const hasNames = (mapping.name ?? mapping.firstName ?? mapping.lastName) !== undefined;
  // Canvas's first rows are not students.
  const examples = [...body.slice(2, 10), ...body.slice(0, 2)];
  return {
    ...source,
    firstRows: rows
      .slice(0, HEADER_CHOICES)
      .map(({ line, cells }) => ({ line, text: quoted(cells.filter(Boolean).join(' · ')) })),
    headerLine,
    columns: Array.from({ length: widest }, (_, at) => ({
      heading: quoted(header?.cells[at] ?? ''),
      example: quoted(examples.find(({ cells }) => cells[at])?.cells[at] ?? ''),
    })),
    mapping,
    entries: hasNames ? body.map((row, place) => entryOf(row, place, layout)) : [],
  };
}

/** Some programs end every row but the header with a separator. */
function widthOf(header: Row | undefined, body: readonly Row[]): number {
  const usual = usualWidth(body.map(({ cells }) => cells));
  const headed = header?.cells.length ?? usual;
  const isPadding = body.every(
    ({ cells }) => cells.length !== usual || !cells.slice(headed).some(Boolean),
  );
  return isPadding ? Math.max(usual, headed) : headed;
}

/** Unless one is asked for, the first with a header that we know, or else the first with anything. */
async function chooseSheet(bytes: Uint8Array, wanted: number | undefined): Promise<Table> {
  const all = await openWorkbook(bytes);
  const sheets = all.map(({ name }) => quoted(name));
  if (wanted !== undefined) {
    return { sheets, sheet: wanted, rows: (await all[wanted]?.rows()) ?? [] };
  }
  let fallback: Table = { sheets, sheet: 0, rows: [] };
  for (const [sheet, candidate] of all.entries()) {
    const rows = await candidate.rows();
    if (knownHeader(rows)) return { sheets, sheet, rows };
    if (fallback.rows.length === 0) fallback = { sheets, sheet, rows };
  }
  return fallback;
}
