/** Code: programs with their line numbers and tagged places, translations and answers. */
import type { Place, Translation } from '../../../content/presentation';
import { after, indented, letters, lineOf, stack, type Box } from './layout/box';
import { widthOf, type Style } from './layout/fonts';
import { linesOf, type Run } from './layout/text';

const LEADING = 0.2;
/** A line that is too long goes on, this many ems in. */
const HANG = 5;
const GUTTER = 24;
const TAG: Style = { face: 'heading', size: 7.5 };
const TAG_HEIGHT = 9;

/** The whole program is one box, so no page break falls in it. */
export function program(
  source: string,
  places: readonly Place[],
  size: number,
  width: number,
): Box {
  const style: Style = { face: 'code', size };
  const lines = source
    .trimEnd()
    .split('\n')
    .map((text, index) => {
      const tagged = places.filter(({ line }) => line === index + 1);
      const code = codeLine([{ text, style }], size, width - GUTTER);
      const marked = tagged.length > 0 ? stack([code, tagsUnder(text, tagged, style)]) : code;
      return numbered(index + 1, marked, size);
    });
  return after(6, stack(lines));
}

/** A box for each line, numbered as the source line that it stands for. What changed is bold. */
export function translated({ lines }: Translation, size: number, width: number): Box[] {
  const [plain, changed]: [Style, Style] = [
    { face: 'code', size },
    { face: 'boldCode', size },
  ];
  return lines.map(({ sourceLine, parts }) => {
    const runs = parts.map(({ text, mark }) => ({ text, style: mark ? changed : plain }));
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
