/**
 * What the check of moves knows at one point: for each local, by its number, a few marks under their paths.
 *
 * Every branch keeps a state of its own, and a long function has thousands of locals. So a state is a
 * tree that is never changed, and shares all but one path with the state that it was made from.
 */
import type { Span } from '../../../diagnostics/source';

/** Where the value at each path went; `null` if it never had one. */
export type Marks = ReadonlyMap<string, Span | null>;

/** Local 0 is at the root. Of the others, the odd ones are on one side and the even ones on the other. */
export interface MarkTree {
  readonly marks: Marks;
  readonly odd: MarkTree | null;
  readonly even: MarkTree | null;
  /** How many marks there are in all. */
  readonly size: number;
}

export const NO_MARKS: Marks = new Map();
export const UNMARKED = treeOf(NO_MARKS, null, null);

function treeOf(marks: Marks, odd: MarkTree | null, even: MarkTree | null): MarkTree {
  return { marks, odd, even, size: marks.size + (odd?.size ?? 0) + (even?.size ?? 0) };
}

export function marksOf(tree: MarkTree | null, local: number): Marks {
  if (!tree || local === 0) return tree?.marks ?? NO_MARKS;
  return marksOf(local % 2 === 1 ? tree.odd : tree.even, (local - 1) >> 1);
}

export function withMarks(tree: MarkTree | null, local: number, marks: Marks): MarkTree {
  const { marks: own, odd, even } = tree ?? UNMARKED;
  if (local === 0) return treeOf(marks, odd, even);
  const below = (local - 1) >> 1;
  return local % 2 === 1
    ? treeOf(own, withMarks(odd, below, marks), even)
    : treeOf(own, odd, withMarks(even, below, marks));
}

/** Where both mark a path, `left` says where its value went. */
export function unite(left: MarkTree | null, right: MarkTree | null): MarkTree | null {
  if (!left || !right || left === right) return left ?? right;
  const marks = left.marks === right.marks ? left.marks : new Map([...right.marks, ...left.marks]);
  return treeOf(marks, unite(left.odd, right.odd), unite(left.even, right.even));
}
