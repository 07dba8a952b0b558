/**
 * How one body reaches what lies outside it.
 *
 * Whatever it needs at types that it knows, it names, and the linker fills in. Whatever it needs at
 * a type with a stand-in, it loads from a slot of its dictionary. So a call in a shared body is one of:
 *
 *     print(n)      known types           direct; with the callee's dictionary, if that is shared
 *     swap<T>(x)    a parameter, as is    direct, with a dictionary from a slot
 *     T::area(x)    anything else         through the address in a slot
 */
import type { Counts } from '../../api';
import type { Target } from '../../core/closed-world';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Expression, ExpressionOf } from '../../core/expressions';
import { printType } from '../../core/print-types';
import type { AppliedType, Type } from '../../core/types';
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { cached, present } from '../../support';
import { sameNeed, type Need } from '../needs';
import type { Use } from '../worklist';
import { offsetBy, type Builder } from './builder';
import type { Unit } from './frame';
import { WORD_BYTES } from './objects/layout';

export type Reach = 'emitted' | 'mentioned' | 'unreachable';

export interface Call {
  readonly call: Use['call'];
  readonly target: Target;
  readonly reach: Reach;
}

export interface Wanted {
  readonly need: Need;
  readonly span: Span;
  /** The call that it is for, if that is written otherwise. */
  readonly call?: Use['call'];
  readonly reach: Reach;
}

export interface SlotCall {
  readonly node: ExpressionOf<'callSlot'>;
  readonly reach: Reach;
}

/** A call instruction's callee, and any dictionary, which follows the other arguments. */
export interface Callee {
  readonly callee: number | lir.IndirectCallee;
  readonly hidden: readonly lir.Operand[];
}

/** How one node was lowered, for a listing to show. */
export interface Route {
  /** The body that it calls directly, and the dictionary that it names for that. */
  callee: Target | null;
  dictionary: Need | null;
  /** Those that it loads. */
  readonly slots: number[];
}

/** In LIR, a function is an index into `calls`, and a global one into `globals`. */
export interface Links {
  readonly calls: readonly Call[];
  readonly globals: readonly Wanted[];
  /** What a dictionary must hold, if the body is shared. */
  readonly slots: readonly Wanted[];
  readonly slotCalls: readonly SlotCall[];
  /** Empty in the prelude. */
  readonly routes: ReadonlyMap<Expression, Route>;
}

/** An entry whose reach is not known until the body is complete. */
interface Pending<Entry> {
  readonly entry: Omit<Entry, 'reach'>;
  readonly blocks: number[];
}

export class Linkage {
  /** The last parameter of a shared body. */
  readonly dictionary: lir.Register | null;
  /** The one that is being lowered. */
  node: Expression | null = null;
  private readonly routes = new Map<Expression, Route>();
  private readonly calls: Pending<Call>[] = [];
  private readonly globals: Pending<Wanted>[] = [];
  private readonly slots: Pending<Wanted>[] = [];
  private readonly slotCalls: Pending<SlotCall>[] = [];

  constructor(
    private readonly target: Target,
    private readonly unit: Unit,
    private readonly code: Builder,
    private readonly close: (type: Type) => AppliedType,
  ) {
    this.dictionary = unit.bodies.isShared(target) ? code.register('i64') : null;
  }

  /** Whether it stands for different types in different instantiations of this body. */
  varies(type: Type): boolean {
    return this.dictionary !== null && this.unit.world.hasStandIn(this.close(type));
  }

  addressOf(need: Need, span: Span): lir.Operand {
    if (need.types.some((type) => this.varies(type))) return this.load({ need, span });
    if (need.kind !== 'code') return this.global({ need, span });
    const call = { callee: need.of, typeArgs: need.types, span };
    const index = this.name(call, this.unit.bodies.entryOf(this.targetOf(call)));
    return this.code.pointerTo({ base: { kind: 'function', index }, offset: 0 });
  }

