import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { MAX_SEED } from '@/content/limits';
import { promptAsText } from '@/content/plain-text';
import type { Level, Place, Prompt, Variant } from '@/content/presentation';
import { fail, STATUS } from '../exit';
import { checkType, countOption, levelOption, seedOption } from '../options';
import { printLines, showProgress } from '../output';

interface Options {
  readonly seed?: number;
  readonly count: number;
  readonly level: Level;
  readonly json?: true;
}

/** Random seeds stay short enough to type into `grade`. */
const RANDOM_SEEDS = 1_000_000_000;

export function generateCommand(): Command {
  return new Command('generate')
    .description('print questions with their answers')
    .argument('<TYPE>', 'a question type, such as mono-instances')
    .addOption(seedOption('the first seed (default: a random one)'))
    .addOption(countOption('how many, for seeds N, N+1 and so on').default(1))
    .addOption(levelOption().default(2))
    .option('--json', 'print one line of JSON for each')
    .action(generate);
}

async function generate(type: string, options: Options): Promise<void> {
  const { seed: first = randomInt(RANDOM_SEEDS), count, level, json } = options;
  if (first + count - 1 > MAX_SEED) fail(STATUS.usage, `the last seed would be past ${MAX_SEED}`);
  const { generateVariant, questionTypes } = await import('@/content');
  checkType(type, questionTypes);

  const { loadCompiler } = await import('@specimen/compiler');
  const compiler = await loadCompiler();
  for (let done = 0; done < count; done++) {
    const variant = await generateVariant(compiler, type, first + done, level);
    await printLines(json ? [asJson(variant)] : [...(done > 0 ? [''] : []), ...asText(variant)]);
    if (!process.stdout.isTTY) showProgress(type, done + 1, count);
  }
}

function placesOf({ input }: Prompt): Place[] {
  return input.kind === 'places' ? input.places : [];
}

function asJson({
  type,
  seed,
  level,
  generatorVersion,
  language,
  source,
  prompt,
  answer,
}: Variant): string {
  const places = placesOf(prompt);
  return JSON.stringify({
    type,
    seed,
    level,
    generatorVersion,
    language,
    source,
    prompt: promptAsText(prompt),
    ...(places.length > 0 && { places: places.map(({ prefix: _prefix, ...place }) => place) }),
    answer,
  });
}

/** Goes below the place's line, whose number takes five columns. */
function pointerTo({ start, end, tag }: Place): string {
  return `${' '.repeat(5 + start)}${'^'.repeat(end - start)} ${tag}`;
}

function asText({ type, seed, level, source, prompt, answer }: Variant): string[] {
  const listing = source
    .trimEnd()
    .split('\n')
    .flatMap((line, index) => [
      `${String(index + 1).padStart(3)}  ${line}`.trimEnd(),
      ...placesOf(prompt)
        .filter((place) => place.line === index + 1)
        .map(pointerTo),
    ]);
  const heading = `${type}, level ${level}, seed ${seed}`;
  return [heading, '', ...listing, '', promptAsText(prompt), '', 'Answer:', answer];
}
