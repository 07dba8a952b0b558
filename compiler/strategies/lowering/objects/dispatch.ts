/**
 * Finds the methods that virtual calls can run, by rapid type analysis: a method needs code once
 * some body calls it, or one that it overrides, and some body makes an object that would use it.
 * Each such pair of a class and a call is met once, when the later of the two turns up.
 */
import type { ClosedWorld, Target } from '../../../core/closed-world';
import type { Method, ObjectClass } from '../../../core/objects';
import { rawType } from '../../../core/subtyping';
import type { ObjectType, Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { cached } from '../../../support';
import { classOfClasses } from './layout';
import { ancestorsOf } from './method-tables';
import type { ObjectModel, VirtualCall } from './model';

/** An object that a body makes, or a virtual call in it; in the body's own terms. */
export type Dispatched = { readonly span: Span } & (
  { readonly kind: 'make'; readonly type: Type } | ({ readonly kind: 'call' } & VirtualCall)
);

export interface TableEntry {
  readonly call: VirtualCall;
  readonly target: Target;
}

export class Dispatch {
  /** For each class that has objects, what each call runs on them. */
  private readonly entries = new Map<Type, TableEntry[]>();
  private readonly madeBelow = new Map<ObjectClass, ObjectType[]>();
  private readonly callsIn = new Map<ObjectClass, VirtualCall[]>();
  private readonly keysByMethod = new Map<Method, Set<string>>();
  private readonly intern: (type: Type) => Type;

  constructor(
    readonly model: ObjectModel,
    private readonly world: ClosedWorld,
  ) {
    this.intern = world.closer(new Map());
    // Arrays, string constants and class objects exist without a `new`.
    const { runtime } = model;
    for (const owner of [runtime.root(), runtime.stringUnits().owner, classOfClasses(runtime)]) {
      this.make(rawType(owner));
    }
  }

  entriesIn(owner: ObjectType): readonly TableEntry[] {
    return this.entries.get(this.intern(owner)) ?? [];
  }

  /** The class of the objects that hold such values, or that are such values. */
  classFor(type: Type): Type {
    const { model } = this;
    const isObject = type.kind === 'object' || type.kind === 'objectArray';
    const owner = model.reification && !isObject ? model.reification.boxOf(type) : type;
    return this.intern(model.identityOf?.(owner) ?? owner);
  }

  /** The class whose methods the objects of a class have. That is another only for an array. */
  behaviourOf(type: Type): Type {
    if (type.kind !== 'objectArray') return type;
    const { reification, runtime } = this.model;
    return this.intern(reification?.boxOf(type) ?? rawType(runtime.root()));
  }

  /** Notes that some body makes such objects, and gives the methods that can now be run. */
  make(type: Type): Target[] {
    const owner = this.behaviourOf(this.classFor(type));
    if (owner.kind !== 'object' || this.entries.has(owner)) return [];
    this.entries.set(owner, []);
    return ancestorsOf(owner.class).flatMap((ancestor) => {
      cached(this.madeBelow, ancestor, () => []).push(owner);
      return (this.callsIn.get(ancestor) ?? []).flatMap((call) => this.meet(owner, call));
    });
  }

  /** Likewise, for a virtual call. */
  call(call: VirtualCall): Target[] {
    const { method, site, typeArgs } = call;
    const keys = cached(this.keysByMethod, method, () => new Set<string>());
    const key = this.world.keyOf([site, ...typeArgs]);
    if (keys.has(key)) return [];
    keys.add(key);
    cached(this.callsIn, method.owner, () => []).push(call);
    return (this.madeBelow.get(method.owner) ?? []).flatMap((owner) => this.meet(owner, call));
  }

  private meet(owner: ObjectType, call: VirtualCall): Target[] {
    const found = this.model.implementationIn(owner, call);
    if (!found) return [];
    const target = { function: found.function, typeArgs: found.typeArgs.map(this.intern) };
    this.entries.get(owner)?.push({ call, target });
    return [target];
  }
}
