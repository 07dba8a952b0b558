/**
 * Rust's implicit conversions: from `!` to anything, from `&mut T` to `&T`, from a reference to one
 * that dereferencing leads to (`&String` to `&str`), from `&[T; N]` to `&[T]`, to a pointer to a
 * `dyn`, and from a function or a closure to a function pointer.
 */
import { NEVER, sameType, type ReferenceType, type Type } from '../../../core/types';
import type * as core from '../../../core/expressions';
import type { Span } from '../../../diagnostics/source';
import { isOpen, resolve, shallow, Unknown } from '../infer/unification';
import { isOwner } from '../items/library-types';
import { opaqueOf } from '../synthetic/opaque';
import type { BodyContext, Checked } from './context';
import { isFunctionType, pointerTypeOf, toPointer } from './function-values';
import { autoderef, borrow, followPointer, unsize } from './places';
import { toObject } from './unsizing';

export function coerce(cx: BodyContext, value: Checked, target: Type): Checked {
  return tryCoerce(cx, value, target) ?? cx.mismatch(value.type, target, value.span);
}

export function tryCoerce(cx: BodyContext, value: Checked, target: Type): Checked | null {
  const from = cx.current(value.type);
  const mayConvert = from.kind === 'reference' || isOwner(from) || isFunctionType(from);
  const to = mayConvert ? cx.current(target) : shallow(target);
  if (from === NEVER && to !== NEVER) {
    if (to instanceof Unknown) cx.diverging.add(to);
    return cx.node(to, value.span, () => ({ kind: 'absurd', value: value.emit() }));
  }
  const object = toObject(cx, value, from, to);
  if (object) return object;
  if (from.kind === 'reference' && to.kind === 'reference') return reborrow(cx, value, from, to);
  if (isFunctionType(from) && to.kind === 'functionPointer') {
    const pointer = pointerTypeOf(cx, from, value.span);
    return pointer && cx.solver.unify(to, pointer) ? toPointer(cx, value, from, to) : null;
  }
  // A function that calls itself gets its own opaque type back, and may return that.
  const opaque = opaqueOf(from);
  const hidden = opaque?.is(resolve(from)) && cx.hiddenTypes.get(opaque);
  if (hidden && shallow(hidden) === to) return { ...value, type: to };
  return cx.solver.unify(to, from) ? value : null;
}

function reborrow(
  cx: BodyContext,
  value: Checked,
  from: ReferenceType,
  to: ReferenceType,
): Checked | null {
  if (to.mutable && !from.mutable) return null;
  const referent = followPointer(cx, value, from.args[0], value.span);
  const [source, wanted] = [cx.current(from.args[0]), cx.current(to.args[0])];
  if (source.kind === 'array' && wanted.kind === 'slice') {
    if (!cx.solver.unify(wanted.args[0], source.args[0])) return null;
    return unsize(cx, borrow(cx, referent, to.mutable), source, to.mutable);
  }
  for (const place of autoderef(cx, referent)) {
    if (cx.solver.unify(wanted, place.type)) return borrow(cx, place, to.mutable);
  }
  return null;
}

/**
 * The common type of several values, such as the arms of a `match`. It is the expected type if
 * there is one. Otherwise each value is coerced to the type so far, or else all the earlier ones
 * are coerced to its type. Two functions of different types meet at a function pointer.
 */
export class Join {
  private readonly values: Checked[] = [];
  private merged: Type | null;

  constructor(
    private readonly cx: BodyContext,
    expected: Type | null,
  ) {
    const top = expected && cx.current(expected);
    this.expected = top && !isOpen(top) ? top : null;
    this.required = top?.kind === 'dynamic' ? null : this.expected;
    this.merged = this.required;
  }

  /** What each value should be checked against. */
  readonly expected: Type | null;
  /** No value is a `dyn`, so to expect one is only a hint. */
  private readonly required: Type | null;

  /** `!` until some value can arrive. */
  get type(): Type {
    const arrives = this.values.some((value) => shallow(value.type) !== NEVER);
    return (arrives ? this.merged : null) ?? NEVER;
  }

  /** Gives a function that emits the value at the common type. */
  add(value: Checked): () => core.Expression {
    const position = this.values.length;
    this.values.push(shallow(value.type) === NEVER ? value : this.merge(value));
    return () => {
      const emitted = (this.values[position] ?? value).emit();
      return atType(emitted, this.cx.final(this.type), value.span);
    };
  }

  private merge(value: Checked): Checked {
    const { cx, merged } = this;
    this.merged ??= value.type;
    const coerced = merged ? tryCoerce(cx, value, merged) : value;
    if (coerced) return coerced;
    const type = shallow(value.type);
    const common = (isFunctionType(type) && pointerTypeOf(cx, type, value.span)) || value.type;
    this.values.forEach((earlier, position) => {
      if (shallow(earlier.type) === NEVER) return;
      const converted = this.required ? null : tryCoerce(cx, earlier, common);
      this.values[position] = converted ?? cx.mismatch(value.type, earlier.type, value.span);
    });
    if (this.required) cx.mismatch(value.type, this.required, value.span);
    this.merged = common;
    if (common === value.type) return value;
    cx.crate.writtenTypes.push({ type: common, span: null });
    return coerce(cx, value, common);
  }
}

function atType(value: core.Expression, type: Type, span: Span): core.Expression {
  return value.type === NEVER && !sameType(type, NEVER)
    ? { kind: 'absurd', value, type, span }
    : value;
}
