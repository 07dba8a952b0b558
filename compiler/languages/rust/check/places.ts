/** Places: variables, fields, elements and dereferences, and borrowing them. */
import type * as core from '../../../core/expressions';
import {
  fieldType,
  projection,
  reference,
  SIZE,
  slice,
  UNIT,
  type Type,
} from '../../../core/types';
import { isPlace } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { RECURSION_LIMIT } from '../infer/claims';
import { isInteger, isOpen, shallow } from '../infer/unification';
import { quoted } from '../infer/unsatisfied';
import { DataItem, type TraitItem } from '../items/items';
import type * as ast from '../syntax/ast';
import { positionIn } from '../syntax/positions';
import { emitCall } from './calls';
import type { Access, BodyContext, Checked, Variable } from './context';
import { check } from './expressions';
import { sharedBorrow } from './promotion';

export function variablePlace(cx: BodyContext, variable: Variable, span: Span): Checked {
  return cx.node(variable.type, span, (access) => {
    const local = variable.local();
    if (access === 'write' && !variable.mutable) {
      invalid(
        span,
        `cannot change or mutably borrow \`${local.name}\`: it is not declared \`mut\``,
      );
    }
    return { kind: 'local', local };
  });
}

export function initialise(
  cx: BodyContext,
  variable: Variable,
  value: Checked | null,
  span: Span,
): Checked {
  return cx.node(UNIT, span, () => ({
    kind: 'let',
    value: value && value.emit(),
    local: variable.local(),
  }));
}

/**
 * Reborrowing a reference at its own type is just that reference; but not in a closure, which then
 * captures what the reference points at.
 */
export function borrow(
  cx: BodyContext,
  place: Checked,
  mutable: boolean,
  span: Span = place.span,
): Checked {
  return cx.node(reference(place.type, mutable), span, () => {
    const target = place.emit(mutable ? 'write' : 'read');
    const pointer = target.kind === 'dereference' ? target.pointer : null;
    if (pointer && isReference(pointer.type, mutable) && !(cx.closure && isPlace(pointer))) {
      return pointer;
    }
    return mutable ? { kind: 'borrow', place: target, forever: false } : sharedBorrow(cx, target);
  });
}

function isReference(type: Type, mutable: boolean): boolean {
  return type.kind === 'reference' && type.mutable === mutable;
}

export function followPointer(
  cx: BodyContext,
  pointer: Checked,
  target: Type,
  span: Span,
): Checked {
  return cx.node(target, span, (access) => {
    const type = cx.final(pointer.type);
    if (access !== 'read' && !isReference(type, true)) {
      invalid(span, `cannot change or mutably borrow what is behind a ${quoted(type)}`);
    }
    return { kind: 'dereference', pointer: pointer.emit(access === 'read' ? 'read' : 'unique') };
  });
}

/** `*place`, or `null` if its type cannot be dereferenced. */
export function dereference(
  cx: BodyContext,
  place: Checked,
  span: Span = place.span,
): Checked | null {
  const type = cx.current(place.type);
  if (type.kind === 'reference') return followPointer(cx, place, type.args[0], span);
  if (type.kind === 'data' && type.head === 'std::boxed::Box') {
    const target = at(type.args, 0);
    // A box owns its content, so writing to that is writing to the box.
    return cx.node(target, span, (access) => {
      const base = place.emit(access);
      const pointerType = reference(cx.final(target), true);
      return {
        kind: 'dereference',
        pointer: { kind: 'field', base, index: 0, type: pointerType, span },
      };
    });
  }
  const trait = cx.crate.libraryTrait('ops::Deref');
  if (isOpen(type) || !cx.solver.mayImplement(type, trait, span)) return null;
  return overloadedPlace(cx, trait, place, null, span);
}

/** `*Deref::deref(&base)` or `*Index::index(&base, index)`, or the `Mut` twin where it is written. */
function overloadedPlace(
  cx: BodyContext,
  trait: TraitItem,
  base: Checked,
  index: Checked | null,
  span: Span,
): Checked {
  const typeArgs = index ? [base.type, index.type] : [base.type];
  const member = present(trait.types.get(index ? 'Output' : 'Target'), 'associated type');
  const target = cx.solver.normalise(projection(member, typeArgs), span);
  return cx.node(target, span, (access) => {
    const mutable = access !== 'read';
    const chosen = mutable ? cx.crate.libraryTrait(`ops::${trait.name}Mut`) : trait;
    const [method] = chosen.functions.values();
    const args = [borrow(cx, base, mutable), ...(index ? [index] : [])];
    const call = emitCall(cx, present(method, 'method'), typeArgs, args, span);
    return {
      kind: 'dereference',
      pointer: Object.assign(call, { type: reference(cx.final(target), mutable), span }),
    };
  });
}

