import { bundle } from './build/bundle';

await bundle({ cli: 'cli/main.ts', worker: 'server/compute/worker.ts' });
