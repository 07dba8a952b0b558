import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import {
  closeSync,
  constants,
  createReadStream,
  openSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Module } from '../../lir/lir';
import { allocate, forever, Program, program } from '../../lir/tests/programs';
import { buildExecutable } from '../../x64/executable';
import { link } from '../../x64/tests/link';
import { immediate, Routine } from '../../x64/machine';
import { eax, edi, edx, rbx } from '../../x64/registers';
import { SECCOMP_FILTER } from '../../x64/runtime/seccomp';
import { Launcher } from '../launcher';
import { NativeRunner } from '../native';
import { HAS_NATIVE } from './engines';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'specimen-test-'));
});
// A launcher may be starting its next standby there.
afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const printing = (text: string) => program((code, whole) => whole.print(code, text));
const bytesOf = (module: Module) => () => buildExecutable(module).bytes;
const endless = program((code, whole) => {
  whole.print(code, 'started');
  forever(code, () => undefined);
});

function childrenOf(pid: number | null): number[] {
  const processes = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return processes.map(Number).filter((child) => statusOf(child).includes(`\nPPid:\t${pid}\n`));
}

function statusOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    return '';
  }
}

const limitsOf = (pid: number) => readFileSync(`/proc/${pid}/limits`, 'utf8');
const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
const expectEnded = (pid: number) => eventually(() => expect(statusOf(pid)).toMatch(/^$|zombie/));

/** The program that the launcher is running, once it has confined itself. */
function confinedChild(launcher: Launcher): Promise<number> {
  return eventually(() => {
    const [pid] = childrenOf(launcher.pid).filter((child) =>
      /^Max processes +0 +0/m.test(limitsOf(child)),
    );
    expect(statusOf(pid)).toMatch(/NoNewPrivs:\t1\nSeccomp:\t2/);
    return pid;
  });
}

/** A launcher that has run a program, and the process that is waiting for its next. */
async function idleLauncher() {
  const launcher = new Launcher();
  const runner = new NativeRunner(launcher, [folder]);
  await runner.run(bytesOf(printing('first')));
  const standby = await eventually(() => {
    expect(childrenOf(launcher.pid)).toHaveLength(1);
    return childrenOf(launcher.pid)[0];
  });
  return { launcher, runner, standby };
}

describe.runIf(HAS_NATIVE)('confinement', () => {
  const FORBIDDEN = 'stopped: the program made a forbidden system call\n';

  function makingSyscall(number: number, firstArgument: number) {
    const main = new Routine({ kind: 'callee', name: 'main', origin: 'program' });
    main.emit('mov', eax, immediate(number));
    main.emit('mov', edi, immediate(firstArgument));
    main.emit('mov', rbx, immediate(firstArgument));
    main.emit('xor', edx, edx);
    main.emit('syscall');
    main.emit('ret');
    return Buffer.from(link([() => main], main.callee).bytes);
  }

  const runner = new NativeRunner();
  const runSyscall = (number: number, argument: number) =>
    runner.run(() => makingSyscall(number, argument));

  test('allows an empty write to stdout', async () => {
    expect(await runSyscall(1, 1)).toMatchObject({ outcome: 'finished' });
  });

  test.for([
    { name: 'getpid', number: 39, argument: 1 },
    { name: 'brk', number: 12, argument: 0 },
    { name: 'an empty write to stdin', number: 1, argument: 0 },
    { name: 'an empty write of the x32 ABI', number: 0x4000_0001, argument: 1 },
  ])('kills a program for $name', async ({ number, argument }) => {
    expect(await runSyscall(number, argument)).toMatchObject({
      outcome: 'failed',
      stderr: FORBIDDEN,
    });
  });

  test('kills a program for the 32-bit call that has the number of write', async () => {
    const bytes = makingSyscall(1, 1);
    const [syscallThenRet, int80] = [Uint8Array.of(0x0f, 0x05, 0xc3), [0xcd, 0x80]];
    bytes.set(int80, bytes.indexOf(syscallThenRet));
    // A kernel without 32-bit calls faults instead.
    expect((await runner.run(() => bytes))?.stderr).toMatch(/forbidden system call|invalid memory/);
  });

  test('does not run a program whose filter the kernel refuses', async () => {
    const bytes = Buffer.from(bytesOf(printing('ran'))());
    const filter = bytes.indexOf(new Uint8Array(BigUint64Array.from(SECCOMP_FILTER).buffer));
    bytes.fill(0xff, filter, filter + 8);
    expect(await runner.run(() => bytes)).toBeNull();
  });

  test('sets the limits that the kernel then shows', async () => {
    const launcher = new Launcher();
    const running = new NativeRunner(launcher).run(bytesOf(endless));
    const limits = await eventually(async () => {
      const text = limitsOf(await confinedChild(launcher));
      expect(text).toMatch(/Max cpu time +2 +3/);
      return text;
    });
    expect(limits).toMatch(/Max core file size +0 +0/);
    expect(limits).toMatch(/Max open files +0 +0/);
    await running;
  });
});

