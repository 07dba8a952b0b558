/**
 * Hides the right choices among wrong ones. Wrong answers are made from the right ones, so left to
 * chance those would be the choices most like all the others, and often the longest. A learner could
 * find them without reading the program.
 *
 * So the ranks that the right choices are to have, by length and by likeness to the rest, are drawn
 * first. The list starts with the misconceptions' answers. Others are swapped in one at a time, and
 * a swap is kept unless it costs more, in distance from those ranks or in misconceptions lost.
 */
import { at, range, sum, unique } from '../lists';
import type { Random } from '../random';

const SWAPS = 120;
/** In ranks, for each of their answers, up to half of the wrong choices. */
const WORTH_OF_MISCONCEPTION = 0.6;

/** All are wrong. */
export interface Candidates {
  /** What the misconceptions answer. */
  readonly believed: readonly string[];
  readonly others: readonly string[];
}

type Measure = (text: string, among: readonly string[]) => number;

/** Gives `count` wrong choices, or all that there are. */
export function disguise(
  right: readonly string[],
  { believed, others }: Candidates,
  count: number,
  random: Random,
): string[] {
  const pool = unique([...random.shuffle(believed), ...random.shuffle(others)]);
  if (pool.length <= count) return pool;

  const ranks = range(0, right.length + count - 1);
  const goals = [(text: string): number => text.length, likenessToAll()].map((measure) => ({
    measure,
    wanted: random.subsequence(ranks, right.length),
  }));
  const costOf = (wrong: readonly string[]): number => {
    const misses = goals.flatMap(({ measure, wanted }) =>
      ranksOf(right, wrong, measure).map((rank, index) => Math.abs(rank - at(wanted, index))),
    );
    const shown = wrong.filter((text) => believed.includes(text)).length;
    return (
      sum(misses) - WORTH_OF_MISCONCEPTION * Math.min(shown, count / 2) * Math.max(1, right.length)
    );
  };

  let chosen = pool.slice(0, count);
  let cost = costOf(chosen);
  for (let swaps = 0; swaps < SWAPS; swaps++) {
    const newcomer = random.pick(pool);
    if (chosen.includes(newcomer)) continue;
    const swapped = chosen.with(random.between(0, count - 1), newcomer);
    const after = costOf(swapped);
    if (after <= cost) [chosen, cost] = [swapped, after];
  }
  return chosen;
}

/** From 0, in ascending order. A tie counts as half a place. */
function ranksOf(right: readonly string[], wrong: readonly string[], measure: Measure): number[] {
  const all = [...right, ...wrong];
  const values = all.map((text) => measure(text, all));
  return values
    .slice(0, right.length)
    .map((own) => (sum(values.map((other) => 1 + Math.sign(own - other))) - 1) / 2)
    .sort((a, b) => a - b);
}

/** Two texts are as alike as the share of their runs of three characters that both have. */
function likenessToAll(): Measure {
  const runsOf = remembered(
    (text) => new Set(Array.from(text, (_, start) => text.slice(start, start + 3))),
  );
  const likeness = remembered((left) =>
    remembered((right) => {
      const [ours, theirs] = [runsOf(left), runsOf(right)];
      const shared = [...ours].filter((run) => theirs.has(run)).length;
      return shared / (ours.size + theirs.size - shared);
    }),
  );
  return (text, among) => sum(among.map(likeness(text)));
}

function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    const value = values.get(text) ?? compute(text);
    values.set(text, value);
    return value;
  };
}
