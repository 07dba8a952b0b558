/** What a body can name without knowing where it will be. */
import type { ClosedWorld } from '../core/closed-world';
import type { FunctionDeclaration } from '../core/declarations';
import type { Method, ObjectField } from '../core/objects';
import { sameType, substitute, substitution, type Type } from '../core/types';
import type { StaticBlock } from '../core/word-expressions';
import { at, cached } from '../support';

/** One thing, at some types. A body writes those in its own terms, and an instance closes them. */
export type Need = { readonly types: readonly Type[] } &
  /** At its type arguments: code that takes no dictionary. It may be a class's method. */
  (
    | { readonly kind: 'code'; readonly of: FunctionDeclaration }
    | { readonly kind: 'dictionary'; readonly of: FunctionDeclaration }
    /** At a dynamic type, and the type that it hides. */
    | { readonly kind: 'vtable'; readonly of: null }
    | { readonly kind: 'block'; readonly of: StaticBlock }
    /** The class object of one type. */
    | { readonly kind: 'class'; readonly of: null }
    /** A static field; at its class, if each instantiation has its own. */
    | { readonly kind: 'field'; readonly of: ObjectField }
    /** The key by which a generic virtual method is found; at its class, and its own type arguments. */
    | { readonly kind: 'selector'; readonly of: Method }
    | { readonly kind: 'string'; readonly of: string }
  );

export type NeedOf<Kind extends Need['kind']> = Extract<Need, { kind: Kind }>;

export function classNeed(type: Type): Need {
  return { kind: 'class', of: null, types: [type] };
}

export function mapNeed<N extends Need>(need: N, change: (type: Type) => Type): N {
  return need.types.length === 0 ? need : { ...need, types: need.types.map((one) => change(one)) };
}

export function sameNeed(left: Need, right: Need): boolean {
  return (
    left.kind === right.kind &&
    left.of === right.of &&
    left.types.length === right.types.length &&
    left.types.every((type, index) => sameType(type, at(right.types, index)))
  );
}

/** The code in each slot of a vtable, in the same terms as the vtable; `null` for any other slot. */
export function functionsIn({ types }: NeedOf<'vtable'>): (NeedOf<'code'> | null)[] {
  const [dynamic, hidden] = [at(types, 0), at(types, 1)];
  if (dynamic.kind !== 'dynamic') throw new Error('internal error: a vtable of no dynamic type');
  const bindings = substitution(dynamic.interface.parameters, [hidden, ...dynamic.args]);
  return dynamic.interface.slots().map((slot) => {
    if (slot.kind !== 'function') return null;
    const typeArgs = slot.typeArgs.map((type) => substitute(type, bindings));
    return { kind: 'code', of: slot.callee, types: typeArgs };
  });
}

/** A map whose keys are closed needs. */
export class NeedTable<Value> {
  private readonly bySubject = new Map<Need['of'], Map<string, Value>>();

  constructor(private readonly world: ClosedWorld) {}

  get(need: Need): Value | undefined {
    return this.bySubject.get(need.of)?.get(this.keyOf(need));
  }

  set(need: Need, value: Value): void {
    cached(this.bySubject, need.of, () => new Map<string, Value>()).set(this.keyOf(need), value);
  }

  private keyOf({ kind, types }: Need): string {
    return types.length === 0 ? kind : kind + this.world.keyOf(types);
  }
}
