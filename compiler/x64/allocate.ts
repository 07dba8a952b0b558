/**
 * Register allocation by linear scan, without splitting: each LIR register gets one *home* for its
 * whole live range, either a machine register or a spill slot in the frame.
 *
 * Ranges are taken in order of their start. A machine register is free once the range that last
 * held it has ended. A range that crosses a call may only have a callee-saved register; there are
 * none of those for floats. When all are taken, whichever range is used least densely is spilled.
 *
 * Among free registers, a range prefers one that saves a move: where it arrives as a parameter,
 * where it leaves as an argument, or where the operand that it is computed from was.
 */
import type { Instruction, Operand, Register } from '../lir/lir';
import { analyzeLiveness, ENTRY_POSITION, type Liveness, type LiveRange } from '../lir/liveness';
import { isFloat } from '../lir/values';
import { at } from '../support';
import type { Gpr } from './machine';
import type { TidyFunction } from './prepare/tidy';
import {
  ALLOCATABLE_XMMS,
  CALLEE_SAVED,
  CALLER_SAVED,
  INDIRECT_CALLEE,
  placeArguments,
  rax,
  xmm0,
  type MachineRegister,
} from './registers';

/** A number is a spill slot. */
export type Home = MachineRegister | number;

export interface Allocation {
  /** By register id. A parameter that nothing mentions has none. */
  readonly homes: readonly (Home | null)[];
  readonly spillSlots: number;
  readonly calleeSaved: readonly Gpr[];
}

const ALLOCATABLE_GPRS = [...CALLER_SAVED, ...CALLEE_SAVED];

export function allocateRegisters(
  fn: TidyFunction,
  isCall: (instruction: Instruction) => boolean,
): Allocation {
  const liveness = analyzeLiveness(fn, fn.flow, isCall);
  const homes = new Array<Home | null>(fn.registerCount).fill(null);
  const { wanted, sources } = findPreferences(fn);
  const holders = new Map<MachineRegister, LiveRange>();
  const spilled: LiveRange[] = [];
  const sparingRax = positionsThatSpareRax(fn, liveness);

  for (const range of liveness.ranges) {
    const { id, type } = range.register;
    if (range.weight === 0) continue;
    const isMomentary = range.start > ENTRY_POSITION && range.end === range.start + 1;
    if (isMomentary && sparingRax.has(range.end) && !isFloat(type)) {
      homes[id] = rax;
      continue;
    }
    const candidates = candidatesFor(range);
    const isFree = (home: Home | null | undefined): home is MachineRegister =>
      typeof home === 'object' &&
      home !== null &&
      (holders.get(home)?.end ?? 0) < range.start &&
      candidates.includes(home);
    const source = sources[id];
    let chosen = [wanted[id], source && homes[source.id]].find(isFree) ?? candidates.find(isFree);
    if (!chosen) {
      let victim = range;
      for (const register of candidates) {
        const holder = holders.get(register);
        if (holder && density(holder) < density(victim)) [victim, chosen] = [holder, register];
      }
      spilled.push(victim);
    }
    if (chosen) {
      holders.set(chosen, range);
      homes[id] = chosen;
    }
  }

  return {
    homes,
    spillSlots: assignSpillSlots(spilled, homes),
    calleeSaved: CALLEE_SAVED.filter((register) => holders.has(register)),
  };
}

/** Stores and terminators need no rax of their own, so a value made just before can stay in it. */
function positionsThatSpareRax(fn: TidyFunction, liveness: Liveness): Set<number> {
  const positions = new Set<number>();
  for (const block of fn.flow.order) {
    const { instructions } = at(fn.blocks, block);
    instructions.forEach(({ kind }, index) => {
      if (kind === 'store') positions.add(liveness.positionOf(block, index));
    });
    positions.add(liveness.positionOf(block, instructions.length));
  }
  return positions;
}

function candidatesFor({ register, crossesCall }: LiveRange): readonly MachineRegister[] {
  if (isFloat(register.type)) return crossesCall ? [] : ALLOCATABLE_XMMS;
  return crossesCall ? CALLEE_SAVED : ALLOCATABLE_GPRS;
}

function density({ weight, start, end }: LiveRange): number {
  return weight / (end - start + 1);
}

/** By register id. */
interface Preferences {
  readonly wanted: readonly (MachineRegister | null)[];
  readonly sources: readonly (Register | null)[];
}

function findPreferences(fn: TidyFunction): Preferences {
  const wanted = new Array<MachineRegister | null>(fn.registerCount).fill(null);
  const sources = new Array<Register | null>(fn.registerCount).fill(null);
  const pass = (operands: readonly Operand[]): void => {
    placeArguments(operands).forEach((place, index) => {
      const operand = at(operands, index);
      if (operand.kind === 'register' && typeof place !== 'number') wanted[operand.id] ??= place;
    });
  };
  pass(fn.parameters);
  for (const block of fn.flow.order) {
    const { instructions, terminator } = at(fn.blocks, block);
    for (const instruction of instructions) {
      switch (instruction.kind) {
        case 'call': {
          const { args, callee } = instruction;
          pass(args);
          if (typeof callee !== 'number' && callee.pointer.kind === 'register') {
            wanted[callee.pointer.id] ??= INDIRECT_CALLEE;
          }
          break;
        }
        case 'binary':
          if (instruction.left.kind === 'register') sources[instruction.to.id] ??= instruction.left;
          break;
        case 'select': {
          const usual = instruction.expected ? instruction.ifTrue : instruction.ifFalse;
          if (usual.kind === 'register') sources[instruction.to.id] ??= usual;
          break;
        }
        case 'copy':
        case 'unary':
        case 'convert':
          if (instruction.from.kind === 'register') sources[instruction.to.id] ??= instruction.from;
          break;
        default:
      }
    }
    const returned = terminator.kind === 'return' ? terminator.value : null;
    if (returned?.kind === 'register' && isFloat(returned.type)) wanted[returned.id] ??= xmm0;
  }
  return { wanted, sources };
}

/** A second linear scan, with no bound on the places. Returns how many it used. */
function assignSpillSlots(spilled: readonly LiveRange[], homes: (Home | null)[]): number {
  const byEnd = spilled.toSorted((a, b) => a.end - b.end);
  const free: Home[] = [];
  let ended = 0;
  let count = 0;
  for (const range of spilled.toSorted((a, b) => a.start - b.start)) {
    while (at(byEnd, ended).end < range.start) {
      const home = homes[at(byEnd, ended++).register.id];
      if (typeof home === 'number') free.push(home);
    }
    homes[range.register.id] = free.pop() ?? count++;
  }
  return count;
}
