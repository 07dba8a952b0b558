/** What each instruction reads and writes, and where each terminator leads. */
import type { Address, Block, Instruction, Operand, Register, Symbol, Terminator } from './lir';

/** Includes the base register of each address. */
export function readsOf(step: Instruction | Terminator): readonly Operand[] {
  switch (step.kind) {
    case 'copy':
    case 'unary':
    case 'convert':
    case 'bitcast':
      return [step.from];
    case 'binary':
    case 'compare':
    case 'overflows':
      return [step.left, step.right];
    case 'select':
      return [step.condition, step.ifTrue, step.ifFalse];
    case 'address':
      return baseOf(step.of);
    case 'load':
      return baseOf(step.from);
    case 'store':
      return [step.from, ...baseOf(step.to)];
    case 'move':
      return [step.size, ...baseOf(step.to), ...baseOf(step.from)];
    case 'call':
      return typeof step.callee === 'number' ? step.args : [...step.args, step.callee.pointer];
    case 'trace':
      return [step.buffer];
    case 'allocate':
      return [step.size];
    case 'write':
      return [step.size, ...baseOf(step.from)];
    case 'branch':
      return [step.condition];
    case 'return':
      return step.value ? [step.value] : [];
    case 'count':
    case 'jump':
    case 'fail':
      return [];
  }
}

function baseOf({ base }: Address): Register[] {
  return base.kind === 'register' ? [base] : [];
}

export function addressesOf(instruction: Instruction): readonly Address[] {
  switch (instruction.kind) {
    case 'address':
      return [instruction.of];
    case 'load':
    case 'write':
      return [instruction.from];
    case 'store':
      return [instruction.to];
    case 'move':
      return [instruction.to, instruction.from];
    default:
      return [];
  }
}

/** Every mention of a function or a global, in order. */
export function symbolsIn(blocks: readonly Block[]): Symbol[] {
  const found: Symbol[] = [];
  for (const { instructions } of blocks) {
    for (const instruction of instructions) {
      if (instruction.kind === 'call' && typeof instruction.callee === 'number') {
        found.push({ kind: 'function', index: instruction.callee });
      }
      for (const { base } of addressesOf(instruction)) {
        if (base.kind === 'global' || base.kind === 'function') found.push(base);
      }
    }
  }
  return found;
}

export function resultOf(instruction: Instruction): Register | null {
  switch (instruction.kind) {
    case 'store':
    case 'move':
    case 'write':
    case 'count':
      return null;
    default:
      return instruction.to;
  }
}

export function successorsOf(terminator: Terminator): number[] {
  switch (terminator.kind) {
    case 'jump':
      return [terminator.target];
    case 'branch':
      return [terminator.ifTrue, terminator.ifFalse];
    case 'return':
    case 'fail':
      return [];
  }
}
