import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterwards } from '../../server/tests/support/scratch';

/** The bundled command, which `npm run build:node` makes. */
export const BIN = join(import.meta.dirname, '../../bin/specimen.js');

export const RUNS_NATIVELY = process.platform === 'linux' && process.arch === 'x64';

export const folder = join(tmpdir(), `specimen-cli-${randomUUID()}`);

/** Test files share this module. The folder is made at its first use in each, and removed after it. */
function freshFolder(): string {
  if (!existsSync(folder)) {
    mkdirSync(folder, { mode: 0o700 });
    afterwards(() => rmSync(folder, { recursive: true }));
  }
  return folder;
}

export function file(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(freshFolder(), name), contents);
  return name;
}

export function specimen(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: freshFolder(),
    maxBuffer: 2 ** 26,
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
