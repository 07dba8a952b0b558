import type { Compiler } from '@specimen/compiler';
import { Command } from 'commander';
import { fail, STATUS } from '../exit';
import { checkType, countOption } from '../options';
import { printLines, showProgress } from '../output';

/** Variants are checked this many at a time, which bounds memory and moves the progress bar. */
const ROUND = 150;

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check keys against the real compilers on the PATH')
    .argument('[TYPE|FILE]', 'a question type (default: all of them), or a program of your own')
    .addOption(countOption('how many variants of each type').default(30))
    .action(verify);
}

async function verify(
  what: string | undefined,
  { count }: { count: number },
  command: Command,
): Promise<void> {
  const { ToolError } = await import('@/oracle/tools');
  // No type has a point or a slash in its name.
  const isFile = what !== undefined && /[./\\]/.test(what);
  if (isFile && command.getOptionValueSource('count') !== 'default') {
    fail(STATUS.usage, '--count is for a type. A file has the questions that it has.');
  }
  try {
    await (isFile ? (await import('./verify-file')).verifyFile(what) : verifyTypes(what, count));
  } catch (error) {
    if (error instanceof ToolError) fail(STATUS.failed, error.message);
    throw error;
  }
}

async function verifyTypes(only: string | undefined, count: number): Promise<void> {
  const { questionTypes } = await import('@/content');
  if (only !== undefined) checkType(only, questionTypes);

  const { loadCompiler } = await import('@specimen/compiler');
  const { judgeOf } = await import('@/oracle/verify');
  const compiler = await loadCompiler();
  for (const type of only ? [only] : questionTypes.map(({ id }) => id)) {
    await verifyType(compiler, type, count, await judgeOf(type).version());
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
    failures.push(...(await verify(compiler, freshDraws(type, Math.min(ROUND, count - done)))));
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
