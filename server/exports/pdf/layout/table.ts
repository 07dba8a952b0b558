import { at, sum } from '../../../../content/kit/lists';
import { after, glued, type Box } from './box';
import { narrowestWidth, naturalWidth, paragraph, type Run } from './text';

type Cell = readonly Run[];

const PADDING = { x: 5, y: 2 };
/** A longer table may go on to the next page, under its header again. */
const MAX_ROWS_TOGETHER = 8;

/** A box for each row. The table is no wider than it needs to be. */
export function table(header: readonly Cell[], rows: readonly Cell[][], width: number): Box[] {
  const columns = header.map((_, column) => [header, ...rows].map((row) => row[column] ?? []));
  const widths = shareOut(width - paddingFor(header.length), columns);
  const set = (cells: readonly Cell[]): Box[] =>
    cells.map((cell, column) => paragraph(cell, at(widths, column)));

  const head = after(5, tableRow(set(header), widths, { shaded: true }));
  const body = rows.map((cells, index) => ({
    ...tableRow(set(cells), widths),
    reminder: head,
    glued: index < rows.length - 1 && (rows.length <= MAX_ROWS_TOGETHER || index === 0),
  }));
  return [glued(head), ...body];
}

/** The width that a row takes beyond that of its cells. */
export function paddingFor(columns: number): number {
  return 2 * PADDING.x * columns;
}

export function tableRow(
  cells: readonly Box[],
  widths: readonly number[],
  { shaded = false, minHeight = 0 } = {},
): Box {
  const tallest = Math.max(...cells.map(({ height }) => height));
  const height = Math.max(minHeight, tallest + 2 * PADDING.y);
  const width = sum(widths) + paddingFor(widths.length);
  return {
    height,
    draw(pen, x, top): void {
      if (shaded) pen.shade(x, top, width, height);
      else pen.rule(x, top + height, width, 'rule', 0.4);
      for (const [column, cell] of cells.entries()) {
        cell.draw(pen, x + PADDING.x, top + (height - tallest) / 2);
        x += at(widths, column) + paddingFor(1);
      }
    },
  };
}

/** As a browser does: each column gets its longest word, and a share of the rest by its need. */
function shareOut(room: number, columns: readonly (readonly Cell[])[]): number[] {
  const wanted = columns.map((cells) => Math.max(...cells.map(naturalWidth)));
  if (sum(wanted) <= room) return wanted;
  const words = columns.map((cells) => Math.max(...cells.map(narrowestWidth)));
  const least = sum(words) <= room ? words : words.map((w) => Math.min(w, room / words.length));
  const share = (room - sum(least)) / (sum(wanted) - sum(least));
  return least.map((width, column) => width + share * (at(wanted, column) - width));
}
