/** The key: how to mark, every form's answers, and then every form's worked solutions. */
import { times } from '../../../content/kit/lists';
import { counted } from '../../../content/kit/prose';
import { isVerbatim } from '../../../content/presentation';
import { questionType } from '../../../content/registry';
import { formLabel, variantFor, type DrawnSet } from '../../../content/sets/problem-set';
import {
  heading,
  pointsText,
  proseBox,
  proseTable,
  rounded,
  titleBox,
  totalPoints,
} from './blocks';
import { after, letters, lineOf, stack, together, type Box } from './layout/box';
import type { Area, Booklet } from './layout/document';
import { paginate } from './layout/pages';
import { paddingFor, tableRow } from './layout/table';
import { codeLines } from './listing';
import { creditRule } from './partial-credit';
import { solution } from './solution';
import { STYLES } from './styles';

const NO_BREAK_SPACE = '\u00a0';

export function* keyBooklets(set: DrawnSet, { width, height }: Area): Generator<Booklet> {
  const summaries = times(set.forms, (form) => summary(set, form, width)).flat();
  yield { label: 'Answers', pages: paginate([...opening(set, width), ...summaries], height) };
  for (let form = 0; form < set.forms; form++) {
    const label = `Solutions to Form ${formLabel(form)}`;
    yield { label, pages: paginate(solutions(set, form, width), height) };
  }
}

function opening(set: DrawnSet, width: number): Box[] {
  const extent = `${counted(set.forms, 'form')}, ${pointsText(totalPoints(set))}`;
  const rules = set.items.map(({ type, level, points, variants }, index) => [
    String(index + 1),
    questionType(type).title.replaceAll(' ', NO_BREAK_SPACE),
    String(level ?? '–'),
    String(rounded(points)),
    creditRule(
      type,
      variants.some(({ prompt }) => isVerbatim(prompt.input)),
    ),
  ]);
  const guide =
    'The answers to every form come first, and then the worked solutions, with the wrong answers ' +
    'to expect and what they earn. The table says how the same questions are marked on screen.';
  return [
    titleBox(set.title, width),
    after(6, heading('Key: not for students', extent, width)),
    after(8, proseBox(guide, STYLES.text, width)),
    ...proseTable(['No.', 'Question', 'Level', 'Points', 'Share of the points'], rules, width),
  ];
}

function summary(set: DrawnSet, form: number, width: number): Box[] {
  const answerWidth = width - paddingFor(3) - 70;
  const title = `Answers to Form ${formLabel(form)}`;
  const reminder = heading(`${title}, continued`, '', width);
  const rows = set.items.map((item, index) => {
    const cells = [
      lineOf(letters(String(index + 1), STYLES.subheading), 1),
      stack(codeLines(variantFor(item, form).answer, STYLES.code, answerWidth)),
      lineOf(letters(pointsText(item.points), STYLES.label), 1),
    ];
    return { ...tableRow(cells, [18, answerWidth, 52], { minHeight: 17 }), reminder };
  });
  return together(22, [heading(title, pointsText(totalPoints(set)), width), ...rows]);
}

function solutions(set: DrawnSet, form: number, width: number): Box[] {
  return set.items.flatMap((item, index) => {
    const name = `Form ${formLabel(form)}, question ${index + 1}`;
    const note = `${questionType(item.type).title} · ${pointsText(item.points)}`;
    const head = heading(name, note, width);
    if (form >= item.variants.length) {
      const first = `Form ${formLabel(form % item.variants.length)}`;
      return [head, proseBox(`The same as on ${first}: see its solution.`, STYLES.text, width)];
    }
    const reminder = heading(`${name}, continued`, '', width);
    const boxes = solution(variantFor(item, form), item.points, width);
    return [head, ...boxes.map((box) => underReminder(reminder, box))];
  });
}

function underReminder(reminder: Box, box: Box): Box {
  return { ...box, reminder: box.reminder ? stack([reminder, box.reminder]) : reminder };
}
