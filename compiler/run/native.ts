/** Runs executables: finds out whether this machine can, and reads how each run ended. */
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import type { RunOutcome, RunResult } from '../api';
import type { RunTime } from '../api-lab';
import { LIMITS } from '../limits';
import { Builder } from '../lir/builder';
import { COUNTERS, countsOf } from '../lir/counters';
import { decodeOutput, onNewLine, outcomeOf, STOP_MESSAGES } from '../lir/stops';
import { buildExecutable } from '../x64/executable';
import { COUNTER_BYTES, EXIT_STATUS, STOP_REASONS } from '../x64/runtime/interface';
import { Launcher } from './launcher';
import type { Exit, Job } from './protocol';
import { runTimeOf } from './timing';

/**
 * The executable keeps to its own limits; these are for one that somehow does not. The wall clock
 * is generous, so that a busy machine does not fail a program that is within its CPU time.
 */
const BACKSTOPS = {
  wallMs: 5 * LIMITS.runSeconds * 1000,
  graceMs: 1000,
  outputCap: 2 * LIMITS.outputBytes,
};

/** A program cannot send itself these, so they come from an operator or from a kernel short of memory. */
const OUTSIDE_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'];
const ATTEMPTS = 3;

/** What keeps a program from starting, such as a full disk, may pass. */
const PROBE_AGAIN_MS = 2000;

export class NativeRunner {
  private folder: Promise<string | null> | null = null;
  private folderExpiry = Infinity;

  constructor(
    private readonly launcher: Launcher = new Launcher(),
    private readonly folders: readonly string[] = [tmpdir(), '/dev/shm', '/var/tmp'],
    private readonly backstops: Omit<Job, 'folder' | 'bytes'> = BACKSTOPS,
  ) {}

  /** Resolves to `null` if the program could not be started, or could not confine itself. */
  async run(
    bytes: () => Uint8Array,
    isCounting = false,
    wallMs?: number,
  ): Promise<RunResult | null> {
    const exit = await this.launch(bytes, wallMs);
    return exit && (isCounting ? countedResultOf(exit) : resultOf(exit));
  }

  /** Starts the launcher now, so that it is ready by the time that the program is. */
  prepare(): void {
    if (!isSwitchedOff()) void this.usableFolder();
  }

  /** Runs a timed executable. Resolves to `null` unless it gets to its end. */
  async time(bytes: Uint8Array): Promise<RunTime | null> {
    const exit = await this.launch(() => bytes);
    return exit?.status === EXIT_STATUS.finished ? runTimeOf(exit.stdout) : null;
  }

  private async launch(bytes: () => Uint8Array, wallMs?: number): Promise<Exit | null> {
    if (isSwitchedOff()) return null;
    const folder = await this.usableFolder();
    return folder === null ? null : this.launchIn(folder, bytes(), wallMs);
  }

  private async usableFolder(): Promise<string | null> {
    if (!this.folder || performance.now() > this.folderExpiry) {
      this.folderExpiry = Infinity;
      this.folder = this.probe();
    }
    const folder = await this.folder;
    if (folder === null) {
      this.folderExpiry = Math.min(this.folderExpiry, performance.now() + PROBE_AGAIN_MS);
    }
    return folder;
  }

  /** The first folder from which an empty program runs to its end. */
  private async probe(): Promise<string | null> {
    if (process.platform !== 'linux' || process.arch !== 'x64') return null;
    const main = new Builder();
    main.return(null);
    const { bytes } = buildExecutable({
      functions: [main.finish('main', null)],
      data: [],
      globals: [],
      isCounting: false,
      entry: 0,
    });
    for (const folder of this.folders.map((path) => resolve(path))) {
      if ((await this.launchIn(folder, bytes))?.status === EXIT_STATUS.finished) return folder;
    }
    return null;
  }

  /** A run that was killed from outside says nothing about the program, so it does not count. */
  private async launchIn(
    folder: string,
    bytes: Uint8Array,
    wallMs: number = this.backstops.wallMs,
  ): Promise<Exit | null> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const report = await this.launcher.run({ folder, bytes, ...this.backstops, wallMs });
      if (report.kind === 'unstarted' || report.status === EXIT_STATUS.unconfined) return null;
      if (!wasKilledFromOutside(report)) return report;
    }
    return null;
  }
}

function isSwitchedOff(): boolean {
  return Boolean(process.env.SPECIMEN_NO_NATIVE);
}

function wasKilledFromOutside({ signal, stoppedFor }: Exit): boolean {
  return stoppedFor === null && signal !== null && OUTSIDE_SIGNALS.includes(signal);
}

/** The counters end stdout, unless the program was killed before it could write them. */
function countedResultOf(exit: Exit): RunResult {
  const { stdout } = exit;
  const end = stdout.length - COUNTER_BYTES * COUNTERS.length;
  if (exit.status === null || exit.stoppedFor === 'output-limit' || end < 0) return resultOf(exit);
  const view = new DataView(stdout.buffer, stdout.byteOffset + end);
  const counts = countsOf((position) => Number(view.getBigUint64(COUNTER_BYTES * position, true)));
  return { ...resultOf({ ...exit, stdout: stdout.subarray(0, end) }), counts };
}

function resultOf(exit: Exit): RunResult {
  const stderr = decodeOutput(exit.stderr);
  const result = (outcome: RunOutcome, message = ''): RunResult => ({
    engine: 'native',
    outcome,
    stdout: decodeOutput(exit.stdout),
    stderr: message ? stderr + onNewLine(stderr, message) : stderr,
  });
  const { status, signal, stoppedFor } = exit;
  if (stoppedFor === 'output-limit') return result(stoppedFor, STOP_MESSAGES[stoppedFor]);
  if (status === EXIT_STATUS.finished) return result('finished');
  if (status === EXIT_STATUS.failed) return result('failed');
  const reason = STOP_REASONS.find((candidate) => EXIT_STATUS[candidate] === status);
  if (reason) return result(outcomeOf(reason));
  if (stoppedFor) return result(stoppedFor, STOP_MESSAGES[stoppedFor]);
  if (signal === 'SIGSYS') {
    return result('failed', 'stopped: the program made a forbidden system call\n');
  }
  return result('failed', `stopped: the program ended with ${signal ?? `status ${status}`}\n`);
}