/** The place itself, then each that dereferencing leads to. */
export function* autoderef(cx: BodyContext, start: Checked): Generator<Checked> {
  let place: Checked | null = start;
  for (let steps = 0; place; steps++) {
    if (steps > RECURSION_LIMIT) {
      invalid(start.span, `dereferencing ${quoted(start.type)} never ends`);
    }
    yield place;
    place = dereference(cx, place);
  }
}

/** From a reference to an array, a reference to its elements as a slice. */
export function unsize(cx: BodyContext, pointer: Checked, array: Type, mutable: boolean): Checked {
  const { span } = pointer;
  const [element, length] =
    array.kind === 'array' ? array.args : invalid(span, 'expected an array');
  const start = cx.node(reference(element, mutable), span, () => ({
    kind: 'primitive',
    operator: 'reinterpret',
    args: [pointer.emit()],
  }));
  const count = cx.node(SIZE, span, () => ({ kind: 'valueOf', argument: cx.final(length) }));
  return cx.node(reference(slice(element), mutable), span, () => ({
    kind: 'primitive',
    operator: 'makeSlice',
    args: [start.emit(), count.emit()],
  }));
}

export function fieldPlace(cx: BodyContext, base: Checked, index: number, span: Span): Checked {
  const type = cx.solver.normalise(fieldType(shallow(base.type), 0, index), span);
  return cx.node(type, span, (access: Access) => ({
    kind: 'field',
    base: base.emit(access),
    index,
  }));
}

/** The position of a named field, if it exists. */
export function findField(
  cx: BodyContext,
  item: DataItem,
  variant: number,
  name: ast.Name,
): number | null {
  const { fields } = at(item.syntax.variants, variant);
  const index = positionIn(fields, name.text);
  if (index === undefined) return null;
  if (item.scope.shows(at(fields, index).visibility, cx.scope)) return index;
  if (item.scope.crate !== cx.crate) return null;
  return invalid(name.span, `the field \`${name.text}\` of \`${item.name}\` is private`);
}

export function checkField(
  cx: BodyContext,
  { base, name, span }: ast.ExpressionOf<'field'>,
): Checked {
  const start = check(cx, base);
  for (const place of autoderef(cx, start)) {
    const type = cx.known(place.type, base.span);
    const isStruct = type.kind === 'data' && type.data.form === 'record';
    const index =
      isStruct && type.data instanceof DataItem
        ? findField(cx, type.data, 0, name)
        : type.kind === 'tuple' && Number(name.text) < type.args.length
          ? Number(name.text)
          : null;
    if (index !== null) return fieldPlace(cx, place, index, span);
  }
  return invalid(name.span, `no field \`${name.text}\` on type ${quoted(start.type)}`);
}

export function checkIndex(cx: BodyContext, node: ast.ExpressionOf<'index'>): Checked {
  const { span } = node;
  const start = check(cx, node.base);
  const index = check(cx, node.index);
  const trait = cx.crate.libraryTrait('ops::Index');
  const isPosition = isInteger(cx.current(index.type));

  for (const place of autoderef(cx, start)) {
    const type = cx.known(place.type, node.base.span);
    if (isPosition && (type.kind === 'array' || type.kind === 'slice')) {
      if (!cx.solver.unify(SIZE, index.type)) {
        invalid(
          index.span,
          `${quoted(start.type)} is indexed by \`usize\`, not by ${quoted(index.type)}`,
        );
      }
      return cx.node(type.args[0], span, (access) => ({
        kind: 'index',
        base: place.emit(access),
        index: index.emit(),
      }));
    }
    // A vector is indexed as its slice, so that a bad index is reported where it is written.
    if (isPosition && type.kind === 'data' && type.head === 'std::vec::Vec') continue;
    if (cx.solver.mayImplement(type, trait, span)) {
      cx.requireTrait(trait, [type, index.type], span);
      return overloadedPlace(cx, trait, place, index, span);
    }
  }
  return invalid(span, `cannot index into a value of type ${quoted(start.type)}`);
}

export function requirePlace(target: core.Expression): core.Expression {
  return isPlace(target) ? target : invalid(target.span, 'this cannot be assigned to');
}
