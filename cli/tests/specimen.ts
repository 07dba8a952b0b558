import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** The bundled command, which `npm run build:node` makes. */
export const BIN = join(import.meta.dirname, '../../bin/specimen.js');

export const RUNS_NATIVELY = process.platform === 'linux' && process.arch === 'x64';

export const folder = mkdtempSync(join(tmpdir(), 'specimen-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function file(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return name;
}

export function specimen(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: folder,
    maxBuffer: 2 ** 26,
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
