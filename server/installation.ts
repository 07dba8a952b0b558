import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder. This file and its bundle in dist/ both lie one level below it. */
export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
export const MIGRATIONS_FOLDER = join(PACKAGE_ROOT, 'prisma', 'migrations');
export const WORKER_FILE = join(PACKAGE_ROOT, 'dist', 'worker.js');
export const WORKER_LOADER = join(PACKAGE_ROOT, 'server', 'compute', 'load-worker.cjs');
