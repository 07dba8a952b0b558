/** Source text to the output of native code: Specimen beside the real tools, turn about in one run. */
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCompiler, type RunResult, type Source } from '@specimen/compiler';
import { generateVariant, LANGUAGES, sourceOf } from '../content';
import { at } from '../content/kit/lists';
import type { Language } from '../content/presentation';
import * as ghc from '../oracle/ghc';
import * as javac from '../oracle/javac';
import { rustcVersion } from '../oracle/rustc';
import { inTemporaryFolder } from '../oracle/tools';
import inventoryInHaskell from './inventory.hs?raw';
import inventoryInJava from './inventory.java?raw';
import inventoryInRust from './inventory.rs?raw';
import { median, summary } from './statistics';

const WARM_UP_ROUNDS = 150;
const ROUNDS = 30;
const COLD_ROUNDS = 10;
/** How many times as long as `tcc -run` we may take. */
const TCC_TARGET = 4;

interface Outcome {
  readonly stdout: string;
  readonly ms: number;
}

/** Takes a program to what it prints. The program is in `file` too. */
type Route = (source: Source, file: string) => Promise<Outcome> | Outcome;

interface Contest {
  /** What the real tools are called in the table. */
  readonly rival: string;
  readonly version: () => Promise<string>;
  readonly route: Route;
  /** How many times faster we mean to be, warm. */
  readonly target: number;
  /** Types whose programs all build. */
  readonly types: readonly string[];
  readonly sixtyLines: string;
}

type Raced = Exclude<Language, 'csharp'>;

const CONTESTS: Record<Raced, Contest> = {
  rust: {
    rival: 'rustc and run',
    version: rustcVersion,
    route: rustcAndRun,
    target: 10,
    types: ['mono-output', 'mono-instances'],
    sixtyLines: inventoryInRust,
  },
  java: {
    rival: 'javac and java',
    version: javac.javacVersion,
    route: ({ text }) => timed(() => javac.compileAndRunAlone(text)),
    target: 30,
    types: [
      'erasure-output',
      'erasure-checkcast',
      'erasure-boxing',
      'erasure-bound',
      'erasure-bridge',
    ],
    sixtyLines: inventoryInJava,
  },
  haskell: {
    rival: 'ghc -O0 and run',
    version: ghc.ghcVersion,
    route: ({ text }) => timed(() => ghc.compileAndRunAlone(text)),
    target: 20,
    types: ['dictionary-output', 'dictionary-translation', 'ghc-dfun'],
    sixtyLines: inventoryInHaskell,
  },
};

export const compiler = await loadCompiler();

async function timed(print: () => Promise<string>): Promise<Outcome> {
  const start = performance.now();
  const stdout = await print();
  return { stdout, ms: performance.now() - start };
}

/** By the shell's clock. To fork a process as large as this one takes longer than all that tcc does. */
export function timedCommand(command: string, ...args: string[]): Outcome {
  const script = `start=$EPOCHREALTIME; ${command} && echo $start $EPOCHREALTIME >&2`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_NUMERIC: 'C', LC_ALL: '' },
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  const [start = NaN, end = NaN] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { stdout, ms: (end - start) * 1000 };
}

async function nativeOutput(run: Promise<RunResult>): Promise<string> {
  const { engine, outcome, stdout, stderr } = await run;
  if (engine !== 'native') throw new Error('this machine cannot run our executables');
  // Some questions are about the exception that they end in.
  if (outcome !== 'finished' && outcome !== 'failed') {
    throw new Error(`a run was stopped: ${stderr}`);
  }
  return stdout;
}

/** As the server runs a program: optimised only if it turns out to run for long. */
export function warmSpecimen(source: Source): Promise<Outcome> {
  return timed(() => nativeOutput(compiler.open(source).run()));
}

function optimisedSpecimen(source: Source): Promise<Outcome> {
  return timed(() => nativeOutput(compiler.build(source).run()));
}

