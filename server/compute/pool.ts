import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { TRPCError } from '@trpc/server';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WORKER_LOADER } from '../installation';
import { log } from '../log';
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

/** Four times this makes variants 2% sooner, and each worker 115 MB larger. */
const YOUNG_HEAP_MB = 48;
/** A worker holds a warm compiler, which takes seconds to replace. */
const IDLE_MS = 30 * 60_000;

/** How often a waiting job may see the last worker die, so that one which cannot start is no loop. */
const MOST_STRANDINGS = 2;

/** A job that is waiting or running. */
interface Pending {
  readonly start: () => void;
  readonly stop: (why: 'stuck' | 'stranded') => void;
}

function isExit(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith('worker exited');
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/** Compiles and runs programs off the request thread. */
export class ComputePool {
  private readonly workers: Piscina<Task, unknown>;
  private readonly allowance: RateLimiterMemory;
  private readonly pending = new Map<unknown, Pending>();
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
      filename: WORKER_LOADER,
      workerData: pathToFileURL(workerFile).href,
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
    this.workers.on('message', (ticket: unknown) => this.pending.get(ticket)?.start());
    this.workers.on('workerDestroy', () => setImmediate(() => this.recallStranded()));
    this.workers.on('error', (err: unknown) => log.error({ err }, 'An idle worker failed'));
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
    if (this.pending.size >= this.limits.threads + this.limits.queue) {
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
    strandings = 0,
  ): Promise<Jobs[Name]['output']> {
    const ticket = ++this.lastTicket;
    const stopping = new AbortController();
    const { signal } = stopping;
    const stop: Pending['stop'] = (why) => stopping.abort(why);
    let timer: NodeJS.Timeout | undefined;
    const start = (): void => {
      timer = setTimeout(() => stop('stuck'), this.limits.jobSeconds * 1000);
    };
    this.pending.set(ticket, { start, stop });
    try {
      // Aborting a job that has started ends its worker.
      return (await this.workers.run({ ticket, name, input }, { signal })) as Jobs[Name]['output'];
    } catch (error) {
      if (signal.reason !== 'stranded' || strandings === MOST_STRANDINGS) {
        throw this.explain(error, signal);
      }
    } finally {
      clearTimeout(timer);
      this.pending.delete(ticket);
    }
    return this.submit(name, input, strandings + 1);
  }

  /**
   * Piscina replaces a worker only up to `readyThreads`, and never again once one has died as it
   * started. The queue would then wait for a new job to start one, so its jobs are sent anew.
   */
  private recallStranded(): void {
    if (this.workers.threads.length > 0) return;
    for (const { stop } of this.pending.values()) stop('stranded');
  }

  private explain(error: unknown, { reason }: AbortSignal): unknown {
    const { workerHeapMb, jobSeconds } = this.limits;
    if (isOutOfMemory(error)) {
      const message = `The compiler was stopped at its memory limit of ${workerHeapMb} MB.`;
      return new TRPCError({ code: 'UNPROCESSABLE_CONTENT', message });
    }
    if (reason === 'stuck') {
      const message = `The compiler was stopped after ${jobSeconds} seconds. Try again.`;
      return new TRPCError({ code: 'TIMEOUT', message });
    }
    if (reason === 'stranded' || isExit(error)) {
      log.error({ err: error }, 'A job lost its worker');
      const message = 'The compiler was interrupted. Nothing is lost. Try again.';
      return new TRPCError({ code: 'BAD_GATEWAY', message, cause: error });
    }
    return error;
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }
}
