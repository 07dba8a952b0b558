/** One program on its way from Core to LIR: its instances, their bodies, and what those need. */
import { ClosedWorld, type Target } from '../core/closed-world';
import type { FunctionDeclaration, Program } from '../core/declarations';
import type { Expression } from '../core/expressions';
import type { Method } from '../core/objects';
import type { Type } from '../core/types';
import { verifyBody } from '../core/verify';
import type { Span } from '../diagnostics/source';
import type * as lir from '../lir/lir';
import { at, cached, lazy, present } from '../support';
import { BodyCache } from './body-cache';
import { Layouts } from './layout';
import { link, type Globals, type Linkable, type LinkOptions } from './link';
import { lowerBody, type LoweredBody } from './lowering/expressions';
import type { Unit } from './lowering/frame';
import { Dispatch, type ObjectModel } from './lowering/objects/dispatch';
import { Statics } from './lowering/objects/statics';
import { BlockGraph, BlockSection } from './lowering/words/static-blocks';
import { Worklist, type Collection, type Instance, type Use } from './worklist';

export interface StrategyOptions {
  readonly verify: boolean;
}

const preludeBodies = new BodyCache();

export class Compilation {
  readonly world: ClosedWorld;
  private readonly unit: Unit;
  private readonly worklist = new Worklist((target) => this.world.keyOf(target.typeArgs));
  private readonly intern: (type: Type) => Type;
  private readonly bodies = new Map<Instance, Pick<Linkable, 'body' | 'isShared'>>();
  private readonly linkables = new Map<Instance, Linkable>();
  private readonly blocks = new BlockGraph();
  private readonly dispatch = lazy(() => this.unit.objects && new Dispatch(this.unit.objects));

  constructor(
    program: Program,
    objects: ObjectModel | null,
    private readonly options: StrategyOptions,
  ) {
    this.world = new ClosedWorld(program);
    this.unit = { program, objects, world: this.world, layouts: new Layouts(this.world) };
    this.intern = this.world.closer(new Map());
  }

  instanceOf(declaration: FunctionDeclaration, typeArgs: readonly Type[] = []): Instance {
    return this.worklist.request({ function: declaration, typeArgs: typeArgs.map(this.intern) });
  }

  bodyOf(instance: Instance): LoweredBody {
    return this.lowered(instance).body;
  }

  collect(roots: readonly Instance[]): Collection {
    const { recursionLimit } = this.unit.program;
    return this.worklist.collect(roots, recursionLimit, (instance) => this.usesOf(instance));
  }

  /** The instances have been collected. */
  link(instances: readonly Instance[], options: LinkOptions): lir.Module {
    const parts = instances.map((instance) =>
      present(this.linkables.get(instance), 'lowered body'),
    );
    const dispatch = this.dispatch();
    return link(parts, options, (positionOf): Globals => {
      const functionOf = (one: FunctionDeclaration): number => positionOf(this.instanceOf(one));
      if (!dispatch) return new BlockSection(this.blocks, functionOf);
      const statics = new Statics(dispatch, this.unit.layouts, functionOf);
      return {
        symbolOf: (body, index) => statics.symbolOf(at(body.statics, index)),
        finish: () => statics.finish(),
      };
    });
  }

  private lowered(instance: Instance): Pick<Linkable, 'body' | 'isShared'> {
    return cached(this.bodies, instance, () => {
      const { function: declaration, typeArgs } = instance;
      const key = declaration.origin === 'prelude' ? this.world.portableKeyOf(typeArgs) : null;
      const lower = (): LoweredBody => this.lower(instance);
      if (key === null) return { body: lower(), isShared: false };
      return { body: preludeBodies.get(declaration, key, lower), isShared: true };
    });
  }

  private lower(target: Target): LoweredBody {
    if (this.options.verify) verifyBody(target, this.world);
    return lowerBody(target, this.unit);
  }

  private usesOf(caller: Instance): Use[] {
    const { body, isShared } = this.lowered(caller);
    const uses: Use[] = [];
    const callees = body.calls.map(({ call, target, reach }) => {
      // Dispatch must hear only of bodies that get code, so with objects no mention is followed.
      if (reach === 'unreachable' || (reach === 'mentioned' && this.unit.objects)) return null;
      const callee = this.instanceOf(target.function, target.typeArgs);
      uses.push({ caller, callee, call, emitted: reach === 'emitted' });
      return callee;
    });
    this.linkables.set(caller, { instance: caller, body, isShared, callees });

    const need = (callee: FunctionDeclaration, span: Span): void => {
      const call = { callee, typeArgs: [], span };
      uses.push({ caller, callee: this.instanceOf(callee), call, emitted: true });
    };
    for (const site of body.sites) {
      for (const method of this.newlyDispatchedBy(site)) need(method, site.span);
    }
    for (const callee of this.blocks.add(body)) need(callee, caller.function.span);
    return uses;
  }

  /** The methods that virtual calls can run only now that this site has turned up. */
  private newlyDispatchedBy(site: Expression): readonly Method[] {
    const dispatch = present(this.dispatch(), 'objects');
    if (site.kind === 'new' && site.type.kind === 'object') return dispatch.make(site.type.class);
    return site.kind === 'invoke' && site.isVirtual ? dispatch.call(site.method) : [];
  }
}