function coldSpecimen(_source: Source, file: string): Outcome {
  return timedCommand('"$1" bin/specimen.js run "$2"', process.execPath, file);
}

const RUSTC_FLAGS = ['--edition=2021', '-Awarnings', '-Copt-level=0'];

export function rustcBuild(file: string): Outcome {
  return timedCommand(`rustc ${RUSTC_FLAGS.join(' ')} "$1" -o "$1.out"`, file);
}

function rustcAndRun(_source: Source, file: string): Outcome {
  return timedCommand(`rustc ${RUSTC_FLAGS.join(' ')} "$1" -o "$1.out" && "$1.out"`, file);
}

function tccRun(): Outcome {
  return timedCommand('tcc -run bench/inventory.c');
}

async function questions({ types }: Contest, firstSeed: number, count: number): Promise<Source[]> {
  const sources: Source[] = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const type = at(types, seed % types.length);
    const { language, source } = await generateVariant(compiler, type, seed, 3);
    sources.push(sourceOf(language, source));
  }
  return sources;
}

/** Each route's times. The two must print the same. */
function race(sources: readonly Source[], routes: readonly Route[]): Promise<number[][]> {
  return inTemporaryFolder(async (folder) => {
    const times = routes.map((): number[] => []);
    for (const source of sources) {
      const file = join(folder, source.name);
      writeFileSync(file, source.text);
      const outputs = new Set<string>();
      for (const [index, route] of routes.entries()) {
        const { stdout, ms } = await route(source, file);
        outputs.add(stdout);
        times[index]?.push(ms);
      }
      if (outputs.size > 1) throw new Error(`the outputs differ for:\n${source.text}`);
    }
    return times;
  });
}

async function compare(
  contest: Contest,
  sources: readonly Source[],
  ours: Route,
): Promise<Record<string, string>> {
  const [specimen = [], rival = []] = await race(sources, [ours, contest.route]);
  const ratio = median(rival) / median(specimen);
  return {
    'Specimen, ms': summary(specimen),
    [`${contest.rival}, ms`]: summary(rival),
    'times faster': ratio.toFixed(1),
  };
}

async function compareWithTcc(sources: readonly Source[]): Promise<void> {
  const version = execFileSync('tcc', ['-v'], { encoding: 'utf8' }).trim();
  console.log(
    `\nRust, against ${version} on the same program in C.` +
      ` The target is at most ${TCC_TARGET} times as long, warm.`,
  );
  const row = async (ours: Route): Promise<Record<string, string>> => {
    const [specimen = [], tcc = []] = await race(sources, [ours, tccRun]);
    return {
      'Specimen, ms': summary(specimen),
      'tcc -run, ms': summary(tcc),
      'times as long': (median(specimen) / median(tcc)).toFixed(1),
    };
  };
  console.table({
    '60-line program, warm': await row(warmSpecimen),
    '60-line program, warm, optimised': await row(optimisedSpecimen),
  });
}

export async function measureCompiling(language: Raced): Promise<void> {
  const contest = CONTESTS[language];
  const { name } = LANGUAGES[language];
  console.log(
    `\n${name}, against ${await contest.version()}. The target is ${contest.target} times, warm.`,
  );

  const program = sourceOf(language, contest.sixtyLines);
  for (const question of await questions(contest, 1000, WARM_UP_ROUNDS)) {
    await warmSpecimen(question);
    await warmSpecimen(program);
    await optimisedSpecimen(program);
  }
  const repeated = new Array<Source>(ROUNDS).fill(program);
  console.table({
    'level-3 questions, warm': await compare(
      contest,
      await questions(contest, 0, ROUNDS),
      warmSpecimen,
    ),
    '60-line program, warm': await compare(contest, repeated, warmSpecimen),
    '60-line program, warm, optimised': await compare(contest, repeated, optimisedSpecimen),
    '60-line program, new process': await compare(
      contest,
      repeated.slice(-COLD_ROUNDS),
      coldSpecimen,
    ),
  });
  if (language === 'rust') await compareWithTcc(repeated);
}
