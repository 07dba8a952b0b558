/**
 * Puts the values of type parameters in boxes, in one method. See `carriers.ts` for the terms.
 *
 * Each field, parameter and result has a *declared* type, and each use of it a *known* one. Where the
 * first is a type parameter and the second is not, a value is carried on its way in, and taken out on
 * its way back:
 *
 *     int n = box.Swap(4);    →    int n = unbox(box.Swap(box(4)));
 *
 * A `ref T` must point at a slot. So an `int` that is passed as one is carried into a new slot, and
 * stored back after the call if that slot has changed.
 */
import { nothing, sequence } from '../../core/build';
import type { Body, Expression, ExpressionOf, Local } from '../../core/expressions';
import type { Reification } from '../../core/objects';
import { BOOL, elementOf, objectType, UNIT, type ObjectType, type Type } from '../../core/types';
import { childrenOf, mapChildren } from '../../core/walk';
import { unsupported } from '../../diagnostics/diagnostic';
import { at, cached, present, zip } from '../../support';
import {
  assign,
  borrow,
  carry,
  dereference,
  isGenericArray,
  isSlotPointer,
  isValueType,
  Steps,
  uncarry,
  wordFor,
} from './carriers';
import type { Unknowns } from './unknowns';

/** A place whose operands have been evaluated. */
interface Access {
  load(): Expression;
  store(value: Expression): Expression;
}

export class Boxing {
  private readonly locals = new Map<Local, Local>();

  constructor(
    private readonly object: ObjectType,
    private readonly reification: Reification,
    private readonly unknowns: Unknowns,
  ) {}

  body({ parameters, value }: Body): Body {
    return { parameters: parameters.map((one) => this.local(one)), value: this.value(value) };
  }

  /** From how a `declared` type holds it to how the `known` type does. */
  arriving(value: Expression, declared: Type, known: Type): Expression {
    if (known.kind === 'variable') return value;
    const checked = this.unknowns.checked(value, declared, known);
    return declared.kind === 'variable' && isValueType(known) ? uncarry(checked, known) : checked;
  }

  leaving(value: Expression, declared: Type): Expression {
    return declared.kind === 'variable' && isValueType(value.type)
      ? carry(value, this.object)
      : value;
  }

  private word(type: Type): Type {
    return wordFor(type, this.object);
  }

  private local(local: Local): Local {
    return cached(this.locals, local, () => ({ ...local, type: this.word(local.type) }));
  }

  private value(node: Expression): Expression {
    const type = this.word(node.type);
    switch (node.kind) {
      case 'local':
        return { ...node, local: this.local(node.local), type };
      case 'let':
        return {
          ...node,
          local: this.local(node.local),
          value: node.value && this.value(node.value),
        };
      case 'field': {
        const declared = declaredTypeOf(node);
        const field = { ...node, base: this.value(node.base), type: this.stored(node) };
        return this.arriving(field, declared, node.type);
      }
      case 'member':
      case 'element':
        return this.access(node);
      case 'construct': {
        const fields = node.fields.map((field, index) =>
          this.leaving(this.value(field), declaredFieldOf(node.type, index)),
        );
        return { ...node, fields };
      }
      case 'assign':
        return this.assign(node);
      case 'borrow':
        return { ...node, place: this.unboxedPlace(node.place), type };
      case 'invoke':
        return this.invoke(node);
      default: {
        const translated = { ...mapChildren(node, (part) => this.value(part)), type };
        return this.unknowns.onType(node, childrenOf(translated)) ?? translated;
      }
    }
  }

  /** The type of what the place really holds. */
  private stored(place: Expression): Type {
    return declaredTypeOf(place).kind === 'variable' ? this.object : place.type;
  }

  private access(node: ExpressionOf<'member' | 'element'>): Expression {
    const declared = declaredTypeOf(node);
    if (node.kind === 'element' && declared.kind === 'variable') {
      const [array, index] = [this.value(node.array), this.value(node.index)];
      return this.unknowns.element(declared, array, index, node.value && this.value(node.value));
    }
    const steps = new Steps();
    const place = this.place({ ...node, value: null });
    if (!node.value || (place.kind !== 'member' && place.kind !== 'element')) {
      return this.arriving(place, declared, node.type);
    }
    if (place.type === this.word(node.type)) return { ...place, value: this.value(node.value) };
    // The expression gives the value as it was before it was carried.
    const settled = mapChildren(place, (part) => steps.keep(part)) as typeof place;
    const value = steps.keep(this.value(node.value));
    steps.effects.push({ ...settled, value: this.leaving(value, declared) });
    return steps.before(value);
  }

  /** The place as it really is, so perhaps a slot. */
  private place(node: Expression): Expression {
    const type = this.stored(node);
    switch (node.kind) {
      case 'field':
        return { ...node, base: this.unboxedPlace(node.base), type };
      case 'member':
        return { ...node, object: node.object && this.value(node.object), type };
      case 'element':
        if (node.type.kind === 'variable') {
          unsupported(node.span, 'this use of an element of a generic array');
        }
        return { ...node, array: this.value(node.array), index: this.value(node.index) };
      default:
        return this.value(node);
    }
  }

