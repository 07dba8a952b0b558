/**
 * Calls of a method on a hidden witness. A *selector* is all those that have the same method and the
 * same witnesses. Once it is known which instances can arrive, it decides how they are made:
 *
 * 1. With one instance, directly, unless the witness is open. Even then it is direct if the instance is
 *    for values of any class, or if the receiver may be absent.
 * 2. If the receiver may be absent and every instance keeps the default, by a call of that.
 * 3. Through the table of the receiver's class, unless two instances have the same class.
 * 4. Not at all, if the method has no receiver.
 */
import { after, declare, read } from '../../core/build';
import type { FunctionDeclaration, InstanceDeclaration } from '../../core/declarations';
import type { Expression, ExpressionOf } from '../../core/expressions';
import { UNIT } from '../../core/types';
import type { Diagnostic } from '../../diagnostics/diagnostic';
import { at, cached, lazy, zip } from '../../support';
import {
  addressOf,
  codeOf,
  constantBlock,
  integer,
  localOf,
  primitive,
  setWord,
  stopping,
  wordOf,
} from '../words/build';
import { callInstead, type Callee, type Direct } from './bodies';
import type { ClassModel, Dispatch, Receiver, RuntimeClass } from './model';
import { noReceiver, sameClass } from './refusals';
import type { Hidden } from './witnesses';

export type Dispatched = Dispatch & { readonly mayLackReceiver: boolean };

/** The method tables of one program. Each selector that dispatches has a slot in all of them. */
export class Tables {
  readonly dispatches: Dispatched[] = [];
  /** The call that each expression that dispatches stands for. */
  readonly calls = new Map<Expression, ExpressionOf<'call'>>();
  readonly rows = new Map<RuntimeClass, FunctionDeclaration[]>();

  /** `refuse` may return, in code that never runs. */
  constructor(
    readonly model: ClassModel,
    readonly refuse: (reason: Diagnostic) => void,
  ) {}

  add(dispatch: Dispatched, entries: ReadonlyMap<RuntimeClass, FunctionDeclaration>): number {
    const slot = this.dispatches.push(dispatch) - 1;
    for (const [owner, code] of entries) cached(this.rows, owner, () => [])[slot] = code;
    return slot;
  }

  setUp(): Expression[] {
    return [...this.rows].map(([owner, row]) => {
      const words = Array.from(row, (code?: FunctionDeclaration) =>
        code ? codeOf(code) : integer(0),
      );
      return setWord(
        addressOf(owner),
        0,
        constantBlock(`${owner.name}.methods`, () => words),
      );
    });
  }
}

type Decision =
  | { readonly kind: 'direct'; readonly callee: FunctionDeclaration }
  | { readonly kind: 'dispatch'; readonly slot: number; readonly receiver: Receiver }
  | { readonly kind: 'unreached' };

export class Selector {
  readonly targets = new Map<InstanceDeclaration, Direct>();
  /** The method's default at the hidden witness itself, if it might be wanted. */
  fallback: Direct | null = null;

  constructor(
    private readonly dispatch: Dispatch,
    private readonly witness: Hidden,
    private readonly tables: Tables,
  ) {}

  /** Only the program's own code counts its calls. */
  calleeFor(isCounted: boolean): Callee {
    return { call: (node) => this.call(node, isCounted) };
  }

  private readonly decision = lazy((): Decision => {
    const { method } = this.dispatch;
    const receiver = this.tables.model.receiverOf(method);
    const [only, second] = this.targets;
    if (only && !second) {
      const hasClass = this.classOf(only[0]) !== null;
      const isDirect = !this.witness.isOpen() || (receiver && (receiver.mayBeAbsent || !hasClass));
      if (isDirect) return { kind: 'direct', callee: only[1].declaration() };
    }
    if (!receiver) {
      if (only || this.witness.isOpen()) this.tables.refuse(noReceiver(this.dispatch));
      return { kind: 'unreached' };
    }
    if (this.fallback && [...this.targets.keys()].every((one) => !one.method(method))) {
      return { kind: 'direct', callee: this.fallback.declaration() };
    }
    const dispatch = { ...this.dispatch, mayLackReceiver: receiver.mayBeAbsent };
    return { kind: 'dispatch', slot: this.tables.add(dispatch, this.entries()), receiver };
  });

  private classOf(instance: InstanceDeclaration): RuntimeClass | null {
    return this.tables.model.classOf(at(instance.head.args, 0));
  }

  private entries(): Map<RuntimeClass, FunctionDeclaration> {
    const entries = new Map<RuntimeClass, FunctionDeclaration>();
    const instances = [...this.targets.keys()];
    for (const [instance, callee] of this.targets) {
      const owner = this.classOf(instance);
      const rival = instances.find(
        (one) => one !== instance && (!owner || this.classOf(one) === owner),
      );
      if (rival) this.tables.refuse(sameClass(this.dispatch, [instance, rival], this.tables.model));
      else if (owner) entries.set(owner, callee.declaration());
    }
    return entries;
  }

  private call(node: ExpressionOf<'call'>, isCounted: boolean): Expression {
    const decision = this.decision();
    const { type, span } = node;
    if (decision.kind === 'direct') return callInstead(node, decision.callee);
    if (decision.kind === 'unreached') {
      const stop = stopping(type);
      this.tables.calls.set(stop, node);
      return stop;
    }

    const locals = node.args.map((arg) => localOf('argument', arg.type));
    const args = locals.map((local) => read(local, span));
    const methods = wordOf(decision.receiver.classIn(args, this.dispatch), 0);
    const code = wordOf(methods, decision.slot);
    const result = after(
      [
        ...zip(locals, node.args).map(([local, arg]) => declare(local, arg, span)),
        ...(isCounted ? [primitive('countIndirectCall', [], UNIT)] : []),
      ],
      { kind: 'callCode', code, args, target: node.callee, type, span },
    );
    this.tables.calls.set(result, node);
    return result;
  }
}
