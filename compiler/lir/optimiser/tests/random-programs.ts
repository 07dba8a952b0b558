/**
 * Random programs of the kind that gives the optimiser work: small functions that are called in
 * loops, small slots that are accessed at every width, tags, and the same few tests over and over.
 * Every value is specified, and a function calls only those before it, so they end.
 */
import type { Builder } from '../../builder';
import type { Address, IntType, Module, Operand, Register } from '../../lir';
import { Dice } from '../../tests/dice';
import { allocate, offset, Program, store, times } from '../../tests/programs';
import { int, sizeOf, widthOf } from '../../values';

const AREA_BYTES = 24;
const TYPES: IntType[] = ['i8', 'i16', 'i32', 'i64'];

/** Takes an area to write, an area to read, and a number. */
interface Callee {
  readonly index: number;
  readonly type: IntType;
}

class Body {
  private readonly variables: Register[] = [];
  private readonly writable: Address[] = [];
  private readonly readable: Address[] = [];

  constructor(
    private readonly code: Builder,
    private readonly dice: Dice,
    private readonly type: IntType,
    private readonly callees: Callee[],
  ) {}

  write(): Operand {
    const { code, dice, type } = this;
    const target = { base: code.parameter('i64'), offset: 0 };
    const source = { base: code.parameter('i64'), offset: 0 };
    Object.assign(source.base, { ownBytes: AREA_BYTES });
    this.variables.push(code.parameter(type), code.copy(this.constant()), code.load(type, source));
    this.writable.push(target, ...dice.list(2, () => this.copyOf(source)));
    this.readable.push(source, ...this.writable);
    this.statements(dice.pick([1, 1, 2, 3]));
    for (const slot of this.writable.slice(1)) if (dice.oneIn(2)) this.move(target, slot);
    return dice.oneIn(2) ? this.operand() : this.tag();
  }

  private statements(depth: number) {
    for (let count = 1 + this.dice.below(3); count > 0; count--) this.statement(depth);
  }

  private statement(depth: number) {
    const { code, dice, type } = this;
    const to = dice.pick(this.variables);
    switch (dice.below(depth > 0 ? 14 : 8)) {
      case 0: {
        const value = code.convert(dice.pick(TYPES), this.operand(), dice.oneIn(2));
        return store(code, this.within(dice.pick(this.writable), sizeOf(value.type)), value);
      }
      case 1: {
        const width = dice.pick(TYPES);
        const value = code.load(width, this.within(dice.pick(this.readable), sizeOf(width)));
        return code.assign(to, code.convert(type, value, dice.oneIn(2)));
      }
      case 2:
        return this.move(dice.pick(this.writable), dice.pick(this.readable));
      case 3:
        return this.call(to);
      case 4: {
        const [other, old] = [dice.pick(this.variables), code.copy(to)];
        code.assign(to, other);
        return code.assign(other, old);
      }
      case 5:
        return code.assign(to, dice.oneIn(2) ? this.tag() : code.convert(type, this.condition()));
      case 6:
      case 7:
        return code.assign(to, this.arithmetic());
      case 8:
        return times(code, dice.below(4), () => this.statements(depth - 1));
      case 9:
        return code.when(this.condition(), () => code.return(this.operand()));
      case 10:
        return code.when(this.condition(), () => code.assign(to, this.operand()));
      case 11:
        return times(code, 3, () => {
          const item = this.arithmetic();
          const isBetter = code.compare(dice.pick(['lt', 'ge']), to, item, dice.oneIn(2));
          code.when(isBetter, () => code.assign(to, item));
        });
      default:
        return code.when(this.condition(), () => this.statements(depth - 1));
    }
  }

  private call(to: Register) {
    const { code, dice } = this;
    if (this.callees.length === 0) return;
    const { index, type } = dice.pick(this.callees);
    const areas = [dice.pick(this.writable), this.copyOf(dice.pick(this.readable))];
    const args = [...areas.map((area) => code.address(area)), code.convert(type, this.operand())];
    code.assign(to, code.convert(this.type, code.call(type, index, args), dice.oneIn(2)));
  }

