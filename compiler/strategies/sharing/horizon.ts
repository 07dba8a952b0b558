/**
 * Collects the instances that one run needs, where there is no end to those that it might need.
 *
 * `nest<T>` calls `nest<Cell<T>>`, but stops at some depth. A JIT compiles each body at its first
 * call, and never notices. A program here takes no input, so the same bodies can be found ahead:
 *
 * 1. Collect as usual, but stop at code whose type arguments are deep. That becomes a trap.
 * 2. Run the program in the interpreter. If it meets no trap, it never will.
 * 3. Otherwise admit the trap's code, and a few more of the deep instances that it leads to. Go back
 *    to step 2, with twice as many each time.
 */
import { LIMITS } from '../../limits';
import { cached } from '../../support';
import type { Compilation } from '../compilation';
import { emittedCallees, type Instance } from '../worklist';

const SHALLOW = 3;

export class Horizon {
  private readonly reached = new Set<Instance>();
  private readonly admitted = new Set<Instance>();
  /** By code that is a trap so far: itself, and the instantiations that share it. */
  private readonly waiting = new Map<Instance, Set<Instance>>();

  constructor(
    private readonly compilation: Compilation,
    roots: readonly Instance[],
  ) {
    for (const root of roots) this.reached.add(root);
    this.spread([...roots], 0);
  }

  get instances(): Instance[] {
    return [...this.reached];
  }

  get traps(): Instance[] {
    return [...this.waiting.keys()];
  }

  /** Admits these traps, and at most `more` deep instances beyond them, nearest first. */
  admit(traps: readonly Instance[], more: number): void {
    const queue = traps.flatMap((trap) => this.release(trap));
    this.spread(queue, more);
  }

  private release(code: Instance): Instance[] {
    const waiting = this.waiting.get(code) ?? [];
    this.waiting.delete(code);
    this.admitted.add(code);
    return [...waiting];
  }

  /** The queue grows while it is walked. */
  private spread(queue: Instance[], budget: number): void {
    const { compilation } = this;
    let left = budget;
    for (const instance of queue) {
      const code = compilation.codeFor(instance);
      if (!this.admitted.has(code) && this.isDeep(code)) {
        // A value that cannot be on the stack is a sure sign of having gone too far.
        if (left === 0 || compilation.bodyOf(code).largestValue > LIMITS.stackBytes) {
          cached(this.waiting, code, () => new Set())
            .add(code)
            .add(instance);
          this.reached.add(code);
          continue;
        }
        left--;
        queue.push(...this.release(code).filter((one) => one !== instance));
      }
      instance.uses = compilation.follow(instance);
      for (const callee of emittedCallees(instance)) {
        if (!this.reached.has(callee)) queue.push(callee);
        this.reached.add(callee);
      }
    }
  }

  private isDeep({ typeArgs }: Instance): boolean {
    return typeArgs.some((type) => this.compilation.world.depthOf(type) > SHALLOW);
  }
}
