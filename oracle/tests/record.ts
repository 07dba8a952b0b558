/** Records rustc's verdicts on a few variants of each type: `npx tsx oracle/tests/record.ts`. */
import { writeFileSync } from 'node:fs';
import { loadCompiler } from '@specimen/compiler';
import { format, resolveConfig } from 'prettier';
import { generate } from '@/content/generation';
import { LEVELS } from '@/content/kit/trace';
import { REGISTRY } from '@/content/registry';
import { rustcVersion } from '../rustc';
import { askAbout } from '../verify';

const SEEDS = [1, 2, 3];
const FILE = `${import.meta.dirname}/recorded.json`;

const compiler = await loadCompiler();
const variants = [];
for (const type of REGISTRY) {
  for (const level of LEVELS) {
    for (const seed of SEEDS) {
      const verdicts = await askAbout([await generate(type, compiler, seed, level)]);
      const programs = Array.from(verdicts, ([source, verdict]) => ({ source, verdict }));
      variants.push({ type: type.id, version: type.version, level, seed, programs });
    }
  }
}
const json = JSON.stringify({ toolchain: await rustcVersion(), variants });
writeFileSync(FILE, await format(json, { ...(await resolveConfig(FILE)), filepath: FILE }));
