/**
 * Random programs that end, and whose every value is specified: all variables and memory start
 * written, divisors and shifts are made safe, a NaN never gives away its bits, and a shared supply
 * of fuel bounds the jumps and calls. The jumps are arbitrary, so loops may have several entries.
 */
import fc from 'fast-check';
import type { Builder } from '../../lir/builder';
import type { Address, Constant, Module, Operand, Register, ValueType } from '../../lir/lir';
import { Dice } from '../../lir/tests/dice';
import { constants } from '../../lir/tests/operations';
import {
  allocate,
  FLOAT_TYPES,
  INT_TYPES,
  offset,
  Program,
  store,
  TYPES,
} from '../../lir/tests/programs';
import { float, int, isFloat, widthOf } from '../../lir/values';

const MEMORY_BYTES = 256;
const FUEL = 100;
const CONSTANTS = new Map<ValueType, Constant[]>(
  TYPES.map((type) => [type, fc.sample(constants(type), { seed: 1, numRuns: 200 })]),
);

interface Signature {
  readonly index: number;
  readonly parameters: ValueType[];
  readonly result: ValueType;
}

/** Every function's first parameter is the address of the shared memory, which ends in the fuel. */
class Body {
  private readonly variables: Register[] = [];
  private readonly shared: Address;
  private readonly areas: Address[];

  constructor(
    private readonly code: Builder,
    private readonly whole: Program,
    private readonly dice: Dice,
    private readonly types: ValueType[],
    private readonly signatures: Signature[],
    private readonly noise: Address,
    private readonly signature: Signature,
  ) {
    this.shared = { base: code.parameter('i64'), offset: 0 };
    this.variables.push(...signature.parameters.map((type) => code.parameter(type)));
    this.areas = [this.shared, code.slot(MEMORY_BYTES)];
    code.emit({ kind: 'move', to: this.areas[1], from: noise, size: int('i64', MEMORY_BYTES) });
    const more = dice.list(dice.pick([3, 12, 40]), () => dice.pick(types));
    for (const type of [...types, ...more]) this.variables.push(code.copy(this.constant(type)));
  }

  write(): Operand {
    const { code, dice } = this;
    const count = 1 + dice.below(dice.pick([2, 8, 8, 80]));
    const blocks = Array.from({ length: count + 1 }, () => code.block());
    const exit = blocks[count];
    code.end({ kind: 'jump', target: blocks[0] });
    blocks.slice(0, count).forEach((block, index) => {
      code.enter(block);
      dice.list(count > 8 ? 4 : 14, () => this.statement());
      const onward = dice.oneIn(4) ? dice.pick(blocks.slice(index + 1)) : blocks[index + 1];
      if (dice.oneIn(3)) return code.end({ kind: 'jump', target: onward });
      const ifTrue = dice.pick(blocks);
      if (ifTrue <= block) {
        code.when(code.binary('xor', this.takeFuel(), int('i8', 1)), () =>
          code.end({ kind: 'jump', target: exit }),
        );
      }
      code.end({ kind: 'branch', condition: this.condition(), ifTrue, ifFalse: onward });
    });
    code.enter(exit);
    const shown = dice.pick([1, 2, 1000]);
    for (const variable of this.variables) if (dice.oneIn(shown)) this.show(variable);
    if (dice.oneIn(2)) this.whole.showMemory(code, this.areas[1], MEMORY_BYTES);
    return this.operand(this.signature.result);
  }

  private statement() {
    const { code, dice } = this;
    const to = dice.pick(this.variables);
    switch (dice.below(16)) {
      case 0:
        return store(code, this.address(), this.specified(this.operand(to.type)));
      case 1: {
        const size = this.size();
        const from = dice.oneIn(5) ? this.noise : this.address();
        return code.emit({ kind: 'move', to: this.address(), from, size });
      }
      case 2:
        return code.when(this.takeFuel(), () => this.call());
      case 3:
        return dice.oneIn(3) ? this.show(to) : undefined;
      case 4: {
        const other = this.variable(to.type);
        const old = code.copy(to);
        code.assign(to, other);
        return code.assign(other, old);
      }
      case 5:
        return this.checked(to);
      default:
        return code.assign(to, this.expression(to.type, 2));
    }
  }

  private call() {
    const { code, dice } = this;
    const { index, parameters, result } = dice.pick(this.signatures);
    const args = [code.address(this.shared), ...parameters.map((type) => this.operand(type))];
    const to = dice.oneIn(5) ? null : this.variable(result);
    code.emit({ kind: 'call', to, callee: index, args });
  }

  /** As a front end checks for overflow, but mostly on operands so small that the run goes on. */
  private checked(to: Register) {
    const { code, dice } = this;
    const { type } = to;
    if (isFloat(type)) return;
    const small = () => code.binary('and', this.operand(type), int(type, 7));
    const operator = dice.pick(['add', 'sub', 'mul']);
    const signed = operator === 'sub' || dice.oneIn(2);
    const left = dice.oneIn(30) ? to : code.assign(this.variable(type), small());
    const right = dice.oneIn(2) ? int(type, dice.below(8)) : small();
    code.when(code.overflows(operator, left, right, signed), () =>
      code.end({ kind: 'fail', message: `${operator} overflowed\n` }),
    );
    code.assign(to, code.binary(operator, left, right, signed));
  }

