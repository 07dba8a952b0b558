import type { Block, Instruction, Register, Terminator } from '../../lir/lir';
import { readsOf } from '../../lir/operands';

type Step = Instruction | Terminator;

/** How many times a function reads each register. A pass that edits the function keeps it true. */
export class ReadCounts {
  private readonly counts: number[];

  constructor(readonly registerCount: number) {
    this.counts = new Array<number>(registerCount).fill(0);
  }

  of(register: Register): number {
    return this.counts[register.id] ?? 0;
  }

  addBlock({ instructions, terminator }: Block): void {
    for (const instruction of instructions) this.tally(instruction, 1);
    this.tally(terminator, 1);
  }

  remove(step: Step): void {
    this.tally(step, -1);
  }

  replace<Kind extends Step>(before: Kind, after: Kind): Kind {
    this.tally(before, -1);
    this.tally(after, 1);
    return after;
  }

  private tally(step: Step, change: number): void {
    for (const operand of readsOf(step)) {
      if (operand.kind === 'register') this.counts[operand.id] = this.of(operand) + change;
    }
  }
}
