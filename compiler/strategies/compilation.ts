/**
 * One program on its way from Core to LIR: its instances, their bodies, and what those need.
 *
 * Where bodies are shared (see `sharing/bodies.ts`), an instantiation is an instance too, though it
 * has no code of its own. It uses its body, and whatever fills the slots of its dictionary.
 */
import { ClosedWorld, type Target } from '../core/closed-world';
import type { FunctionDeclaration, Program } from '../core/declarations';
import type { Type } from '../core/types';
import { verifyBody } from '../core/verify';
import type * as lir from '../lir/lir';
import { at, cached, present } from '../support';
import { preludeBodies } from './body-cache';
import { GlobalSection } from './globals';
import { Layouts } from './layout';
import { link, trapFor, type Linkable, type LinkOptions } from './link';
import { lowerBody, type LoweredBody } from './lowering/expressions';
import type { Unit } from './lowering/frame';
import { ObjectLayouts } from './lowering/objects/layout';
import type { ObjectModel } from './lowering/objects/model';
import { mapNeed, type Need } from './needs';
import { Bodies } from './sharing/bodies';
import { helperOf } from './sharing/helpers';
import type { Policy } from './sharing/policies';
import { Reached, Uses } from './uses';
import { Worklist, type Collection, type Instance, type Resolver, type Use } from './worklist';

export interface StrategyOptions {
  readonly verify: boolean;
}

export interface Linked {
  readonly module: lir.Module;
  /** By function. */
  readonly code: readonly Instance[];
  /** By global: the instantiation that each dictionary is for. */
  readonly dictionaries: () => ReadonlyMap<number, Instance>;
}

export class Compilation {
  readonly world: ClosedWorld;
  private readonly unit: Unit;
  private readonly worklist = new Worklist((target) => this.world.keyOf(target.typeArgs));
  private readonly reached: Reached;
  private readonly lowered = new Map<Instance, Pick<Linkable, 'body' | 'isCached'>>();
  private readonly bodyInstances = new Map<Instance, Instance>();
  /** Each instance whose uses have been followed, and for one with code, its callees. */
  private readonly followed = new Map<Instance, Linkable['callees']>();

  constructor(
    program: Program,
    objects: ObjectModel | null,
    private readonly options: StrategyOptions,
    policy: Policy | null = null,
  ) {
    const world = (this.world = new ClosedWorld(program, objects?.deepest));
    const layouts = new Layouts(
      world,
      policy?.isBySize ? 'by-size' : objects?.boxesParameters ? 'boxed' : 'exact',
    );
    const objectLayouts = new ObjectLayouts(world, layouts, Boolean(objects?.reification));
    const bodies = new Bodies(policy, world, layouts);
    this.unit = { program, objects, world, layouts, objectLayouts, bodies, texts: new Map() };
    this.reached = new Reached(this.unit, (target) => this.request(target));
  }

  instanceOf(declaration: FunctionDeclaration, typeArgs: readonly Type[] = []): Instance {
    return this.worklist.request({
      function: declaration,
      typeArgs: typeArgs.map(this.world.intern),
    });
  }

  /** The instance that has this one's code. */
  codeFor(instance: Instance): Instance {
    if (!this.unit.bodies.policy) return instance;
    return cached(this.bodyInstances, instance, () =>
      this.request(this.unit.bodies.bodyOf(instance)),
    );
  }

  isShared(instance: Instance): boolean {
    return this.unit.bodies.isShared(instance);
  }

  isFollowed(instance: Instance): boolean {
    return this.followed.has(instance);
  }

  bodyOf(instance: Instance): LoweredBody {
    return this.lower(this.codeFor(instance)).body;
  }

  collect(
    roots: readonly Instance[],
    recursionLimit = this.unit.program.recursionLimit,
  ): Collection {
    const { world, unit } = this;
    const resolve: Resolver = (caller, { callee, typeArgs }) =>
      this.request(world.targetOf(callee, typeArgs.map(world.closerFor(caller))));
    // With sharing or dispatch, what a call needs depends on more than its types.
    const scouting = unit.bodies.policy || unit.objects ? undefined : resolve;
    return this.worklist.collect(roots, recursionLimit, (one) => this.follow(one), scouting);
  }

