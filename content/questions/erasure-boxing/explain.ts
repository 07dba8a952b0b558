import type { BoxingSite, Context } from '@specimen/compiler';
import { translationOf } from '../../kit/java/sites';
import { range, unique } from '../../kit/lists';
import { counted, excerpted, note, paragraph, table } from '../../kit/prose';
import type { Block, Explanation } from '../../presentation';
import { conversionsOf, methodOf, tally, type SolvedBoxing } from './model';
import { write } from './parse';

type Reasons = Readonly<Partial<Record<Context, string>>>;

const BOXED: Reasons = {
  variable: 'The variable holds an object.',
  field: 'The field holds an object.',
  element: 'The array holds objects.',
  parameter: 'The parameter takes an object.',
  'generic-parameter': 'A type variable stands only for objects.',
  update: 'A wrapper never changes, so the result needs a new one.',
  written: 'The source has the call.',
};

const UNBOXED: Reasons = {
  variable: 'The variable holds a primitive.',
  element: 'The array holds primitives.',
  parameter: 'The parameter takes a primitive.',
  'loop-variable': 'The loop’s variable holds a primitive.',
  arm: 'The other arm is a primitive, so the whole `?:` is one.',
  operand: 'The operator works on primitives.',
  update: 'The operator works on primitives.',
  written: 'The source asks for it.',
};

export function explain({ analysis, subject, plan, answer }: SolvedBoxing): Explanation {
  const method = methodOf(analysis, subject);
  const conversions = conversionsOf(method);
  const [boxing, unboxing] = subject
    ? ['the wrapper’s `valueOf`', 'a method such as `intValue`']
    : ['`Integer.valueOf`', '`intValue`'];
  const rule = note(
    'When javac converts',
    [method.firstLine],
    paragraph(
      `Generic code handles only objects. Wherever a primitive must be an object, javac calls ${boxing}: a boxing.`,
      `Wherever a wrapper must be a primitive, it calls ${unboxing}: an unboxing. Nothing else is converted.`,
    ),
  );
  const steps = range(method.firstLine, method.lastLine).flatMap((line) => {
    const here = conversions.filter(({ excerpt }) => excerpt.line === line);
    const remark = plan.remarks.get(line);
    const isRepeated = here.length > 0 && plan.turns.has(line);
    const blocks: Block[] = [];
    if (here.length > 0) blocks.push(table(['Value', 'Conversion', 'Why'], here.map(rowOf)));
    if (remark) blocks.push(paragraph(remark));
    if (isRepeated) blocks.push(paragraph('The loop is compiled once, so this counts once.'));
    return blocks.length > 0 ? [note(`Line ${line}: ${summaryOf(here)}`, [line], ...blocks)] : [];
  });
  const total = note(
    `In all: ${write(answer)}`,
    unique(conversions.map(({ excerpt }) => excerpt.line)),
    paragraph(
      subject
        ? `\`javap -c\` shows these calls in ${subject.name}.`
        : 'In `javap -c`, these are the calls of `Integer.valueOf` and `Integer.intValue` in `main`.',
    ),
  );
  return { graph: null, translation: translationOf(analysis), steps: [rule, ...steps, total] };
}

function summaryOf(conversions: readonly BoxingSite[]): string {
  const { boxings, unboxings } = tally(conversions);
  if (boxings > 0) {
    return unboxings > 0 ? write({ boxings, unboxings }) : counted(boxings, 'boxing');
  }
  return unboxings > 0 ? counted(unboxings, 'unboxing') : 'no conversion';
}

function rowOf({ kind, excerpt, context }: BoxingSite): string[] {
  return kind === 'box'
    ? [excerpted(excerpt.text), 'boxed', BOXED[context] ?? 'An object is needed.']
    : [excerpted(excerpt.text), 'unboxed', UNBOXED[context] ?? 'A primitive is needed.'];
}
