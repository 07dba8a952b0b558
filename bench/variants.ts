/**
 * Making a variant, beside the real compiler merely compiling that variant's program.
 *
 * The variants come from a worker of the server's pool, ready to store. So the time covers rejected
 * drafts, probes, trials, runs, the wrong solvers and the explanation, and the way to the worker and
 * back. Times are means, since a median would hide the seeds that need many drafts.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { questionTypes, sourceOf, type QuestionInfo } from '../content';
import { LEVELS } from '../content/kit/levels';
import { sum } from '../content/kit/lists';
import { variantSchema, type Language, type Variant } from '../content/presentation';
import { cscArguments } from '../oracle/dotnet';
import { javaFileName } from '../oracle/javac';
import { inTemporaryFolder } from '../oracle/tools';
import { ComputePool, POOL_LIMITS } from '../server/compute/pool';
import { WORKER_FILE } from '../server/installation';
import type { Draw } from '../server/sets/draw';
import { timedCommand } from './compiling';

const TARGET = 15;
/** Of each type and level. */
const WARM_UP_SEEDS = 80;
const ROUNDS = 3;
/** Of each level, in a round. The slow compilers get fewer, to keep the run short. */
const SEEDS_IN_A_TURN: Record<Language, number> = { rust: 5, java: 1, haskell: 1, csharp: 1 };

type Command = readonly [tool: string, ...args: string[]];
type Commands = Record<Language, Command>;

/** Each is what one would type for an unoptimised program that is ready to run. */
async function commandsIn(folder: string): Promise<Commands> {
  return {
    rust: ['rustc', '--edition=2021'],
    java: ['javac'],
    haskell: ['ghc', '-O0', '-fforce-recomp'],
    csharp: ['dotnet', ...(await cscArguments(folder))],
  };
}

function drawsOf(type: string, firstSeed: number, count: number): Draw[] {
  return LEVELS.flatMap((level) =>
    Array.from({ length: count }, (_, index) => ({ type, level, seed: firstSeed + index })),
  );
}

/** The compiler must accept the program, unless its instances have no end. */
function timeCompiling(variant: Variant, command: Command, folder: string): number {
  const { name, text } = sourceOf(variant.language, variant.source);
  const file = variant.language === 'java' ? javaFileName(text) : name;
  writeFileSync(join(folder, file), text);
  const verdict = variant.answer.startsWith('diverges') ? '!' : '';
  return timedCommand(`cd "$1" && ${verdict} "\${@:2}"`, folder, ...command, file).ms;
}

/** Milliseconds, for so many variants. */
interface Turn {
  readonly variants: number;
  readonly ours: number;
  readonly theirs: number;
}

type Race = (type: QuestionInfo, round: number) => Promise<Turn>;

function raceIn(pool: ComputePool, commands: Commands, folder: string): Race {
  return async ({ id, language }, round) => {
    const count = SEEDS_IN_A_TURN[language];
    const start = performance.now();
    const made = await pool.runInBackground('drawVariants', drawsOf(id, round * count, count));
    const ours = performance.now() - start;
    const variants = made.map(({ row }) => variantSchema.parse(JSON.parse(row.body)));
    const theirs = sum(variants.map((one) => timeCompiling(one, commands[language], folder)));
    return { variants: variants.length, ours, theirs };
  };
}

async function warmUp(pool: ComputePool): Promise<void> {
  for (let seed = 1000; seed < 1000 + WARM_UP_SEEDS; seed++) {
    const draws = questionTypes.flatMap(({ id }) => drawsOf(id, seed, 1));
    await pool.runInBackground('drawVariants', draws);
  }
}

function rowOf(turns: readonly Turn[], [tool]: Command): Record<string, string | number> {
  const total = (part: keyof Turn): number => sum(turns.map((turn) => turn[part]));
  const mean = (part: keyof Turn): number => Number((total(part) / total('variants')).toFixed(1));
  const ratio = total('theirs') / total('ours');
  return {
    variants: total('variants'),
    'Specimen, ms': mean('ours'),
    against: tool,
    'compiling, ms': mean('theirs'),
    'times faster': Number(ratio.toFixed(1)),
    target: ratio >= TARGET ? 'met' : 'missed',
  };
}

export function measureVariants(): Promise<void> {
  console.log(`\nMaking a variant, warm: means over all levels. The target is ${TARGET} times.`);
  return inTemporaryFolder(async (folder) => {
    const commands = await commandsIn(folder);
    const pool = new ComputePool(WORKER_FILE, { ...POOL_LIMITS, threads: 1 });
    try {
      await warmUp(pool);
      const race = raceIn(pool, commands, folder);
      const entries = questionTypes.map((type) => ({ type, turns: new Array<Turn>() }));
      for (let round = 0; round < ROUNDS; round++) {
        for (const { type, turns } of entries) turns.push(await race(type, round));
      }
      const rows = entries.map(
        ({ type, turns }) => [type.id, rowOf(turns, commands[type.language])] as const,
      );
      console.table(Object.fromEntries(rows));
    } finally {
      await pool.close();
    }
  });
}
