/** The parts of prompts and explanations, and the headings above them. */
import { counted } from '../../../content/kit/prose';
import { sum } from '../../../content/kit/lists';
import type { Block } from '../../../content/presentation';
import type { DrawnSet } from '../../../content/sets/problem-set';
import { after, indented, letters, lineOf, together, type Box } from './layout/box';
import type { Style } from './layout/fonts';
import { mathOf } from './layout/math';
import { table } from './layout/table';
import { paragraph, prose } from './layout/text';
import { codeLines } from './listing';
import { STYLES } from './styles';

const GAP = 4;
const CODE_INDENT = 12;
const DISPLAY_SIZE = 11;

export function blockBoxes(block: Block, style: Style, width: number): Box[] {
  switch (block.kind) {
    case 'paragraph':
      return [proseBox(block.text, style, width)];
    case 'rules':
      return [proseBox(block.text, STYLES.small, width)];
    case 'math': {
      const formula = mathOf(block.tex, DISPLAY_SIZE, 'display');
      return [after(GAP, indented((width - formula.width) / 2, lineOf(formula, GAP)))];
    }
    case 'verbatim': {
      const lines = codeLines(block.text, STYLES.code, width - CODE_INDENT);
      return together(GAP, lines).map((line) => indented(CODE_INDENT, line));
    }
    case 'table':
      return proseTable(block.header, block.rows, width);
  }
}

export function proseBox(text: string, style: Style, width: number): Box {
  return after(GAP, paragraph(prose(text, style), width));
}

export function proseTable(header: string[], rows: string[][], width: number): Box[] {
  return table(
    header.map((cell) => prose(cell, STYLES.columnHeading)),
    rows.map((cells) => cells.map((cell) => prose(cell, STYLES.small))),
    width,
  );
}

/** The title is an instructor's, so nothing in it is markup. */
export function titleBox(title: string, width: number): Box {
  return paragraph([{ text: title, style: STYLES.title }], width);
}

/** A ruled heading, with a note at its right end. */
export function heading(text: string, note: string, width: number): Box {
  const [left, right] = [letters(text, STYLES.heading), letters(note, STYLES.label)];
  return {
    height: left.ascent + 6,
    gap: 22,
    glued: true,
    draw(pen, x, top): void {
      left.draw(pen, x, top + left.ascent);
      right.draw(pen, x + width - right.width, top + left.ascent);
      pen.rule(x, top + left.ascent + 5, width, 'black', 0.8);
    },
  };
}

export function pointsText(points: number): string {
  return counted(rounded(points), 'point');
}

export function totalPoints({ items }: DrawnSet): number {
  return rounded(sum(items.map(({ points }) => points)));
}

export function rounded(points: number): number {
  return Number(points.toFixed(2));
}
