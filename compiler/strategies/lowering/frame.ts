import type { ClosedWorld, Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { Local } from '../../core/expressions';
import { isUnsized, type AppliedType, type Type } from '../../core/types';
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { at, cached, present, zip } from '../../support';
import { LENGTH_OFFSET, type Layout, type Layouts } from '../layout';
import type { Use } from '../worklist';
import { Builder, isAddress, NOWHERE, offsetBy, word, type Location } from './builder';
import type { ObjectModel } from './objects/dispatch';
import { DataSection } from './static-data';

/** What all the bodies of one program share. */
export interface Unit {
  readonly program: Program;
  readonly world: ClosedWorld;
  readonly layouts: Layouts;
  readonly objects: ObjectModel | null;
}

interface CallOptions {
  /** For a virtual call, which needs no particular instance. */
  readonly through: lir.IndirectCallee | null;
  readonly traceLine: string | null;
}

/** The elements of an array, a slice or a `str`. */
export interface Elements {
  readonly first: lir.Address;
  readonly count: lir.Operand;
}

/**
 * One body while it is lowered: its types, where its locals are, and how to find the parts of a
 * value. The location of a slice or a `str` is that of a reference to it.
 */
export class Frame {
  readonly code = new Builder();
  readonly data = new DataSection();
  readonly close: (type: Type) => AppliedType;
  readonly locals = new Map<Local, Location>();
  readonly calls: { call: Use['call']; target: Target; block: number }[] = [];
  largestValue = 0;

  constructor(
    target: Target,
    readonly unit: Unit,
    readonly borrowed: ReadonlySet<Local>,
  ) {
    this.close = unit.world.closerFor(target);
  }

  get objects(): ObjectModel {
    return present(this.unit.objects, 'object model');
  }

  layout(type: Type): Layout {
    const layout = this.unit.layouts.of(this.close(type));
    this.largestValue = Math.max(this.largestValue, layout.size);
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
    const field = at(this.unit.world.fieldsOf(this.close(type), variant), index);
    return this.layout(field).size === 0 ? NOWHERE : whole;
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

  call(
    call: Use['call'],
    values: readonly Location[],
    to: Location,
    { through, traceLine }: CallOptions = { through: null, traceLine: null },
  ): void {
    const { code } = this;
    const { world } = this.unit;
    const target = world.targetOf(call.callee, call.typeArgs.map(this.close));
    const { parameters, result: resultType } = target.function.signature();
    const inCallee = world.closerFor(target);
    const result = this.layout(inCallee(resultType));

    const args = zip(parameters, values).flatMap(([type, value]): lir.Operand[] => {
      const { scalar, size } = this.layout(inCallee(type));
      if (scalar) return [code.load(value, scalar)];
      return size === 0 ? [] : [code.pointerTo(code.inMemory(value))];
    });
    if (!result.scalar && result.size > 0) args.unshift(code.pointerTo(code.inMemory(to)));

    const isDirect = !isAddress(to) && to.kind === 'register';
    const register = result.scalar && (isDirect ? to : code.register(result.scalar));
    const callee = through ?? this.calls.push({ call, target, block: code.current }) - 1;
    const instruction = { kind: 'call', to: register, callee, args } as const;
    code.emit(traceLine === null ? instruction : { ...instruction, traceLine });
    if (register && !isDirect) code.store(to, register);
    if (!result.inhabited) code.endUnreachable();
  }

  failIf(condition: lir.Operand, span: Span, reason: string): void {
    const message = `${this.unit.program.faultHeading(span)}${reason}\n`;
    this.code.stopIf(condition, () => this.code.end({ kind: 'fail', message }));
  }
}
