/** Running the real compilers' programs, a few at a time. */
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

const TIMEOUT_SECONDS = 120;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const LARGEST_SHARE = 1000;

/** A tool is missing or broken, which says nothing about the program that it was asked about. */
export class ToolError extends Error {}

export interface ToolResult {
  readonly succeeded: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export interface ToolOptions {
  readonly folder?: string;
  readonly input?: string;
  readonly seconds?: number;
  readonly env?: Readonly<Record<string, string>>;
}

export function runTool(
  tool: string,
  args: readonly string[],
  { folder, input, seconds = TIMEOUT_SECONDS, env }: ToolOptions = {},
): Promise<ToolResult> {
  return new Promise((resolve, reject) => {
    const options = {
      cwd: folder,
      env: { ...process.env, LC_ALL: 'C.UTF-8', ...env },
      timeout: seconds * 1000,
      maxBuffer: MAX_OUTPUT_BYTES,
    };
    const child = execFile(tool, args, options, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') {
        reject(new ToolError(`${tool} is not on the PATH, and this check needs it`));
      } else if (typeof error?.code === 'string') {
        reject(new ToolError(`${tool} could not be run: ${error.message}`));
      } else if (error?.killed) {
        reject(new ToolError(`${tool} ran for more than ${seconds} s`));
      } else {
        resolve({ succeeded: !error, stdout, stderr });
      }
    });
    // A tool may exit without reading its input. Its status tells whether that matters.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** The output of a tool that has no reason to fail. */
export async function outputOf(
  tool: string,
  args: readonly string[],
  options?: ToolOptions,
): Promise<string> {
  const { succeeded, stdout, stderr } = await runTool(tool, args, options);
  if (!succeeded) throw new ToolError(`${tool} failed: ${stderr.trim()}`);
  return stdout;
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'specimen-oracle-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Like `map`, with one item in progress for each processor. */
export async function mapInParallel<T, R>(
  items: readonly T[],
  work: (item: T, index: number) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}

/** Deals sources out to the runs of a tool whose start pays only for `smallest` of them. */
export function shares(sources: readonly string[], smallest: number): string[][] {
  const worthwhile = Math.min(availableParallelism(), Math.ceil(sources.length / smallest));
  const count = Math.max(worthwhile, Math.ceil(sources.length / LARGEST_SHARE));
  return Array.from({ length: count }, (_, share) =>
    sources.filter((_, index) => index % count === share),
  );
}
