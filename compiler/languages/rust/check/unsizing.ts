/** From a reference, a `Box` or an `Rc` to one of `dyn Trait`: from a sized type, or from the object of a subtrait. */
import { substituteConstraint } from '../../../core/declarations';
import type { Expression, ExpressionForm } from '../../../core/expressions';
import { reference, substitute, type DynamicType, type Type } from '../../../core/types';
import { at } from '../../../support';
import { isOpen } from '../infer/unification';
import { isOwner } from '../items/library-types';
import { requireCompatible } from '../synthetic/compatibility';
import { bindingsOf, objectOf, pointerIn } from '../synthetic/trait-object';
import type { BodyContext, Checked } from './context';
import { borrow, followPointer } from './places';

/** Takes a pointer to the source, and gives the one to the object. */
type Conversion = (pointer: Expression) => ExpressionForm;

/** `null` if this is not such a coercion. */
export function toObject(cx: BodyContext, value: Checked, from: Type, to: Type): Checked | null {
  if (from.kind === 'variable' || to.kind === 'variable') return null;
  const areReferences =
    from.kind === 'reference' && to.kind === 'reference' && (from.mutable || !to.mutable);
  if (!areReferences && !(isOwner(from) && from.head === to.head)) return null;
  const target = cx.current(at(to.args, 0));
  if (target.kind !== 'dynamic') return null;
  const source = cx.current(at(from.args, 0));
  const convert =
    source.kind === 'dynamic' ? upcast(cx, source, target) : pack(cx, source, target, value);
  if (!convert) return null;

  const { span } = value;
  if (to.kind === 'reference') {
    const pointer = borrow(cx, followPointer(cx, value, source, span), to.mutable);
    return cx.node(to, span, () => convert(pointer.emit()));
  }
  return cx.node(to, span, () => {
    const type = reference(cx.final(target), true);
    return {
      kind: 'construct',
      variant: 0,
      fields: [{ ...convert(pointerIn(value.emit())), type, span }],
    };
  });
}

/** Like rustc, this commits to the coercion before it knows that the source implements the trait. */
function pack(
  cx: BodyContext,
  source: Type,
  target: DynamicType,
  { span }: Checked,
): Conversion | null {
  if (isOpen(source) && !cx.solver.pendingOn(source).some(({ kind }) => kind === 'sized')) {
    return null;
  }
  const object = objectOf(target);
  requireCompatible(object, span);
  const bindings = bindingsOf(target).set(object.hidden, source);
  cx.solver.require({ kind: 'sized', type: source }, span);
  cx.solver.require({ kind: 'trait', bound: substituteConstraint(object.bound, bindings) }, span);
  for (const trait of object.autoTraits) cx.requireTrait(trait, [source], span);
  for (const { bound } of object.family) cx.crate.addressTaken.add(bound.class);

  return (pointer) => {
    const final = new Map([...bindings].map(([parameter, type]) => [parameter, cx.final(type)]));
    return { kind: 'pack', pointer, evidence: cx.evidenceFor([object.bound], final, span) };
  };
}

/** The vtable stays as it is, unless it has a slot for the supertrait's. */
function upcast(cx: BodyContext, source: DynamicType, target: DynamicType): Conversion | null {
  const [from, to] = [objectOf(source), objectOf(target)];
  const traits = [...from.autoTraits, ...from.family.map(({ bound }) => bound.class)];
  if (from === to || !to.autoTraits.every((trait) => traits.includes(trait))) return null;
  const member = from.family.find(
    ({ bound }) =>
      bound.class === to.trait &&
      cx.solver.unify(target, substitute(from.upcast(bound, to.autoTraits), bindingsOf(source))),
  );
  if (!member) return null;

  const slot = from
    .entries()
    .findIndex((entry) => entry.kind === 'supertrait' && entry.of === member);
  return (object) => {
    if (slot < 0) return { kind: 'primitive', operator: 'reinterpret', args: [object] };
    const plain = substitute(from.upcast(member.bound, []), bindingsOf(source));
    const found: Expression = {
      kind: 'callSlot',
      object,
      slot,
      args: [],
      type: reference(cx.final(plain), true),
      span: object.span,
    };
    return { kind: 'primitive', operator: 'reinterpret', args: [found] };
  };
}
