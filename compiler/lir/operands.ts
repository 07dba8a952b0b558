/** What each instruction reads and writes, and where each terminator leads. */
import type { Address, Instruction, Operand, Register, Terminator } from './lir';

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
    case 'address':
      return baseOf(step.of);
    case 'load':
      return baseOf(step.from);
    case 'store':
      return [step.from, ...baseOf(step.to)];
    case 'move':
      return [step.size, ...baseOf(step.to), ...baseOf(step.from)];
    case 'call':
      return step.args;
    case 'allocate':
      return [step.size];
    case 'write':
      return [step.size, ...baseOf(step.from)];
    case 'branch':
      return [step.condition];
    case 'return':
      return step.value ? [step.value] : [];
    case 'jump':
    case 'fail':
      return [];
  }
}

function baseOf({ base }: Address): Register[] {
  return base.kind === 'register' ? [base] : [];
}

export function resultOf(instruction: Instruction): Register | null {
  switch (instruction.kind) {
    case 'store':
    case 'move':
    case 'write':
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
