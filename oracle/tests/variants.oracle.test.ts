import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { generate } from '@/content/generation';
import { fitsLayout } from '@/content/kit/layout';
import { Random } from '@/content/kit/random';
import { sourceOf } from '@/content/languages';
import { REGISTRY, type AnyQuestionType } from '@/content/registry';
import { inTemporaryFolder, runTool } from '../tools';
import { verify } from '../verify';
import { drawsOf, ORACLE_SEED } from './sample';

/** Of each type. */
const SAMPLE = Number(process.env.ORACLE_SAMPLE ?? 300);
/** The variants that are in memory at once. */
const ROUND = 400;

/** Every variant starts as one of these, and they need no compiling. */
function freshDrafts(type: AnyQuestionType, count: number): string[] {
  return drawsOf(type.id, ORACLE_SEED, count).map(({ seed, level }) => {
    const random = new Random(String(seed));
    for (;;) {
      const draft = type.generate(random, level);
      if (draft && fitsLayout(draft.source)) return draft.source;
    }
  });
}

test.each([...new Set(REGISTRY.map(({ language }) => language))])(
  'variants in %s agree with the real compiler on the key, the facts and the run',
  { timeout: 600_000 + 5000 * SAMPLE },
  async (language) => {
    const compiler = await loadCompiler();
    const types = REGISTRY.filter((type) => type.language === language);
    const draws = types.flatMap(({ id }) => drawsOf(id, ORACLE_SEED, SAMPLE));
    const failures = [];
    while (draws.length > 0) failures.push(...(await verify(compiler, draws.splice(0, ROUND))));
    expect(failures).toEqual([]);
  },
);

describe.each(REGISTRY)('$id', (type) => {
  test('the interpreter prints what the machine code prints', async () => {
    const compiler = await loadCompiler({ verify: true });
    expect.hasAssertions();
    for (const { seed, level } of drawsOf(type.id, ORACLE_SEED, Math.ceil(SAMPLE / 12))) {
      const { variant, analysis } = await generate(type, compiler, seed, level);
      if ('diverges' in analysis.facts) continue;
      const build = compiler.build(sourceOf(type.language, variant.source));
      const native = await build.run();
      const draw = `seed ${seed}, level ${level}`;
      expect(native, draw).toMatchObject({ engine: 'native', stdout: expect.stringMatching(/./) });
      expect(await build.run({ interpret: true }), draw).toEqual({
        ...native,
        engine: 'interpreter',
      });
    }
  });
});

describe.each(REGISTRY.filter(({ language }) => language === 'rust'))('$id', (type) => {
  test('programs are laid out as rustfmt would', async () => {
    const drafts = freshDrafts(type, SAMPLE);
    const files = drafts.map((_, index) => `draft${index}.rs`);
    const result = await inTemporaryFolder(async (folder) => {
      await Promise.all(files.map((file, index) => writeFile(join(folder, file), drafts[index])));
      return runTool('rustfmt', ['--check', '--edition=2021', ...files], { folder });
    });
    expect(result).toEqual({ succeeded: true, stdout: '', stderr: '' });
  });
});
