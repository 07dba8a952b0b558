import { Command } from 'commander';
import { strategyOption, supportedStrategy, withProgram, type StrategyChoice } from '../compile';
import { STATUS } from '../exit';
import { print } from '../output';

interface Options {
  readonly strategy?: StrategyChoice;
  readonly interpret?: true;
  readonly count?: true;
}

export function runCommand(): Command {
  return new Command('run')
    .description('build a program and run it, confined')
    .argument('<FILE>', 'a program with a main')
    .addOption(strategyOption())
    .option('--interpret', 'use the interpreter, not machine code')
    .option('--count', 'report the casts executed and the boxes allocated, on stderr')
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const strategy = supportedStrategy(options.strategy);
  const interpret = options.interpret ?? false;
  const { engine, outcome, stdout, stderr, counts } = await withProgram(path, (compiler, source) =>
    compiler.build(source, strategy).run({ interpret, count: options.count }),
  );
  if (outcome !== 'finished') process.exitCode = STATUS.failed;
  if (engine === 'interpreter' && !interpret) {
    console.error('note: this machine cannot run the executable, so the program was interpreted');
  }
  await print(stdout);
  process.stderr.write(stderr);
  if (counts) {
    console.error(`casts executed: ${counts.casts}\nboxes allocated: ${counts.boxes}`);
  }
}
