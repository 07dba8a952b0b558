import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { vi } from 'vitest';
import { afterwards } from '../../server/tests/support/scratch';
import { runCommandLine } from '../program';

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

/** A process of its own takes a second to warm up. Each command has a test that starts one. */
export function specimen(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: freshFolder(),
    maxBuffer: 2 ** 26,
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** What `specimen` gives, from the source of the command and this process's warm compiler. */
export async function inProcess(args: string[], env: Record<string, string> = {}) {
  const output = { stdout: '', stderr: '' };
  const keep = (stream: keyof typeof output, text: unknown) => {
    output[stream] += text;
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => keep('stdout', text)),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => keep('stderr', text)),
    vi
      .spyOn(console, 'error')
      .mockImplementation((...all) => keep('stderr', `${format(...all)}\n`)),
  ];
  const home = process.cwd();
  process.chdir(freshFolder());
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await runCommandLine(args);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