  /** A place of the known type. For a slot, that is inside a carrier of the slot's very own. */
  private unboxedPlace(node: Expression): Expression {
    const place = this.place(node);
    if (!isValueType(node.type) || isValueType(place.type)) return place;
    const steps = new Steps();
    const slot = dereference(steps.keep(borrow(place)), this.object);
    steps.effects.push(assign(slot, carry(uncarry(slot, node.type), this.object)));
    const site = this.reification.boxOf(node.type);
    const field = present(
      site.class.fields().find(({ isStatic }) => !isStatic),
      'value of a box',
    );
    const { type, span } = node;
    const inside: Expression = {
      kind: 'member',
      object: slot,
      field,
      site,
      value: null,
      at: span,
      type,
      span,
    };
    return dereference(steps.before(borrow(inside)), type);
  }

  private assign(node: ExpressionOf<'assign'>): Expression {
    const value = this.value(node.value);
    if (node.operator) return { ...node, target: this.unboxedPlace(node.target), value };
    const stored = this.leaving(value, declaredTypeOf(node.target));
    return { ...node, target: this.place(node.target), value: stored };
  }

  private invoke(node: ExpressionOf<'invoke'>): Expression {
    const { parameters, result } = node.method.signature();
    const [steps, afterwards] = [new Steps(), new Array<Expression>()];
    const receiver = node.isConstrained ? elementOf(at(node.args, 0).type) : null;
    const takesSlot = (index: number): boolean =>
      index === 0 && receiver ? receiver.kind === 'variable' : isSlotPointer(at(parameters, index));
    const isPlain = !receiver && !parameters.some(isPointerToGeneric);

    const args = zip(node.args, parameters).map(([arg, declared], index) => {
      if (takesSlot(index)) return steps.keep(this.slotFor(arg, steps, afterwards));
      if (index === 0 && receiver) return this.objectFor(arg, steps, afterwards);
      const value = this.leaving(this.value(arg), declared);
      if (isPlain) return value;
      const kept = steps.keep(value);
      if (isPointerToGeneric(declared)) {
        const place = dereference(kept, elementOf(arg.type));
        afterwards.push(assign(place, this.arriving(place, elementOf(declared), place.type)));
      }
      return kept;
    });
    const pass = (type: Type): Type => this.unknowns.typeArgument(type);
    const call: ExpressionOf<'invoke'> = {
      ...node,
      isConstrained: false,
      site: node.site && objectType(node.site.class, node.site.args.map(pass)),
      typeArgs: node.typeArgs.map(pass),
      args,
      type: result.kind === 'variable' ? this.object : node.type,
    };
    const made = receiver?.kind === 'variable' ? this.unknowns.callOn(receiver, call) : call;
    const value = this.arriving(made, result, node.type);
    if (afterwards.length === 0) return steps.before(value);
    const kept = steps.keep(value);
    return steps.before(sequence(afterwards, kept));
  }

  /** For a call that may have to go through a box, on a receiver whose type is known. */
  private objectFor(pointer: Expression, steps: Steps, afterwards: Expression[]): Expression {
    const type = elementOf(pointer.type);
    const place = dereference(steps.keep(this.value(pointer)), type);
    if (!isValueType(type)) return steps.keep(place);
    const box = steps.keep(carry(place, this.object));
    if (type.kind === 'data') afterwards.push(assign(place, uncarry(box, type)));
    return box;
  }

  /** The address of a slot that stands for the place during one call. */
  private slotFor(pointer: Expression, steps: Steps, afterwards: Expression[]): Expression {
    if (pointer.kind === 'sequence') {
      steps.effects.push(...pointer.effects.map((effect) => this.value(effect)));
      return this.slotFor(pointer.result, steps, afterwards);
    }
    const node =
      pointer.kind === 'borrow' ? pointer.place : dereference(pointer, elementOf(pointer.type));
    const access = this.indirectly(node, steps);
    if (!access) return borrow(this.place(node));

    const { span } = node;
    const before = steps.keep(access.load());
    const slot = steps.keep(before, true);
    const condition: Expression = {
      kind: 'primitive',
      operator: 'ne',
      args: [slot, before],
      type: BOOL,
      span,
    };
    const ifTrue = sequence([access.store(slot)], nothing(span));
    afterwards.push({ kind: 'if', condition, ifTrue, ifFalse: nothing(span), type: UNIT, span });
    return borrow(slot);
  }

  /** In terms of carriers. `null` for a place that is a word with a reference in it already. */
  private indirectly(node: Expression, steps: Steps): Access | null {
    if (node.kind === 'element' && node.type.kind === 'variable') {
      const [array, index] = [
        steps.keep(this.value(node.array)),
        steps.keep(this.value(node.index)),
      ];
      return {
        load: () => this.unknowns.element(node.type, array, index, null),
        store: (value) => this.unknowns.element(node.type, array, index, value),
      };
    }
    if (!isValueType(this.stored(node))) return null;
    const place = dereference(steps.keep(borrow(this.place(node))), node.type);
    return {
      load: () => carry(place, this.object),
      store: (value) => assign(place, uncarry(value, node.type)),
    };
  }
}

/** To a slot, or to a `T[]`, either of which the callee may replace. */
function isPointerToGeneric(type: Type): boolean {
  return isSlotPointer(type) || (type.kind === 'reference' && isGenericArray(type.args[0]));
}

function declaredTypeOf(place: Expression): Type {
  if (place.kind === 'member') return place.field.type;
  return place.kind === 'field' ? declaredFieldOf(place.base.type, place.index) : place.type;
}

function declaredFieldOf(record: Type, index: number): Type {
  if (record.kind !== 'data') throw new Error(`internal error: a ${record.kind} has no fields`);
  return at(at(record.data.variants(), 0).fields, index).type;
}
