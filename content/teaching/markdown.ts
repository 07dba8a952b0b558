/** Pieces of Markdown's syntax tree, for what a directive puts in its own place. */
import type { PhrasingContent, Table, TableRow } from 'mdast';
import { toString } from 'mdast-util-to-string';

/** In characters. A table with a longer row does not fit a phone. */
const LONGEST_PHONE_ROW = 40;

export function words(value: string): PhrasingContent[] {
  return [{ type: 'text', value }];
}

/** "`a`, `b` and `c`", or "none". */
export function codeList(items: readonly string[]): PhrasingContent[] {
  if (items.length === 0) return words('none');
  return new Intl.ListFormat('en-GB')
    .formatToParts(items)
    .map(({ type, value }) => ({ type: type === 'element' ? 'inlineCode' : 'text', value }));
}

export function table(header: readonly string[], rows: readonly PhrasingContent[][][]): Table {
  const children = [header.map(words), ...rows].map((cells): TableRow => ({
    type: 'tableRow',
    children: cells.map((children) => ({ type: 'tableCell', children })),
  }));
  return { type: 'table', children };
}

/** Gives each cell its column's heading, so that a phone can show a long row as a list. */
export function labelCells(table: Table): Table {
  const headings = table.children[0]?.children.map((cell) => toString(cell)) ?? [];
  for (const row of table.children.slice(1)) {
    for (const [column, cell] of row.children.entries()) {
      cell.data = { hProperties: { dataHeading: headings[column] } };
    }
  }
  const isLong = table.children.some((row) => toString(row).length > LONGEST_PHONE_ROW);
  return isLong ? { ...table, data: { hProperties: { dataLong: true } } } : table;
}
