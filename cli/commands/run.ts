import { extname } from 'node:path';
import type { Counts, StrategyName } from '@specimen/compiler';
import { Command } from 'commander';
import { LANGUAGES } from '@/content/languages';
import { strategyOption, withProgram } from '../compile';
import { STATUS } from '../exit';
import { print } from '../output';

interface Options {
  readonly strategy?: StrategyName;
  readonly interpret?: true;
  readonly count?: true;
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
    .option('--interpret', 'use the interpreter, not machine code')
    .option('--count', 'report casts and boxes, or dictionaries and indirect calls, on stderr')
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const interpret = options.interpret ?? false;
  const { engine, outcome, stdout, stderr, counts } = await withProgram(path, (compiler, source) =>
    compiler.build(source, options.strategy).run({ interpret, count: options.count }),
  );
  if (outcome !== 'finished') process.exitCode = STATUS.failed;
  if (engine === 'interpreter' && !interpret) {
    console.error('note: this machine cannot run the executable, so the program was interpreted');
  }
  await print(stdout);
  process.stderr.write(stderr);
  if (counts) console.error(countsReport(counts, path));
}

/** The counts that apply to the program's language. Where none does, all of them show that. */
function countsReport(counts: Counts, path: string): string {
  const language = Object.values(LANGUAGES).find(
    ({ fileName }) => extname(fileName) === extname(path),
  );
  const own = COUNTS.filter(([kind]) => language?.counts.includes(kind));
  return (own.length > 0 ? own : COUNTS)
    .map(([kind, name]) => `${name}: ${counts[kind]}`)
    .join('\n');
}
