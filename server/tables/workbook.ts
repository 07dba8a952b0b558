/**
 * An .xlsx workbook to rows of cells. It is a zip of XML parts: the workbook names its sheets, and
 * a sheet's cells refer by number to shared strings and to styles. A number that a style pads is
 * read as it is shown, since `00417` is stored as 417.
 */
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { format } from 'numfmt';
import { fromBufferPromise, type Entry } from 'yauzl';
import { UnreadableFile } from '../compute/refusal';
import type { Row } from './rows';

export const WORKBOOK_LIMITS = {
  expandedBytes: 32 * 2 ** 20,
  columns: 1000,
  cells: 2_000_000,
  depth: 32,
};

/** Excel keeps 15 digits of a number, and turns the rest to zeros. */
const LEAST_ROUNDED = 1e15;

export interface Sheet {
  readonly name: string;
  /** Without the blank ones. `line` is the row's number. */
  rows(): Promise<Row[]>;
}

type Attributes = Readonly<Record<string, string | undefined>>;

/** Called as each element closes, with its own text and the names of those that it lies in. */
type Visit = (
  name: string,
  attributes: Attributes,
  text: string,
  within: readonly string[],
) => void;
type ReadPart = (path: string | undefined, visit: Visit) => Promise<void>;

function damaged(cause?: unknown): never {
  const message =
    'This workbook is damaged or incomplete. Save it again, as .xlsx or as “CSV UTF-8”.';
  throw new UnreadableFile(message, { cause });
}

function tooLarge(what: string): never {
  throw new UnreadableFile(`This workbook ${what}. Copy the list alone into a new one.`);
}

/** The sheets that are not hidden. */
export async function openWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const read = await openParts(bytes);
  const parts: { id?: string; kind: string; path: string }[] = [];
  await read('xl/_rels/workbook.xml.rels', (name, { Id: id, Type = '', Target = '' }) => {
    const path = posix.resolve('/xl', Target).slice(1);
    if (name === 'Relationship') parts.push({ id, kind: posix.basename(Type), path });
  });
  const pathOf = (wanted: string): string | undefined =>
    parts.find(({ kind }) => kind === wanted)?.path;
  const strings = await readStrings(read, pathOf('sharedStrings'));
  const patterns = await readPatterns(read, pathOf('styles'));

  const pathsById = new Map(parts.map(({ id, path }) => [id, path]));
  const sheets: Sheet[] = [];
  await read('xl/workbook.xml', (element, { name = '', state = 'visible', ...others }) => {
    if (element !== 'sheet' || state !== 'visible') return;
    const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
    const path = pathsById.get(id) ?? damaged();
    sheets.push({ name, rows: () => readRows(read, path, strings, patterns) });
  });
  return sheets;
}

async function openParts(bytes: Uint8Array): Promise<ReadPart> {
  const zip = await fromBufferPromise(Buffer.from(bytes)).catch(damaged);
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    damaged(error);
  }
  if (!entries.has('xl/workbook.xml')) {
    throw new UnreadableFile('This is not an .xlsx workbook. Save it as .xlsx, or as “CSV UTF-8”.');
  }
  let expanded = 0;
  return async (path, visit) => {
    if (path === undefined) return;
    const entry = entries.get(path.toLowerCase()) ?? damaged();
    // yauzl stops at the first byte past the size that the entry declares.
    if ((expanded += entry.uncompressedSize) > WORKBOOK_LIMITS.expandedBytes) {
      tooLarge(`expands to more than ${WORKBOOK_LIMITS.expandedBytes / 2 ** 20} MB`);
    }
    const part = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
    if (crc32(part) !== entry.crc32) damaged();
    walk(part.toString(), visit);
  };
}

function walk(xml: string, visit: Visit): void {
  const names: string[] = [];
  const open: { attributes: Attributes; text: string }[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (names.push(name.slice(name.indexOf(':') + 1)) > WORKBOOK_LIMITS.depth) damaged();
        open.push({ attributes, text: '' });
      },
      ontext(text): void {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag(): void {
        const { attributes, text } = open.pop() ?? damaged();
        visit(names.pop() ?? '', attributes, text, names);
      },
    },
    { xmlMode: true },
  );
  // Not `end`, which would close whatever is open, and so forgive a part that was cut short.
  parser.write(xml);
  if (names.length > 0) damaged();
}

/** A string may come in runs, beside a phonetic reading that is no part of it. */
function isRun(name: string, within: readonly string[]): boolean {
  return name === 't' && !within.includes('rPh');
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

async function readStrings(read: ReadPart, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  let runs = '';
  await read(path, (name, _, text, within) => {
    if (isRun(name, within)) runs += text;
    if (name !== 'si') return;
    strings.push(unescaped(runs).trim());
    runs = '';
  });
  return strings;
}

/** For each style, its number format if that pads with zeros, as `00000` and `000\-0000` do. */
async function readPatterns(read: ReadPart, path: string | undefined): Promise<(string | null)[]> {
  const padding = new Map<string | undefined, string>();
  const patterns: (string | null)[] = [];
  await read(path, (name, { numFmtId, formatCode = '' }, _, within) => {
    if (name === 'numFmt' && within.at(-1) === 'numFmts' && formatCode.length <= 255) {
      const digits = formatCode.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '');
      if (digits.includes('0') && !/[.,%E]/i.test(digits)) padding.set(numFmtId, formatCode);
    }
    if (name === 'xf' && within.at(-1) === 'cellXfs') patterns.push(padding.get(numFmtId) ?? null);
  });
  return patterns;
}

function showNumber(stored: string, pattern: string | null | undefined): string {
  const number = Number(stored);
  if (stored === '' || !Number.isFinite(number)) return stored;
  if (Math.abs(number) >= LEAST_ROUNDED) return number.toExponential().toUpperCase();
  return pattern && Number.isInteger(number)
    ? format(pattern, number, { throws: false })
    : String(number);
}

/** From 0, for a reference such as `AB12`. */
function columnOf(reference: string): number {
  const [letters = ''] = /^[A-Z]{1,3}/.exec(reference) ?? damaged();
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

async function readRows(
  read: ReadPart,
  path: string,
  strings: readonly string[],
  patterns: readonly (string | null)[],
): Promise<Row[]> {
  const rows: Row[] = [];
  let cells: string[] = [];
  let value = '';
  let line = 0;
  let column = -1;
  let total = 0;
  await read(path, (name, { r: reference, t: type = 'n', s: style = '0' }, text, within) => {
    if (name === 'v' || isRun(name, within)) value += text;
    if (name === 'c') {
      column = reference === undefined ? column + 1 : columnOf(reference);
      const shown =
        type === 's' && value !== ''
          ? (strings[Number(value)] ?? damaged())
          : (type === 'n' ? showNumber(value, patterns[Number(style)]) : unescaped(value)).trim();
      value = '';
      if (shown === '') return;
      if (column >= WORKBOOK_LIMITS.columns) {
        tooLarge(`has more than ${WORKBOOK_LIMITS.columns} columns`);
      }
      cells[column] = shown;
    }
    if (name === 'row') {
      line = Math.trunc(Number(reference)) || line + 1;
      if ((total += cells.length) > WORKBOOK_LIMITS.cells) tooLarge('has too many cells');
      if (cells.length > 0) rows.push({ line, cells: Array.from(cells, (cell = '') => cell) });
      cells = [];
      column = -1;
    }
  });
  return rows;
}
