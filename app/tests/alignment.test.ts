import { expect, test } from 'vitest';
import { align } from '../_explanation/alignment';

test.each([
  ['lines that correspond share a row', [1, 2, 3], [1, 2, 3], [1, 2, 3]],
  ['a new line leaves a gap in the source', [1, null, 2, 3], [1, 3, 4], [1, 2, 3, 4]],
  ['a dropped line leaves a gap in the translation', [2], [1, 2, 3], [2]],
  ['a line that becomes two is beside the first', [1, 1, 2, 3], [1, 3, 4], [1, 2, 3, 4]],
  ['a line out of order has a row to itself', [3, 1], [1, 2, 3], [3, 4]],
])('%s', (_, origins, source, translation) => {
  const rows = Math.max(...source, ...translation);
  expect(align(3, origins)).toEqual({ source, translation, rows });
});
