/** Which instances one instance needs, given what its lowered body names. */
import type { Target } from '../core/closed-world';
import { isMethod } from '../core/objects';
import { asSuper } from '../core/subtyping';
import type { ObjectType, Type } from '../core/types';
import type { Span } from '../diagnostics/source';
import { at } from '../support';
import type { LoweredBody } from './lowering/expressions';
import type { Unit } from './lowering/frame';
import type { Reach, Wanted } from './lowering/linkage';
import { Dispatch, type Dispatched } from './lowering/objects/dispatch';
import { BlockGraph } from './lowering/words/static-blocks';
import { functionsIn, mapNeed, type NeedOf } from './needs';
import type { Instance, Use } from './worklist';

/** What all the instances so far have named. It decides which slots of tables and blocks get code. */
export class Reached {
  readonly blocks: BlockGraph;
  readonly dispatch: Dispatch | null;
  readonly tested = new Set<Type>();

  constructor(
    readonly unit: Unit,
    readonly instanceOf: (target: Target) => Instance,
  ) {
    this.blocks = new BlockGraph(unit.world);
    this.dispatch = unit.objects && new Dispatch(unit.objects, unit.world);
  }
}

/** The uses of one instance, while they are gathered. */
export class Uses {
  readonly found: Use[] = [];
  private closer: ((type: Type) => Type) | null = null;

  constructor(
    private readonly caller: Instance,
    private readonly reached: Reached,
  ) {}

  /** Most bodies make only direct calls, whose types are closed already. */
  private get close(): (type: Type) => Type {
    return (this.closer ??= this.reached.unit.world.closerFor(this.caller));
  }

  /** Gives the callee, unless the call is not followed. */
  call(call: Use['call'], target: Target, reach: Reach = 'emitted'): Instance | null {
    if (!this.isFollowed(reach)) return null;
    const callee = this.reached.instanceOf(target);
    this.found.push({ caller: this.caller, callee, call, emitted: reach === 'emitted' });
    return callee;
  }

  want({ need, span, call, reach }: Wanted): void {
    if (!this.isFollowed(reach)) return;
    const { blocks, dispatch, tested } = this.reached;
    switch (need.kind) {
      case 'code':
        return this.code(need, span, reach, call);
      case 'dictionary': {
        const target = { function: need.of, typeArgs: need.types.map(this.close) };
        this.call(call ?? { callee: need.of, typeArgs: need.types, span }, target, reach);
        return;
      }
      case 'vtable':
        for (const code of functionsIn(need)) if (code) this.code(code, span, reach);
        return;
      case 'block':
        if (reach !== 'emitted') return;
        for (const code of blocks.name(mapNeed(need, this.close))) this.code(code, span);
        return;
      case 'class':
        if (dispatch) tested.add(dispatch.classFor(this.close(at(need.types, 0))));
        return;
      default:
        return;
    }
  }

  /** The code that calls through tables and blocks can run only now that this body has turned up. */
  dispatch({ dispatches, methods }: LoweredBody): void {
    for (const method of methods) {
      for (const code of this.reached.blocks.call(method)) {
        this.code(code, this.caller.function.span);
      }
    }
    for (const dispatched of dispatches) {
      const written = dispatched.kind === 'make' ? dispatched.type : dispatched.site;
      for (const target of this.newlyDispatchedBy(dispatched)) {
        const call = {
          callee: target.function,
          typeArgs: inTermsOf(written, target),
          span: dispatched.span,
        };
        this.call(call, this.reached.unit.bodies.entryOf(target));
      }
    }
  }

  /**
   * Code behind a decided guard is followed only to find what rustc would, under its own strategy.
   * Dispatch must hear only of bodies that get code.
   */
  private isFollowed(reach: Reach): boolean {
    const { dispatch, unit } = this.reached;
    return reach === 'emitted' || (reach === 'mentioned' && !dispatch && !unit.bodies.policy);
  }

  private code(need: NeedOf<'code'>, span: Span, reach?: Reach, written?: Use['call']): void {
    const { world, bodies } = this.reached.unit;
    const target = world.targetOf(need.of, need.types.map(this.close));
    this.call(
      written ?? { callee: need.of, typeArgs: need.types, span },
      bodies.entryOf(target),
      reach,
    );
  }

  /** What a shared body does at a type with a stand-in is left to each of its instantiations. */
  private newlyDispatchedBy(dispatched: Dispatched): readonly Target[] {
    const { dispatch, unit } = this.reached;
    const written =
      dispatched.kind === 'make' ? [dispatched.type] : [dispatched.site, ...dispatched.typeArgs];
    const types = written.map(this.close);
    if (!dispatch || types.some((type) => unit.world.hasStandIn(type))) return [];
    if (dispatched.kind === 'make') return dispatch.make(at(types, 0));
    const site = at(types, 0) as ObjectType;
    return dispatch.call({ method: dispatched.method, site, typeArgs: types.slice(1) });
  }
}

/** The target's type arguments, with those of its class as the caller wrote them, if it did. */
function inTermsOf(written: Type, { function: method, typeArgs }: Target): readonly Type[] {
  const site = isMethod(method) && asSuper(written, method.owner);
  return site ? typeArgs.map((type, index) => site.args[index] ?? type) : typeArgs;
}