  /** For code without type parameters, whose instances are sure to end. */
  collectErased(roots: readonly FunctionDeclaration[]): readonly Instance[] {
    const collection = this.collect(roots.map((root) => this.instanceOf(root)));
    return present(collection.kind === 'finite' ? collection.instances : null, 'end to linking');
  }

  /** Finds the instance's uses. It is asked once. */
  follow(instance: Instance): Use[] {
    const code = this.codeFor(instance);
    const { body } = this.lower(code);
    const uses = new Uses(instance, this.reached);
    if (code === instance) {
      this.followed.set(
        instance,
        body.calls.map((one) => uses.call(one.call, one.target, one.reach)),
      );
      for (const wanted of body.globals) uses.want(wanted);
    } else {
      this.verify(instance);
      this.followed.set(instance, []);
      const { span } = instance.function;
      const { typeParameters } = instance.function.signature();
      uses.call({ callee: instance.function, typeArgs: typeParameters, span }, code);
      for (const wanted of body.slots) uses.want(wanted);
    }
    uses.dispatch(body);
    return uses.found;
  }

  /** Closed, with `null` for a slot that is never read. */
  slotsOf(instantiation: Instance): (Need | null)[] {
    if (!this.followed.has(instantiation)) return [];
    const close = this.world.closerFor(instantiation);
    return this.bodyOf(instantiation).slots.map(({ need, reach }) =>
      reach === 'emitted' ? mapNeed(need, close) : null,
    );
  }

  link(instances: readonly Instance[], options: LinkOptions): lir.Module {
    return this.linked(instances, options).module;
  }

  /** The instances have been collected. One whose uses have not been followed becomes a trap. */
  linked(instances: readonly Instance[], options: LinkOptions): Linked {
    const code = instances.filter((instance) => this.codeFor(instance) === instance);
    const positions = new Map(code.map((instance, position) => [instance, position]));
    const positionOf = (instance: Instance | null): number =>
      present(instance && positions.get(instance), 'callee');
    const section = new GlobalSection({
      ...this.reached,
      slotsOf: (target): (Need | null)[] => this.slotsOf(this.request(target)),
      nameOf: (target): string => options.symbolOf(this.request(target)).name,
      positionOf: (target): number => positionOf(this.request(target)),
    });

    const parts = code.map((instance): Linkable => {
      const callees = this.followed.get(instance);
      const { body, isCached } = this.lower(instance);
      if (!callees) {
        const trap = { ...body, code: trapFor(body.code), largestValue: 0 };
        return { instance, body: trap, isCached: false, callees: [] };
      }
      return { instance, body, isCached, callees };
    });
    const module = link(parts, options, {
      positionOf,
      globalOf: ({ instance, body }, index) => {
        const { need } = at(body.globals, index);
        const closed = need.types.length > 0 ? mapNeed(need, this.world.closerFor(instance)) : need;
        return section.symbolOf(closed);
      },
      finish: () => section.finish(),
    });
    const dictionaries = (): Map<number, Instance> =>
      new Map([...section.dictionaries()].map(([index, target]) => [index, this.request(target)]));
    return { module, code, dictionaries };
  }

  private request(target: Target): Instance {
    return this.instanceOf(target.function, target.typeArgs);
  }

  private lower(instance: Instance): Pick<Linkable, 'body' | 'isCached'> {
    return cached(this.lowered, instance, () => {
      const { function: declaration, typeArgs } = instance;
      const isCommon = declaration.origin === 'prelude' && !this.unit.program.hasOrphans;
      const types = isCommon ? this.world.portableKeyOf(typeArgs) : null;
      const lower = (): LoweredBody => {
        this.verify(instance);
        return lowerBody(instance, this.unit);
      };
      if (types === null) return { body: lower(), isCached: false };
      const { policy } = this.unit.bodies;
      const key = policy ? `${policy.name} ${types}` : types;
      return { body: preludeBodies.get(declaration, key, lower), isCached: true };
    });
  }

  /** A shared body is checked at each of its instantiations, and a method only once it is erased. */
  private verify(instance: Instance): void {
    const { bodies, objects } = this.unit;
    if (!this.options.verify || bodies.isShared(instance) || helperOf(instance.function)) return;
    if (!objects || objects.isErased) verifyBody(instance, this.world);
  }
}
