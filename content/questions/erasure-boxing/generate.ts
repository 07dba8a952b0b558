import {
  boxClass,
  javaProgram,
  mentioned,
  println,
  type Declarations,
} from '../../kit/java/source';
import type { Random } from '../../kit/random';
import { lineOf, spaced } from '../../kit/source';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { LEDGERS, type Ledger } from './ledgers';
import type { Plan } from './model';
import { INTRICATE, PLAIN, PRINTING_REMARK, SUBTLE, type Statement } from './statements';

/** How many statements of each sort `main` has. */
const STATEMENTS: Readonly<
  Record<Level, readonly [plain: number, subtle: number, intricate: number]>
> = {
  1: [3, 0, 0],
  2: [3, 2, 0],
  3: [2, 3, 2],
};

export function generate(random: Random, level: Level): Draft<null, Plan> | null {
  const ledger = random.pick(LEDGERS);
  const [plain, subtle, intricate] = STATEMENTS[level];
  const recipes = random.shuffle([
    ...random.sample(PLAIN, plain),
    ...random.sample(SUBTLE, subtle),
    ...random.sample(INTRICATE, intricate),
  ]);
  const reads = [`${ledger.box}.get()`, `${ledger.list}.get(0)`];
  const statements = recipes.map((recipe) =>
    recipe({ ...ledger, random, n: random.between(2, 9), read: random.pick(reads) }),
  );
  const targets = statements.flatMap(({ trap }) => trap ?? []);
  if (targets.length === 0) return null;

  const work = statements.flatMap(({ lines }) => lines);
  const variables = variablesOf(random, ledger);
  const shown = [ledger.list, ledger.wrapper].find((name) => work.join().includes(name));
  const closing = println(
    `"${ledger.total} " + ${ledger.total}${shown ? ` + ", " + ${shown}` : ''}`,
  );
  const main = spaced([mentioned(variables, [...work, closing]).flat(), [...work, closing]]);
  const helpers = statements.flatMap((statement) => statement.helpers ?? []);
  const source = javaProgram({ Box: boxClass(main) }, helpers, main);
  const plan = planOf(
    [...statements, { lines: [closing], remark: PRINTING_REMARK }],
    lineOf(source, closing) - work.length,
  );
  return { source, subject: null, plan, targets };
}

function variablesOf(random: Random, { total, wrapper, box, list, map }: Ledger): Declarations {
  const number = (): number => random.between(1, 9);
  return {
    [total]: [`int ${total} = ${number()};`],
    [wrapper]: [`Integer ${wrapper} = ${number()};`],
    [box]: [`Box<Integer> ${box} = new Box<>(${number()});`],
    [list]: [`List<Integer> ${list} = new ArrayList<>();`, `${list}.add(${number()});`],
    [map]: [`Map<String, Integer> ${map} = new HashMap<>();`],
  };
}

function planOf(statements: readonly Statement[], firstLine: number): Plan {
  const turns = new Map<number, number>();
  const remarks = new Map<number, string>();
  let [line, size] = [firstLine, 1];
  for (const statement of statements) {
    if (statement.remark) remarks.set(line, statement.remark);
    const times = statement.turns === 'each' ? size : statement.turns;
    if (times) turns.set(line, times).set(line + 1, times);
    line += statement.lines.length;
    size += statement.adds ?? 0;
  }
  return { turns, remarks };
}
