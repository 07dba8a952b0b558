/**
 * Rust's implicit conversions: from `!` to anything, from `&mut T` to `&T`, from a reference to one
 * that dereferencing leads to (`&String` to `&str`), and from `&[T; N]` to `&[T]`.
 */
import { NEVER, sameType, type ReferenceType, type Type } from '../../../core/types';
import type * as core from '../../../core/expressions';
import type { Span } from '../../../diagnostics/source';
import { isOpen, shallow, Unknown } from '../infer/unification';
import type { BodyContext, Checked } from './context';
import { autoderef, borrow, followPointer, unsize } from './places';

export function coerce(cx: BodyContext, value: Checked, target: Type): Checked {
  return tryCoerce(cx, value, target) ?? cx.mismatch(value.type, target, value.span);
}

export function tryCoerce(cx: BodyContext, value: Checked, target: Type): Checked | null {
  const from = cx.current(value.type);
  const to = from.kind === 'reference' ? cx.current(target) : shallow(target);
  if (from === NEVER && to !== NEVER) {
    if (to instanceof Unknown) cx.diverging.add(to);
    return cx.node(to, value.span, () => ({ kind: 'absurd', value: value.emit() }));
  }
  if (from.kind === 'reference' && to.kind === 'reference') return reborrow(cx, value, from, to);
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
 * are coerced to its type.
 */
export class Join {
  private readonly values: Checked[] = [];
  private merged: Type | null;

  constructor(
    private readonly cx: BodyContext,
    expected: Type | null,
  ) {
    this.merged = expected && !isOpen(cx.current(expected)) ? expected : null;
    this.expected = this.merged;
  }

  /** What each value should be checked against. */
  readonly expected: Type | null;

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
    this.values.forEach((earlier, position) => {
      if (shallow(earlier.type) === NEVER) return;
      const converted = this.expected ? null : tryCoerce(cx, earlier, value.type);
      this.values[position] = converted ?? cx.mismatch(value.type, earlier.type, value.span);
    });
    if (this.expected) cx.mismatch(value.type, this.expected, value.span);
    this.merged = value.type;
    return value;
  }
}

function atType(value: core.Expression, type: Type, span: Span): core.Expression {
  return value.type === NEVER && !sameType(type, NEVER)
    ? { kind: 'absurd', value, type, span }
    : value;
}
