import type { ClosedWorld, Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { Expression, Local } from '../../core/expressions';
import { isUnsized, type AppliedType, type Type } from '../../core/types';
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { at, cached, present } from '../../support';
import { LENGTH_OFFSET, type Layout, type Layouts } from '../layout';
import type { Bodies } from '../sharing/bodies';
import { operationFor } from '../sharing/helpers';
import type { Use } from '../worklist';
import { Builder, isAddress, NOWHERE, offsetBy, word, type Location } from './builder';
import { Linkage, type Callee } from './linkage';
import type { ObjectLayouts } from './objects/layout';
import type { ObjectModel } from './objects/model';
import { DataSection } from './static-data';

/** What all the bodies of one program share. */
export interface Unit {
  readonly program: Program;
  readonly world: ClosedWorld;
  readonly layouts: Layouts;
  readonly bodies: Bodies;
  readonly objects: ObjectModel | null;
  readonly objectLayouts: ObjectLayouts;
  readonly texts: Map<string, lir.Datum>;
}

export interface Argument {
  readonly value: Location;
  readonly type: Type;
}

/** The elements of an array, a slice or a `str`. */
export interface Elements {
  readonly first: lir.Address;
  readonly count: lir.Operand;
}

/**
 * One body while it is lowered: its types, where its locals are, and how to find the parts of a
 * value. The location of a value without a size is that of a reference to it.
 */
export abstract class Frame {
  readonly code = new Builder();
  readonly data: DataSection;
  readonly close: (type: Type) => AppliedType;
  readonly locals = new Map<Local, Location>();
  readonly links: Linkage;
  largestValue = 0;
  /** By type as it is written, which saves closing it. */
  private readonly layouts = new Map<Type, Layout>();

  constructor(
    readonly target: Target,
    readonly unit: Unit,
    readonly borrowed: ReadonlySet<Local>,
  ) {
    this.data = new DataSection(unit.texts);
    this.close = unit.world.closerFor(target);
    this.links = new Linkage(target, unit, this.code, this.close);
  }

  abstract value(node: Expression): Location;
  abstract into(node: Expression, to: Location): void;

  operand(node: Expression): lir.Operand {
    return this.code.load(this.value(node), this.scalarType(node.type));
  }

  argumentsOf(nodes: readonly Expression[]): Argument[] {
    return nodes.map((node) => ({ value: this.value(node), type: node.type }));
  }

  get objects(): ObjectModel {
    return present(this.unit.objects, 'object model');
  }

  layout(type: Type): Layout {
    const known = this.layouts.get(type);
    if (known) return known;
    const layout = this.unit.layouts.of(this.close(type));
    this.largestValue = Math.max(this.largestValue, layout.size);
    this.layouts.set(type, layout);
    return layout;
  }

  scalarType(type: Type): lir.ValueType {
    return present(this.layout(type).scalar, 'scalar type');
  }

  isSigned(type: Type): boolean {
    const closed = this.close(type);
    return closed.kind === 'int' && closed.signed;
  }

  local(local: Local): Location {
    return cached(this.locals, local, () => {
      const layout = this.layout(local.type);
      return this.borrowed.has(local) ? this.code.slot(layout.size) : this.code.temporary(layout);
    });
  }

  field(whole: Location, type: Type, variant: number, index: number): Location {
    if (isAddress(whole)) return offsetBy(whole, at(at(this.layout(type).offsets, variant), index));
    const field = at(this.unit.layouts.fieldsOf(this.close(type), variant), index);
    return field.size === 0 ? NOWHERE : whole;
  }

  dereference(pointer: Location, target: Type): Location {
    if (isUnsized(this.close(target))) return pointer;
    return this.code.target(this.code.load(pointer, 'i64'));
  }

  storeBorrow(to: Location, place: Location, type: Type): void {
    if (isUnsized(this.close(type))) this.storeSlice(to, this.elements(place, type));
    else this.code.store(to, this.code.pointerTo(this.code.inMemory(place)));
  }

  elements(place: Location, type: Type): Elements {
    const closed = this.close(type);
    const address = this.code.inMemory(place);
    if (closed.kind === 'array' && closed.args[1].kind === 'value') {
      return { first: address, count: word(closed.args[1].value) };
    }
    return {
      first: this.code.target(this.code.load(address, 'i64')),
      count: this.code.load(offsetBy(address, LENGTH_OFFSET), 'i64'),
    };
  }

  storeSlice(to: Location, { first, count }: Elements): void {
    const address = this.code.inMemory(to);
    this.code.store(address, this.code.pointerTo(first));
    this.code.store(offsetBy(address, LENGTH_OFFSET), count);
  }

  storeText(to: Location, text: string): void {
    const { address, size } = this.data.text(text);
    this.storeSlice(to, { first: address, count: word(size) });
  }

  call(call: Use['call'], args: readonly Argument[], result: Type, to: Location): void {
    this.emitCall(this.links.calleeOf(call), args, result, to);
  }

  /** Leaves `node` to an operation in the dictionary. `operands` are all its parts, or none. */
  delegate(
    node: Expression,
    operands: readonly Expression[],
    to: Location,
    traceLine: string | null = null,
  ): void {
    const { function: serves } = this.target;
    const args = this.argumentsOf(operands);
    const callee = this.links.calleeOf({
      callee: operationFor(serves, node, operands),
      typeArgs: serves.signature().typeParameters,
      span: node.span,
    });
    this.emitCall(callee, args, node.type, to, traceLine);
  }

  emitCall(
    { callee, hidden }: Callee,
    values: readonly Argument[],
    resultType: Type,
    to: Location,
    traceLine: string | null = null,
  ): void {
    const { code } = this;
    const result = this.layout(resultType);
    const args: lir.Operand[] = [];
    for (const { value, type } of values) {
      const layout = this.layout(type);
      if (layout.size > 0) args.push(code.pack(value, layout));
    }
    const room = !result.passed && result.size > 0 ? code.inMemory(to) : null;
    if (room) args.unshift(code.pointerTo(room));

    const isDirect = !isAddress(to) && to.kind === 'register' && to.type === result.passed;
    const register = result.passed && (isDirect ? to : code.register(result.passed));
    const instruction = { kind: 'call', to: register, callee, args: [...args, ...hidden] } as const;
    code.emit(
      traceLine === null ? instruction : Object.assign(instruction, { traceLines: [traceLine] }),
    );
    if (register && !isDirect) code.move(to, code.unpack(register, result), result);
    if (room && room !== to) code.move(to, room, result);
    if (!result.inhabited) code.endUnreachable();
  }

  failIf(condition: lir.Operand, span: Span, reason: string): void {
    const message = `${this.unit.program.faultHeading(span)}${reason}\n`;
    this.code.stopIf(condition, () => this.code.end({ kind: 'fail', message }));
  }
}
