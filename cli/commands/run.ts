import { extname } from 'node:path';
import type { Counts, StrategyName } from '@specimen/compiler';
import { Command } from 'commander';
import { LANGUAGES } from '@/content/languages';
import { optimiseOption, strategyOption, withProgram } from '../compile';
import { STATUS } from '../exit';
import { print } from '../output';

interface Options {
  readonly strategy?: StrategyName;
  readonly interpret?: true;
  readonly count?: true;
  readonly optimise: boolean;
}

const COUNTS: readonly (readonly [kind: keyof Counts, name: string])[] = [
  ['casts', 'casts executed'],
  ['boxes', 'boxes allocated'],
  ['dictionaries', 'dictionaries built'],
  ['indirectCalls', 'indirect calls'],
];

export function runCommand(): Command {
  return new Command('run')
    .description('build a program and run it, confined')
    .argument('<FILE>', 'a program with a main')
    .addOption(strategyOption())
    .addOption(optimiseOption())
    .option('--interpret', 'use the interpreter, not machine code')
    .option('--count', 'report casts, boxes, dictionaries and indirect calls, on stderr')
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const interpret = options.interpret ?? false;
  const { isAtHome, result } = await withProgram(path, async (compiler, source) => {
    const { strategy, optimise, count } = options;
    const program = compiler.open(source, strategy, { optimise });
    return { result: await program.run({ interpret, count }), isAtHome: program.isAtHome() };
  });
  const { engine, outcome, stdout, stderr, counts } = result;
  if (outcome !== 'finished') process.exitCode = STATUS.failed;
  if (engine === 'interpreter' && !interpret) {
    console.error('note: this machine cannot run the executable, so the program was interpreted');
  }
  await print(stdout);
  process.stderr.write(stderr);
  if (counts) console.error(countsReport(counts, isAtHome ? ownCounts(path) : []));
}

/** What the language's own strategy adds to a run. */
function ownCounts(path: string): readonly (keyof Counts)[] {
  const extension = extname(path).toLowerCase();
  const language = Object.values(LANGUAGES).find(({ fileName }) => extname(fileName) === extension);
  return language?.counts ?? [];
}

/** Shows all the counts, unless some are chosen. */
function countsReport(counts: Counts, chosen: readonly (keyof Counts)[]): string {
  return COUNTS.filter(([kind]) => chosen.length === 0 || chosen.includes(kind))
    .map(([kind, name]) => `${name}: ${counts[kind]}`)
    .join('\n');
}
