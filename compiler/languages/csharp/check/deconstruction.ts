/** Putting tuples together, and taking them and other values apart. */
import type { Expression } from '../../../core/expressions';
import { UNIT, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, zip } from '../../../support';
import { resolveType } from '../symbols/scope';
import { underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { elementsOfTuple, tupleOf } from '../types/tuples';
import { slotOf } from './assignments';
import { declare, fieldOf, read, record } from './build';
import { callNamed } from './calls';
import type { Context } from './context';
import { conversionOf, convert } from './conversions';
import { checkMeaning, checkOperand } from './expressions';
import { membersOf } from './lookup';
import { some } from './nullable';
import {
  alone,
  typeOf,
  valueOf,
  variableAt,
  type Argument,
  type Operand,
  type Untyped,
} from './operand';
import { Spills, store } from './places';

function impliedName(value: ast.Expression): string | null {
  const name = value.kind === 'name' || value.kind === 'select' ? value.name.text : null;
  return name && !/^Item\d+$/.test(name) ? name : null;
}

export function checkTuple(cx: Context, { elements, span }: ast.ExpressionOf<'tuple'>): Untyped {
  const parts = elements.map(({ value }) => checkOperand(cx, value));
  const convertTo: Untyped['convert'] = (target) => {
    const type = underNullable(target) ?? target;
    const wanted = elementsOfTuple(type);
    if (wanted?.length !== parts.length) return null;
    const conversions = zip(parts, wanted).flatMap(([part, one]) => conversionOf(part, one) ?? []);
    if (conversions.length < parts.length) return null;
    const build = (): Expression =>
      record(
        type,
        conversions.map((one) => one()),
        span,
      );
    return type === target ? build : (): Expression => some(build(), target);
  };
  const all = elements.map(({ name, value }) => name?.text ?? impliedName(value));
  const names = elements.map(({ name }, index) => {
    const implied = all[index] ?? null;
    return name || all.indexOf(implied) === all.lastIndexOf(implied) ? implied : null;
  });
  const types = parts.flatMap((part) => typeOf(part) ?? []).filter((type) => type !== UNIT);
  const own = types.length === parts.length ? convertTo(tupleOf(types, names, span)) : null;
  return {
    kind: 'untyped',
    what: 'a tuple',
    span,
    parts,
    convert: convertTo,
    natural: own && valueOf(own()),
  };
}

export function isDiscard(cx: Context, node: ast.Expression): boolean {
  if (node.kind !== 'name' || node.name.text !== '_') return false;
  return !cx.block.find('_') && membersOf(cx.scope, cx.owner.apply(), '_').length === 0;
}

/** The variable that `out int n`, `out var n` or `out _` declares, once its type is known. */
export function declarationOperand(cx: Context, node: ast.Expression): Operand | null {
  const { span } = node;
  if (node.kind !== 'declaration' && !isDiscard(cx, node)) return null;
  const name = node.kind === 'declaration' ? node.name : { text: '_', span };
  if (node.kind === 'declaration' && node.type) {
    return variableAt(cx.block.hoist(name, resolveType(cx.scope, node.type)));
  }
  return {
    kind: 'untyped',
    what: '`out var`',
    span,
    convert: (type) => () => cx.block.hoist(name, type),
  };
}

/** The elements of a tuple, or else what `Deconstruct` gives. `value` may be read many times. */
export function partsOf(
  cx: Context,
  value: Expression,
  count: number,
  effects: Expression[],
  span: Span,
): Expression[] {
  const elements = elementsOfTuple(value.type);
  if (elements) {
    if (elements.length !== count) {
      invalid(span, `this tuple has ${elements.length} elements, not ${count}`);
    }
    return elements.map((_, index) => fieldOf(value, index));
  }
  const parts: Expression[] = [];
  const args = Array.from({ length: count }, (_, index): Argument => {
    const receive = (type: Type) => (): Expression => {
      const local = { name: 'part', type, mutable: true };
      effects.push(declare(local, null, span));
      return (parts[index] = read(local, span));
    };
    return {
      name: null,
      mode: 'out',
      operand: { kind: 'untyped', what: 'a part', span, convert: receive },
    };
  });
  const call = callNamed(cx, valueOf(value), 'Deconstruct', args, span);
  effects.push(call);
  return parts;
}

/** The targets' operands are evaluated, then all the values, and only then is anything stored. */
export function deconstruct(
  cx: Context,
  target: ast.Expression,
  source: () => Operand,
  readOnlyAs?: string,
): Expression[] {
  const spills = new Spills();
  const stores: Expression[] = [];

  const prepare = (node: ast.Expression): ((given: Operand) => void) => {
    if (node.kind === 'tuple') {
      const takers = node.elements.map(({ value }) => prepare(value));
      return (given) => {
        const written =
          given.kind === 'untyped' && given.parts?.length === takers.length && given.parts;
        const parts =
          written ||
          partsOf(
            cx,
            spills.value(alone(given).core),
            takers.length,
            spills.effects,
            node.span,
          ).map(valueOf);
        takers.forEach((take, index) => take(at(parts, index)));
      };
    }
    if (node.kind === 'declaration' || isDiscard(cx, node)) {
      const name = node.kind === 'declaration' ? node.name : { text: '_', span: node.span };
      const type = node.kind === 'declaration' && node.type && resolveType(cx.scope, node.type);
      return (given) => {
        const value = spills.value(type ? convert(given, type) : alone(given).core);
        stores.push(store(cx.block.hoist(name, type || value.type, readOnlyAs), value));
      };
    }
    const slot = slotOf(cx, checkMeaning(cx, node), node.span, spills);
    return (given) => void stores.push(slot.set(spills.value(convert(given, slot.type))));
  };
  prepare(target)(source());
  return [...spills.effects, ...stores];
}
