/**
 * Live ranges.
 *
 * The reachable blocks are laid end to end in flow order, and each instruction or terminator gets
 * two *positions*: it reads at an even one and writes at the odd one after. A register is *live*
 * wherever its value may still be read. Its *range* is one interval that covers all such positions
 * and all its writes, so two registers whose ranges are disjoint can share a place.
 *
 * Each register is traced on its own: from every block that reads it before writing it, walk back
 * through predecessors until a block that writes it. That is exact, but quadratic when thousands of
 * registers are live across thousands of blocks. So a trace has a budget, and a register that
 * exhausts it gets a safe estimate: from its first mention to its last, widened over the loops at
 * either end. Only a backward edge can carry a value outside its mentions.
 */
import type { Flow } from './flow';
import { at } from '../support';
import type { Function, Instruction, Register, Terminator } from './lir';
import { readsOf, resultOf } from './operands';

export interface LiveRange {
  readonly register: Register;
  readonly start: number;
  /** Included. */
  readonly end: number;
  /** Whether its value has to survive a call. */
  readonly crossesCall: boolean;
  /** How often it is read or written, with more for each enclosing loop. */
  readonly weight: number;
}

export interface Liveness {
  /** One for each register that reachable code mentions, in order of `start`. */
  readonly ranges: readonly LiveRange[];
  /** Where an instruction reads its operands. */
  positionOf(block: number, instruction: number): number;
}

/** Parameters are written here, before the first block. */
export const ENTRY_POSITION = 1;

const TRACE_BUDGET_BLOCKS = 100;
const LOOP_WEIGHT = 8;

export function analyzeLiveness(
  fn: Function,
  flow: Flow,
  isCall: (instruction: Instruction) => boolean,
): Liveness {
  return new Analysis(fn, flow, isCall);
}

interface Extent {
  start: number;
  end: number;
}

/** A register's mentions in one block. */
interface Visit {
  readonly block: number;
  writes: boolean;
  /** The position of the latest mention. */
  last: number;
}

interface Trace extends Extent {
  readonly register: Register;
  crossesCall: boolean;
  weight: number;
  readonly visits: Visit[];
  /** Blocks at whose start it is live, and whose predecessors are still to be walked. */
  readonly pending: number[];
}

interface BlockState extends Extent {
  /** Where its last call reads its arguments, or -1. */
  lastCall: number;
  /** The maximal run of overlapping loops that it lies in, or else the block itself. */
  region: Extent;
  /** These three describe the register being traced only if they name it. */
  liveOut: Trace | null;
  visitor: Trace | null;
  visit: Visit | null;
}

class Analysis implements Liveness {
  readonly ranges: Trace[] = [];
  private readonly traces: (Trace | undefined)[];
  private readonly blocks: BlockState[];

  constructor(
    private readonly fn: Function,
    private readonly flow: Flow,
    private readonly isCall: (instruction: Instruction) => boolean,
  ) {
    this.traces = new Array<Trace | undefined>(fn.registerCount).fill(undefined);
    this.blocks = fn.blocks.map(() => ({
      start: 0,
      end: 0,
      lastCall: -1,
      region: { start: 0, end: 0 },
      liveOut: null,
      visitor: null,
      visit: null,
    }));
    for (const parameter of fn.parameters) this.traceOf(parameter, ENTRY_POSITION);
    let position = ENTRY_POSITION + 1;
    for (const block of flow.order) position = this.scan(block, position);
    this.findRegions();
    for (const trace of this.ranges) {
      if (trace.pending.length > 0 && !this.walkBack(trace)) this.estimate(trace);
    }
    this.ranges.sort((a, b) => a.start - b.start);
  }

  positionOf(block: number, instruction: number): number {
    return at(this.blocks, block).start + 2 * instruction;
  }

  private traceOf(register: Register, position: number): Trace {
    let trace = this.traces[register.id];
    if (!trace) {
      trace = {
        register,
        start: position,
        end: position,
        crossesCall: false,
        weight: 0,
        visits: [],
        pending: [],
      };
      this.traces[register.id] = trace;
      this.ranges.push(trace);
    }
    return trace;
  }

  /** Records a block's mentions, and returns the position after it. */
  private scan(block: number, start: number): number {
    const { instructions, terminator } = at(this.fn.blocks, block);
    const state = at(this.blocks, block);
    const weight = LOOP_WEIGHT ** Math.min(at(this.flow.loopDepth, block), 10);
    let position = start;
    const scanReads = (step: Instruction | Terminator): void => {
      for (const operand of readsOf(step)) {
        if (operand.kind === 'register') this.mention(operand, block, position, weight);
      }
    };
    for (const instruction of instructions) {
      scanReads(instruction);
      if (this.isCall(instruction)) state.lastCall = position;
      const result = resultOf(instruction);
      if (result) this.mention(result, block, position + 1, weight);
      position += 2;
    }
    scanReads(terminator);
    state.start = start;
    state.end = position + 1;
    return position + 2;
  }

  private mention(register: Register, block: number, position: number, weight: number): void {
    const trace = this.traceOf(register, position);
    const isRead = position % 2 === 0;
    let visit = trace.visits.at(-1);
    if (visit?.block !== block) {
      visit = { block, writes: false, last: 0 };
      trace.visits.push(visit);
      if (isRead) trace.pending.push(block);
    }
    if (isRead && at(this.blocks, block).lastCall >= visit.last) trace.crossesCall = true;
    if (!isRead) visit.writes = true;
    visit.last = position;
    trace.end = position;
    trace.weight += weight;
  }

  private findRegions(): void {
    let region: Extent = { start: 0, end: 0 };
    for (const block of this.flow.order) {
      const state = at(this.blocks, block);
      if (state.start > region.end) region = { start: state.start, end: state.end };
      for (const predecessor of at(this.flow.predecessors, block)) {
        region.end = Math.max(region.end, at(this.blocks, predecessor).end);
      }
      state.region = region;
    }
  }

  /** Returns whether it finished within the budget. */
  private walkBack(trace: Trace): boolean {
    for (const visit of trace.visits) {
      const state = at(this.blocks, visit.block);
      state.visitor = trace;
      state.visit = visit;
    }
    let budget = TRACE_BUDGET_BLOCKS + trace.visits.length;
    for (let block = trace.pending.pop(); block !== undefined; block = trace.pending.pop()) {
      trace.start = Math.min(trace.start, at(this.blocks, block).start);
      for (const predecessor of at(this.flow.predecessors, block)) {
        const state = at(this.blocks, predecessor);
        if (state.liveOut === trace) continue;
        if (budget-- === 0) return false;
        state.liveOut = trace;
        trace.end = Math.max(trace.end, state.end);
        const visit = state.visitor === trace ? state.visit : null;
        if (state.lastCall >= (visit?.last ?? 0)) trace.crossesCall = true;
        if (!visit?.writes) trace.pending.push(predecessor);
      }
    }
    return true;
  }

  private estimate(trace: Trace): void {
    for (const { block } of trace.visits) {
      const { region } = at(this.blocks, block);
      trace.start = Math.min(trace.start, region.start);
      trace.end = Math.max(trace.end, region.end);
    }
    trace.crossesCall = true;
  }
}
