/** Delimited text, as spreadsheets save it and people type it, to rows of cells. */
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { UnreadableFile } from '../compute/refusal';

/** The less often one occurs within a cell, the earlier it comes. */
export const SEPARATORS = ['\t', '|', ';', ','] as const;

const MOST_ROWS = 200_000;
const MOST_COLUMNS = 1000;
const SAMPLE = { rows: 100, characters: 200_000 };
const LENIENT: Options = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true };

export interface Row {
  /** Where it begins in the file, from 1. */
  readonly line: number;
  /** Trimmed. Rows may differ in length. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: string;
  /** Without the blank ones. */
  readonly rows: readonly Row[];
}

/** `text` comes from `decodeText`. With no separator given, Excel's `sep=` line or the rows tell. */
export function readTable(text: string, given?: string): Table {
  const [hint = '', hinted] = /^"?sep=(.)"?$/im.exec(text.slice(0, text.indexOf('\n'))) ?? [];
  const body = text.slice(hint.length);
  const separator = given ?? hinted ?? guessSeparator(body);
  const rows: Row[] = [];
  let line = 1;
  const collect = (record: string[]): null => {
    if (record.length > MOST_COLUMNS) {
      throw new UnreadableFile(`Line ${line} has more than ${MOST_COLUMNS} columns.`);
    }
    if (line > MOST_ROWS * 10 || rows.length === MOST_ROWS) {
      throw new UnreadableFile('This file has too many rows. Split it into smaller files.');
    }
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += record.join('').split('\n').length;
    return null;
  };
  try {
    parse(body, { ...LENIENT, delimiter: separator, on_record: collect });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile(
      `Line ${line} opens a quotation mark that is never closed. Close it, or put the whole cell in quotation marks and double those within it.`,
    );
  }
  return { separator, rows };
}

/** The length that most rows have. Of two that are as common, the greater. */
export function usualWidth(records: readonly (readonly string[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of records) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

function guessSeparator(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE.characters);
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator));
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',';
}

/** How many rows it splits, less those that it splits within quotation marks or unlike the rest. */
function fitOf(sample: string, delimiter: string): number {
  const options = { ...LENIENT, delimiter, skip_empty_lines: true, skip_records_with_error: true };
  const split = parse(sample, { ...options, to: SAMPLE.rows }).filter(({ length }) => length > 1);
  const width = usualWidth(split);
  const worthOf = (cells: string[]): number => {
    if (cells.some((cell) => cell.split('"').length % 2 === 0)) return 0.25;
    // Code begins with a bar or ends with a semicolon, and prose has a space after its commas.
    const [first, ...others] = cells;
    const isPunctuation = !first || others.every((cell) => cell === '' || cell.startsWith(' '));
    return (cells.length === width ? 1 : 0.75) * (isPunctuation && delimiter !== '\t' ? 0.5 : 1);
  };
  return split.reduce((fit, cells) => fit + worthOf(cells), 0);
}
