import { sizeOfGlobal } from './globals';
import type {
  Address,
  Function,
  Global,
  Instruction,
  InstructionOf,
  Module,
  Operand,
  Register,
  Symbol,
  Terminator,
  ValueType,
} from './lir';
import { readsOf, resultOf, successorsOf } from './operands';
import { isFloat, sizeOf } from './values';

/** Throws an `Error` that says which rule of `lir.ts` is broken, and where. */
export function verifyModule(module: Module): void {
  if (module.entry !== null) {
    const entry = module.functions[module.entry];
    if (!entry) throw new Error(`invalid LIR: the entry, function ${module.entry}, is missing`);
    if (entry.parameters.length > 0 || entry.result !== null) {
      throw new Error(`invalid LIR: the entry, ${entry.name}, must take and return nothing`);
    }
  }
  for (const global of module.globals) verifyGlobal(global, module);
  for (const fn of module.functions) new Verifier(module, fn).verify();
}

function verifyGlobal(global: Global, module: Module): void {
  if (global.kind === 'variable') return;
  for (const { offset, target } of global.pointers) {
    if (!isBelow(offset, global.bytes.length - 7) || !exists(target, module)) {
      throw new Error(`invalid LIR: ${global.name} has a bad pointer at ${offset}`);
    }
  }
}

function exists({ kind, index }: Symbol, { globals, functions }: Module): boolean {
  return isBelow(index, kind === 'global' ? globals.length : functions.length);
}

const FLOAT_OPERATORS = new Set(['add', 'sub', 'mul', 'div', 'rem', 'neg', 'sqrt']);

function isBelow(value: number, bound: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < bound;
}

class Verifier {
  private readonly registerTypes = new Map<number, ValueType>();
  private place = 'its heading';

  constructor(
    private readonly module: Module,
    private readonly fn: Function,
  ) {}

  verify(): void {
    const { parameters, slots, blocks } = this.fn;
    if (blocks.length === 0) this.reject('it has no blocks');
    if (!slots.every((size) => isBelow(size, Infinity))) this.reject('a slot has a bad size');
    for (const parameter of parameters) this.register(parameter);
    if (this.registerTypes.size < parameters.length) this.reject('a parameter is repeated');

    blocks.forEach(({ instructions, terminator }, block) => {
      instructions.forEach((instruction, index) => {
        this.place = `b${block}, instruction ${index} (${instruction.kind})`;
        this.reads(instruction);
        const result = resultOf(instruction);
        if (result) this.register(result);
        this.instruction(instruction);
        if (instruction.kind === 'call' && instruction.isTail) {
          const returnsIt = terminator.kind === 'return' && terminator.value === instruction.to;
          if (!returnsIt || index < instructions.length - 1) this.reject('it is no tail call');
        }
      });
      this.place = `b${block}, terminator (${terminator.kind})`;
      this.reads(terminator);
      this.terminator(terminator);
    });
  }

  private instruction(instruction: Instruction): void {
    switch (instruction.kind) {
      case 'copy':
        this.expect(instruction.from, instruction.to.type, 'the source');
        break;
      case 'unary':
        this.expect(instruction.from, instruction.to.type, 'the operand');
        this.operator(instruction.operator, instruction.to.type);
        break;
      case 'binary':
        this.expect(instruction.left, instruction.to.type, 'the left operand');
        this.expect(instruction.right, instruction.to.type, 'the right operand');
        this.operator(instruction.operator, instruction.to.type);
        break;
      case 'compare':
      case 'overflows':
        this.expect(instruction.right, instruction.left.type, 'the right operand');
        this.expect(instruction.to, 'i8', 'the result');
        if (instruction.kind === 'overflows') this.operator('overflows', instruction.left.type);
        break;
      case 'convert':
        break;
      case 'select': {
        const { to, condition, ifTrue, ifFalse } = instruction;
        this.expect(condition, 'i8', 'the condition');
        for (const value of [ifTrue, ifFalse]) this.expect(value, to.type, 'a choice');
        if (to.type === 'i128') this.reject('there is no select of i128');
        break;
      }
      case 'bitcast': {
        const [from, to] = [instruction.from.type, instruction.to.type];
        if (sizeOf(from) !== sizeOf(to) || isFloat(from) === isFloat(to)) {
          this.reject(`there is no bitcast from ${from} to ${to}`);
        }
        break;
      }
      case 'address':
        this.expect(instruction.to, 'i64', 'the result');
        if (instruction.of.base.kind !== 'function') this.address(instruction.of);
        else if (!exists(instruction.of.base, this.module) || instruction.of.offset !== 0) {
          this.reject('this is not the address of a function');
        }
        break;
      case 'load':
        this.address(instruction.from);
        break;
      case 'store':
        this.address(instruction.to);
        break;
      case 'move':
      case 'write':
        if (instruction.kind === 'move') this.address(instruction.to);
        this.address(instruction.from);
        this.expect(instruction.size, 'i64', 'the size');
        break;
      case 'allocate':
        this.expect(instruction.to, 'i64', 'the result');
        this.expect(instruction.size, 'i64', 'the size');
        break;
      case 'trace':
        this.expect(instruction.to, 'i64', 'the result');
        this.expect(instruction.buffer, 'i64', 'the buffer');
        break;
      case 'count':
        if (!this.module.isCounting) this.reject('the module does not count');
        break;
      case 'call':
        this.call(instruction);
    }
  }