describe.runIf(HAS_NATIVE)('an executable run from a shell', () => {
  function runFile(module: Module) {
    writeFileSync(join(folder, 'program'), buildExecutable(module).bytes, { mode: 0o700 });
    const options = { cwd: folder, encoding: 'utf8' } as const;
    const { status, stdout } = spawnSync('sh', ['-c', './program 2>&1'], options);
    return { status, output: stdout };
  }

  test('exits with 0, having written both streams in order', () => {
    const module = program((code, whole) => {
      for (const stream of ['stdout', 'stderr', 'stdout'] as const) {
        whole.print(code, stream, stream);
      }
    });
    expect(runFile(module)).toEqual({ status: 0, output: 'stdoutstderrstdout' });
  });

  test('exits with 101 on a failure', () => {
    const module = program((code, whole) => {
      whole.print(code, 'so far\n');
      code.end({ kind: 'fail', message: 'no further\n' });
      code.enter(code.block());
    });
    expect(runFile(module)).toEqual({ status: 101, output: 'so far\nno further\n' });
  });

  test('loses nothing to a pipe that takes only part of a write', async () => {
    const expected = Array.from({ length: 40_000 }, (_, line) => `${line}\n`).join('');
    writeFileSync(join(folder, 'program'), bytesOf(printing(expected))(), { mode: 0o700 });
    const pipe = join(folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    const writer = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
    const reader = createReadStream(pipe, { fd: openSync(pipe, 'r'), highWaterMark: 5000 });
    // Node would make it blocking again if it were passed as stdout.
    spawn('sh', ['-c', 'exec ./program >&3'], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'ignore', writer],
    });
    closeSync(writer);
    expect(await textOf(reader)).toBe(expected);
  });

  test('names a limit', () => {
    const { status, output } = runFile(program((code) => allocate(code, 2 ** 30)));
    expect(status).not.toBe(0);
    expect(output).toContain('heap limit');
  });

  test('says so if it is a library', () => {
    const library = new Program();
    library.define('exported', () => undefined);
    expect(runFile(library.module(null))).toEqual({
      status: 1,
      output: 'error: this is a library: it has no main function\n',
    });
  });
});

