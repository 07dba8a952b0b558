/** Making arrays. */
import { isReifiable } from '../../../classes/relations';
import type { Expression } from '../../../core/expressions';
import { boundOf, erasureOf } from '../../../core/subtyping';
import { BOOL, elementOf, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { quoted } from '../symbols/naming';
import { INT } from '../symbols/primitives';
import { resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import {
  arrayOf,
  counting,
  element,
  invoke,
  lengthOf,
  literal,
  newArray,
  primitive,
  sequence,
  sharing,
  sharingAll,
  when,
} from './build';
import type { Context } from './context';
import { fitTo, use, useAs } from './conversions';
import { checkOperand } from './expressions';
import { valueOf, type Value } from './operand';

/** What initialises a variable or an element of this type: an expression, or `{...}`. */
export function checkInitialiser(cx: Context, node: ast.Expression, type: Type): Value {
  if (node.kind !== 'elements') return fitTo(cx, checkOperand(cx, node), type);
  if (type.kind !== 'objectArray') {
    return invalid(node.span, `illegal initializer for ${quoted(type)}`);
  }
  requireReifiable(type, node.span);
  const [wanted] = type.args;
  const elements = node.elements.map((one) =>
    use(cx, checkInitialiser(cx, one, wanted), wanted, 'element'),
  );
  return valueOf(arrayOf(type, elements, node.span), node);
}

function requireReifiable(type: Type, span: Span): void {
  if (!isReifiable(type)) invalid(span, `generic array creation: ${quoted(type)}`);
}

export function checkNewArray(cx: Context, node: ast.ExpressionOf<'newArray'>): Value {
  const { span } = node;
  const type = resolveType(cx.scope, node.type);
  requireReifiable(type, span);
  if (node.initialiser) return valueOf(checkInitialiser(cx, node.initialiser, type).core, node);

  const lengths = node.lengths.map((length) => useAs(cx, checkOperand(cx, length), INT, 'operand'));
  if (lengths.length === 1) return valueOf(newArray(type, at(lengths, 0), span), node);
  // Every length is checked, even where an earlier one is zero.
  const rejectNegative = (length: Expression): Expression =>
    when(primitive('lt', [length, literal(0n, INT, span)], BOOL, span), [
      newArray(type, length, span),
    ]);
  const core = sharingAll(lengths, (copies) =>
    sequence(copies.map(rejectNegative), grid(type, copies, span)),
  );
  return valueOf(core, node);
}

function grid(type: Type, lengths: readonly Expression[], span: Span): Expression {
  const outer = newArray(type, at(lengths, 0), span);
  if (lengths.length === 1) return outer;
  const row = grid(elementOf(type), lengths.slice(1), span);
  return sharing('rows', outer, (rows) =>
    sequence(
      [counting(at(lengths, 0), { name: 'done' }, (index) => element(rows, index, row, span))],
      rows,
    ),
  );
}

/** To the bytecode it is `Object.clone`, so the copy is cast like any generic result. */
export function cloneArray(cx: Context, array: Value, node: ast.Expression): Value {
  const { span } = node;
  const root = cx.library.root();
  const zero = literal(0n, INT, span);
  const allocate = cx.library.method('Machine', 'newArrayLike', root, INT);
  const fill = cx.library.method('Machine', 'copyRange', root, INT, root, INT, INT);
  const type = boundOf(array.type);
  const clone = (original: Expression): Expression =>
    sharing(
      'copy',
      invoke(allocate, [original, lengthOf(original, span)], span, node.anchor),
      (copy) =>
        sequence(
          [invoke(fill, [original, zero, copy, zero, lengthOf(original, span)], span)],
          copy,
        ),
    );
  return valueOf(
    sharing('original', use(cx, array, type, 'receiver'), clone, erasureOf(type)),
    node,
    type,
  );
}
