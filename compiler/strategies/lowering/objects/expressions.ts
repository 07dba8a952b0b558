/**
 * Lowers the expressions on objects. Whatever takes a loop or a message is a call of one of the
 * prelude's routines, so a cast is one call, and a check a branch to a call that does not return.
 */
import type { Expression, ExpressionOf, Local } from '../../../core/expressions';
import type { ObjectForm } from '../../../core/object-expressions';
import type { Method, RuntimeRoutine } from '../../../core/objects';
import { isObjectLike, rawType } from '../../../core/subtyping';
import { elementOf, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type * as lir from '../../../lir/lir';
import { at, cached, present } from '../../../support';
import { constant, NOWHERE, offsetBy, word, type Location } from '../builder';
import type { Frame } from '../frame';
import { allocateArray, allocateObject, arrayLength, elementsOf } from './heap';
import { methodTableOffset, offsetOfField, sizeOfObject, WORD_BYTES } from './layout';
import type { Static } from './statics';

export type ObjectExpression = Expression & ObjectForm;

/** The lowering of all other expressions. */
export interface Operands {
  operand(node: Expression): lir.Operand;
  into(node: Expression, to: Location): void;
}

export class ObjectLowering {
  readonly statics: Static[] = [];
  /** Each `new`, `cast`, `boxing` and `invoke`, after its operands. */
  readonly sites: { readonly node: Expression; readonly block: number }[] = [];
  private readonly neverNull = new Set<Local>();
  /** Null checks that would print the same share a block. */
  private readonly nullFaults = new Map<string | null, number>();

  constructor(
    private readonly frame: Frame & Operands,
    private readonly method: Method,
  ) {
    const receiver = method.form === 'static' ? null : method.body()?.parameters[0];
    if (receiver && !receiver.mutable) this.neverNull.add(receiver);
  }

  noteBinding(local: Local, value: Expression): void {
    if (!local.mutable && this.isNeverNull(value)) this.neverNull.add(local);
  }

  into(node: ObjectExpression, to: Location): void {
    const { frame } = this;
    const { code } = frame;
    switch (node.kind) {
      case 'null':
        return code.store(to, word(0));
      case 'string':
        return code.store(to, this.addressOf({ kind: 'string', value: node.value }));
      case 'classObject':
        return code.store(to, this.classObject(node.of));
      case 'new': {
        this.noteSite(node);
        const owner = present(node.type.kind === 'object' ? node.type.class : null, 'class');
        const classObject = (): lir.Operand => this.classObject(node.type);
        return code.store(to, allocateObject(code, word(sizeOfObject(owner)), classObject));
      }
      case 'newArray':
        return code.store(to, this.newArray(node));
      case 'arrayLength': {
        const array = frame.operand(node.array);
        this.checkNull(node.array, array, node.at);
        return code.store(to, arrayLength(code, array));
      }
      case 'member':
        return code.store(to, this.member(node));
      case 'element':
        return code.store(to, this.element(node));
      case 'invoke':
        return this.invoke(node, to);
      case 'instanceOf': {
        const args = [frame.operand(node.value), this.classObject(node.target)];
        return this.callRoutine('isInstance', args, node.span, to);
      }
      case 'cast':
      case 'boxing':
        if (node.kind === 'cast' && node.isChecked) code.store(to, this.checkedCast(node));
        else frame.into(node.value, to);
        return this.noteSite(node);
      case 'throw':
        return this.stop('raise', [frame.operand(node.value)], node.at);
    }
  }

  noteSite(node: Expression): void {
    this.sites.push({ node, block: this.frame.code.current });
  }

  private addressOf(wanted: Static): lir.Register {
    const index = this.statics.push(wanted) - 1;
    return this.frame.code.pointerTo({ base: { kind: 'global', index }, offset: 0 });
  }

  private classObject(type: Type): lir.Register {
    return this.addressOf({ kind: 'class', type: this.frame.close(type) });
  }

  private checkedCast(node: ExpressionOf<'cast'>): lir.Operand {
    const value = this.frame.operand(node.value);
    if (this.method.origin !== 'prelude') this.frame.code.emit({ kind: 'count', counter: 'casts' });
    this.callRoutine('checkCast', [value, this.classObject(node.target)], node.at);
    return value;
  }

  private newArray(node: ExpressionOf<'newArray'>): lir.Operand {
    const { frame } = this;
    const { code } = frame;
    const length = frame.operand(node.length);
    if (length.kind !== 'int' || length.value < 0n) {
      const isNegative = code.compare('lt', length, constant('i32', 0), true);
      code.stopIf(isNegative, () => this.stop('lengthFault', [length], node.at));
    }
    const elementSize = word(frame.layout(elementOf(node.type)).size);
    return allocateArray(code, length, elementSize, () => this.classObject(node.type));
  }

  private member(node: ExpressionOf<'member'>): lir.Operand {
    const { frame } = this;
    const { code } = frame;
    const { field } = node;
    const object = node.object && frame.operand(node.object);
    const value = node.value && frame.operand(node.value);
    if (!node.object || !object) {
      return this.access(code.target(this.addressOf({ kind: 'field', field })), value, node.type);
    }
    this.checkNull(node.object, object, node.at);
    return this.access(offsetBy(code.target(object), offsetOfField(field)), value, node.type);
  }

  private element(node: ExpressionOf<'element'>): lir.Operand {
    const { frame } = this;
    const { code } = frame;
    const [array, index] = [frame.operand(node.array), frame.operand(node.index)];
    const value = node.value && frame.operand(node.value);
    this.checkNull(node.array, array, node.at);
    const length = arrayLength(code, array);
    // Read as unsigned, a negative index is too large as well.
    code.stopIf(code.compare('ge', index, length), () => {
      this.stop('indexFault', [index, length], node.at);
    });
    if (value && isObjectLike(node.type)) this.callRoutine('checkStore', [array, value], node.at);
    const { size } = frame.layout(node.type);
    const place = code.element(elementsOf(code, array), code.convert(index, 'i64', false), size);
    return this.access(place, value, node.type);
  }

  private access(place: lir.Address, stored: lir.Operand | null, type: Type): lir.Operand {
    const { code } = this.frame;
    if (stored) code.store(place, stored);
    return stored ?? code.load(place, this.frame.scalarType(type));
  }

  private invoke(node: ExpressionOf<'invoke'>, to: Location): void {
    const { frame } = this;
    const { method, typeArgs, span } = node;
    const args = node.args.map((arg) => frame.operand(arg));
    if (method.form !== 'static') this.checkNull(at(node.args, 0), at(args, 0), node.at);
    const through = node.isVirtual ? this.lookUp(method, at(args, 0), node.at) : null;
    if (through && this.method.origin !== 'prelude') {
      frame.code.emit({ kind: 'count', counter: 'indirectCalls' });
    }
    this.noteSite(node);
    const traceLine = this.traceLine(method, node.at);
    frame.call({ callee: method, typeArgs, span }, args, to, { through, traceLine });
  }

  private lookUp(method: Method, receiver: lir.Operand, place: Span): lir.IndirectCallee {
    const { code, objects } = this.frame;
    const { owner } = method;
    let table: lir.Address;
    if (owner.isInterface) {
      const found = code.register('i64');
      this.callRoutine(
        'interfaceTable',
        [receiver, this.classObject(rawType(owner))],
        place,
        found,
      );
      table = code.target(found);
    } else {
      const classObject = code.load(code.target(receiver), 'i64');
      table = offsetBy(code.target(classObject), methodTableOffset(objects.runtime));
    }
    return {
      pointer: code.load(offsetBy(table, WORD_BYTES * objects.tables.slotOf(method)), 'i64'),
      description: `${owner.isInterface ? 'interface' : 'virtual'} ${owner.name}.${method.name}`,
    };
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

  private checkNull(node: Expression, value: lir.Operand, place: Span): void {
    if (this.isNeverNull(node)) return;
    const { code } = this.frame;
    const line = this.traceLine(this.routine('nullFault'), place);
    const fault = cached(this.nullFaults, line, () =>
      code.aside(() => this.stop('nullFault', [], place)),
    );
    code.require(code.compare('ne', value, word(0)), fault);
  }

  private routine(role: RuntimeRoutine): Method {
    const { runtime, tables } = this.frame.objects;
    return tables.methods.of(runtime.routine(role));
  }

  private traceLine(callee: Method, place: Span): string | null {
    return this.frame.objects.runtime.traceLine(this.method, callee, place);
  }

  private callRoutine(
    role: RuntimeRoutine,
    args: readonly lir.Operand[],
    span: Span,
    to: Location = NOWHERE,
  ): void {
    const callee = this.routine(role);
    const traceLine = this.traceLine(callee, span);
    this.frame.call({ callee, typeArgs: [], span }, args, to, { through: null, traceLine });
  }

  private stop(role: RuntimeRoutine, args: readonly lir.Operand[], span: Span): void {
    this.callRoutine(role, args, span);
    this.frame.code.end({ kind: 'fail', message: '' });
  }
}
