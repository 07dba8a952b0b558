import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends a private folder inside `parent`. It goes afterwards, even if the command is interrupted. */
export async function inScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(parent, '.specimen-partial-'));
  function remove(): void {
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  try {
    return await work(folder);
  } finally {
    remove();
  }
}
