/** Source text to the output of native code: Specimen beside rustc, turn about in one run. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { loadCompiler } from '@specimen/compiler';
import { generateVariant } from '../content';
import { rustcVersion } from '../oracle/rustc';
import { inTemporaryFolder } from '../oracle/tools';
import inventory from './inventory.rs?raw';

const WARM_UP_ROUNDS = 150;
const ROUNDS = 30;
const TARGET_RATIO = 5;

const compiler = await loadCompiler();

type Route = (source: string, folder: string) => Promise<string> | string;

async function warmSpecimen(text: string): Promise<string> {
  const { engine, stdout } = await compiler.build({ name: 'program.rs', text }).run();
  if (engine !== 'native') throw new Error('this machine cannot run our executables');
  return stdout;
}

function coldSpecimen(_source: string, folder: string): string {
  const args = ['bin/specimen.js', 'run', join(folder, 'program.rs')];
  return execFileSync(process.execPath, args, { encoding: 'utf8' });
}

function rustcAndRun(_source: string, folder: string): string {
  execFileSync('rustc', ['--edition=2021', '-Awarnings', '-Copt-level=0', 'program.rs'], {
    cwd: folder,
  });
  return execFileSync(join(folder, 'program'), { encoding: 'utf8' });
}

async function variants(firstSeed: number, count: number): Promise<string[]> {
  const sources: string[] = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const type = seed % 2 === 0 ? 'mono-output' : 'mono-instances';
    sources.push((await generateVariant(compiler, type, seed, 3)).source);
  }
  return sources;
}

/** Each route's times, sorted. The two must print the same. */
function race(sources: readonly string[], routes: readonly Route[]): Promise<number[][]> {
  return inTemporaryFolder(async (folder) => {
    const times = routes.map((): number[] => []);
    for (const source of sources) {
      writeFileSync(join(folder, 'program.rs'), source);
      const outputs = new Set<string>();
      for (const [index, route] of routes.entries()) {
        const start = performance.now();
        outputs.add(await route(source, folder));
        times[index]?.push(performance.now() - start);
      }
      if (outputs.size > 1) throw new Error(`the outputs differ for:\n${source}`);
    }
    return times.map((list) => list.sort((a, b) => a - b));
  });
}

function quantile(sorted: readonly number[], fraction: number): number {
  return sorted[Math.floor(sorted.length * fraction)] ?? NaN;
}

async function compare(sources: readonly string[], ours: Route): Promise<Record<string, string>> {
  const [specimen = [], rustc = []] = await race(sources, [ours, rustcAndRun]);
  const summary = (times: readonly number[]): string => {
    const [low, median, high] = [0.1, 0.5, 0.9].map((fraction) =>
      quantile(times, fraction).toFixed(1),
    );
    return `${median} (${low} to ${high})`;
  };
  const ratio = quantile(rustc, 0.5) / quantile(specimen, 0.5);
  return {
    'Specimen, ms': summary(specimen),
    'rustc and run, ms': summary(rustc),
    'times faster': ratio.toFixed(1),
  };
}

const warmUp = await variants(1000, WARM_UP_ROUNDS);
for (const source of warmUp.flatMap((question) => [question, inventory])) {
  await warmSpecimen(source);
}
const repeated = new Array<string>(ROUNDS).fill(inventory);

console.log(
  `Node ${process.version}, ${await rustcVersion()}, ${availableParallelism()} x ${cpus()[0]?.model}`,
);
console.log(
  `Median of ${ROUNDS}, with the 10th and 90th percentiles. The target is ${TARGET_RATIO} times, warm.`,
);
console.table({
  'level-3 questions, warm': await compare(await variants(0, ROUNDS), warmSpecimen),
  '60-line program, warm': await compare(repeated, warmSpecimen),
  '60-line program, new process': await compare(repeated, coldSpecimen),
});
