import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export interface Step {
  readonly title: string;
  /** Files and folders. */
  readonly inputs: readonly string[];
  /** Holds the fingerprint of the last good run. It lies among the outputs, and goes with them. */
  readonly stamp: string;
  run(): void | Promise<void>;
}

const NOT_INPUTS = new Set(['dist', 'generated', 'node_modules', 'tests']);

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_INPUTS.has(name) && !name.startsWith('.'));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** Of contents and not of times, which a checkout changes. */
function fingerprint(inputs: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

export async function runIfChanged(step: Step): Promise<void> {
  const current = fingerprint(step.inputs);
  if (existsSync(step.stamp) && readFileSync(step.stamp, 'utf8') === current) return;
  console.error(`${step.title}…`);
  rmSync(step.stamp, { force: true });
  await step.run();
  mkdirSync(dirname(step.stamp), { recursive: true });
  writeFileSync(step.stamp, current);
}
