import { spawnSync } from 'node:child_process';
import { bundle } from './build/bundle';

await bundle({ bench: 'bench/main.ts' });
// A process of its own, so that no TypeScript loader sits in the measurements.
const { status } = spawnSync(process.execPath, ['dist/bench.js', ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
