import { loadCompiler } from '@specimen/compiler';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { generate } from '@/content/generation';
import { LEVELS } from '@/content/kit/levels';
import { REGISTRY } from '@/content/registry';
import { judgeOf } from '../verify';

const SEEDS = [1, 2];
const FILE = `${import.meta.dirname}/recorded.json`;

// To record again: npx vitest run --project oracles recording --update
test('the recorded verdicts are the real compilers’', async () => {
  const compiler = await loadCompiler();
  const variants = [];
  for (const language of new Set(REGISTRY.map((type) => type.language))) {
    const generated = [];
    for (const type of REGISTRY.filter((each) => each.language === language)) {
      for (const level of LEVELS) {
        for (const seed of SEEDS) generated.push(await generate(type, compiler, seed, level));
      }
    }
    const judge = judgeOf(generated[0].variant.type);
    const verdicts = await judge.askAbout(generated);
    for (const one of generated) {
      const { variant, probes } = one;
      const { type, generatorVersion: version, level, seed } = variant;
      const programs = [
        ...[variant, ...probes].map(({ source }) => source),
        ...(judge.inquiriesFor?.(one) ?? []),
      ].map((source) => ({
        source,
        verdict: verdicts.get(source),
      }));
      variants.push({ type, version, level, seed, programs });
    }
  }
  const style = { ...(await resolveConfig(FILE)), filepath: FILE };
  await expect(await format(JSON.stringify({ variants }), style)).toMatchFileSnapshot(FILE);
});
