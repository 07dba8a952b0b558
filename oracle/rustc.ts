/**
 * rustc as the judge: which instances does it emit, unoptimised, and what does the program print?
 *
 * Starting rustc and its linker costs far more than compiling a short program, so many programs go
 * into one crate, a module each. One error fails the whole crate; it is then halved until the
 * program at fault stands alone.
 */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { instancesAmong, type Instances } from './rust-symbols';
import { dispatchingIn, type Dispatching } from './rust-vtables';
import { inTemporaryFolder, mapInParallel, outputOf, runTool, type ToolResult } from './tools';

export interface RustcRun {
  readonly stdout: string;
  readonly succeeded: boolean;
  /** The first line of the message, if it panicked. */
  readonly panic?: string;
}

export type RustcVerdict =
  | { readonly kind: 'rejected'; readonly stderr: string }
  /** `line` is the call that rustc blames; `null` if that call is in the standard library. */
  | { readonly kind: 'diverges'; readonly line: number | null }
  /** `run` is `null` for a library. Only a program that says `dyn` has its vtables read. */
  | ({
      readonly kind: 'builds';
      readonly instances: Instances;
      readonly run: RustcRun | null;
    } & Partial<Dispatching>);

const BATCH_SIZE = 100;
const ROOT_FILE = 'prog.rs';
const RUNAWAY =
  /^error: reached the recursion limit while instantiating.*\n(?: *--> (.*?):(\d+))?/m;

export async function rustcVersion(): Promise<string> {
  return (await outputOf('rustc', ['--version'])).split(' ').slice(0, 2).join(' ');
}

/** Verdicts in the order of the sources. Send a program that should fail to `askRustcAlone`. */
export async function askRustc(sources: readonly string[]): Promise<RustcVerdict[]> {
  const distinct = [...new Set(sources)];
  const batches = [distinct.filter(hasMain), distinct.filter((source) => !hasMain(source))];
  const verdicts = new Map((await mapInParallel(batches.flatMap(chunks), askBatch)).flat());
  return sources.flatMap((source) => verdicts.get(source) ?? []);
}

export function askRustcAlone(source: string): Promise<RustcVerdict> {
  return inTemporaryFolder(async (folder) => {
    const isProgram = hasMain(source);
    const { succeeded, stderr } = await compile(folder, source, isProgram);
    if (!succeeded) return failureOf(stderr);
    return {
      kind: 'builds',
      instances: instancesAmong(await symbolsIn(folder), source),
      run: isProgram ? await run(folder, []) : null,
      ...(hasObjects(source) && dispatchingIn(await irIn(folder), source)),
    };
  });
}

type Judged = readonly [source: string, verdict: RustcVerdict];

/** The sources are all programs or all libraries. */
async function askBatch(sources: readonly string[]): Promise<Judged[]> {
  if (sources.length === 1) {
    return mapInParallel(sources, async (source) => [source, await askRustcAlone(source)]);
  }
  const judged = await inTemporaryFolder((folder) => askAsModules(folder, sources));
  if (judged) return judged;
  const middle = Math.ceil(sources.length / 2);
  return [
    ...(await askBatch(sources.slice(0, middle))),
    ...(await askBatch(sources.slice(middle))),
  ];
}

async function askAsModules(folder: string, sources: readonly string[]): Promise<Judged[] | null> {
  const arePrograms = sources.some(hasMain);
  const { succeeded } = await compile(folder, crateOf(sources, arePrograms), arePrograms);
  if (!succeeded) return null;

  const symbols = await symbolsIn(folder);
  // Each constant and each function is a piece.
  const ir = sources.some(hasObjects) ? (await irIn(folder)).split(/\n(?=@)|\n\n(?=;)/) : [];
  return mapInParallel(sources, async (source, index) => {
    const module = `prog::module${index}::`;
    const own = (texts: readonly string[]): string[] =>
      texts
        .filter((text) => text.includes(module))
        .map((text) => text.replaceAll(module, 'prog::'));
    const instances = instancesAmong(own(symbols), source);
    const dispatching = hasObjects(source) && dispatchingIn(own(ir).join('\n'), source);
    const result = arePrograms ? await run(folder, [String(index)]) : null;
    return [source, { kind: 'builds', instances, run: result, ...dispatching }];
  });
}

/** With programs, the crate's `main` runs the one whose index is its argument. */
function crateOf(sources: readonly string[], arePrograms: boolean): string {
  const entry = arePrograms ? 'pub const ENTRY_POINT: fn() = main;' : '';
  const modules = sources.map((source, index) => `pub mod module${index} {\n${source}\n${entry}}`);
  if (!arePrograms) return modules.join('\n');
  const entries = sources.map((_, index) => `module${index}::ENTRY_POINT`).join(', ');
  const chosen = 'std::env::args().nth(1).unwrap().parse::<usize>().unwrap()';
  return [...modules, `fn main() { [${entries}][${chosen}]() }`].join('\n');
}

async function compile(folder: string, crate: string, isProgram: boolean): Promise<ToolResult> {
  await writeFile(join(folder, ROOT_FILE), crate);
  const flags = [
    '--edition=2021',
    '--color=never',
    '-Awarnings',
    '-Copt-level=0',
    '-Ccodegen-units=1',
    '-Csymbol-mangling-version=v0',
    ...(isProgram ? ['--crate-type=bin', '--emit=obj,link'] : ['--crate-type=lib', '--emit=obj']),
    ...(hasObjects(crate) ? ['--emit=llvm-ir'] : []),
  ];
  return runTool('rustc', [...flags, ROOT_FILE], { folder });
}

function failureOf(stderr: string): RustcVerdict {
  const runaway = RUNAWAY.exec(stderr);
  if (!runaway) return { kind: 'rejected', stderr };
  const [, file, line] = runaway;
  return { kind: 'diverges', line: file === ROOT_FILE ? Number(line) : null };
}

async function symbolsIn(folder: string): Promise<string[]> {
  const table = await outputOf('nm', ['--defined-only', 'prog.o'], { folder });
  const input = Array.from(table.matchAll(/^\S+ [TtWw] (\S+)$/gm), ([, name]) => name).join('\n');
  return (await demangled(input)).split('\n');
}

async function irIn(folder: string): Promise<string> {
  return demangled(await readFile(join(folder, 'prog.ll'), 'utf8'));
}

function demangled(input: string): Promise<string> {
  return outputOf('c++filt', ['--no-verbose', '--no-recurse-limit'], { input });
}

async function run(folder: string, args: readonly string[]): Promise<RustcRun> {
  const { stdout, stderr, succeeded } = await runTool(join(folder, 'prog'), args);
  const panic = /panicked at .*\n(.*)/.exec(stderr)?.[1];
  return panic === undefined ? { stdout, succeeded } : { stdout, succeeded, panic };
}

function hasObjects(source: string): boolean {
  return /\bdyn\b/.test(source);
}

function hasMain(source: string): boolean {
  return /^(pub )?fn main\b/m.test(source);
}

function chunks(sources: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(sources.length / BATCH_SIZE) }, (_, index) =>
    sources.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}