describe.runIf(HAS_NATIVE)('the launcher', () => {
  test('gives each of many runs its own result, and leaves no file', async () => {
    const runner = new NativeRunner(new Launcher(3), [folder]);
    const texts = Array.from({ length: 300 }, (_, index) => `run ${index}`);
    const results = await Promise.all(texts.map((text) => runner.run(bytesOf(printing(text)))));
    expect(results.map((result) => result?.stdout)).toEqual(texts);
    await eventually(() => expect(readdirSync(folder)).toEqual([]));
  });

  test('runs a program in the process that was waiting, with its file already gone', async () => {
    const { launcher, runner, standby } = await idleLauncher();
    const running = runner.run(bytesOf(endless), false, 1000);
    expect(await confinedChild(launcher)).toBe(standby);
    expect(readdirSync(folder)).toEqual([]);
    expect(await running).toMatchObject({ stdout: 'started' });
  });

  test('does without a standby that was killed', async () => {
    const { runner, standby } = await idleLauncher();
    process.kill(standby, 'SIGKILL');
    expect(await runner.run(bytesOf(printing('next')))).toMatchObject({ stdout: 'next' });
  });

  test('takes its standby with it when killed', async () => {
    const { launcher, standby } = await idleLauncher();
    process.kill(Number(launcher.pid), 'SIGKILL');
    await expectEnded(standby);
  });

  test('has no result for a file that cannot be executed', async () => {
    const { runner } = await idleLauncher();
    expect(await runner.run(() => Buffer.from('no program'))).toBeNull();
  });

  test('passes over a folder that it cannot use', async () => {
    const missing = join(folder, 'missing');
    const run = (folders: string[]) =>
      new NativeRunner(new Launcher(), folders).run(bytesOf(printing('hi')));
    expect(await run([missing, folder])).toMatchObject({ stdout: 'hi' });
    expect(await run([missing])).toBeNull();
  });

  test('stops a program by the wall clock, without counting the time in the queue', async () => {
    const backstops = { wallMs: 1000, graceMs: 60_000, outputCap: 1000 };
    const runner = new NativeRunner(new Launcher(1), [folder], backstops);
    const results = await Promise.all(
      [endless, endless, printing('last')].map((m) => runner.run(bytesOf(m))),
    );
    const stopped = { outcome: 'time-limit', stdout: 'started' };
    expect(results).toMatchObject([stopped, stopped, { outcome: 'finished', stdout: 'last' }]);
  });

  test('kills a program that does not stop when it is told to', async () => {
    const launcher = new Launcher();
    const job = { folder, bytes: bytesOf(endless)(), wallMs: 4000, graceMs: 10, outputCap: 1000 };
    const running = launcher.run(job);
    process.kill(await confinedChild(launcher), 'SIGSTOP');
    expect(await running).toMatchObject({ signal: 'SIGKILL', stoppedFor: 'time-limit' });
  });

  test('caps the output', async () => {
    const backstops = { wallMs: 60_000, graceMs: 1000, outputCap: 5 };
    const runner = new NativeRunner(new Launcher(), [folder], backstops);
    const result = await runner.run(bytesOf(printing('0123456789')));
    expect(result).toMatchObject({ outcome: 'output-limit', stdout: '01234' });
  });

  test('takes its programs with it when killed, and is replaced', async () => {
    const launcher = new Launcher();
    const job = {
      folder,
      bytes: bytesOf(endless)(),
      wallMs: 60_000,
      graceMs: 1000,
      outputCap: 1000,
    };
    const running = launcher.run(job);
    const [child, first] = [await confinedChild(launcher), Number(launcher.pid)];
    // Stopped, it uses no CPU time, so nothing else can end it.
    process.kill(child, 'SIGSTOP');
    process.kill(first, 'SIGKILL');
    await expectEnded(child);
    expect(await running).toMatchObject({ kind: 'exited', stdout: Buffer.from('started') });
    expect(launcher.pid).not.toBe(first);
  });

  test.for(['', "process.kill(process.pid, 'SIGKILL')"])(
    'works in the threads of a bundle, and ends with its parent (%j)',
    async (ending) => {
      const contents = `
        import { isMainThread, parentPort, Worker } from 'node:worker_threads';
        import { once } from 'node:events';
        import { writeSync } from 'node:fs';
        import { program } from '../../lir/tests/programs';
        import { buildExecutable } from '../../x64/executable';
        import { Launcher } from '../launcher';
        import { NativeRunner } from '../native';

        const launcher = new Launcher();
        const { bytes } = buildExecutable(program((code, whole) => whole.print(code, 'hi')));
        const { stdout } = await new NativeRunner(launcher).run(() => bytes);
        const own = { stdout, pid: launcher.pid };
        if (isMainThread) {
          const replies = [1, 2].map(() => once(new Worker(new URL(import.meta.url)), 'message'));
          writeSync(1, JSON.stringify([own, ...(await Promise.all(replies)).flat()]));
          ${ending}
        } else {
          parentPort.postMessage(own);
        }`;
      const outfile = join(folder, 'bundle.mjs');
      const stdin = { contents, resolveDir: import.meta.dirname };
      buildSync({ stdin, outfile, bundle: true, minify: true, platform: 'node', format: 'esm' });
      const { stdout } = await promisify(execFile)(process.execPath, [outfile]).catch(
        (error) => error,
      );
      const reports: { stdout: string; pid: number }[] = JSON.parse(stdout);
      expect(reports.map((report) => report.stdout)).toEqual(['hi', 'hi', 'hi']);
      for (const { pid } of reports) await expectEnded(pid);
    },
  );
});
