import { join } from 'node:path';
import { bundle } from '../../../scripts/build/bundle';
import { runIfChanged } from '../../../scripts/build/step';

const FOLDER = join(import.meta.dirname, '../dist');

export const WORKER_FILE = join(FOLDER, 'worker.js');

/** Vitest calls this before the server's tests, so that their worker is never out of date. */
export default function bundleWorker() {
  return runIfChanged({
    title: 'Bundling the worker for the tests',
    inputs: ['package-lock.json', 'scripts', 'tsconfig.json', 'compiler', 'content', 'server'],
    stamp: join(FOLDER, '.stamp'),
    async run() {
      await bundle({ worker: 'server/compute/worker.ts' }, FOLDER);
    },
  });
}