  private expression(type: ValueType, depth: number): Operand {
    const { code, dice } = this;
    if (depth === 0 || dice.oneIn(5)) return this.operand(type);
    const inner = (innerType: ValueType = type) => this.expression(innerType, depth - 1);
    const signed = dice.oneIn(2);
    switch (dice.below(9)) {
      case 0:
        return code.convert(type, inner(dice.pick(this.types)), signed);
      case 1:
        return code.convert(type, this.condition());
      case 2:
        return code.load(type, this.address());
      case 3:
        return code.unary(dice.pick(['neg', isFloat(type) ? 'sqrt' : 'not']), inner());
    }
    if (isFloat(type)) {
      return code.binary(dice.pick(['add', 'sub', 'mul', 'div', 'rem']), inner(), inner());
    }
    const left = inner();
    if (dice.oneIn(4)) {
      const amount = code.binary('and', inner(), int(type, widthOf(type) - 1));
      return code.binary(dice.pick(['shl', 'shr']), left, amount, signed);
    }
    if (dice.oneIn(4)) {
      const positive = code.binary('or', code.binary('shr', inner(), int(type, 1)), int(type, 1));
      return code.binary(dice.pick(['div', 'rem']), left, positive, signed);
    }
    return code.binary(dice.pick(['add', 'sub', 'mul', 'and', 'or', 'xor']), left, inner());
  }

  private condition(): Operand {
    const { code, dice } = this;
    const type = dice.pick(this.types);
    const [left, right, signed] = [this.operand(type), this.operand(type), dice.oneIn(2)];
    if (!isFloat(type) && dice.oneIn(4)) {
      return code.overflows(dice.pick(['add', 'sub', 'mul']), left, right, signed);
    }
    return code.compare(dice.pick(['eq', 'ne', 'lt', 'le', 'gt', 'ge']), left, right, signed);
  }

  /** Leaves room for the largest `size`. */
  private address(): Address {
    const { code, dice } = this;
    const start = offset(dice.pick(this.areas), dice.below(32));
    if (dice.oneIn(2)) return start;
    if (dice.oneIn(3)) return { base: code.address(start), offset: dice.below(32) };
    const index = this.smallNumber(7);
    const bytes = code.binary('mul', index, int('i64', dice.pick([2, 4, 8, 12])));
    return { base: code.binary('add', code.address(start), bytes), offset: dice.pick([0, 0, 5]) };
  }

  private size(): Operand {
    const { dice } = this;
    if (dice.oneIn(3)) return this.smallNumber(63);
    return int('i64', dice.oneIn(2) ? 4 * dice.below(20) : dice.below(20));
  }

  private smallNumber(mask: number): Operand {
    const any = this.code.convert('i64', this.dice.pick(this.variables));
    return this.code.binary('and', any, int('i64', mask));
  }

  private takeFuel(): Operand {
    const { code } = this;
    const fuel = offset(this.shared, MEMORY_BYTES);
    const left = code.binary('sub', code.load('i32', fuel), int('i32', 1));
    store(code, fuel, left);
    return code.compare('gt', left, int('i32', 0), true);
  }

  private specified(value: Operand): Operand {
    const { code } = this;
    const { type } = value;
    if (!isFloat(type)) return value;
    const result = code.copy(value);
    code.when(code.compare('ne', result, result), () => code.assign(result, float(type, 42)));
    return result;
  }

  private show(value: Operand) {
    this.whole.show(this.code, this.specified(value));
  }

  private constant(type: ValueType): Constant {
    return this.dice.pick(CONSTANTS.get(type) ?? []);
  }

  private variable(type: ValueType): Register {
    return this.dice.pick(this.variables.filter((variable) => variable.type === type));
  }

  private operand(type: ValueType): Operand {
    return this.dice.oneIn(5) ? this.constant(type) : this.variable(type);
  }
}

export function randomProgram(seed: number): Module {
  const dice = new Dice(seed);
  const whole = new Program();
  const types = dice.pick<ValueType[]>([TYPES, [...INT_TYPES], ['i64'], ['i32', ...FLOAT_TYPES]]);
  const noise = whole.bytes(Uint8Array.from({ length: MEMORY_BYTES }, () => dice.below(256)));
  const signatures: Signature[] = [];
  for (let count = 1 + dice.below(4); count > 0; count--) {
    whole.define(`random${count}`, (code, index) => {
      const parameters = dice.list(dice.pick([3, 8, 30]), () => dice.pick(types));
      const signature = { index, parameters, result: dice.pick(types) };
      signatures.push(signature);
      return new Body(code, whole, dice, types, signatures, noise, signature).write();
    });
  }
  const main = whole.define('main', (code) => {
    const shared = allocate(code, MEMORY_BYTES + 4);
    code.emit({ kind: 'move', to: shared, from: noise, size: int('i64', MEMORY_BYTES) });
    for (const { index, parameters } of signatures) {
      store(code, offset(shared, MEMORY_BYTES), int('i32', FUEL));
      const args = parameters.map((type) => dice.pick(CONSTANTS.get(type) ?? []));
      code.emit({ kind: 'call', to: null, callee: index, args: [code.address(shared), ...args] });
    }
    whole.showMemory(code, shared, MEMORY_BYTES);
  });
  return whole.module(main);
}
