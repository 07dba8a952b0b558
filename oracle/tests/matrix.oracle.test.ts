/**
 * Every strategy prints what the real compiler's program prints, as optimised and unoptimised machine
 * code and in the interpreter.
 * `MATRIX_SAMPLE=100` takes that many variants of each type, and every program of the corpus.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Diagnostic, loadCompiler, STRATEGIES } from '@specimen/compiler';
import type { Source, StrategyName } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { programsBelow } from '@/compiler/tests/corpus';
import { generate } from '@/content/generation';
import { LEVELS } from '@/content/kit/levels';
import { sourceOf } from '@/content/languages';
import { REGISTRY } from '@/content/registry';
import { verify } from '../verify';
import { drawsOf } from './sample';

const IS_LARGE = process.env.MATRIX_SAMPLE !== undefined;
const SAMPLE = Number(process.env.MATRIX_SAMPLE ?? LEVELS.length);
const SEED = Number(process.env.MATRIX_SEED ?? 1);
/** Otherwise, one program of the corpus in this many. */
const STRIDE = IS_LARGE ? 1 : 14;

const compiler = await loadCompiler({ verify: true, compileSeconds: 60 });

interface Ending {
  readonly stdout: string;
  readonly outcome: string;
}

/** What each strategy that takes the program does in each engine, and which ones refuse it. */
async function across(source: Source) {
  const endings: Record<string, Ending> = {};
  const refusals: StrategyName[] = [];
  for (const strategy of STRATEGIES) {
    try {
      const program = compiler.open(source, strategy);
      const build = program.build();
      const { stdout, outcome } = await program.run();
      endings[`${strategy}, draft`] = { stdout, outcome };
      for (const interpret of [false, true]) {
        const { stdout, outcome, engine } = await build.run({ interpret });
        // The interpreter is too slow for some of the corpus, once every value is boxed.
        if (!interpret || outcome !== 'time-limit') {
          endings[`${strategy}, ${engine}`] = { stdout, outcome };
        }
      }
    } catch (error) {
      if (!(error instanceof Diagnostic) || error.kind !== 'inexpressible') throw error;
      refusals.push(strategy);
    }
  }
  return { endings, refusals };
}

/** Only these refusals can be true limits. */
function expectTrueLimits(source: Source, refusals: StrategyName[]) {
  const lab = compiler.lab(source);
  const graph = lab.status === 'checked' && lab.graph();
  const runsAway = graph && 'cycle' in graph && graph.cycle.length > 0;
  const possible = [
    ...(runsAway ? ['mono', 'size'] : []),
    ...(source.name.endsWith('.java') ? [] : ['erasure']),
  ];
  expect(possible).toEqual(expect.arrayContaining(refusals));
}

function expectAll(endings: Record<string, Ending>, expected: Ending) {
  expect(Object.keys(endings).length).toBeGreaterThan(1);
  expect(endings).toEqual(Object.fromEntries(Object.keys(endings).map((key) => [key, expected])));
}

test(
  'under its own strategy, the sample agrees with the real compilers',
  { timeout: 600_000 + 5000 * SAMPLE },
  async () => {
    const draws = REGISTRY.flatMap(({ id }) => drawsOf(id, SEED, SAMPLE));
    expect(await verify(compiler, draws)).toEqual([]);
  },
);

describe.each(REGISTRY)('$id', (type) => {
  const draws = drawsOf(type.id, SEED, SAMPLE);

  test.each(draws)('seed $seed prints the same under the others', async ({ seed, level }) => {
    const { variant } = await generate(type, compiler, seed, level);
    const source = sourceOf(type.language, variant.source);
    const { endings, refusals } = await across(source);
    expectTrueLimits(source, refusals);
    expectAll(endings, Object.values(endings)[0]);
  });
});

const CORPUS = [
  ['rust', '.rs'],
  ['java', '.java'],
  ['haskell', '.hs'],
  ['csharp', '.cs'],
].flatMap(([language, extension]) =>
  programsBelow(join(import.meta.dirname, `../../compiler/tests/${language}/programs`), extension)
    .map((program) => ({
      ...program,
      run: JSON.parse(readFileSync(program.verdictFile, 'utf8')).run,
    }))
    .filter(({ run }) => run)
    .filter((_, index) => index % STRIDE === SEED % STRIDE),
);

test.each(CORPUS)(
  '$name prints what was recorded, under every strategy',
  async ({ name, text, run }) => {
    const { endings, refusals } = await across({ name, text });
    expectTrueLimits({ name, text }, refusals);
    expectAll(endings, {
      stdout: Array.isArray(run.stdout) ? run.stdout.join('\n') : run.stdout,
      outcome: run.outcome ?? (run.succeeded ? 'finished' : 'failed'),
    });
  },
);
