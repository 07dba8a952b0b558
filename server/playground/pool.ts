/**
 * The playground compiles anyone's text, so it has workers of its own. However slow a program is, no
 * question or exam waits behind it, and a worker that it kills is none of theirs.
 */
import { availableParallelism } from 'node:os';
import { TRPCError } from '@trpc/server';
import pLimit, { type LimitFunction } from 'p-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Jobs } from '../compute/jobs';
import { ComputePool, POOL_LIMITS, type PoolLimits } from '../compute/pool';
import type { PlaygroundJob } from './jobs';
import { PLAYGROUND_IS_BUSY } from './limits';

export interface PlaygroundLimits extends PoolLimits {
  readonly jobsPerUserAtOnce: number;
  readonly secondsPerUserPerMinute: number;
  /** A job is refused if those before it would take longer than this, going by the latest ones. */
  readonly backlogSeconds: number;
}

export const PLAYGROUND_LIMITS: PlaygroundLimits = {
  ...POOL_LIMITS,
  threads: Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2))),
  readyThreads: 0,
  niceness: 5,
  queue: 128,
  jobsPerUserPerMinute: 240,
  jobsPerUserAtOnce: 6,
  secondsPerUserPerMinute: 30,
  backlogSeconds: 8,
};

/** What a job is taken to cost until some have run, and how many the estimate remembers. */
const ESTIMATE = { firstMs: 50, jobs: 16 };

const TURNED_AWAY = ['TOO_MANY_REQUESTS', 'SERVICE_UNAVAILABLE'];

/** One user's jobs enter the queue one at a time, so that users take turns. */
interface Line {
  readonly inTurn: LimitFunction;
  jobs: number;
}

export class PlaygroundPool {
  private readonly workers: ComputePool;
  private readonly millisecondsUsed: RateLimiterMemory;
  private readonly lines = new Map<string, Line>();
  private unfinished = 0;
  private typicalMs = ESTIMATE.firstMs;

  constructor(
    workerFile: string,
    private readonly limits: PlaygroundLimits = PLAYGROUND_LIMITS,
  ) {
    this.workers = new ComputePool(workerFile, limits);
    const points = limits.secondsPerUserPerMinute * 1000;
    this.millisecondsUsed = new RateLimiterMemory({ points, duration: 60 });
  }

  async run<Name extends PlaygroundJob>(
    userId: string,
    name: Name,
    input: Jobs[Name]['input'],
  ): Promise<Jobs[Name]['output']> {
    const line = this.lines.get(userId) ?? { inTurn: pLimit(1), jobs: 0 };
    if (line.jobs === this.limits.jobsPerUserAtOnce) {
      throw new TRPCError({
        code: 'TOO_MANY_REQUESTS',
        message: 'Your earlier programs are still being compiled. Try again shortly.',
      });
    }
    if (this.isFullFor(userId)) {
      throw new TRPCError({ code: 'SERVICE_UNAVAILABLE', message: PLAYGROUND_IS_BUSY });
    }
    this.lines.set(userId, line);
    line.jobs++;
    this.unfinished++;
    try {
      return await line.inTurn(() => this.runWithinAllowance(userId, name, input));
    } finally {
      this.unfinished--;
      if (--line.jobs === 0) this.lines.delete(userId);
    }
  }

  /** Asked before a job waits for anything, so that a refusal is quick. */
  private isFullFor(userId: string): boolean {
    const { threads, queue, backlogSeconds } = this.limits;
    if (!this.lines.has(userId) && this.lines.size >= threads + queue) return true;
    return (this.unfinished * this.typicalMs) / threads > backlogSeconds * 1000;
  }

  private async runWithinAllowance<Name extends PlaygroundJob>(
    userId: string,
    name: Name,
    input: Jobs[Name]['input'],
  ): Promise<Jobs[Name]['output']> {
    const { secondsPerUserPerMinute, jobSeconds } = this.limits;
    const used = await this.millisecondsUsed.get(userId);
    if (used?.remainingPoints === 0 && used.msBeforeNext > 0) {
      const wait = Math.ceil(used.msBeforeNext / 1000);
      throw new TRPCError({
        code: 'TOO_MANY_REQUESTS',
        message: `Your programs have used their ${secondsPerUserPerMinute} seconds for this minute. Try again in ${wait} s.`,
      });
    }
    try {
      const output = await this.workers.run(userId, name, input);
      this.typicalMs += (output.milliseconds - this.typicalMs) / ESTIMATE.jobs;
      await this.millisecondsUsed.penalty(userId, Math.ceil(output.milliseconds));
      return output;
    } catch (error) {
      // A job that cost a worker its life is charged as the longest that there can be.
      const wasTurnedAway = error instanceof TRPCError && TURNED_AWAY.includes(error.code);
      if (!wasTurnedAway) await this.millisecondsUsed.penalty(userId, jobSeconds * 1000);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
