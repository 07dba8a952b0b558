/** How long each kind of step took in one part of a run, and what went wrong. */
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../statistics';

export type Step =
  'first question' | 'save' | 'poll' | 'echo' | 'hand-in' | 'sign-in' | 'refusal' | 'compilation';

export class Recorder {
  readonly errors: string[] = [];
  private readonly times = new Map<Step, number[]>();

  /**
   * The time runs from when the step was `due`, so a driver that falls behind hides nothing. Resolves
   * to `null` if the step fails.
   */
  async time<Result>(step: Step, due: number, take: () => Promise<Result>): Promise<Result | null> {
    try {
      const result = await take();
      this.add(step, performance.now() - due);
      return result;
    } catch (error) {
      this.errors.push(`${step}: ${String(error)}`);
      return null;
    }
  }

  add(step: Step, milliseconds: number): void {
    const times = this.times.get(step) ?? [];
    times.push(milliseconds);
    this.times.set(step, times);
  }

  count(step: Step): number {
    return this.times.get(step)?.length ?? 0;
  }

  /** In whole milliseconds. */
  within(step: Step, fraction: number): number {
    return Math.round(quantile(this.times.get(step) ?? [], fraction));
  }
}

/** `moment` is on the scale of `performance.now`. Resolves to false if it is stopped first. */
export async function until(moment: number, signal?: AbortSignal): Promise<boolean> {
  await sleep(Math.max(0, moment - performance.now()), null, { signal }).catch(() => null);
  return !signal?.aborted;
}

/** Has each act once, at even steps over the time. None waits for another. */
export async function spreadOver<Actor>(
  milliseconds: number,
  actors: readonly Actor[],
  act: (actor: Actor, due: number) => Promise<unknown>,
): Promise<void> {
  const start = performance.now();
  await Promise.all(
    actors.map(async (actor, index) => {
      const due = start + (index * milliseconds) / actors.length;
      await until(due);
      await act(actor, due);
    }),
  );
}
