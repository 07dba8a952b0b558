/** This side of the launcher process: starts it on demand, and queues the jobs for it. */
import { spawn, type ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { standbyExecutable } from '../x64/runtime/standby';
import { LAUNCHER_SCRIPT } from './launcher-script';
import { replySchema, type Job, type Report } from './protocol';

/** A job has no effect besides its report, so one that loses its launcher is simply sent again. */
const ATTEMPTS = 3;

/** The less memory the launcher has touched, the sooner it forks. */
const NODE_FLAGS = ['--max-semi-space-size=1', '--input-type=commonjs'];

interface Ticket {
  readonly id: number;
  readonly job: Job;
  readonly settle: (report: Report) => void;
  attempts: number;
}

export class Launcher {
  private child: ChildProcess | null = null;
  private readonly waiting: Ticket[] = [];
  private readonly running = new Map<number, Ticket>();
  private nextId = 0;

  constructor(private readonly concurrency: number = availableParallelism()) {}

  /** The process id, while there is a process. */
  get pid(): number | null {
    return this.child?.pid ?? null;
  }

  /** A job's clock starts when its program does, however long it has waited. */
  run(job: Job): Promise<Report> {
    return new Promise((settle) => {
      this.waiting.push({ id: this.nextId++, job, settle, attempts: 0 });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.running.size < this.concurrency) {
      const ticket = this.waiting.shift();
      if (!ticket) break;
      ticket.attempts++;
      this.running.set(ticket.id, ticket);
      this.send(ticket);
    }
    // An idle launcher must not keep this process alive.
    const hold = this.running.size > 0 ? 'ref' : 'unref';
    this.child?.[hold]();
    this.child?.channel?.[hold]();
  }

  private send({ id, job }: Ticket): void {
    try {
      const child = (this.child ??= this.start());
      // If it is not connected, an `error` or an `exit` is on its way.
      if (child.connected) child.send({ id, ...job });
    } catch (error) {
      this.running.get(id)?.settle({ kind: 'unstarted', why: String(error) });
      this.running.delete(id);
    }
  }

  private start(): ChildProcess {
    const standby = Buffer.from(standbyExecutable()).toString('base64');
    const child = spawn(process.execPath, [...NODE_FLAGS, '-e', LAUNCHER_SCRIPT, standby], {
      cwd: '/',
      env: launcherEnvironment(),
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    child.on('message', (message) => this.receive(child, message));
    child.on('error', (error) => this.lose(child, error.message));
    child.on('exit', (status, signal) => this.lose(child, `it ended with ${signal ?? status}`));
    return child;
  }

  private receive(child: ChildProcess, message: unknown): void {
    if (child !== this.child) return;
    const reply = replySchema.safeParse(message);
    if (!reply.success) return this.lose(child, 'it sent a malformed message');
    const { id, report } = reply.data;
    this.running.get(id)?.settle(report);
    this.running.delete(id);
    this.dispatch();
  }

  private lose(child: ChildProcess, why: string): void {
    if (child !== this.child) return;
    this.child = null;
    child.kill();
    for (const ticket of [...this.running.values()].reverse()) {
      if (ticket.attempts < ATTEMPTS) this.waiting.unshift(ticket);
      else ticket.settle({ kind: 'unstarted', why: `the launcher was lost: ${why}` });
    }
    this.running.clear();
    this.dispatch();
  }
}

/** No secrets and no `NODE_OPTIONS`: only what `node` itself may need in order to load. */
function launcherEnvironment(): NodeJS.ProcessEnv {
  const { LD_LIBRARY_PATH } = process.env;
  return { NODE_ENV: 'production', ...(LD_LIBRARY_PATH ? { LD_LIBRARY_PATH } : {}) };
}
