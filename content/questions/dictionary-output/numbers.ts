/** Statements that print a whole number, at a type that only defaulting settles. */
import type { Random } from '../../kit/random';
import type { Lines } from '../../kit/source';
import type { Statement } from './model';

export const SCALING: Lines = ['double :: Num a => a -> a', 'double n = n + n'];

export function numberStatement(random: Random, isFractional: boolean): Statement {
  const [m, n] = [random.between(2, 9), random.between(2, 5)];
  const options: readonly (readonly [code: string, value: number])[] = isFractional
    ? [
        [`double ${m}.5`, 2 * m + 1],
        [`double ${m * n} / ${n}`, 2 * m],
        [`double (${2 * m + 1} / 2)`, 2 * m + 1],
        [`double ${m} + ${n}.0`, 2 * m + n],
      ]
    : [
        [`double ${m} * ${n}`, 2 * m * n],
        [`double (round ${m}.2)`, 2 * m],
        [`double (floor (${2 * m + 1} / 2))`, 2 * m],
      ];
  const [code, value] = random.pick(options);
  return { kind: 'number', code, value, isFractional };
}
