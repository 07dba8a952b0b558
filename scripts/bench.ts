import { spawnSync } from 'node:child_process';
import { bundle } from './build/bundle';

// The package leaves out whatever in dist/ starts with `bench`.
await bundle(
  { bench: 'bench/main.ts', 'bench-server': 'bench/load/baseline-server.ts' },
  'dist',
  'bench-chunk',
);
// A process of its own, so that no TypeScript loader sits in the measurements.
const { status } = spawnSync(process.execPath, ['dist/bench.js', ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
