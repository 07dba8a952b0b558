import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { TRPCError } from '@trpc/server';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { JIT_FLAGS } from './jit';
import type { JobName, Jobs, Task } from './jobs';

export interface PoolLimits {
  readonly threads: number;
  /** How many start with the server. The others start when they are needed. */
  readonly readyThreads: number;
  /** How far the workers, and the programs that they run, give way to the rest of the server. */
  readonly niceness: number;
  readonly queue: number;
  readonly jobsPerUserPerMinute: number;
  /** A backstop, from when a job starts. The compiler's own limits stop it long before. */
  readonly jobSeconds: number;
  readonly workerHeapMb: number;
}

export const POOL_LIMITS: PoolLimits = {
  threads: Math.min(4, availableParallelism()),
  readyThreads: 1,
  niceness: 0,
  queue: 512,
  jobsPerUserPerMinute: 120,
  jobSeconds: 20,
  workerHeapMb: 1024,
};

/** Nearly all that a compilation allocates is dead by its end, and costs nothing if it is never moved. */
const YOUNG_HEAP_MB = 192;
/** A worker holds a warm compiler, which takes seconds to replace. */
const IDLE_MS = 30 * 60_000;

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/** Compiles and runs programs off the request thread. */
export class ComputePool {
  private readonly workers: Piscina<Task, unknown>;
  private readonly allowance: RateLimiterMemory;
  private readonly onStart = new Map<unknown, () => void>();
  private readonly inTurn: LimitFunction;
  private lastTicket = 0;

  constructor(
    workerFile: string,
    private readonly limits: PoolLimits = POOL_LIMITS,
  ) {
    // They hold for the whole process: a worker cannot have flags of its own.
    for (const flag of JIT_FLAGS) setFlagsFromString(flag);
    this.allowance = new RateLimiterMemory({ points: limits.jobsPerUserPerMinute, duration: 60 });
    this.inTurn = pLimit(limits.threads);
    this.workers = new Piscina({
      filename: workerFile,
      minThreads: limits.readyThreads,
      maxThreads: limits.threads,
      idleTimeout: IDLE_MS,
      // Elsewhere a priority belongs to the whole process.
      niceIncrement: process.platform === 'linux' ? limits.niceness : 0,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.workerHeapMb,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
      },
      // An idle worker must keep its event loop turning, to hear from the process that runs programs.
      atomics: 'disabled',
    });
    this.workers.on('message', (ticket: unknown) => this.onStart.get(ticket)?.());
    this.workers.on('error', (error: unknown) => console.error('An idle worker failed:', error));
  }

  async run<Name extends JobName>(
    userId: string,
    name: Name,
    input: Jobs[Name]['input'],
  ): Promise<Jobs[Name]['output']> {
    await this.allowance.consume(userId).catch(() => {
      throw new TRPCError({
        code: 'TOO_MANY_REQUESTS',
        message: `You have used your ${this.limits.jobsPerUserPerMinute} compilations for this minute. Try again shortly.`,
      });
    });
    if (this.onStart.size >= this.limits.threads + this.limits.queue) {
      throw new TRPCError({
        code: 'SERVICE_UNAVAILABLE',
        message: 'The compiler is busy. Try again in a few seconds.',
      });
    }
    return this.submit(name, input);
  }

  /**
   * For one piece of a long task, which is never refused. The pieces wait in a queue of their own,
   * so someone's request waits for no more than those that are under way.
   */
  runInBackground<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
  ): Promise<Jobs[Name]['output']> {
    return this.inTurn(() => this.submit(name, input));
  }

  private async submit<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
  ): Promise<Jobs[Name]['output']> {
    const ticket = ++this.lastTicket;
    const stuck = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    this.onStart.set(ticket, () => {
      timer = setTimeout(() => stuck.abort(), this.limits.jobSeconds * 1000);
    });
    try {
      // Aborting ends the worker. Piscina starts another, as it does for one that dies.
      const output = await this.workers.run({ ticket, name, input }, { signal: stuck.signal });
      return output as Jobs[Name]['output'];
    } catch (error) {
      if (isOutOfMemory(error)) {
        throw new TRPCError({
          code: 'UNPROCESSABLE_CONTENT',
          message: `The compiler was stopped at its memory limit of ${this.limits.workerHeapMb} MB.`,
        });
      }
      if (!stuck.signal.aborted) throw error;
      throw new TRPCError({
        code: 'TIMEOUT',
        message: `The compiler was stopped after ${this.limits.jobSeconds} seconds. Try again.`,
      });
    } finally {
      clearTimeout(timer);
      this.onStart.delete(ticket);
    }
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }
}