  calleeOf(call: Use['call']): Callee {
    const { bodies } = this.unit;
    const { callee: of, typeArgs: types, span } = call;
    if (!types.some((type) => this.varies(type))) {
      const target = this.targetOf(call);
      const body = bodies.bodyOf(target);
      const need: Need = { kind: 'dictionary', of: target.function, types: target.typeArgs };
      const hidden = body === target ? [] : [this.global({ need, span, call })];
      return this.direct(call, body, hidden, body === target ? null : need);
    }

    const typeArgs = types.map(this.close);
    if (bodies.isKnown(of, types, typeArgs)) {
      const hidden = [this.load({ need: { kind: 'dictionary', of, types }, span, call })];
      return this.direct(call, bodies.bodyOf({ function: of, typeArgs }), hidden, null);
    }
    const pointer = this.load({ need: { kind: 'code', of, types }, span, call });
    const description = `dictionary: ${of.name}<${types.map((type) => printType(type)).join(', ')}>`;
    this.count('indirectCalls');
    return { callee: { pointer, description }, hidden: [] };
  }

  /** One of the prelude's, which the source does not mention. */
  routine(callee: FunctionDeclaration, span: Span): Callee {
    const typeArgs: readonly Type[] = [];
    return {
      callee: this.name({ callee, typeArgs, span }, { function: callee, typeArgs }),
      hidden: [],
    };
  }

  noteSlotCall(node: SlotCall['node']): void {
    this.slotCalls.push({ entry: { node }, blocks: [this.code.current] });
  }

  /** Only the program's own code counts. */
  count(counter: keyof Counts): void {
    if (this.target.function.origin !== 'prelude') this.code.emit({ kind: 'count', counter });
  }

  finish(reachOf: (blocks: readonly number[]) => Reach): Links {
    const settle = ({ entry: { need, span, call }, blocks }: Pending<Wanted>): Wanted => ({
      need,
      span,
      call,
      reach: reachOf(blocks),
    });
    return {
      calls: this.calls.map(({ entry: { call, target }, blocks }) => ({
        call,
        target,
        reach: reachOf(blocks),
      })),
      globals: this.globals.map(settle),
      slots: this.slots.map(settle),
      slotCalls: this.slotCalls.map(({ entry: { node }, blocks }) => ({
        node,
        reach: reachOf(blocks),
      })),
      routes: this.routes,
    };
  }

  private targetOf({ callee, typeArgs }: Use['call']): Target {
    return this.unit.world.targetOf(callee, typeArgs.map(this.close));
  }

  private direct(
    call: Use['call'],
    callee: Target,
    hidden: readonly lir.Operand[],
    dictionary: Need | null,
  ): Callee {
    const route = this.route();
    if (route) [route.callee, route.dictionary] = [callee, dictionary];
    return { callee: this.name(call, callee), hidden };
  }

  private route(): Route | null {
    if (!this.node || this.target.function.origin === 'prelude') return null;
    return cached(this.routes, this.node, () => ({ callee: null, dictionary: null, slots: [] }));
  }

  private name(call: Use['call'], target: Target): number {
    return this.calls.push({ entry: { call, target }, blocks: [this.code.current] }) - 1;
  }

  private global(wanted: Omit<Wanted, 'reach'>): lir.Operand {
    const index = this.globals.push({ entry: wanted, blocks: [this.code.current] }) - 1;
    return this.code.pointerTo({ base: { kind: 'global', index }, offset: 0 });
  }

  private load(wanted: Omit<Wanted, 'reach'>): lir.Operand {
    const { code, slots } = this;
    let index = slots.findIndex(({ entry }) => sameNeed(entry.need, wanted.need));
    if (index < 0) index = slots.push({ entry: wanted, blocks: [] }) - 1;
    slots[index]?.blocks.push(code.current);
    this.route()?.slots.push(index);
    const row = code.target(present(this.dictionary, 'dictionary'));
    return code.load(offsetBy(row, WORD_BYTES * index), 'i64');
  }
}
