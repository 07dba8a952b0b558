/**
 * Roslyn and the CLR as the judge: is the program accepted, which generic bodies does the JIT
 * compile, and what does it print?
 *
 * Starting Roslyn costs far more than compiling a short program, so one process takes many. Each has
 * its own compilation and load context. Nothing is optimised, so the JIT inlines nothing, and
 * compiles each body that runs exactly once.
 */
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ClrFacts } from '@specimen/compiler';
import driver from './dotnet-driver.cs?raw';
import { readJitLog } from './dotnet-log';
import {
  inTemporaryFolder,
  mapInParallel,
  outputOf,
  runTool,
  shares,
  ToolError,
  type ToolOptions,
} from './tools';

export interface DotnetRun {
  readonly stdout: string;
  /** An unhandled exception is reported as the CLR would begin, without the stack trace. */
  readonly stderr: string;
  readonly succeeded: boolean;
}

export type DotnetVerdict =
  | { readonly kind: 'rejected'; readonly stderr: string }
  | {
      readonly kind: 'builds';
      readonly instances: ClrFacts['instances'];
      /** `null` if there is no entry point. */
      readonly run: DotnetRun | null;
    };

/** A second process pays for its start only when it has this many programs to take. */
const SMALLEST_SHARE = 500;

const PROGRAM_LIBRARIES = ['Collections', 'Console', 'Linq', 'Runtime'];
const DRIVER_LIBRARIES = [
  'Collections.Immutable',
  'Console',
  'Linq',
  'Reflection.Emit.ILGeneration',
  'Reflection.Emit.Lightweight',
  'Reflection.Primitives',
  'Runtime',
  'Runtime.Loader',
  'Text.Encoding.Extensions',
  'Threading.Thread',
];

interface Sdk {
  readonly version: string;
  readonly roslyn: string;
  readonly references: string;
}

function optionsIn(folder: string): ToolOptions {
  const env = {
    DOTNET_CLI_HOME: folder,
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_NOLOGO: '1',
    DOTNET_EnableDiagnostics: '0',
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    // Optimising Roslyn's hot methods in the background would cost more than it saves.
    DOTNET_TC_CallCountThreshold: 'ffff',
    DOTNET_TieredPGO: '0',
  };
  return { folder, env };
}

async function newestIn(folder: string): Promise<string> {
  const names = await readdir(folder).catch(() => []);
  const newest = names
    .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }))
    .at(-1);
  if (!newest) throw new ToolError(`dotnet has no SDK: ${folder} is missing`);
  return join(folder, newest);
}

async function findSdk(folder: string): Promise<Sdk> {
  const runtimes = await outputOf('dotnet', ['--list-runtimes'], optionsIn(folder));
  const [, version, path] =
    [...runtimes.matchAll(/^Microsoft\.NETCore\.App (\S+) \[(.*)\]/gm)].at(-1) ?? [];
  if (!version || !path) throw new ToolError('dotnet has no runtime');
  const root = dirname(dirname(path));
  const pack = await newestIn(join(root, 'packs', 'Microsoft.NETCore.App.Ref'));
  const roslyn = join(await newestIn(join(root, 'sdk')), 'Roslyn', 'bincore');
  return { version, roslyn, references: await newestIn(join(pack, 'ref')) };
}

export function dotnetVersion(): Promise<string> {
  return inTemporaryFolder(async (folder) => `dotnet ${(await findSdk(folder)).version}`);
}

/** The arguments of `dotnet` that run csc with the standard library, as a project's build does. */
export async function cscArguments(folder: string): Promise<string[]> {
  const { roslyn, references } = await findSdk(folder);
  const libraries = PROGRAM_LIBRARIES.map((name) => `-r:${join(references, `System.${name}.dll`)}`);
  return [join(roslyn, 'csc.dll'), '-nologo', '-noconfig', '-nostdlib', ...libraries];
}

/** Runs csc on the driver, and gives the path of what it builds. */
async function buildDriver(sdk: Sdk, folder: string): Promise<string> {
  const references = [
    ...DRIVER_LIBRARIES.map((name) => join(sdk.references, `System.${name}.dll`)),
    ...['', '.CSharp'].map((part) => join(sdk.roslyn, `Microsoft.CodeAnalysis${part}.dll`)),
  ];
  const framework = { name: 'Microsoft.NETCore.App', version: sdk.version };
  await writeFile(join(folder, 'driver.cs'), driver);
  await writeFile(
    join(folder, 'driver.runtimeconfig.json'),
    JSON.stringify({ runtimeOptions: { framework } }),
  );
  const flags = ['-nologo', '-noconfig', '-nostdlib', '-warn:0', '-out:driver.dll'];
  const args = [
    join(sdk.roslyn, 'csc.dll'),
    ...flags,
    ...references.map((file) => `-r:${file}`),
    'driver.cs',
  ];
  const { succeeded, stdout, stderr } = await runTool('dotnet', args, optionsIn(folder));
  if (!succeeded) throw new ToolError(`csc failed: ${(stdout + stderr).trim()}`);
  return join(folder, 'driver.dll');
}

/** Verdicts in the order of the sources. Any of them may be rejected, fail or loop. */
export async function askDotnet(sources: readonly string[]): Promise<DotnetVerdict[]> {
  const batches = shares([...new Set(sources)], SMALLEST_SHARE);
  const verdicts = new Map((await mapInParallel(batches, askBatch)).flat());
  return sources.flatMap((source) => verdicts.get(source) ?? []);
}

type Judged = readonly [source: string, verdict: DotnetVerdict];

function askBatch(sources: readonly string[]): Promise<Judged[]> {
  return inTemporaryFolder(async (folder) => {
    const sdk = await findSdk(folder);
    const program = await buildDriver(sdk, folder);
    const folders = await mapInParallel(sources, async (source, index) => {
      await mkdir(join(folder, String(index)));
      await writeFile(join(folder, String(index), 'Program.cs'), source);
      return join(folder, String(index));
    });
    const instances = readJitLog(
      await drive(folder, [program, sdk.roslyn, sdk.references], folders),
    );
    return mapInParallel(sources, async (source, index): Promise<Judged> => [
      source,
      await verdictIn(join(folder, String(index)), instances.get(index) ?? {}),
    ]);
  });
}

/** Gives the JIT's log. That is lost if a program ends the process, so the others are then run again. */
async function drive(
  folder: string,
  command: readonly string[],
  programs: readonly string[],
): Promise<string> {
  const log = join(folder, 'jit.log');
  const { env } = optionsIn(folder);
  await rm(log, { force: true });
  const { succeeded, stderr } = await runTool('dotnet', [...command, ...programs], {
    folder,
    seconds: 120 + programs.length,
    env: { ...env, DOTNET_JitStdOutFile: log, DOTNET_JitDisasmSummary: '1' },
  });
  if (succeeded) return readFile(log, 'utf8');
  const files = await mapInParallel(programs, (program) => readdir(program));
  const rest = programs.filter((_, index) => !files[index]?.includes('running'));
  if (rest.length === programs.length) {
    throw new ToolError(`the driver for dotnet failed: ${stderr.trim()}`);
  }
  return drive(folder, command, rest);
}

async function verdictIn(folder: string, instances: ClrFacts['instances']): Promise<DotnetVerdict> {
  const files = new Set(await readdir(folder));
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  if (files.has('errors')) return { kind: 'rejected', stderr: await read('errors') };
  const run = files.has('stdout')
    ? {
        stdout: await read('stdout'),
        stderr: await read('stderr'),
        succeeded: files.has('succeeded'),
      }
    : null;
  return { kind: 'builds', instances, run };
}
