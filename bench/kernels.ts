/** The speed of generated code: five generic kernels under `mono`, beside rustc -O, and in C beside tcc. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCompiler } from '@specimen/compiler';
import { rustcVersion } from '../oracle/rustc';
import { inTemporaryFolder, outputOf } from '../oracle/tools';
import { median, summary } from './statistics';

const KERNELS = {
  maximum: 'maximum',
  squares: 'sum of squares',
  sort: 'sort',
  tree: 'tree insertion',
  map: 'map lookup',
};
const RUSTC_FLAGS = ['-O', '-Coverflow-checks=on', '-Cno-vectorize-loops', '-Cno-vectorize-slp'];
const RUSTC_TARGET = 1.5;
const ROUNDS = 15;

const BUILDS = ['optimised', 'unoptimised', 'rustc', 'tcc'] as const;
type Times = Record<(typeof BUILDS)[number], number[]>;

/** Leaves an executable in the folder for each of `BUILDS`. */
async function buildAll(kernel: string, folder: string): Promise<void> {
  const [rust, c] = [`bench/kernels/${kernel}.rs`, `bench/kernels/${kernel}.c`];
  const compiler = await loadCompiler();
  const source = { name: rust, text: readFileSync(rust, 'utf8') };
  for (const name of ['optimised', 'unoptimised']) {
    const { executable } = compiler
      .open(source, 'mono', { optimise: name === 'optimised' })
      .build();
    writeFileSync(join(folder, name), executable.bytes, { mode: 0o700 });
  }
  await outputOf('rustc', ['--edition=2021', ...RUSTC_FLAGS, rust, '-o', join(folder, 'rustc')]);
  await outputOf('tcc', [c, '-o', join(folder, 'tcc')]);
}

function race(kernel: string, folder: string): Times {
  const times: Times = { optimised: [], unoptimised: [], rustc: [], tcc: [] };
  const outputs = new Set<string>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const build of BUILDS) {
      const start = performance.now();
      outputs.add(execFileSync(join(folder, build), { encoding: 'utf8' }));
      times[build].push(performance.now() - start);
    }
  }
  if (outputs.size > 1) throw new Error(`the outputs differ for ${kernel}`);
  return times;
}

export async function measureKernels(): Promise<void> {
  console.log(
    `\nGenerated code under mono, against ${await rustcVersion()} ${RUSTC_FLAGS.join(' ')}.` +
      ` The targets are at most ${RUSTC_TARGET} times as long as that, and less than tcc's C.`,
  );
  const table: Record<string, unknown> = {};
  for (const [kernel, title] of Object.entries(KERNELS)) {
    const { optimised, unoptimised, rustc, tcc } = await inTemporaryFolder(async (folder) => {
      await buildAll(kernel, folder);
      return race(kernel, folder);
    });
    table[title] = {
      'Specimen, ms': summary(optimised),
      'rustc, ms': summary(rustc),
      'tcc, ms': summary(tcc),
      'times rustc': (median(optimised) / median(rustc)).toFixed(2),
      'times tcc': (median(optimised) / median(tcc)).toFixed(2),
      'optimiser off, ms': median(unoptimised).toFixed(0),
    };
  }
  console.table(table);
}
