/**
 * A page is made of boxes, as in TeX. A box knows its size before it is drawn and is never split,
 * so a list of them can be cut into pages, and the pages counted, before any ink is spent.
 */
import { sum } from '../../../../content/kit/lists';
import { widthOf, type Style } from './fonts';
import type { Pen } from './pen';

export interface Box {
  readonly height: number;
  /** Space above it, which is dropped at the top of a page. */
  readonly gap?: number;
  /** It stays on the page of the next box, unless the two cannot share one. */
  readonly glued?: boolean;
  /** What goes above it if it starts a page, such as the header of its table. */
  readonly reminder?: Box;
  draw(pen: Pen, x: number, top: number): void;
}

/** Something that sits on a baseline. */
export interface Inline {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  draw(pen: Pen, x: number, baseline: number): void;
}

const ASCENT = 0.78;
const DESCENT = 0.22;

export function letters(text: string, style: Style): Inline {
  return {
    width: widthOf(text, style),
    ascent: ASCENT * style.size,
    descent: DESCENT * style.size,
    draw: (pen, x, baseline) => pen.write(text, style, x, baseline),
  };
}

export function space(width: number): Inline {
  return { width, ascent: 0, descent: 0, draw: () => undefined };
}

export function beside(parts: readonly Inline[]): Inline {
  return {
    width: sum(parts.map(({ width }) => width)),
    ascent: Math.max(0, ...parts.map(({ ascent }) => ascent)),
    descent: Math.max(0, ...parts.map(({ descent }) => descent)),
    draw(pen, x, baseline): void {
      for (const part of parts) {
        part.draw(pen, x, baseline);
        x += part.width;
      }
    },
  };
}

/** The inline as a line of its own, with the leading shared above and below. */
export function lineOf(inline: Inline, leading: number): Box {
  return {
    height: inline.ascent + inline.descent + leading,
    draw: (pen, x, top) => inline.draw(pen, x, top + leading / 2 + inline.ascent),
  };
}

/** The first box's gap is not counted. */
export function heightOf(boxes: readonly Box[]): number {
  return sum(boxes.map(({ height, gap = 0 }, index) => height + (index > 0 ? gap : 0)));
}

export function stack(boxes: readonly Box[]): Box {
  return {
    height: heightOf(boxes),
    gap: boxes[0]?.gap ?? 0,
    draw(pen, x, top): void {
      for (const [index, box] of boxes.entries()) {
        if (index > 0) top += box.gap ?? 0;
        box.draw(pen, x, top);
        top += box.height;
      }
    },
  };
}

export function indented(by: number, box: Box): Box {
  return {
    ...box,
    ...(box.reminder && { reminder: indented(by, box.reminder) }),
    draw: (pen, x, top) => box.draw(pen, x + by, top),
  };
}

export function after(gap: number, box: Box): Box {
  return { ...box, gap };
}

export function glued(box: Box): Box {
  return { ...box, glued: true };
}

/** Boxes that share a page if they can, with a gap above the first. */
export function together(gap: number, boxes: readonly Box[]): Box[] {
  return boxes.map((box, index) => ({
    ...box,
    ...(index === 0 && { gap }),
    glued: index < boxes.length - 1,
  }));
}
