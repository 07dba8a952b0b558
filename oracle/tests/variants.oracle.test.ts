import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCompiler } from '@specimen/compiler';
import { describe, test } from 'vitest';
import { generate } from '@/content/generation';
import { fitsLayout } from '@/content/kit/layout';
import { Random } from '@/content/kit/random';
import { sourceOf } from '@/content/languages';
import { REGISTRY, type AnyQuestionType } from '@/content/registry';
import { inTemporaryFolder, runTool } from '../tools';
import { freshDraws } from '../verify';

const BIN = join(import.meta.dirname, '../../bin/specimen.js');

/** Through the bundled command, so that the types can run side by side. */
function verify(id: string, count: number): Promise<string> {
  return new Promise((resolve) => {
    const args = [BIN, 'verify', id, '--count', String(count)];
    execFile(process.execPath, args, (_error, stdout, stderr) => resolve(stdout + stderr));
  });
}

/** Every variant starts as one of these, and they need no compiling. */
function freshDrafts(type: AnyQuestionType, count: number): string[] {
  return freshDraws(count).map(({ seed, level }) => {
    const random = new Random(String(seed));
    for (;;) {
      const draft = type.generate(random, level);
      if (draft && fitsLayout(draft.source)) return draft.source;
    }
  });
}

describe.concurrent.each(REGISTRY)('$id', (type) => {
  test('300 fresh variants agree with the real compiler on the key, the facts and the run', async ({
    expect,
  }) => {
    expect(await verify(type.id, 300)).toMatch(/^\S+ 300 of 300 variants agree with \w+ \S+\n$/);
  });

  test('the interpreter prints what the machine code prints', async ({ expect }) => {
    const compiler = await loadCompiler({ verify: true });
    expect.hasAssertions();
    for (const { seed, level } of freshDraws(24)) {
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

describe.concurrent.each(REGISTRY.filter(({ language }) => language === 'rust'))('$id', (type) => {
  test('programs are laid out as rustfmt would', async ({ expect }) => {
    const drafts = freshDrafts(type, 300);
    const files = drafts.map((_, index) => `draft${index}.rs`);
    const result = await inTemporaryFolder(async (folder) => {
      await Promise.all(files.map((file, index) => writeFile(join(folder, file), drafts[index])));
      return runTool('rustfmt', ['--check', '--edition=2021', ...files], { folder });
    });
    expect(result).toEqual({ succeeded: true, stdout: '', stderr: '' });
  });
});
