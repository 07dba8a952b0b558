/** A 60-line program checked, and built and run under all five strategies, beside one build by rustc. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STRATEGIES, type Source } from '@specimen/compiler';
import { rustcVersion } from '../oracle/rustc';
import { inTemporaryFolder } from '../oracle/tools';
import { compiler, rustcBuild } from './compiling';
import inventoryInCSharp from './inventory.cs?raw';
import inventoryInHaskell from './inventory.hs?raw';
import inventoryInJava from './inventory.java?raw';
import inventoryInRust from './inventory.rs?raw';
import { median, summary } from './statistics';

const WARM_UP_ROUNDS = 100;
const ROUNDS = 30;

const PROGRAMS: Record<string, Source> = {
  Rust: { name: 'main.rs', text: inventoryInRust },
  Java: { name: 'Main.java', text: inventoryInJava },
  Haskell: { name: 'Main.hs', text: inventoryInHaskell },
  'C#': { name: 'Program.cs', text: inventoryInCSharp },
};

/** Gives how many strategies accept the program. Those must all print the same. */
async function buildAndRunAll(source: Source): Promise<number> {
  const lab = compiler.lab(source);
  if (lab.status === 'refused') throw new Error(lab.problem.rendered);
  const runs = [];
  for (const strategy of STRATEGIES) {
    const trial = lab.build(strategy);
    if (trial.status === 'built') runs.push(await trial.run());
    else if (trial.problem.kind !== 'inexpressible') throw new Error(trial.problem.rendered);
  }
  if (runs.some((run) => run?.engine !== 'native' || run.outcome !== 'finished')) {
    throw new Error(`${source.name} did not run natively to its end`);
  }
  if (new Set(runs.map((run) => run?.stdout)).size > 1) {
    throw new Error(`the outputs differ for ${source.name}`);
  }
  return runs.length;
}

async function race(source: Source, rustFile: string): Promise<Record<string, string | number>> {
  let strategies = 0;
  for (let round = 0; round < WARM_UP_ROUNDS; round++) strategies = await buildAndRunAll(source);

  const [ours, rustc]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await buildAndRunAll(source);
    ours.push(performance.now() - start);
    rustc.push(rustcBuild(rustFile).ms);
  }
  return {
    strategies,
    'built and run, ms': summary(ours),
    'one rustc build, ms': summary(rustc),
    'times faster': (median(rustc) / median(ours)).toFixed(2),
  };
}

export async function measureStrategies(): Promise<void> {
  console.log(
    `\nAll five strategies, warm, against ${await rustcVersion()} building the Rust program once.` +
      ' The target is to be faster, for Rust.',
  );
  await inTemporaryFolder(async (folder) => {
    const rustFile = join(folder, 'main.rs');
    writeFileSync(rustFile, inventoryInRust);
    const table: Record<string, unknown> = {};
    for (const [language, source] of Object.entries(PROGRAMS)) {
      table[`60 lines of ${language}`] = await race(source, rustFile);
    }
    console.table(table);
  });
}
