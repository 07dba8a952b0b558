import { createReadStream } from 'node:fs';
import { chmod, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import type { Source } from '@specimen/compiler';
import { fail, STATUS } from './exit';

/** Reads at most one byte past the limit, so a huge file or an endless pipe is refused at once. */
export async function readSource(path: string, limitBytes: number): Promise<Source> {
  const bytes = await buffer(createReadStream(path, { end: limitBytes })).catch((error: unknown) =>
    fail(STATUS.failed, `cannot read ${path}: ${reasonOf(error)}`),
  );
  if (bytes.length > limitBytes) {
    fail(STATUS.failed, `${path} is larger than the source limit of ${limitBytes / 1024} KB`);
  }
  try {
    return { name: path, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return fail(STATUS.failed, `${path} is not valid UTF-8`);
  }
}

export async function writeExecutable(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFile(path, bytes, { mode: 0o777 });
    // A file that was there already has kept its old mode. Whoever may read it may now run it.
    const written = await stat(path);
    if (written.isFile()) await chmod(path, (written.mode & 0o777) | ((written.mode & 0o444) >> 2));
  } catch (error) {
    fail(STATUS.failed, `cannot write ${path}: ${reasonOf(error)}`);
  }
}

export async function isSameFile(left: string, right: string): Promise<boolean> {
  const [a, b] = await Promise.all([left, right].map((path) => stat(path).catch(() => null)));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** The system's own words, without Node's code and call. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, errno }: NodeJS.ErrnoException = error;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? error.message;
}
