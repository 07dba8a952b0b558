import { loadCompiler } from '@specimen/compiler';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { generate } from '@/content/generation';
import { LEVELS } from '@/content/kit/trace';
import { REGISTRY } from '@/content/registry';
import { askAbout } from '../verify';

const SEEDS = [1, 2, 3];
const FILE = `${import.meta.dirname}/recorded.json`;

// To record again: npx vitest run --project oracles recording --update
test('the recorded verdicts are rustc’s', async () => {
  const compiler = await loadCompiler();
  const generated = [];
  for (const type of REGISTRY) {
    for (const level of LEVELS) {
      for (const seed of SEEDS) generated.push(await generate(type, compiler, seed, level));
    }
  }
  const verdicts = await askAbout(generated);
  const variants = generated.map(({ variant, probes }) => ({
    type: variant.type,
    version: variant.generatorVersion,
    level: variant.level,
    seed: variant.seed,
    programs: [variant, ...probes].map(({ source }) => ({ source, verdict: verdicts.get(source) })),
  }));
  const style = { ...(await resolveConfig(FILE)), filepath: FILE };
  await expect(await format(JSON.stringify({ variants }), style)).toMatchFileSnapshot(FILE);
});
