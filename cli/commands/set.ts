import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import { z } from 'zod';
import type { QuestionInfo } from '@/content';
import type { Level } from '@/content/presentation';
import {
  excessOf,
  formatSchema,
  MOST_VARIANTS,
  paperSchema,
  type Format,
} from '@/server/exports/formats';
import type { Paper } from '@/server/exports/pdf';
import { fail, STATUS } from '../exit';
import { reasonOf } from '../files';
import { checkedBy, levelOption, seedOption, wholeNumber } from '../options';
import { showProgress } from '../output';

interface Options {
  readonly types: readonly string[];
  readonly forms: number;
  readonly level: Level;
  readonly seed?: number;
  readonly points: number;
  readonly title: string;
  readonly format: Format;
  readonly paper: Paper;
  readonly output: string;
}

const POINTS_ERROR = 'It must be from 0.01 to 1000, with at most two decimals.';
const pointsSchema = z
  .string()
  .regex(/^\d+(\.\d\d?)?$/, POINTS_ERROR)
  .transform(Number)
  .pipe(z.number().min(0.01, POINTS_ERROR).max(1000, POINTS_ERROR));

const titleSchema = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,120}$/u, 'It must be one line of 1 to 120 characters.');

export function setCommand(): Command {
  return new Command('set')
    .description('write a problem set as PDF, Moodle XML, QTI for Canvas, or JSON')
    .requiredOption(
      '--types <A,B>',
      'a question for each type, or for each type of a tag such as erasure; repeat one for more',
      (list, earlier: readonly string[] = []) => [
        ...earlier,
        ...list.split(',').map((name) => name.trim()),
      ],
    )
    .requiredOption(
      '--forms <K>',
      `how many variants of each question, up to ${MOST_VARIANTS.command} variants in all`,
      checkedBy(wholeNumber(1, MOST_VARIANTS.command)),
    )
    .addOption(levelOption().default(2))
    .addOption(seedOption('the same seed gives the same bytes (default: a random one)'))
    .option('--points <P>', 'for each question', checkedBy(pointsSchema), 1)
    .option('--title <T>', 'the title of the set', checkedBy(titleSchema), 'Problem set')
    .addOption(
      new Option('--format <F>', 'what to write')
        .choices(formatSchema.options)
        .makeOptionMandatory(),
    )
    .addOption(new Option('--paper <P>', 'for pdf').choices(paperSchema.options).default('a4'))
    .requiredOption(
      '-o, --output <OUT>',
      'the file to write; with pdf, the key goes beside it',
      checkedBy(z.string().min(1, 'It cannot be empty.')),
    )
    .action(writeSet);
}

async function writeSet(options: Options): Promise<void> {
  const { forms, level, points, title, format, paper, output } = options;
  const { questionTypes } = await import('@/content');
  const types = options.types.flatMap((name) => typesNamed(name, questionTypes));
  const excess = excessOf(types.length, forms, MOST_VARIANTS.command);
  if (excess) fail(STATUS.usage, excess);
  if (format === 'pdf') await checkPrintable(title);
  await access(dirname(output), constants.W_OK).catch(cannotWrite(output));

  const { loadCompiler } = await import('@specimen/compiler');
  const { secretSeed } = await import('@/server/attempts/variants');
  const { drawSet, TooFewPrograms } = await import('@/server/exports/draw');
  const { writeExport } = await import('@/server/exports/write');
  const { drawVariants } = await import('@/server/sets/draw');
  const compiler = await loadCompiler();
  const seed = options.seed ?? secretSeed();
  const set = await drawSet(
    { title, seed, forms, items: types.map((type) => ({ type, level, points })) },
    {
      draw: (draws) => drawVariants(compiler, draws),
      onProgress: (done, total) => showProgress('drawing', done, total),
    },
  ).catch((error: unknown) => {
    if (error instanceof TooFewPrograms) fail(STATUS.failed, error.message);
    throw error;
  });

  const keyPath = `${output.replace(/\.pdf$/i, '')}-key.pdf`;
  const files = [
    { file: format, path: output, what: format === 'pdf' ? 'the forms' : 'the set' },
    ...(format === 'pdf' ? [{ file: 'key', path: keyPath, what: 'the key' } as const] : []),
  ];
  for (const { file, path, what } of files) {
    await writeFile(path, await writeExport({ set, file, paper })).catch(cannotWrite(path));
    console.error(`wrote ${what} to ${path}`);
  }
  if (options.seed === undefined) {
    console.error(`the seed is ${seed}; keep it secret, since it gives the keys`);
  }
}

function typesNamed(name: string, types: readonly QuestionInfo[]): string[] {
  const named = types.filter(({ id, topic }) => name === id || name === topic);
  if (named.length > 0) return named.map(({ id }) => id);
  const ids = types.map(({ id }) => id).join(', ');
  const tags = [...new Set(types.map(({ topic }) => topic))].join(', ');
  return fail(
    STATUS.usage,
    `there is no question type or tag '${name}'. The types are ${ids}. The tags are ${tags}.`,
  );
}

async function checkPrintable(title: string): Promise<void> {
  const { unprintableTitle } = await import('@/server/exports/write');
  const problem = await unprintableTitle(title);
  if (problem) fail(STATUS.usage, problem);
}

function cannotWrite(path: string): (error: unknown) => never {
  return (error) => fail(STATUS.failed, `cannot write ${path}: ${reasonOf(error)}`);
}
