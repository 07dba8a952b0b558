/** Where a student writes. It is made from the prompt's input alone, so it cannot hint at the key. */
import { times } from '../../../content/kit/lists';
import { MOST_LINES } from '../../../content/kit/pasted-output';
import { code } from '../../../content/kit/prose';
import type { Input } from '../../../content/presentation';
import { after, beside, indented, letters, lineOf, space, stack } from './layout/box';
import type { Box, Inline } from './layout/box';
import { paddingFor, tableRow } from './layout/table';
import { joined, naturalWidth, paragraph, prose } from './layout/text';
import { codeLine } from './listing';
import { STYLES } from './styles';

type InputOf<Kind extends Input['kind']> = Extract<Input, { kind: Kind }>;

/** 7 mm, as on ruled paper. */
const RULING = 20;
/** Handwriting is about twice as wide as print, so even a one-line answer may need several. */
const LINES = { short: 3, long: 9, verbatim: MOST_LINES + 1 };
const TICK_BOX = 9;
const TAG_WIDTH = 22;

export function answerRoom(input: Input, width: number): Box {
  switch (input.kind) {
    case 'text':
      return textRoom(input, width);
    case 'choice':
      return choiceRoom(input, width);
    case 'places':
      return placesRoom(input, width);
    case 'blanks':
      return blanksRoom(input, width);
  }
}

/** The code with its gaps. */
export function template(input: InputOf<'blanks'>, width: number): Box {
  const style = STYLES.code;
  const lines = input.template.map((parts) => {
    const runs = parts.map((part) =>
      typeof part === 'string' ? { text: part, style } : tagBox(input.blanks[part]?.tag ?? ''),
    );
    return after(1.5, codeLine(runs, style.size, width - 12));
  });
  return after(6, indented(12, stack(lines)));
}

/** A name, then a line to write on. */
export function field(name: string, width: number): Inline {
  const label = letters(`${name} `, STYLES.label);
  return {
    ...label,
    width,
    draw(pen, x, baseline): void {
      label.draw(pen, x, baseline);
      pen.rule(x + label.width + 2, baseline + 2, width - label.width - 2);
    },
  };
}

function ruledLines(count: number, width: number): Box {
  const line: Box = {
    height: RULING,
    draw: (pen, x, top) => pen.rule(x, top + RULING, width, 'rule'),
  };
  return stack(times(count, () => line));
}

function textRoom({ label, hint, multiline, verbatim }: InputOf<'text'>, width: number): Box {
  const lines = ruledLines(LINES[verbatim ? 'verbatim' : multiline ? 'long' : 'short'], width);
  return stack([instruction(label, hint, width), lines]);
}

function choiceRoom({ label, options }: InputOf<'choice'>, width: number): Box {
  const choices = options.map((option) => ({ ...option, tick: tickFor(option.label) }));
  const column = Math.max(...choices.map(({ tick }) => tick.width)) + 24;
  const rows = choices.map(({ tick, field: name }) =>
    after(10, lineOf(beside([tick, space(column - tick.width), field(`${name}:`, 190)]), 6)),
  );
  return stack([
    instruction(label, 'Tick one box, and fill in the number beside it.', width),
    ...rows,
  ]);
}

function placesRoom({ label, field: name, none, places }: InputOf<'places'>, width: number): Box {
  const expressions = places.map(({ text }) => prose(code(text), STYLES.text));
  const expression = Math.min(width / 2, Math.max(60, ...expressions.map(naturalWidth)));
  const widths = [26, 20, expression, width - paddingFor(4) - 46 - expression];
  const header = ['Place', 'Line', 'Expression', name].map((text) =>
    lineOf(letters(text, STYLES.columnHeading), 2),
  );
  const rows = places.map(({ tag, line }, index) => {
    const cells = [
      lineOf(tickFor(tag), 2),
      lineOf(letters(String(line), STYLES.label), 4),
      paragraph(expressions[index] ?? [], expression),
    ];
    return tableRow(cells, widths, { minHeight: RULING - 2 });
  });
  const how = `Tick each place that you choose, and fill in its “${name}”. For none, tick the last box.`;
  return stack([
    instruction(label, how, width),
    after(4, tableRow(header, widths, { shaded: true })),
    ...rows,
    tableRow([lineOf(tickFor(none.label), 3)], [width - paddingFor(1)], { minHeight: RULING - 2 }),
  ]);
}

function blanksRoom({ label, blanks, short }: InputOf<'blanks'>, width: number): Box {
  const indent = TAG_WIDTH + 8;
  const rooms = blanks.map(({ tag, label: what }): Box => {
    const caption = beside([tagBox(tag), space(8), joined(prose(what, STYLES.small)), space(6)]);
    return {
      height: (short ? 1 : 2) * RULING,
      draw(pen, x, top): void {
        caption.draw(pen, x, top + RULING - 2);
        pen.rule(x + caption.width, top + RULING, width - caption.width, 'rule');
        if (!short) pen.rule(x + indent, top + 2 * RULING, width - indent, 'rule');
      },
    };
  });
  const how = 'Write what belongs in each blank beside its letter.';
  return stack([instruction(label, how, width), ...rooms]);
}

function instruction(label: string, how: string, width: number): Box {
  const runs = [
    { text: `${label}${label.endsWith('?') ? '' : '.'}  `, style: STYLES.subheading },
    ...prose(how, STYLES.text),
  ];
  return after(9, paragraph(runs, width));
}

function tickFor(name: string): Inline {
  const box: Inline = {
    width: TICK_BOX,
    ascent: TICK_BOX - 1,
    descent: 1,
    draw: (pen, x, baseline) => pen.frame(x, baseline + 1 - TICK_BOX, TICK_BOX, TICK_BOX),
  };
  return beside([box, space(6), letters(name, STYLES.subheading)]);
}

function tagBox(tag: string): Inline {
  const label = letters(tag, STYLES.columnHeading);
  return {
    width: TAG_WIDTH,
    ascent: 8,
    descent: 2,
    draw(pen, x, baseline): void {
      pen.frame(x, baseline - 8, TAG_WIDTH, 10);
      label.draw(pen, x + (TAG_WIDTH - label.width) / 2, baseline);
    },
  };
}
