import type { Compiler } from '@specimen/compiler';
import { Command } from 'commander';
import { fail, STATUS } from '../exit';
import { checkType, countOption } from '../options';
import { printLines, showProgress } from '../output';

/** Variants are checked this many at a time, which bounds memory and moves the progress bar. */
const ROUND = 150;

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check the keys of fresh questions against the real compilers on the PATH')
    .argument('[TYPE]', 'a question type (default: all of them)')
    .addOption(countOption('how many variants of each type').default(30))
    .action(verifyTypes);
}

async function verifyTypes(only: string | undefined, { count }: { count: number }): Promise<void> {
  const { questionTypes } = await import('@/content');
  if (only !== undefined) checkType(only, questionTypes);

  const { loadCompiler } = await import('@specimen/compiler');
  const { judgeOf } = await import('@/oracle/verify');
  const { ToolError } = await import('@/oracle/tools');
  try {
    const compiler = await loadCompiler();
    for (const type of only ? [only] : questionTypes.map(({ id }) => id)) {
      await verifyType(compiler, type, count, await judgeOf(type).version());
    }
  } catch (error) {
    if (error instanceof ToolError) fail(STATUS.failed, error.message);
    throw error;
  }
}

async function verifyType(
  compiler: Compiler,
  type: string,
  count: number,
  judge: string,
): Promise<void> {
  const { freshDraws, verify } = await import('@/oracle/verify');
  const failures = [];
  for (let done = 0; done < count; done += ROUND) {
    showProgress(type, done, count);
    failures.push(...(await verify(compiler, type, freshDraws(Math.min(ROUND, count - done)))));
  }
  showProgress(type, count, count);
  if (failures.length > 0) process.exitCode = STATUS.failed;
  await printLines([
    ...failures.map(
      ({ seed, level, problem }) => `${type} --seed ${seed} --level ${level}: ${problem}`,
    ),
    `${type}: ${count - failures.length} of ${count} variants agree with ${judge}`,
  ]);
}
