/**
 * Finds the methods that virtual calls can run, by rapid type analysis: a method needs code once
 * some body calls it, or one that it overrides, and some body makes an object that would use it.
 * Each such pair of a class and a called method is met once, when the later of the two turns up.
 */
import type { Method, ObjectClass, ObjectRuntime } from '../../../core/objects';
import { cached } from '../../../support';
import { classOfClasses } from './layout';
import { ancestorsOf, type MethodTables } from './method-tables';

/** How a strategy compiles the objects of one program. */
export interface ObjectModel {
  readonly runtime: ObjectRuntime;
  readonly tables: MethodTables;
}

export class Dispatch {
  /** For each class that has objects, what each called method runs on them. */
  private readonly targets = new Map<ObjectClass, Map<Method, Method>>();
  private readonly madeBelow = new Map<ObjectClass, ObjectClass[]>();
  private readonly calledIn = new Map<ObjectClass, Set<Method>>();

  constructor(readonly model: ObjectModel) {
    // Arrays, string constants and class objects exist without a `new`.
    const { runtime } = model;
    this.make(runtime.root());
    this.make(runtime.stringUnits().owner);
    this.make(classOfClasses(runtime));
  }

  targetsIn(owner: ObjectClass): ReadonlyMap<Method, Method> {
    return this.targets.get(owner) ?? new Map<Method, Method>();
  }

  /** Notes that some body makes such objects, and gives the methods that can now be run. */
  make(owner: ObjectClass): Method[] {
    if (this.targets.has(owner)) return [];
    this.targets.set(owner, new Map());
    return ancestorsOf(owner).flatMap((ancestor) => {
      cached(this.madeBelow, ancestor, () => []).push(owner);
      return [...(this.calledIn.get(ancestor) ?? [])].flatMap((method) => this.meet(owner, method));
    });
  }

  /** Likewise, for a virtual call. */
  call(method: Method): Method[] {
    const called = cached(this.calledIn, method.owner, () => new Set<Method>());
    if (called.has(method)) return [];
    called.add(method);
    return (this.madeBelow.get(method.owner) ?? []).flatMap((owner) => this.meet(owner, method));
  }

  private meet(owner: ObjectClass, method: Method): Method[] {
    const target = this.model.tables.implementationIn(owner, method);
    if (!target) return [];
    this.targets.get(owner)?.set(method, target);
    return [target];
  }
}
