/** Selects calls, and the code with which a function starts and returns. */
import type { IndirectCallee, Instruction, InstructionOf, Operand } from '../../lir/lir';
import { isFloat } from '../../lir/values';
import { at } from '../../support';
import { STACK_LIMIT, UNCHECKED_FRAME_BYTES } from '../layout';
import { immediate, memory, type Callee } from '../machine';
import {
  INDIRECT_CALLEE,
  placeArguments,
  rax,
  rcx,
  rdi,
  rdx,
  resultRegister,
  rsi,
  rsp,
  sized,
  xmm15,
  type MachineRegister,
} from '../registers';
import { DESCRIPTORS, RUNTIME, STOPS } from '../runtime/interface';
import { piecesOf } from './accesses';
import { forMoving, moveSize, type Emitter, type Place, type Source } from './emitter';

/** Whether its code overwrites the caller-saved registers. */
export function isCall(instruction: Instruction): boolean {
  switch (instruction.kind) {
    case 'call':
    case 'allocate':
    case 'trace':
    case 'write':
      return true;
    case 'move':
      return piecesOf(instruction) === null;
    case 'binary':
      return instruction.operator === 'rem' && isFloat(instruction.to.type);
    default:
      return false;
  }
}

export function selectCall(
  code: Emitter,
  callee: Callee | IndirectCallee,
  { args, to, traceLines }: Pick<InstructionOf<'call'>, 'args' | 'to' | 'traceLines'>,
): void {
  passArguments(code, callee, args, 0);
  transferTo(code, 'call', callee, traceLines);
  if (to && code.fn.readCounts.of(to) > 0) code.write(to, resultRegister(to.type));
}

/** Arguments on the stack go where the function's own came in, which its prologue has copied. */
export function selectTailCall(
  code: Emitter,
  callee: Callee | IndirectCallee,
  args: readonly Operand[],
): void {
  passArguments(code, callee, args, code.stackBytes + 8);
  leaveFrame(code);
  transferTo(code, 'jmp', callee, undefined);
}

function passArguments(
  code: Emitter,
  callee: Callee | IndirectCallee,
  args: readonly Operand[],
  stackStart: number,
): void {
  const moves = placeArguments(args).map((place, index): Move => {
    const arg = at(args, index);
    return { to: argumentPlace(place, arg, stackStart), from: code.sourceOf(arg) };
  });
  if ('pointer' in callee) moves.push({ to: INDIRECT_CALLEE, from: code.sourceOf(callee.pointer) });
  moveAtOnce(code, moves);
}

function transferTo(
  code: Emitter,
  mnemonic: 'call' | 'jmp',
  callee: Callee | IndirectCallee,
  traceLines: readonly string[] | undefined,
): void {
  const isIndirect = 'pointer' in callee;
  code.lines.push({
    kind: 'instruction',
    mnemonic,
    operands: [isIndirect ? INDIRECT_CALLEE : callee],
    span: code.span,
    description: isIndirect ? callee.description : undefined,
    traceLines,
  });
}

/** Both routines take a target, an address and a size. */
export function selectTransfer(code: Emitter, transfer: InstructionOf<'move' | 'write'>): void {
  // Nothing lives in rdx, rcx or rax, so these three disturb no operand that is yet to be read.
  code.read(rdx, transfer.size);
  const source = code.memoryAt(transfer.from, 8, rax);
  if (transfer.kind === 'write') {
    code.takeAddress(rsi, source);
    code.move(rdi, immediate(DESCRIPTORS[transfer.stream], transfer.stream));
    code.emit('call', RUNTIME.write);
    return;
  }
  const target = code.memoryAt(transfer.to, 8, rcx);
  const via = target.base === rsi ? rax : rsi;
  code.takeAddress(via, source);
  code.takeAddress(rdi, target);
  code.move(rsi, via);
  code.emit('call', RUNTIME.move);
}

export function selectPrologue(code: Emitter): void {
  const { frameBytes, allocation, fn } = code;
  for (const register of allocation.calleeSaved) code.emit('push', register);
  if (frameBytes > 0) code.emit('sub', rsp, immediate(frameBytes));
  if (!code.isLeaf || frameBytes > UNCHECKED_FRAME_BYTES) {
    code.emit('cmp', rsp, immediate(STACK_LIMIT, 'the stack limit'));
    code.emit('jb', STOPS['stack-limit']);
  }
  const returnAddressEnd = code.stackBytes + 8;
  const moves: Move[] = [];
  placeArguments(fn.parameters).forEach((place, index) => {
    const parameter = at(fn.parameters, index);
    if (code.homeOf(parameter) === null) return;
    const from = argumentPlace(place, parameter, returnAddressEnd);
    moves.push({ to: code.placeOf(parameter), from });
  });
  moveAtOnce(code, moves);
}

export function selectReturn(code: Emitter, value: Operand | null): void {
  if (value) code.read(resultRegister(value.type), value);
  leaveFrame(code);
  code.emit('ret');
}

function leaveFrame(code: Emitter): void {
  if (code.frameBytes > 0) code.emit('add', rsp, immediate(code.frameBytes));
  for (const register of code.allocation.calleeSaved.toReversed()) code.emit('pop', register);
}

function argumentPlace(
  place: MachineRegister | number,
  { type }: Operand,
  stackStart: number,
): Place {
  if (typeof place === 'number') return memory(moveSize(type), rsp, stackStart + place);
  return forMoving(place, type);
}

interface Move {
  readonly to: Place;
  from: Source;
}

function isSameRegister(a: Source, b: Source): boolean {
  return (a.kind === 'gpr' || a.kind === 'xmm') && b.kind === a.kind && a.number === b.number;
}

/**
 * Does the moves as if all sources were read first. No memory is both a source and a target, so
 * those into memory go first. Then a register is written once no other move needs it, and a cycle
 * is broken by setting one source aside.
 */
function moveAtOnce(code: Emitter, moves: readonly Move[]): void {
  const pending: Move[] = [];
  for (const move of moves) {
    if (move.to.kind === 'memory') code.move(move.to, move.from);
    else if (!isSameRegister(move.to, move.from)) pending.push(move);
  }
  while (pending.length > 0) {
    const index = pending.findIndex(
      ({ to }) => !pending.some(({ from }) => isSameRegister(to, from)),
    );
    if (index >= 0) {
      const { to, from } = at(pending.splice(index, 1), 0);
      code.move(to, from);
      continue;
    }
    // Only cycles are left, in which each register is read just once.
    const move = at(pending, 0);
    const aside = move.from.kind === 'gpr' ? sized(rax, move.from.size) : xmm15;
    code.move(aside, move.from);
    move.from = aside;
  }
}
