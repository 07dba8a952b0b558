import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

/** Runs an installed package's script. Its output goes to stderr, since it is only progress. */
export function runTool(script: string, args: string[], env: Record<string, string> = {}): void {
  const path = createRequire(import.meta.url).resolve(script);
  const { status } = spawnSync(process.execPath, [path, ...args], {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new Error(`${script} ${args.join(' ')} failed`);
}
