/**
 * Hides the right choices among wrong ones. Wrong answers are made from the right ones, so left to
 * chance those would be the choices most like all the others, and often the longest. A learner could
 * find them without reading the program.
 *
 * So the ranks that the right choices are to have, by length and by likeness to the rest, are drawn
 * first. Then wrong choices are swapped in one at a time, and a swap is kept unless it moves away
 * from those ranks. Some of the misconceptions' answers are never swapped out.
 */
import { at, range, sum, unique } from '../lists';
import type { Random } from '../random';

const SWAPS = 80;
/** Of the wrong choices. The answers of misconceptions are often odd in form. */
const SHARE_BELIEVED = 0.5;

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
  const kept = random.sample(unique(believed), Math.floor(count * SHARE_BELIEVED));
  const pool = unique([...others, ...believed]).filter((text) => !kept.includes(text));
  let chosen = random.sample(pool, count - kept.length);
  if (chosen.length === pool.length) return [...kept, ...chosen];

  const ranks = range(0, right.length + count - 1);
  const measures: Measure[] = [(text): number => text.length, likenessToAll()];
  const goals = measures.map(() => random.subsequence(ranks, right.length));
  const distanceOf = (wrong: readonly string[]): number =>
    sum(
      measures.flatMap((measure, index) =>
        ranksOf(right, [...kept, ...wrong], measure).map((rank, place) =>
          Math.abs(rank - at(at(goals, index), place)),
        ),
      ),
    );

  let distance = distanceOf(chosen);
  for (let swaps = 0; swaps < SWAPS && distance > 0; swaps++) {
    const newcomer = random.pick(pool);
    if (chosen.includes(newcomer)) continue;
    const swapped = chosen.with(random.between(0, chosen.length - 1), newcomer);
    const after = distanceOf(swapped);
    if (after <= distance) [chosen, distance] = [swapped, after];
  }
  return [...kept, ...chosen];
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
