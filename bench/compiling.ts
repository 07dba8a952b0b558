/** Source text to the output of native code: Specimen beside the real tools, turn about in one run. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCompiler, type Source } from '@specimen/compiler';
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
/** How many times as long as `tcc -run` we may take. */
const TCC_TARGET = 4;

/** Gives what a program prints. The program is in `file` too. */
type Route = (source: Source, file: string) => Promise<string> | string;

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
    route: ({ text }) => javac.compileAndRunAlone(text),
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
    route: ({ text }) => ghc.compileAndRunAlone(text),
    target: 20,
    types: ['dictionary-output', 'dictionary-translation', 'ghc-dfun'],
    sixtyLines: inventoryInHaskell,
  },
};

export const compiler = await loadCompiler();

export async function warmSpecimen(source: Source): Promise<string> {
  const { engine, outcome, stdout, stderr } = await compiler.build(source).run();
  if (engine !== 'native') throw new Error('this machine cannot run our executables');
  if (outcome !== 'finished') throw new Error(`${source.name} did not finish: ${stderr}`);
  return stdout;
}

function coldSpecimen(_source: Source, file: string): string {
  return execFileSync(process.execPath, ['bin/specimen.js', 'run', file], { encoding: 'utf8' });
}

/** Gives the path of the executable. */
export function rustcBuild(file: string): string {
  const executable = `${file}.out`;
  execFileSync('rustc', ['--edition=2021', '-Awarnings', '-Copt-level=0', file, '-o', executable]);
  return executable;
}

function rustcAndRun(_source: Source, file: string): string {
  return execFileSync(rustcBuild(file), { encoding: 'utf8' });
}

function tccRun(): string {
  return execFileSync('tcc', ['-run', 'bench/inventory.c'], { encoding: 'utf8' });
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
        const start = performance.now();
        outputs.add(await route(source, file));
        times[index]?.push(performance.now() - start);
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
  const [specimen = [], tcc = []] = await race(sources, [warmSpecimen, tccRun]);
  console.table({
    '60-line program, warm': {
      'Specimen, ms': summary(specimen),
      'tcc -run, ms': summary(tcc),
      'times as long': (median(specimen) / median(tcc)).toFixed(1),
    },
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
  }
  const repeated = new Array<Source>(ROUNDS).fill(program);
  console.table({
    'level-3 questions, warm': await compare(
      contest,
      await questions(contest, 0, ROUNDS),
      warmSpecimen,
    ),
    '60-line program, warm': await compare(contest, repeated, warmSpecimen),
    '60-line program, new process': await compare(contest, repeated, coldSpecimen),
  });
  if (language === 'rust') await compareWithTcc(repeated);
}
