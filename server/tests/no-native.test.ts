/** A server that may run no machine code, compared with this process while it still may. */
import { Diagnostic, loadCompiler } from '@specimen/compiler';
import { afterAll, expect, test, vi } from 'vitest';
import { generateVariant, gradeAnswer, questionTypes, sourceOf } from '@/content';
import { LEVELS } from '@/content/kit/levels';
import type { Variant } from '@/content/presentation';
import { openPools } from '../open-services';
import { openSite } from './support/site';
import { WORKER_FILE } from './support/worker';

const NATIVE = process.platform === 'linux' && process.arch === 'x64' ? 'native' : 'interpreter';

const compiler = await loadCompiler();

/** `null` for a library, and for a program whose lesson is that it does not build. */
async function runOf({ language, source }: Variant) {
  try {
    const build = compiler.build(sourceOf(language, source));
    return build.hasMain ? await build.run() : null;
  } catch (error) {
    if (error instanceof Diagnostic) return null;
    throw error;
  }
}

/** A variant of the type that can be run. The types take turns at the levels. */
async function nativeExample(type: string, index: number) {
  const level = LEVELS[index % LEVELS.length];
  for (let seed = 0; seed < 20; seed++) {
    const variant = await generateVariant(compiler, type, seed, level);
    const run = await runOf(variant);
    if (run) return { type, seed, level, variant, run };
  }
  throw new Error(`no variant of ${type} runs`);
}

const examples = [];
for (const [index, { id }] of questionTypes.entries()) {
  examples.push(await nativeExample(id, index));
}

// A worker takes a copy of the environment as it starts.
vi.stubEnv('SPECIMEN_NO_NATIVE', '1');
afterAll(() => void vi.unstubAllEnvs());
const pools = openPools(WORKER_FILE);
afterAll(() => pools.close());
const site = await openSite(undefined, pools);

test.for(examples)('$type has the same variant, key and run', async (native) => {
  const { type, seed, level } = native;
  const variant = await site.compute.run(type, 'generate', { type, seed, level });
  expect(variant).toEqual(native.variant);
  expect(gradeAnswer(variant, native.variant.answer).status).toBe('correct');

  expect(native.run.engine).toBe(NATIVE);
  expect(await site.compute.run(type, 'execute', variant)).toMatchObject({
    run: { ...native.run, engine: 'interpreter' },
  });
});

test('a learner is graded on what the interpreter printed, and is told which engine ran', async () => {
  const learner = await site.guest();
  const id = await learner.practise('mono-output');
  await learner.api.attempts.submit.mutate({ id, text: (await site.variantOf(id)).answer });

  expect(await learner.api.attempts.get.query({ id })).toMatchObject({ status: 'correct' });
  expect(await learner.api.attempts.run.mutate({ id })).toMatchObject({
    run: { engine: 'interpreter', outcome: 'finished' },
  });
});

test('the playground interprets unasked, says so, and gives no times', async () => {
  const { api } = await site.guest();
  const source = 'fn main() { print!("{}", 6 * 7); }';
  expect(
    await api.playground.trial.mutate({ language: 'rust', source, strategy: 'mono' }),
  ).toMatchObject({ run: { engine: 'interpreter', stdout: '42' }, runTime: null });
});