  private call({ to, callee: index, args }: InstructionOf<'call'>): void {
    if (typeof index !== 'number') return this.expect(index.pointer, 'i64', 'the callee');
    const callee = this.module.functions[index];
    if (!callee) this.reject(`there is no function ${index}`);
    const { name, parameters, result } = callee;
    if (args.length !== parameters.length) {
      this.reject(`${name} takes ${parameters.length} arguments, not ${args.length}`);
    }
    parameters.forEach((parameter, position) => {
      this.expect(args[position] ?? null, parameter.type, `argument ${position} of ${name}`);
    });
    if (to) this.expect(to, result, `the result of ${name}`);
  }

  private terminator(terminator: Terminator): void {
    for (const target of successorsOf(terminator)) {
      if (!isBelow(target, this.fn.blocks.length)) this.reject(`there is no block ${target}`);
    }
    if (terminator.kind === 'branch') this.expect(terminator.condition, 'i8', 'the condition');
    if (terminator.kind === 'return') this.expect(terminator.value, this.fn.result, 'the result');
  }

  private operator(operator: string, type: ValueType): void {
    const applies = isFloat(type) ? FLOAT_OPERATORS.has(operator) : operator !== 'sqrt';
    if (!applies) this.reject(`${operator} does not apply to ${type}`);
  }

  private address({ base, offset }: Address): void {
    if (!isBelow(offset, 2 ** 31)) this.reject(`the offset ${offset} is out of range`);
    if (base.kind === 'register') {
      this.expect(base, 'i64', 'the base of an address');
      return;
    }
    if (base.kind === 'function') this.reject('a function cannot be accessed');
    if (base.kind === 'global') {
      const global = this.module.globals[base.index];
      if (!global) this.reject(`there is no global ${base.index}`);
      // The optimiser reads no constant, so it keeps the arms for variants that a constant is not.
      const isOptimised = this.module.unused !== undefined;
      if (!isOptimised && offset > sizeOfGlobal(global)) {
        this.reject(`the offset lies outside ${global.name}`);
      }
      return;
    }
    const count = base.kind === 'slot' ? this.fn.slots.length : this.module.data.length;
    if (!isBelow(base.index, count)) this.reject(`there is no ${base.kind} ${base.index}`);
  }

  private reads(step: Instruction | Terminator): void {
    for (const operand of readsOf(step)) if (operand.kind === 'register') this.register(operand);
  }

  private register(register: Register): void {
    const { id, type } = register;
    if (!isBelow(id, this.fn.registerCount)) this.reject(`there is no register %${id}`);
    const earlier = this.registerTypes.get(id) ?? type;
    if (earlier !== type) this.reject(`%${id} is both ${earlier} and ${type}`);
    this.registerTypes.set(id, type);
  }

  private expect(operand: Operand | null, type: ValueType | null, role: string): void {
    const actual = operand?.type ?? null;
    if (actual !== type) this.reject(`${role} is ${actual ?? 'void'}, not ${type ?? 'void'}`);
  }

  private reject(problem: string): never {
    throw new Error(`invalid LIR in ${this.fn.name}, at ${this.place}: ${problem}`);
  }
}
