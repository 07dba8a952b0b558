/**
 * Rows of literal, nested, redundant and guarded patterns. GHC shares one test among rows with the
 * same literal, and drops some rows that cannot be reached, dictionaries and all.
 */
import { choices, type Dice } from '../../dice';

const TYPES = [
  { type: 'a', patterns: '‹number›', values: '[0, 1, -1]' },
  { type: 'a', patterns: '‹number›', values: '[0, 2]' },
  { type: 'b', patterns: '‹fraction›', values: '[0, 0.5, 1]' },
  { type: 'Int', patterns: '‹number›', values: '[0, 1, -1]' },
  { type: 'Integer', patterns: '‹number›', values: '[0, 2]' },
  { type: 'Double', patterns: '‹fraction›', values: '[0, 0.5, -1]' },
  { type: 'Bool', patterns: '‹bool›', values: '[False, True]' },
  { type: 'String', patterns: '‹string›', values: '["", "a", "ab"]' },
  { type: '[a]', patterns: '‹list›', values: '[[], [0], [1, 0]]' },
  { type: '(a, Bool)', patterns: '‹pair›', values: '[(0, True), (1, False)]' },
  { type: 'Shape a', patterns: '‹shape›', values: '[Dot, Line 0, Box 1 0]' },
  { type: 'Wrap a', patterns: '‹wrap›', values: '[Wrap 0, Wrap 1]' },
];

const GRAMMAR = {
  number: choices('0  0  1  1  2  (-1)  _  _  ~0  !_  (0)  ‹name›  ‹name›@1'),
  fraction: choices('0  0.0  0.5  1  1.0  (-1)  (-0.5)  _  _'),
  bool: choices('True  False  _  ‹name›'),
  string: choices(`""  "a"  "ab"  []  ['a']  ('a' : _)  (_ : "b")  _  ‹name›`),
  list: choices('[]  [‹number›]  [‹number›, ‹number›]  (‹number› : _)  (‹number› : ‹list›)  _'),
  pair: choices('(‹number›, ‹bool›)  (‹number›, ‹bool›)  ~(‹number›, _)  _'),
  shape: choices(`
    Dot  (Line ‹number›)  (Box ‹number› ‹number›)  Box{}  Box { high = ‹number› }  _
    Box { high = ‹number›, wide = ‹number› }`),
  wrap: choices('(Wrap ‹number›)  (Wrap ‹number›)  _'),
  name: ['#'],
  guard: choices(`
    otherwise  True  False  k > 0  k == 0  0 <- k  Just 1 <- Just k  _ <- show k  let j = k + 1
    even (length (show k))  ‹guard›, ‹guard›`),
};

const RESULTS = choices(`show ()  show 'c'  show [k]  show True  show (k, k)  "plain"`);

const DECLARATIONS = `{-# LANGUAGE BangPatterns #-}
data Shape a = Dot | Line a | Box { wide, high :: a }
newtype Wrap a = Wrap a`;

function matcher(dice: Dice, name: string) {
  const columns = dice.some(1, 3, () => dice.pick(TYPES));
  const isCase = dice.percent(30);
  const equals = isCase ? '->' : '=';
  const result = (row: number) => `${equals} "${row}" ++ ${dice.pick(RESULTS)}`;
  const heading = (patterns: string[]) =>
    isCase ? `  (${patterns.join(', ')})` : `${name} k _ ${patterns.join(' ')}`;

  const rows = dice.some(1, 6, (row) => {
    const guarded = dice.percent(30) ? dice.some(1, 2, () => `| ‹guard› ${result(row)}`) : [];
    const left = heading(columns.map(({ patterns }) => patterns));
    let names = 0;
    const text = dice.expand(`${left} ${guarded.join(' ') || result(row)}`, GRAMMAR, 2);
    return text.replaceAll('#', () => `v${names++}`);
  });
  const variables = columns.map((_, index) => `x${index}`);
  const types = ['a', 'b', ...columns.map(({ type }) => type), 'String'].join(' -> ');
  const generators = columns.map(({ values }, index) => `x${index} <- ${values}`).join(', ');
  return [
    `${name} :: (Show a, Ord a, Num a, Eq b, Fractional b) => ${types}`,
    ...(isCase ? [`${name} k _ ${variables.join(' ')} = case (${variables.join(', ')}) of`] : []),
    ...rows,
    `${heading(columns.map(() => '_'))} ${result(9)}`,
    `${name}s = [${name} k 0 ${variables.join(' ')} | k <- [0, 1], ${generators}]`,
  ].join('\n');
}

export function matchProgram(dice: Dice) {
  const matchers = dice.some(4, 6, (index) => matcher(dice, `f${index}`));
  const results = matchers.map((_, index) => `f${index}s`).join(', ');
  return [DECLARATIONS, ...matchers, `main = mapM_ (putStrLn . unwords) [${results}]\n`].join('\n');
}
