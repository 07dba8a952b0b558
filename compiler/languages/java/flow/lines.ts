/**
 * Finds the line on which each operation would be reported.
 *
 * A class file's line table starts a new entry at each statement, at each part of a `?:` and at each
 * call, after its arguments. Every other instruction, a cast included, belongs to the latest entry.
 */
import type { Expression } from '../../../core/expressions';
import { mapChildren } from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { copyWith } from '../../../support';
import { UNPLACED } from '../check/build';

export function placeOnLines(body: Expression, marks: ReadonlyMap<Expression, Span>): Expression {
  let current = body.span;
  function place(original: Expression): Expression {
    current = marks.get(original) ?? current;
    const node = mapChildren(original, place);
    if (!('at' in node)) return node;
    if (node.at === UNPLACED) return copyWith(node, { at: current });
    current = node.at;
    return node;
  }
  return place(body);
}
