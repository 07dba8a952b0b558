import { afterEach, describe, expect, test, vi } from 'vitest';
import { Launcher } from '../launcher';
import { NativeRunner } from '../native';
import type { Report } from '../protocol';
import { HAS_NATIVE } from './engines';

const exit = (stdout: string, signal: string | null = null): Report => ({
  kind: 'exited',
  status: signal ? null : 0,
  signal,
  stoppedFor: null,
  stdout: Buffer.from(stdout),
  stderr: Buffer.alloc(0),
});
const PROBED = exit('');

/** Each call is a run, for which the launcher gives the next of these reports. */
function runnerThatGets(...reports: Report[]) {
  const launcher = new Launcher();
  const launch = vi.spyOn(launcher, 'run');
  launch.mockRejectedValue(new Error('one launch too many'));
  for (const report of reports) launch.mockResolvedValueOnce(report);
  const runner = new NativeRunner(launcher, ['/folder']);
  return () => runner.run(() => new Uint8Array());
}

afterEach(() => void vi.restoreAllMocks());

describe.runIf(HAS_NATIVE)('a native run', () => {
  test('is made again if it was killed from outside', async () => {
    const run = runnerThatGets(
      PROBED,
      exit('cut', 'SIGKILL'),
      exit('cu', 'SIGTERM'),
      exit('whole'),
    );
    expect(await run()).toMatchObject({ outcome: 'finished', stdout: 'whole' });
  });

  test('is left to the interpreter after three such kills', async () => {
    const killed = exit('cut', 'SIGKILL');
    expect(await runnerThatGets(PROBED, killed, killed, killed)()).toBeNull();
  });

  test('is not made again after a signal that the program brought on itself', async () => {
    const run = runnerThatGets(PROBED, exit('cut', 'SIGSYS'));
    expect(await run()).toMatchObject({ outcome: 'failed', stdout: 'cut' });
  });

  test('is tried again a while after no folder could be used', async () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const run = runnerThatGets({ kind: 'unstarted', why: 'ENOSPC' }, PROBED, exit('back'));
    expect([await run(), await run()]).toEqual([null, null]);
    clock.mockReturnValue(10_000);
    expect(await run()).toMatchObject({ stdout: 'back' });
  });
});
