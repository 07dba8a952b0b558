/** The forms that students write on. */
import { counted } from '../../../content/kit/prose';
import { LANGUAGES } from '../../../content/languages';
import { formLabel, variantFor, type DrawnSet } from '../../../content/sets/problem-set';
import { answerRoom, field, template } from './answer-room';
import { heading, pointsText, proseBox, rounded, titleBox, totalPoints } from './blocks';
import {
  after,
  beside,
  glued,
  heightOf,
  letters,
  lineOf,
  space,
  stack,
  together,
} from './layout/box';
import type { Box } from './layout/box';
import type { Area, Booklet } from './layout/document';
import type { Style } from './layout/fonts';
import { paginate } from './layout/pages';
import { programOf, promptOf, type Question } from './question';
import { STYLES } from './styles';

/** A program is set in the largest of these that gets its question on to one page. */
const CODE_SIZES = [9, 8.5, 8];
const USUAL_CODE_SIZE = 8.5;
const LINES_WITH_HEADING = 12;
const GRID = { label: 52, cell: 34, rows: [16, 16, 26] };

export function* formBooklets(set: DrawnSet, area: Area): Generator<Booklet> {
  for (let form = 0; form < set.forms; form++) {
    const label = `Form ${formLabel(form)}`;
    const questions = set.items.flatMap((item, index) =>
      questionBoxes(index + 1, item.points, variantFor(item, form), area),
    );
    const pages = paginate([...cover(set, label, area.width), ...questions], area.height);
    // Printed on both sides, the next form must start on a sheet of its own.
    if (pages.length % 2 === 1) pages.push([spare(area.width)]);
    yield { label, pages };
  }
}

function cover(set: DrawnSet, label: string, width: number): Box[] {
  const extent = `${counted(set.items.length, 'question')}, ${pointsText(totalPoints(set))}`;
  const identity = [
    field('Name', width * 0.6),
    space(width * 0.04),
    field('Student ID', width * 0.36),
  ];
  return [
    titleBox(set.title, width),
    after(6, heading(label, extent, width)),
    after(24, lineOf(beside(identity), 4)),
    after(
      12,
      proseBox(
        'Write each answer in the room below its question. Use any free space for working.',
        STYLES.text,
        width,
      ),
    ),
    ...marksGrid(set, width),
  ];
}

/** For the marker: a column for each question and one for the total, in as many bands as it takes. */
function marksGrid(set: DrawnSet, width: number): Box[] {
  const columns = [
    ...set.items.map(({ points }, index) => [String(index + 1), String(rounded(points)), '']),
    ['Total', String(totalPoints(set)), ''],
  ];
  const bandCount = Math.ceil(columns.length / Math.floor((width - GRID.label) / GRID.cell));
  const perBand = Math.ceil(columns.length / bandCount);
  const bands: Box[] = [];
  for (let first = 0; first < columns.length; first += perBand) {
    bands.push(
      gridBand([['Question', 'Points', 'Score'], ...columns.slice(first, first + perBand)]),
    );
  }
  return bands;
}

function gridBand(columns: readonly (readonly string[])[]): Box {
  const rows = GRID.rows.map((height, row): Box => {
    const style: Style = row === 0 ? STYLES.columnHeading : STYLES.label;
    return {
      height,
      draw(pen, x, top): void {
        for (const [index, column] of columns.entries()) {
          const width = index === 0 ? GRID.label : GRID.cell;
          const text = letters(column[row] ?? '', style);
          pen.frame(x, top, width, height, 'rule');
          text.draw(pen, x + (width - text.width) / 2, top + height / 2 + 3);
          x += width;
        }
      },
    };
  });
  return after(10, stack(rows));
}

/** If a page cannot hold it all, the room to answer goes on to the next. The question stays. */
function questionBoxes(number: number, points: number, question: Question, area: Area): Box[] {
  const { width, height } = area;
  const note = `${LANGUAGES[question.language].name} · ${pointsText(points)}`;
  const head = heading(`Question ${number}`, note, width);
  const prompt = promptOf(question.prompt, width);
  const room = answerRoom(question.prompt.input, width);
  const gap = head.gap ?? 0;

  for (const size of CODE_SIZES) {
    const whole = [head, ...programOf(question, size, width), prompt, room];
    if (heightOf(whole) <= height) return together(gap, whole);
  }
  const { input } = question.prompt;
  const onward = proseBox(
    'The room for your answer is on the next page.',
    STYLES.subheading,
    width,
  );
  const program = programOf(question, USUAL_CODE_SIZE, width);
  const continued = heading(`Question ${number}, continued`, note, width);
  const asked = [head, ...program, prompt, after(12, onward)];
  if (heightOf(asked) > height) return overPages(head, continued, program, [prompt, room]);
  return [
    ...together(gap, asked),
    ...together(gap, [
      continued,
      ...(input.kind === 'blanks' ? [template(input, width)] : []),
      room,
    ]),
  ];
}

/** A pasted program may be longer than a page. It runs on, and the question comes after its end. */
function overPages(head: Box, reminder: Box, program: readonly Box[], rest: readonly Box[]): Box[] {
  const lines = program.map((line, index) => ({
    ...line,
    reminder,
    glued: index < LINES_WITH_HEADING,
  }));
  return [glued(head), ...lines, ...together(9, rest).map((box) => ({ ...box, reminder }))];
}

function spare(width: number): Box {
  return proseBox('This page has no question. You may use it for working.', STYLES.label, width);
}
