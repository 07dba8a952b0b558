import { Command } from 'commander';
import type { Level, Mark } from '@/content/presentation';
import { checkType, levelOption, seedOption } from '../options';
import { printLines } from '../output';

interface Options {
  readonly seed: number;
  readonly level: Level;
  readonly json?: true;
}

export function gradeCommand(): Command {
  return new Command('grade')
    .description('grade an answer to the question that a seed generates')
    .usage('<TYPE> --seed N --level L [--json] -- <ANSWER...>')
    .argument('<TYPE>', 'a question type, such as mono-instances')
    .argument('<ANSWER...>', 'the answer; several words are joined by spaces')
    .addOption(seedOption('the question’s seed').makeOptionMandatory())
    .addOption(levelOption().makeOptionMandatory())
    .option('--json', 'print the mark as JSON')
    .action(grade);
}

async function grade(
  type: string,
  words: readonly string[],
  { seed, level, json }: Options,
): Promise<void> {
  const { generateVariant, gradeAnswer, questionTypes } = await import('@/content');
  checkType(type, questionTypes);

  const { loadCompiler } = await import('@specimen/compiler');
  const variant = await generateVariant(await loadCompiler(), type, seed, level);
  const mark = gradeAnswer(variant, words.join(' '));
  await printLines(json ? [JSON.stringify(mark)] : describe(mark));
}

function describe({ status, score, understood, feedback }: Mark): string[] {
  if (understood === null) return [status, feedback];
  return [
    `${status}: ${Math.round(score * 100)}%`,
    `Read as: ${understood.replaceAll('\n', ' / ')}`,
    feedback,
  ];
}
