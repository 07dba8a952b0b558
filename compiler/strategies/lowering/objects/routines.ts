/**
 * What the lowerings of objects share. Whatever takes a loop or a message is a call of one of the
 * prelude's routines, so a cast is one call, and a check a branch to a call that does not return.
 */
import type { Expression, Local } from '../../../core/expressions';
import { isMethod, type Method, type RuntimeRoutine } from '../../../core/objects';
import { isScalar, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type * as lir from '../../../lir/lir';
import { cached, zip } from '../../../support';
import { classNeed } from '../../needs';
import { NOWHERE, word, type Location } from '../builder';
import type { Frame } from '../frame';
import type { Dispatched } from './dispatch';
import { allocateObject } from './heap';

export class Routines {
  /** Each `cast`, `boxing` and `invoke`, after its operands. */
  readonly sites: { readonly node: Expression; readonly block: number }[] = [];
  readonly dispatches: (Dispatched & { readonly block: number })[] = [];
  private readonly method: Method | null;
  private readonly neverNull = new Set<Local>();
  /** Null checks that would print the same share a block. */
  private readonly nullFaults = new Map<string | null, number>();

  constructor(readonly frame: Frame) {
    const { function: declaration } = frame.target;
    this.method = isMethod(declaration) ? declaration : null;
    const receiver = this.method?.form === 'static' ? null : this.method?.body()?.parameters[0];
    if (receiver && !receiver.mutable) this.neverNull.add(receiver);
  }

  noteBinding(local: Local, value: Expression): void {
    if (!local.mutable && this.isNeverNull(value)) this.neverNull.add(local);
  }

  noteSite(node: Expression): void {
    this.sites.push({ node, block: this.frame.code.current });
  }

  noteDispatch(dispatched: Dispatched): void {
    this.dispatches.push(Object.assign({ block: this.frame.code.current }, dispatched));
  }

  /** A shared body may not know. */
  natureOf(type: Type): 'reference' | 'value' | 'unknown' {
    const closed = this.frame.close(type);
    if (closed.kind === 'standIn') {
      return closed.shape.isReference || !this.frame.objects.reification ? 'reference' : 'unknown';
    }
    return isScalar(closed) || closed.kind === 'data' ? 'value' : 'reference';
  }

  classObject(type: Type, span: Span): lir.Operand {
    return this.frame.links.addressOf(classNeed(type), span);
  }

  /** An object of this type, or a box for a value of it. */
  allocate(type: Type, size: number, span: Span): lir.Register {
    this.noteDispatch({ kind: 'make', type, span });
    return allocateObject(this.frame.code, word(size), () => this.classObject(type, span));
  }

  checkCast(value: lir.Operand, target: Type, place: Span): void {
    this.frame.links.count('casts');
    this.call('checkCast', [value, this.classObject(target, place)], place);
  }

  checkNull(node: Expression, value: lir.Operand, place: Span): void {
    if (this.isNeverNull(node)) return;
    const { code, objects } = this.frame;
    const line = this.traceLine(objects.runtime.routine('nullFault'), place);
    const fault = cached(this.nullFaults, line, () =>
      code.aside(() => this.stop('nullFault', [], place)),
    );
    code.require(code.compare('ne', value, word(0)), fault);
  }

  traceLine(callee: Method, place: Span): string | null {
    return this.method && this.frame.objects.runtime.traceLine(this.method, callee, place);
  }

  call(
    role: RuntimeRoutine,
    values: readonly lir.Operand[],
    span: Span,
    to: Location = NOWHERE,
  ): void {
    const { frame } = this;
    const routine = frame.objects.compiled(frame.objects.runtime.routine(role));
    const { parameters, result } = routine.signature();
    const args = zip(values, parameters).map(([value, type]) => ({ value, type }));
    const callee = frame.links.routine(routine, span);
    frame.emitCall(callee, args, result, to, this.traceLine(routine, span));
  }

  stop(role: RuntimeRoutine, args: readonly lir.Operand[], span: Span): void {
    this.call(role, args, span);
    this.frame.code.end({ kind: 'fail', message: '' });
  }

  private isNeverNull(node: Expression): boolean {
    switch (node.kind) {
      case 'string':
      case 'classObject':
      case 'new':
      case 'newArray':
        return true;
      case 'local':
        return this.neverNull.has(node.local);
      case 'cast':
        return this.isNeverNull(node.value);
      case 'sequence':
        return this.isNeverNull(node.result);
      default:
        return false;
    }
  }
}