  private arithmetic(): Operand {
    const { code, dice, type } = this;
    const [left, signed] = [this.operand(), dice.oneIn(2)];
    switch (dice.below(4)) {
      case 0: {
        const amount = int(type, dice.pick([0, 1, widthOf(type) / 2, widthOf(type) - 1]));
        return code.binary(dice.pick(['shl', 'shr']), left, amount, signed);
      }
      case 1: {
        const divisor = int(type, dice.pick([1, 2, 3, 7, 8, 10, 64, 127]));
        return code.binary(dice.pick(['div', 'rem']), left, divisor, signed);
      }
      default: {
        const operator = dice.pick(['add', 'sub', 'mul', 'and', 'or', 'xor']);
        return code.binary(operator, left, this.operand(), signed);
      }
    }
  }

  private condition(): Operand {
    const { code, dice } = this;
    const [left, right, signed] = [this.operand(), this.operand(), dice.oneIn(2)];
    if (dice.oneIn(8)) return code.binary('xor', this.condition(), int('i8', 1));
    if (dice.oneIn(4)) return code.overflows(dice.pick(['add', 'sub', 'mul']), left, right, signed);
    return code.compare(dice.pick(['eq', 'ne', 'lt', 'le', 'gt', 'ge']), left, right, signed);
  }

  private tag(): Operand {
    const { code, dice, type } = this;
    const tag = code.copy(int(type, dice.below(3)));
    code.when(this.condition(), () => code.assign(tag, int(type, dice.below(3))));
    return tag;
  }

  private move(to: Address, from: Address) {
    const size = this.dice.pick([AREA_BYTES, 16, 8, 1 + this.dice.below(AREA_BYTES)]);
    const places = { to: this.within(to, size), from: this.within(from, size) };
    this.code.emit({ kind: 'move', ...places, size: int('i64', size) });
  }

  private copyOf(from: Address): Address {
    const to = this.code.slot(AREA_BYTES);
    this.code.emit({ kind: 'move', to, from, size: int('i64', AREA_BYTES) });
    return to;
  }

  private within(area: Address, size: number): Address {
    const { code, dice } = this;
    const anywhere = dice.below(AREA_BYTES - size + 1);
    const place = offset(area, dice.oneIn(6) ? anywhere : anywhere - (anywhere % size));
    return dice.oneIn(3) ? { base: code.address(place), offset: 0 } : place;
  }

  private constant(): Operand {
    const top = 1n << BigInt(widthOf(this.type) - 1);
    return int(this.type, this.dice.pick([0n, 0n, 1n, 1n, 2n, 7n, -1n, -2n, top, top - 1n]));
  }

  private operand(): Operand {
    return this.dice.oneIn(3) ? this.constant() : this.dice.pick(this.variables);
  }
}

export function randomProgram(seed: number): Module {
  const dice = new Dice(seed);
  const whole = new Program();
  const callees: Callee[] = [];
  for (let count = 2 + dice.below(5); count > 0; count--) {
    const type = dice.pick(TYPES);
    const index = whole.define(`random${count}`, (code) =>
      new Body(code, dice, type, [...callees]).write(),
    );
    callees.push({ index, type });
  }
  const byte = () => dice.pick([0, 0, 1, 127, 128, 255, dice.below(256)]);
  const noise = whole.bytes(Uint8Array.from({ length: 4 * AREA_BYTES }, byte));
  const main = whole.define('main', (code) => {
    const target = allocate(code, AREA_BYTES);
    times(code, 8, (turn) => {
      const source = code.binary(
        'add',
        code.address(noise),
        code.binary('mul', turn, int('i64', 8)),
      );
      for (const { index, type } of callees) {
        const number = code.binary('sub', code.convert(type, turn), int(type, 3));
        whole.show(code, code.call(type, index, [code.address(target), source, number]));
        whole.showMemory(code, target, AREA_BYTES);
      }
    });
  });
  return whole.module(main);
}
