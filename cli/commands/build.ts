import type { Stage, StrategyName } from '@specimen/compiler';
import { Command, Option } from 'commander';
import { z } from 'zod';
import { optimiseOption, strategyOption, withProgram } from '../compile';
import { fail, STATUS } from '../exit';
import { isSameFile, writeExecutable } from '../files';
import { checkedBy } from '../options';
import { printLines } from '../output';

const STAGES = ['core', 'lowered', 'lir', 'asm'] as const satisfies readonly Stage[];

interface Options {
  readonly strategy?: StrategyName;
  readonly output?: string;
  readonly emit?: Stage;
  readonly optimise: boolean;
}

export function buildCommand(): Command {
  const stages = STAGES.join(', ');
  return new Command('build')
    .description('write an x86-64 executable, or print one stage of the compiler')
    .argument('<FILE>', 'a program or a library')
    .addOption(strategyOption())
    .addOption(optimiseOption())
    .option(
      '-o, --output <OUT>',
      'the executable to write',
      checkedBy(z.string().min(1, 'It cannot be empty.')),
    )
    .addOption(
      new Option('--emit <STAGE>', `the stage to print: ${stages}`)
        .argParser(checkedBy(z.enum(STAGES, `The stages are ${stages}.`)))
        .conflicts('output'),
    )
    .action(build);
}

async function build(path: string, { strategy, output, emit, optimise }: Options): Promise<void> {
  if (emit) {
    const text = await withProgram(path, (compiler, source) =>
      compiler.open(source, strategy, { optimise }).emit(emit),
    );
    return printLines([text.trimEnd()]);
  }
  if (!output) fail(STATUS.usage, 'build needs either -o OUT or --emit STAGE');
  if (await isSameFile(path, output)) fail(STATUS.usage, `-o ${output} would overwrite the source`);

  const { executable, hasMain } = await withProgram(path, (compiler, source) =>
    compiler.open(source, strategy, { optimise }).build(),
  );
  await writeExecutable(output, executable.bytes);
  if (!hasMain) console.error(`note: ${path} has no main, so ${output} holds only its functions`);
}
