/**
 * GHC as the judge: which dictionaries does its Core pass, and what does the program print?
 *
 * Starting GHC, reading the library's interfaces and linking cost far more than checking a short
 * program. So one GHC takes many programs, unaltered, and runs them as bytecode.
 */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCore } from './ghc-core';
import driver from './ghc-driver.hs?raw';
import type { GhcVerdict } from './ghc-verdict';
import { inTemporaryFolder, mapInParallel, outputOf, runTool, shares, ToolError } from './tools';

/** A second GHC pays for its start only when it has this many programs to take. */
const SMALLEST_SHARE = 300;
const DRIVER_FILE = 'GhcDriver.hs';
const PROGRAM_FILE = 'Main.hs';
const DRIVER_FLAGS = ['-v0', '-ignore-dot-ghci', '-package-env=-', '-package', 'ghc'];
const RUNTIME_FLAGS = ['+RTS', '-M2g', '-K512m', '-A8m', '-I0', '-RTS'];

export async function ghcVersion(): Promise<string> {
  return `ghc ${(await outputOf('ghc', ['--numeric-version'])).trim()}`;
}

/** Verdicts in the order of the sources. Any of them may be rejected, fail or loop. */
export async function askGhc(sources: readonly string[]): Promise<GhcVerdict[]> {
  const batches = shares([...new Set(sources)], SMALLEST_SHARE);
  const verdicts = new Map((await mapInParallel(batches, askBatch)).flat());
  return sources.flatMap((source) => verdicts.get(source) ?? []);
}

/** What a user does: `ghc -O0`, then the executable. Gives what the program prints. */
export function compileAndRunAlone(source: string): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    await writeFile(join(folder, PROGRAM_FILE), source);
    await outputOf('ghc', ['-v0', '-O0', '-o', 'program', PROGRAM_FILE], { folder });
    return (await runTool(join(folder, 'program'), [], { folder })).stdout;
  });
}

type Judged = readonly [source: string, verdict: GhcVerdict];

function askBatch(sources: readonly string[]): Promise<Judged[]> {
  return inTemporaryFolder(async (folder) => {
    await writeFile(join(folder, DRIVER_FILE), driver);
    const programs = await mapInParallel(sources, async (source, index) => {
      const home = join(folder, String(index));
      await mkdir(home);
      await writeFile(join(home, PROGRAM_FILE), source);
      return { source, home };
    });
    const library = (await outputOf('ghc', ['--print-libdir'])).trim();
    const command = `:main ${JSON.stringify([library, ...programs.map(({ home }) => home)])}`;
    const args = [...DRIVER_FLAGS, ...RUNTIME_FLAGS, DRIVER_FILE, '-e', command];
    const { stderr } = await runTool('ghc', args, { folder, seconds: 120 + 2 * sources.length });
    if (stderr) throw new ToolError(`the driver for GHC failed: ${stderr.trim()}`);
    return mapInParallel(programs, async ({ source, home }) => [
      source,
      await verdictIn(home, source),
    ]);
  });
}

async function verdictIn(folder: string, source: string): Promise<GhcVerdict> {
  const files = new Set(await readdir(folder));
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  if (files.has('errors')) return { kind: 'rejected', stderr: await read('errors') };
  if (!files.has('core')) {
    throw new ToolError(`the driver for GHC failed on\n${source}\n${await read('log')}`);
  }

  const { bindings, methods } = readCore(await read('core'), source);
  const dictionaries = Object.fromEntries(
    Object.entries(bindings).map(([name, { calls }]) => [
      name,
      calls.flatMap((call) => call.arguments).sort(),
    ]),
  );
  const run = files.has('stdout')
    ? { stdout: await read('stdout'), succeeded: files.has('succeeded') }
    : null;
  return { kind: 'builds', facts: { dictionaries }, bindings, methods, run };
}
