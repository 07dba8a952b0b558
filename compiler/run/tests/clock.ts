import { onTestFinished, vi } from 'vitest';

const SLOWDOWN = 15;

/**
 * The interpreter's time limit counts all of the process's threads, the garbage collector's too. For
 * the rest of this test that clock runs slow, so a long run cannot lose a race against it.
 */
export function slowTheRunClock() {
  const cpuUsage = process.cpuUsage.bind(process);
  const spy = vi.spyOn(process, 'cpuUsage').mockImplementation((since) => {
    const { user, system } = cpuUsage();
    return {
      user: user / SLOWDOWN - (since?.user ?? 0),
      system: system / SLOWDOWN - (since?.system ?? 0),
    };
  });
  onTestFinished(() => spy.mockRestore());
}
