/**
 * Calls and returns, without the JavaScript stack.
 *
 * A function has one set of cells, however many activations it has. When it is entered again while
 * an activation waits, the registers which that activation still needs are saved, and they are put
 * back on return. So a frame costs about what a native one does: its slots, its live registers and
 * a fixed overhead, all of which count toward the stack limit.
 */
import { LIMITS } from '../../limits';
import type { Machine } from './access';
import { STACK_START } from './memory';
import type { CallExit, Routine, Words } from './routine';
import { Stop } from './stop';

const FRAME_OVERHEAD_BYTES = 16;
const NO_WORDS: Words = [];

/** Holds words on their way from one set of cells to another, which may be the same set. */
class WordStack {
  private words = new Int32Array(256);
  private length = 0;

  push(routine: Routine, indices: Words): void {
    if (this.length + indices.length > this.words.length) {
      const larger = new Int32Array(2 * (this.length + indices.length));
      larger.set(this.words);
      this.words = larger;
    }
    const source = routine.cells.words;
    for (const index of indices) this.words[this.length++] = source[index] ?? 0;
  }

  pop(routine: Routine, indices: Words): void {
    const target = routine.cells.words;
    let position = (this.length -= indices.length);
    for (const index of indices) target[index] = this.words[position++] ?? 0;
  }
}

export class CallStack {
  /** For each call in progress, the call itself and then where its callee was already waiting. */
  private readonly calls: (CallExit | null)[] = [];
  private readonly saved = new WordStack();
  private readonly passed = new WordStack();
  private bytesUsed = 0;

  constructor(
    private readonly machine: Machine,
    entry: Routine,
  ) {
    machine.frame = STACK_START;
    this.reserve(frameBytes(entry, NO_WORDS));
  }

  enter(call: CallExit, callee: Routine): void {
    this.passed.push(call.caller, call.args);
    this.push((call.isTail && this.pop(call.caller)) || call, callee);
    this.passed.pop(callee, callee.parameters);
    this.machine.fuel -= call.args.length;
  }

  /** Returns the call that is now complete, or `null` when the entry function has returned. */
  leave(callee: Routine, value: Words): CallExit | null {
    if (this.calls.at(-2)?.result.length) this.passed.push(callee, value);
    const call = this.pop(callee);
    if (call) this.passed.pop(call.caller, call.result);
    return call;
  }

  private push(call: CallExit, callee: Routine): void {
    const { caller } = call;
    caller.waitingAt = call;
    const live = callee.waitingAt ? callee.liveAcross(callee.waitingAt) : NO_WORDS;
    this.reserve(frameBytes(callee, live));
    this.calls.push(call, callee.waitingAt);
    this.machine.traceLines.push(call.traceLines);
    this.saved.push(callee, live);
    this.machine.frame += caller.slotBytes;
    this.machine.fuel -= live.length;
  }

  /** Gives the call that made the innermost frame. The entry function's has none, and stays. */
  private pop(callee: Routine): CallExit | null {
    callee.waitingAt = this.calls.pop() ?? null;
    const call = this.calls.pop();
    if (!call) return null;
    this.machine.traceLines.pop();
    const live = callee.waitingAt?.live ?? NO_WORDS;
    this.saved.pop(callee, live);
    this.machine.frame -= call.caller.slotBytes;
    this.bytesUsed -= frameBytes(callee, live);
    return call;
  }

  private reserve(bytes: number): void {
    this.bytesUsed += bytes;
    if (this.bytesUsed > LIMITS.stackBytes) throw new Stop('stack-limit');
  }
}

function frameBytes(routine: Routine, saved: Words): number {
  return FRAME_OVERHEAD_BYTES + routine.slotBytes + 4 * saved.length;
}
