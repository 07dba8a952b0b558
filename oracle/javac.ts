/**
 * javac as the judge: which casts, boxings and bridges does it emit, and what does `java` print?
 *
 * Starting a JVM and warming javac up cost far more than compiling a short program, so one JVM
 * takes many programs. Each has its own compilation and class loader, and is not altered: putting
 * a program in a package can change which cast javac picks.
 */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import driver from './javac-driver.java?raw';
import type { JavacVerdict, JavaRun } from './javac-verdict';
import { readListing } from './javap';
import { inTemporaryFolder, mapInParallel, outputOf, runTool, shares, ToolError } from './tools';

/** A second JVM pays for its start only when it has this many programs to take. */
const SMALLEST_SHARE = 500;
const DRIVER_FILE = 'JavacDriver.java';
const JVM_FLAGS = [
  '-Xmx768m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-ShowCodeDetailsInExceptionMessages',
  '--limit-modules=jdk.compiler,jdk.jdeps,java.management',
  '--add-opens=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED',
];
const WHERE_CLASSES_LIVE = / \(\S+ (?:is|and \S+ are) in (?:unnamed )?module .*\)$/gm;
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'/g;

export async function javacVersion(): Promise<string> {
  return (await outputOf('javac', ['-version'])).trim();
}

/** The name under which javac is given a program: its public class's, or else `Main.java`. */
export function javaFileName(source: string): string {
  let outline = source.replace(COMMENT_OR_LITERAL, ' ');
  for (let longer = ''; longer !== outline;) {
    longer = outline;
    outline = outline.replace(/\{[^{}]*\}/g, ';');
  }
  const name = /\bpublic\b[^;{]*?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/u.exec(outline);
  return `${name?.[1] ?? 'Main'}.java`;
}

/** Verdicts in the order of the sources. Any of them may be rejected, fail, exit or loop. */
export async function askJavac(sources: readonly string[]): Promise<JavacVerdict[]> {
  const batches = shares([...new Set(sources)], SMALLEST_SHARE);
  const verdicts = new Map((await mapInParallel(batches, askBatch)).flat());
  return sources.flatMap((source) => verdicts.get(source) ?? []);
}

/** What a user does: the `javac` command, then the `java` command. Gives what the program prints. */
export function compileAndRunAlone(source: string): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const file = javaFileName(source);
    await writeFile(join(folder, file), source);
    await outputOf('javac', ['-nowarn', file], { folder });
    return (await runTool('java', ['-cp', '.', file.replace(/\.java$/, '')], { folder })).stdout;
  });
}

type Judged = readonly [source: string, verdict: JavacVerdict];

function askBatch(sources: readonly string[]): Promise<Judged[]> {
  return inTemporaryFolder(async (folder) => {
    await writeFile(join(folder, DRIVER_FILE), driver);
    const programs = await mapInParallel(sources, async (source, index) => {
      const file = join(folder, String(index), javaFileName(source));
      await mkdir(dirname(file));
      await writeFile(file, source);
      return { source, file };
    });

    // A program that calls `System.exit` ends the driver, which is started again on the rest.
    const judged: Judged[] = [];
    while (judged.length < programs.length) {
      const rest = programs.slice(judged.length);
      const args = [...JVM_FLAGS, DRIVER_FILE, ...rest.map(({ file }) => file)];
      const exit = await runTool('java', args, { folder, seconds: 120 + rest.length });
      const before = judged.length;
      for (const { source, file } of rest) {
        const verdict = await verdictIn(dirname(file), exit.succeeded);
        if (!verdict) break;
        judged.push([source, verdict]);
      }
      if (judged.length === before || /^Exception in thread/m.test(exit.stderr)) {
        throw new ToolError(`the driver for javac failed: ${exit.stderr.trim()}`);
      }
    }
    return judged;
  });
}

/** `null` if the driver did not reach this program. */
async function verdictIn(folder: string, exitSucceeded: boolean): Promise<JavacVerdict | null> {
  const files = new Set(await readdir(folder));
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  if (files.has('errors')) return { kind: 'rejected', stderr: await read('errors') };
  if (!files.has('listing')) return null;

  const run: JavaRun | null = files.has('stdout')
    ? {
        stdout: await read('stdout'),
        stderr: (await read('stderr')).replace(WHERE_CLASSES_LIVE, ''),
        succeeded: files.has('succeeded') || (!files.has('failed') && exitSucceeded),
      }
    : null;
  return { kind: 'builds', ...readListing(await read('listing')), run };
}
