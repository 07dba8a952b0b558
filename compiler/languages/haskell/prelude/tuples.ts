/** The instances of tuples, as source text. They differ only in the number of parts. */

const LARGEST = 15;
/** For `Bounded`, `Semigroup` and `Monoid`. */
const LARGEST_COMBINED = 3;

const tuple = (parts: readonly string[]): string => `(${parts.join(', ')})`;

function instancesFor(size: number): string[] {
  const xs = Array.from({ length: size }, (_, index) => `x${index}`);
  const ys = xs.map((_, index) => `y${index}`);
  const [left, right] = [tuple(xs), tuple(ys)];
  const [leftRest, rightRest] = [tuple(xs.slice(1)), tuple(ys.slice(1))];
  const pairwise = (operator: string): string[] =>
    xs.map((x, index) => `${x} ${operator} y${index}`);
  const throughout = (method: string): string => `${method} = ${tuple(xs.map(() => method))}`;
  const instance = (owner: string, ...equations: string[]): string =>
    [
      `instance ${tuple(xs.map((x) => `${owner} ${x}`))} => ${owner} ${left} where`,
      ...equations,
    ].join('\n  ');

  const common = [
    instance('Eq', `${left} == ${right} = ${pairwise('==').join(' && ')}`),
    // As in a derived instance, `<` is defined for itself and the other operators through it.
    instance(
      'Ord',
      `compare ${left} ${right} = thenCompare (compare x0 y0) (compare ${leftRest} ${rightRest})`,
      `${left} < ${right} = thenLess (compare x0 y0) (${leftRest} < ${rightRest})`,
      'x <= y = not (y < x)',
      'x > y = y < x',
      'x >= y = not (x < y)',
    ),
    instance('Show', `showsPrec _ ${left} = showTuple [${xs.map((x) => `shows ${x}`).join(', ')}]`),
  ];
  if (size > LARGEST_COMBINED) return common;
  return [
    ...common,
    instance('Bounded', throughout('minBound'), throughout('maxBound')),
    instance(
      'Semigroup',
      `${left} <> ${right} = ${tuple(pairwise('<>'))}`,
      `stimes count ${left} = ${tuple(xs.map((x) => `stimes count ${x}`))}`,
    ),
    instance('Monoid', throughout('mempty')),
  ];
}

export const TUPLES: string = Array.from({ length: LARGEST - 1 }, (_, index) => index + 2)
  .flatMap(instancesFor)
  .map((instance) => `${instance}\n`)
  .join('\n');
