/**
 * Where a virtual call finds its method.
 *
 * A *method table* is a row of function addresses, and a *slot* a position in one. A class's table
 * starts with the slots of its superclass, so a method that overrides takes over a slot, and a call
 * needs only its number. A class can have many interfaces, which cannot all come first. So it has a
 * further table for each, with a slot for each method that the interface itself declares, and a
 * call through an interface must first search for that table.
 *
 * Slots depend only on a class and those above it, so the prelude's are the same in every program.
 */
import type { Method, ObjectClass } from '../../../core/objects';
import { isSubclass, parentsOf } from '../../../core/subtyping';
import { sideTable } from '../../../side-table';
import { at, cached, present, reachable } from '../../../support';

/** Methods as one strategy compiles them. */
export interface CompiledMethods {
  /** Those that the class declares, and any that the strategy adds. */
  inClass(owner: ObjectClass): readonly Method[];
  /** Equal for two virtual methods exactly when one would override the other. */
  selectorOf(method: Method): string;
}

interface Table {
  /** By slot. */
  readonly methods: readonly Method[];
  /** The class's own virtual methods, by selector. */
  readonly own: ReadonlyMap<string, Entry>;
}

interface Entry {
  readonly method: Method;
  readonly slot: number;
}

const ancestors = sideTable<ObjectClass, readonly ObjectClass[]>();

/** The class itself, and then every class and interface above it. */
export function ancestorsOf(owner: ObjectClass): readonly ObjectClass[] {
  return cached(ancestors, owner, () => [
    ...reachable([owner], (below) => parentsOf(below).map((parent) => parent.class)),
  ]);
}

export class MethodTables {
  private readonly tables = new WeakMap<ObjectClass, Table>();

  constructor(private readonly methods: CompiledMethods) {}

  slotOf(method: Method): number {
    const entry = this.tableOf(method.owner).own.get(this.methods.selectorOf(method));
    return present(entry, 'virtual method').slot;
  }

  /** What a call of `method` runs on an object of exactly this class, unless that is abstract. */
  implementationIn(owner: ObjectClass, method: Method): Method | null {
    const found = method.owner.isInterface
      ? this.candidatesFor(owner, this.methods.selectorOf(method))
      : [at(this.tableOf(owner).methods, this.slotOf(method))];
    return found.find((candidate) => candidate.body() !== null) ?? null;
  }

  /** The method that a class declares or inherits, or else the most specific in its interfaces. */
  private candidatesFor(owner: ObjectClass, selector: string): Method[] {
    const inClass = this.lookUp(owner, selector);
    if (inClass) return [inClass.method];
    const declared = ancestorsOf(owner).flatMap(
      (ancestor) => this.tableOf(ancestor).own.get(selector)?.method ?? [],
    );
    return declared.filter(
      (method) =>
        !declared.some((other) => other !== method && isSubclass(other.owner, method.owner)),
    );
  }

  private lookUp(start: ObjectClass | undefined, selector: string): Entry | undefined {
    for (let owner = start; owner; owner = owner.superclass()?.class) {
      const entry = this.tableOf(owner).own.get(selector);
      if (entry) return entry;
    }
    return undefined;
  }

  private tableOf(owner: ObjectClass): Table {
    return cached(this.tables, owner, () => {
      const above = owner.isInterface ? undefined : owner.superclass()?.class;
      const methods = above ? [...this.tableOf(above).methods] : [];
      const own = new Map<string, Entry>();
      for (const method of this.methods.inClass(owner)) {
        if (method.form !== 'virtual') continue;
        const selector = this.methods.selectorOf(method);
        const slot = this.lookUp(above, selector)?.slot ?? methods.length;
        methods[slot] = method;
        own.set(selector, { method, slot });
      }
      return { methods, own };
    });
  }
}
