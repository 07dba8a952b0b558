/** A function decoded for the interpreter. Each block is decoded when it first runs. */
import { analyzeFlow } from '../flow';
import { at } from '../../support';
import type { Function, IndirectCallee, Instruction, Operand, Terminator } from '../lir';
import { analyzeLiveness, type Liveness } from '../liveness';
import { alignUp } from '../values';
import { decodeAccess, type Machine, type Scope } from './access';
import { Cells, wordsIn } from './cells';
import {
  decodeBinary,
  decodeCompare,
  decodeConvert,
  decodeCopy,
  decodeSelect,
  decodeOverflows,
  decodeUnary,
  type Step,
} from './compute';
import { FUNCTIONS_START } from './memory';

/** Some values, as the indices of all their words in `Cells.words`. */
export type Words = readonly number[];

/** Straight-line code: a block, or a part of one between its calls. */
export interface Segment {
  readonly steps: readonly Step[];
  readonly exit: Exit;
}

export interface CallExit {
  readonly kind: 'call';
  readonly caller: Routine;
  /** Gives the index of the function, which may be out of range. */
  readonly callee: () => number;
  readonly traceLines: readonly string[] | undefined;
  readonly isTail: boolean;
  readonly args: Words;
  readonly result: Words;
  readonly next: Segment;
  readonly block: number;
  readonly index: number;
  /** What the caller still needs afterward. Worked out only if the caller is re-entered. */
  live: Words | null;
}

type Exit =
  | CallExit
  | Extract<Terminator, { kind: 'jump' | 'fail' }>
  | { kind: 'branch'; condition: number; ifTrue: number; ifFalse: number }
  | { kind: 'return'; value: Words };

export class Routine implements Scope {
  readonly cells: Cells;
  readonly slotOffsets: number[] = [];
  readonly slotBytes: number = 0;
  readonly parameters: Words;
  /** The call in which its innermost activation waits, or `null` if it has none. */
  waitingAt: CallExit | null = null;
  private readonly segments: (Segment | null)[];
  private liveness: Liveness | null = null;

  constructor(
    private readonly fn: Function,
    readonly machine: Machine,
  ) {
    this.cells = new Cells(fn);
    for (const size of fn.slots) {
      this.slotOffsets.push(this.slotBytes);
      this.slotBytes += alignUp(size, 8);
    }
    this.parameters = this.wordsOf(fn.parameters);
    this.segments = fn.blocks.map(() => null);
  }

  block(index: number): Segment {
    return (this.segments[index] ??= this.decodeBlock(index));
  }

  liveAcross(call: CallExit): Words {
    if (call.live) return call.live;
    this.liveness ??= analyzeLiveness(this.fn, analyzeFlow(this.fn.blocks), () => false);
    const position = this.liveness.positionOf(call.block, call.index);
    const live = this.liveness.ranges.filter(
      ({ start, end }) => start <= position && end > position,
    );
    call.live = this.wordsOf(live.map((range) => range.register));
    return call.live;
  }

  private wordsOf(operands: readonly (Operand | null)[]): Words {
    const words: number[] = [];
    for (const operand of operands) {
      if (!operand) continue;
      const cell = this.cells.locate(operand);
      for (let word = 0; word < wordsIn(operand.type); word++) words.push(cell + word);
    }
    return words;
  }

  /** Works backward, since a call holds the segment that follows it. */
  private decodeBlock(block: number): Segment {
    const { instructions, terminator } = at(this.fn.blocks, block);
    let exit = this.decodeTerminator(terminator);
    let steps: Step[] = [];
    for (let index = instructions.length - 1; index >= 0; index--) {
      const instruction = at(instructions, index);
      if (instruction.kind !== 'call') {
        steps.push(this.decodeStep(instruction));
        continue;
      }
      exit = {
        kind: 'call',
        caller: this,
        callee: this.decodeCallee(instruction.callee),
        traceLines: instruction.traceLines,
        isTail: instruction.isTail === true,
        args: this.wordsOf(instruction.args),
        result: this.wordsOf([instruction.to]),
        next: { steps: steps.reverse(), exit },
        block,
        index,
        live: null,
      };
      steps = [];
    }
    return { steps: steps.reverse(), exit };
  }

  private decodeCallee(callee: number | IndirectCallee): () => number {
    if (typeof callee === 'number') return () => callee;
    const cell = this.cells.locate(callee.pointer);
    return () => this.cells.readQuantity(cell) - FUNCTIONS_START;
  }

  private decodeStep(instruction: Exclude<Instruction, { kind: 'call' }>): Step {
    switch (instruction.kind) {
      case 'copy':
      case 'bitcast':
        return decodeCopy(instruction, this.cells);
      case 'select':
        return decodeSelect(instruction, this.cells);
      case 'unary':
        return decodeUnary(instruction, this.cells);
      case 'binary':
        return decodeBinary(instruction, this.cells);
      case 'compare':
        return decodeCompare(instruction, this.cells);
      case 'overflows':
        return decodeOverflows(instruction, this.cells);
      case 'convert':
        return decodeConvert(instruction, this.cells);
      default:
        return decodeAccess(instruction, this);
    }
  }

  private decodeTerminator(terminator: Terminator): Exit {
    switch (terminator.kind) {
      case 'jump':
        return { kind: 'jump', target: terminator.target };
      case 'branch': {
        const { condition, ifTrue, ifFalse } = terminator;
        return { kind: 'branch', condition: this.cells.locate(condition), ifTrue, ifFalse };
      }
      case 'return':
        return { kind: 'return', value: this.wordsOf([terminator.value]) };
      case 'fail':
        return terminator;
    }
  }
}
