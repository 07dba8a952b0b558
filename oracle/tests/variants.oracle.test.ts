import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { generateVariant, questionTypes } from '@/content';
import { sourceOf } from '@/content/generation';
import { inTemporaryFolder, runTool } from '../tools';
import { freshDraws, verify } from '../verify';

const compiler = await loadCompiler({ verify: true });

async function freshPrograms(type: string, count: number) {
  const programs = [];
  for (const { seed, level } of freshDraws(count)) {
    const { source } = await generateVariant(compiler, type, seed, level);
    programs.push({ name: `${type}-level-${level}-seed-${seed}.rs`, source });
  }
  return programs;
}

describe.each(questionTypes)('$id', ({ id }) => {
  test('300 fresh variants agree with rustc on the key, every instance and the output', async () => {
    expect(await verify(compiler, id, freshDraws(300))).toEqual([]);
  });

  test('programs are laid out as rustfmt would', async () => {
    const programs = await freshPrograms(id, 150);
    const result = await inTemporaryFolder(async (folder) => {
      for (const { name, source } of programs) await writeFile(join(folder, name), source);
      return runTool(
        'rustfmt',
        ['--check', '--edition=2021', ...programs.map(({ name }) => name)],
        { folder },
      );
    });
    expect(result).toEqual({ succeeded: true, stdout: '', stderr: '' });
  });

  test('the interpreter prints what the machine code prints', async () => {
    const programs = await freshPrograms(id, 45);
    const finite = programs.filter(
      ({ source }) => 'instances' in compiler.analyze(sourceOf(source)).facts,
    );
    expect(finite.length).toBeGreaterThan(0);
    for (const { name, source } of finite) {
      const build = compiler.build(sourceOf(source));
      const native = await build.run();
      expect(native, name).toMatchObject({ engine: 'native', outcome: 'finished' });
      expect(await build.run({ interpret: true }), name).toEqual({
        ...native,
        engine: 'interpreter',
      });
    }
  });
});
