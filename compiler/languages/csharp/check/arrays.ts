/** Making and indexing arrays. One of two dimensions is the prelude's `Grid<T>`. */
import type { Expression } from '../../../core/expressions';
import { objectArray, type ObjectType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { known, knownMethod } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { INT, LONG, ULONG } from '../symbols/primitives';
import { elementTypeOf, resolveType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { isCreatable } from '../types/constraints';
import { ancestorsIn, isInterface, isSubtype } from '../types/relations';
import {
  arrayOf,
  element,
  invoke,
  machine,
  member,
  newArray,
  number,
  sequence,
  temporary,
  upcast,
} from './build';
import { callNamed, checkArguments } from './calls';
import type { Context } from './context';
import { commonTypeOf, conversionOf, convert } from './conversions';
import { construct } from './creation';
import { checkOperand, checkValue } from './expressions';
import { membersOf } from './lookup';
import { baseTarget, targetOf, type Meaning } from './names';
import { positional, valueOf, variableAt, type Operand, type Untyped } from './operand';
import { Spills } from './places';
import { indexerOf } from './properties';

function indexFrom(operand: Operand): Expression {
  const wide =
    !conversionOf(operand, INT) && (conversionOf(operand, LONG) ?? conversionOf(operand, ULONG));
  if (!wide) return convert(operand, INT);
  const value = wide();
  return machine(value.type === LONG ? 'IndexFromLong' : 'IndexFromULong', [value], value.span);
}

function rankOf(array: Type): number {
  return array.kind === 'objectArray' ? 1 : 2;
}

function gridCall(name: string, grid: Type, args: readonly Expression[], span: Span): Expression {
  return invoke(knownMethod('Grid`1', name), grid as ObjectType, [], args, span);
}

export function checkIndex(cx: Context, node: ast.ExpressionOf<'index'>): Meaning {
  const { base, span } = node;
  if (base.kind === 'base') {
    return indexerOf(cx, baseTarget(cx, base.span), checkArguments(cx, node.args), span);
  }
  const value = checkValue(cx, base);
  const { type } = value.core;
  const spills = new Spills();
  const [first] = node.args.map((arg) => arg.value);
  if (first?.kind === 'unary' && first.operator === '^' && node.args.length === 1) {
    const kept = valueOf(spills.value(value.core));
    const name = {
      text: membersOf(cx.scope, type, 'Length').length > 0 ? 'Length' : 'Count',
      span,
    };
    const receiver: ast.Expression = { kind: 'receiver', span };
    const length: ast.Expression = { kind: 'select', base: receiver, name, typeArgs: [], span };
    const index: ast.Expression = {
      kind: 'binary',
      operator: '-',
      left: length,
      right: first.operand,
      span,
    };
    const args = [{ name: null, mode: 'value', value: index } as const];
    return prepared(
      checkIndex({ ...cx, receiver: kept }, { ...node, base: receiver, args }),
      spills,
    );
  }
  const args = checkArguments(cx, node.args);
  if (!elementTypeOf(type)) return indexerOf(cx, targetOf(value), args, span);
  if (args.length !== rankOf(type) || args.some(({ name, mode }) => name || mode !== 'value')) {
    invalid(span, `${quoted(type)} takes ${rankOf(type) === 1 ? 'one index' : 'two indices'}`);
  }
  const indices = args.map(({ operand }) => indexFrom(operand));
  if (type.kind === 'objectArray') return variableAt(elementAt(value.core, at(indices, 0), span));
  const grid = spills.value(value.core);
  const cells = member(grid, at(known('Grid`1').instanceFields(), 0), type as ObjectType, span);
  return variableAt(
    spills.before(elementAt(cells, gridCall('Offset', type, [grid, ...indices], span), span)),
  );
}

function prepared(meaning: Meaning, spills: Spills): Meaning {
  if (meaning.kind === 'value') return { ...meaning, core: spills.before(meaning.core) };
  if (meaning.kind !== 'property' || !meaning.receiver) return meaning;
  return { ...meaning, receiver: valueOf(spills.before(meaning.receiver.core)) };
}

function elementAt(array: Expression, index: Expression, span: Span): Expression {
  return Object.assign(element(array, index, null, span), { at: span });
}

/** Only a declaration's initialiser may be bare braces. */
export function checkInitialiser(cx: Context, node: ast.Expression, type: Type): Expression {
  if (node.kind !== 'braces') return convert(checkOperand(cx, node), type);
  const item = elementTypeOf(type);
  if (!item) {
    return invalid(node.span, `braces can initialise only an array, and not ${quoted(type)}`);
  }
  const rows = type.kind === 'objectArray' ? [node] : node.items;
  const cells = rows.flatMap((row) => {
    if (row.kind !== 'braces') return invalid(row.span, 'a nested initialiser is expected');
    return row.items.map((one) => convert(checkOperand(cx, one), item));
  });
  const array = arrayOf(objectArray(item), cells, node.span);
  if (type.kind === 'objectArray') return array;
  const [height = 0, width = 0] = lengthsOf(node, 2);
  const ragged = rows.find((row) => at(lengthsOf(row, 1), 0) !== width);
  if (ragged) invalid(ragged.span, `an initialiser of length ${width} is expected`);
  return gridCall(
    'Of',
    type,
    [array, number(height, node.span), number(width, node.span)],
    node.span,
  );
}

function lengthsOf(node: ast.Expression | undefined, rank: number): number[] {
  const items = node?.kind === 'braces' ? node.items : [];
  return rank === 0 ? [] : [items.length, ...lengthsOf(items[0], rank - 1)];
}

export function checkNewArray(cx: Context, node: ast.ExpressionOf<'newArray'>): Expression {
  const { initialiser, span } = node;
  if (!node.type) {
    const items = present(initialiser, 'initialiser').items.map((item) => checkOperand(cx, item));
    const type =
      commonTypeOf(items) ?? invalid(span, 'the elements of this array have no best type');
    return arrayOf(
      objectArray(type),
      items.map((item) => convert(item, type)),
      span,
    );
  }
  const type = resolveType(cx.scope, node.type);
  const lengths = node.lengths.map((length) => indexFrom(checkOperand(cx, length)));
  for (const [index, length] of lengths.entries()) {
    const constant = length.kind === 'literal' ? Number(length.value) : null;
    if (constant !== null && constant < 0) {
      invalid(length.span, 'an array cannot have a negative size');
    }
    if (initialiser && constant !== lengthsOf(initialiser, lengths.length)[index]) {
      invalid(length.span, 'this size must be a constant that agrees with the initialiser');
    }
  }
  if (initialiser) return checkInitialiser(cx, initialiser, type);
  if (lengths.length !== rankOf(type)) {
    invalid(span, 'a new array needs its size or an initialiser');
  }
  if (type.kind !== 'objectArray') return gridCall('Create', type, lengths, span);
  return Object.assign(newArray(type, at(lengths, 0), span), { at: span });
}

/** `[a, b]`: an array, or whatever can be made and added to. */
export function checkCollection(cx: Context, node: ast.ExpressionOf<'collection'>): Untyped {
  const { span } = node;
  const items = node.items.map((item) => checkOperand(cx, item));
  const convertTo: Untyped['convert'] = (target) => {
    const item = ancestorsIn(target, known('IEnumerable`1'))[0]?.args[0];
    if (!item || !items.every((one) => conversionOf(one, item))) return null;
    if (target.kind === 'objectArray') {
      return () =>
        arrayOf(
          target,
          items.map((one) => convert(one, item)),
          span,
        );
    }
    const list = known('List`1').site([item]);
    const type = isInterface(target) && isSubtype(objectArray(item), target) ? list : target;
    if (!isCreatable(type)) return null;
    const fill = (place: Expression): Expression =>
      sequence(
        items.map((one) => callNamed(cx, variableAt(place), 'Add', [positional(one)], span)),
        place,
      );
    const made = (): Expression => temporary(construct(cx, type, [], span), fill);
    return type === target ? made : (): Expression => upcast(made(), target);
  };
  return { kind: 'untyped', what: 'a collection expression', span, items, convert: convertTo };
}
