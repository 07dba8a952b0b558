import { once } from 'node:events';
import { STATUS } from './exit';
import { reasonOf } from './files';

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(`${lines.join('\n')}\n`);
}

/** A reader that has seen enough, as `head` has, is no failure. A full disk is. */
export function stopWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit();
    console.error(`error: cannot write the output: ${reasonOf(error)}`);
    process.exit(STATUS.failed);
  });
  process.stderr.on('error', () => undefined);
}

const BAR_COLUMNS = 30;

/** Draws over its last drawing, and only on a terminal. A full bar erases itself. */
export function showProgress(label: string, done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.floor((BAR_COLUMNS * done) / total)).padEnd(BAR_COLUMNS, '.');
  process.stderr.write(`\r\x1b[K${done < total ? `${label} [${bar}] ${done}/${total}` : ''}`);
}
