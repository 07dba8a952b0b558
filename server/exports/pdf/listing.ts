/** Code: programs with their line numbers and tagged places, translations and answers. */
import type { Place, Translation } from '../../../content/presentation';
import { glued, indented, letters, lineOf, stack, together, type Box } from './layout/box';
import { widthOf, type Style } from './layout/fonts';
import { linesOf, type Run } from './layout/text';

const LEADING = 0.2;
/** A line that is too long goes on, this many ems in. */
const HANG = 5;
const GUTTER = 24;
const TAG: Style = { face: 'heading', size: 7.5 };
const TAG_HEIGHT = 9;

/** A box for each line. They share a page, unless the program is longer than one. */
export function program(
  source: string,
  places: readonly Place[],
  size: number,
  width: number,
): Box[] {
  const style: Style = { face: 'code', size };
  const lines = source
    .replaceAll('\t', ' ')
    .trimEnd()
    .split('\n')
    .map((text, index) => {
      const tagged = places.filter(({ line }) => line === index + 1);
      const code =
        tagged.length > 0
          ? stack(taggedRows(text, tagged, style, width - GUTTER))
          : codeLine([{ text, style }], size, width - GUTTER);
      return numbered(index + 1, code, size);
    });
  return together(6, lines).map(glued);
}

/** Tags stand under their places, so a line that is too long is cut here, and never in a place. */
function taggedRows(text: string, places: readonly Place[], style: Style, width: number): Box[] {
  const room = Math.floor(width / widthOf(' ', style));
  const straddling = places.find(({ start, end }) => start > HANG && start < room && end > room);
  const cut = straddling?.start ?? room;
  const [head, here] = [text.slice(0, cut), places.filter(({ start }) => start < cut)];
  const row = [
    codeLine([{ text: head, style }], style.size, Infinity),
    ...(here.length > 0 ? [tagsUnder(head, here, style)] : []),
  ];
  if (text.length <= cut) return row;
  const shift = HANG - cut;
  const later = places
    .filter(({ start }) => start >= cut)
    .map((place) => ({ ...place, start: place.start + shift, end: place.end + shift }));
  return [...row, ...taggedRows(' '.repeat(HANG) + text.slice(cut), later, style, width)];
}

/** A box for each line, numbered as the source line that it stands for. What changed is bold. */
export function translated({ lines }: Translation, size: number, width: number): Box[] {
  const [plain, changed]: [Style, Style] = [
    { face: 'code', size },
    { face: 'boldCode', size },
  ];
  return lines.map(({ sourceLine, parts }) => {
    const runs = parts.map(({ text, mark }) => ({
      text: text.replaceAll('\t', ' '),
      style: mark ? changed : plain,
    }));
    return numbered(sourceLine, codeLine(runs, size, width - GUTTER), size);
  });
}

export function codeLines(text: string, style: Style, width: number): Box[] {
  return text.split('\n').map((line) => codeLine([{ text: line, style }], style.size, width));
}

export function codeLine(runs: readonly Run[], size: number, width: number): Box {
  const lines = linesOf(runs, width, HANG * size).map((line, index) => {
    const box = lineOf(line, LEADING * size);
    return indented(index > 0 ? HANG * size : 0, {
      ...box,
      height: Math.max(box.height, (1 + LEADING) * size),
    });
  });
  return stack(lines);
}

function numbered(line: number | null, code: Box, size: number): Box {
  const number = letters(String(line ?? ''), { face: 'code', size, faint: true });
  return {
    height: code.height,
    draw(pen, x, top): void {
      lineOf(number, LEADING * size).draw(pen, x + GUTTER - 10 - number.width, top);
      code.draw(pen, x + GUTTER, top);
    },
  };
}

/** A bracket under each place, with its tag in the middle. */
function tagsUnder(line: string, places: readonly Place[], style: Style): Box {
  return {
    height: TAG_HEIGHT,
    draw(pen, x, top): void {
      for (const { start, end, tag } of places) {
        const left = x + widthOf(line.slice(0, start), style);
        const right = x + widthOf(line.slice(0, end), style);
        const [middle, label] = [(left + right) / 2, letters(tag, TAG)];
        const arm = (outer: number, inner: number): void =>
          pen.line(
            [
              [outer, top],
              [outer, top + 3.5],
              [inner, top + 3.5],
            ],
            'black',
            0.9,
          );
        arm(left + 0.5, middle - label.width / 2 - 1.5);
        arm(right - 0.5, middle + label.width / 2 + 1.5);
        label.draw(pen, middle - label.width / 2, top + 6.3);
      }
    },
  };
}
