/**
 * Instruction selection. Registers have been allocated already, so each LIR instruction becomes
 * machine code on its own, in scratch registers where its operands' homes will not do. Three
 * short sequences are taken together: an array element, a comparison with its branch or
 * select, and a checked operation with its branch.
 */
import { LIMITS } from '../../limits';
import { COUNTERS } from '../../lir/counters';
import type { Block, Instruction, Terminator } from '../../lir/lir';
import { at } from '../../support';
import { allocateRegisters } from '../allocate';
import { COUNTERS_START } from '../layout';
import { immediate, memory, type Callee, type Label, type Routine } from '../machine';
import { isCheckedBy, isSame, type TidyFunction } from '../prepare/tidy';
import { edi, esi } from '../registers';
import { COUNTER_BYTES, RUNTIME, STOPS } from '../runtime/interface';
import { piecesOf, selectAccess, selectAddress, selectElement, selectShortMove } from './accesses';
import { selectBinary, selectChecked, selectUnary } from './arithmetic';
import { orderOfBlocks } from './block-order';
import {
  isCall,
  selectCall,
  selectPrologue,
  selectReturn,
  selectTailCall,
  selectTransfer,
} from './calls';
import { selectChoice } from './choices';
import { branchOn, jumpTo, selectCompare, setIf, testTruth, type Test } from './conditions';
import { selectBitcast, selectConvert } from './conversions';
import { Emitter, type Linkage } from './emitter';

export function selectFunction(fn: TidyFunction, callee: Callee, linkage: Linkage): Routine {
  const code = new Emitter(callee, fn, allocateRegisters(fn, isCall), linkage);
  code.span = fn.span;
  if (code.frameBytes > LIMITS.stackBytes) {
    code.emit('jmp', STOPS['stack-limit']);
    return code;
  }
  selectPrologue(code);
  const labels = fn.blocks.map(() => code.label());
  const layout = orderOfBlocks(fn);
  layout.forEach((index, position) => {
    const block = at(fn.blocks, index);
    const following = layout[position + 1];
    code.place(at(labels, index));
    const test = selectBody(code, block);
    const next = following === undefined ? null : at(labels, following);
    const last = block.instructions.at(-1);
    if (!last || !code.jumpsFor(last)) selectTerminator(code, block.terminator, test, labels, next);
  });
  for (const write of code.asides) write();
  return code;
}

/** If it leaves the condition of the block's branch in the flags, returns how to test them. */
function selectBody(code: Emitter, { instructions, terminator }: Block): Test | null {
  for (let index = 0; index < instructions.length;) {
    const instruction = at(instructions, index);
    code.span = instruction.span ?? code.span;
    if (
      terminator.kind === 'branch' &&
      (instruction.kind === 'compare' || instruction.kind === 'overflows') &&
      isSame(terminator.condition, instruction.to) &&
      code.isReadOnce(instruction.to)
    ) {
      const after = instructions.length - index - 1;
      if (instruction.kind === 'compare') {
        if (after === 0) return selectCompare(code, instruction);
      } else if (after === 0) {
        return selectChecked(code, instruction, null);
      } else if (after === 1) {
        const operation = at(instructions, index + 1);
        if (isCheckedBy(operation, instruction)) {
          return selectChecked(code, instruction, operation.to);
        }
      }
    }
    const taken =
      selectElement(code, instructions, index) || selectTestedChoice(code, instructions, index);
    if (taken === 0) selectInstruction(code, instruction);
    index += Math.max(taken, 1);
  }
  return null;
}

/** Returns how many instructions it took, or 0. */
function selectTestedChoice(code: Emitter, steps: readonly Instruction[], start: number): number {
  const [test, choice] = [at(steps, start), steps[start + 1]];
  if (test.kind !== 'compare' || choice?.kind !== 'select') return 0;
  if (!isSame(choice.condition, test.to) || !code.isReadOnce(test.to)) return 0;
  selectChoice(code, choice, selectCompare(code, test));
  return 2;
}

function selectInstruction(code: Emitter, instruction: Instruction): void {
  switch (instruction.kind) {
    case 'copy':
      return code.move(code.placeOf(instruction.to), code.sourceOf(instruction.from));
    case 'unary':
      return selectUnary(code, instruction);
    case 'binary':
      return selectBinary(code, instruction);
    case 'compare':
      return setIf(code, selectCompare(code, instruction), instruction.to);
    case 'overflows':
      return setIf(code, selectChecked(code, instruction, null), instruction.to);
    case 'select':
      return selectChoice(code, instruction, testTruth(code, instruction.condition));
    case 'convert':
      return selectConvert(code, instruction);
    case 'bitcast':
      return selectBitcast(code, instruction);
    case 'address':
      return selectAddress(code, instruction);
    case 'load':
    case 'store':
      return selectAccess(code, instruction);
    case 'move': {
      const pieces = piecesOf(instruction);
      return pieces
        ? selectShortMove(code, instruction, pieces)
        : selectTransfer(code, instruction);
    }
    case 'write':
      return selectTransfer(code, instruction);
    case 'call': {
      const { callee } = instruction;
      const target = typeof callee === 'number' ? at(code.linkage.callees, callee) : callee;
      if (code.jumpsFor(instruction)) return selectTailCall(code, target, instruction.args);
      return selectCall(code, target, instruction);
    }
    case 'allocate':
      return selectCall(code, RUNTIME.allocate, { args: [instruction.size], to: instruction.to });
    case 'trace':
      return selectCall(code, RUNTIME.trace, { args: [instruction.buffer], to: instruction.to });
    case 'count': {
      const address = COUNTERS_START + COUNTER_BYTES * COUNTERS.indexOf(instruction.counter);
      return code.emit('add', memory(8, null, address, instruction.counter), immediate(1));
    }
  }
}

function selectTerminator(
  code: Emitter,
  terminator: Terminator,
  test: Test | null,
  labels: readonly Label[],
  next: Label | null,
): void {
  code.span = terminator.span ?? code.span;
  switch (terminator.kind) {
    case 'jump':
      return jumpTo(code, at(labels, terminator.target), next);
    case 'branch': {
      const { condition, ifTrue, ifFalse } = terminator;
      const targets = [at(labels, ifTrue), at(labels, ifFalse)] as const;
      return branchOn(code, test ?? testTruth(code, condition), targets, next);
    }
    case 'return':
      return selectReturn(code, terminator.value);
    case 'fail': {
      if (terminator.message === '') return code.emit('jmp', RUNTIME.abort);
      const [message, length] = code.linkage.segment.text(terminator.message);
      code.emit('mov', edi, message);
      code.emit('mov', esi, length);
      return code.emit('jmp', RUNTIME.fail);
    }
  }
}
