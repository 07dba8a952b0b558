/** Builds whatever is out of date. With --no-pages, only what the command line needs. */
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from './build/bundle';
import { carryFiles } from './build/carried';
import bundleCompilerPackage from './build/compiler-package';
import { runTool } from './build/run-tool';
import { runIfChanged } from './build/step';
import { generateClients } from './database/schema';

const TOOLING = ['package-lock.json', 'scripts', 'tsconfig.json'];
const SHARED_SOURCE = ['compiler', 'content', 'server'];

const { values } = parseArgs({ options: { 'no-pages': { type: 'boolean' } } });

await runIfChanged({
  title: 'Generating the database clients',
  inputs: ['package-lock.json', 'prisma/schema.prisma'],
  stamp: 'server/db/generated/.stamp',
  run: generateClients,
});

await runIfChanged({
  title: 'Bundling the command line and the worker',
  inputs: [...TOOLING, ...SHARED_SOURCE, 'cli', 'oracle', 'package.json', 'prisma'],
  stamp: 'dist/.stamp',
  async run(): Promise<void> {
    const written = await bundle({ cli: 'cli/main.ts', worker: 'server/compute/worker.ts' });
    for (const name of readdirSync('dist')) {
      if (name.includes('chunk-') && !written.includes(`dist/${name}`)) rmSync(`dist/${name}`);
    }
    carryFiles();
  },
});

await bundleCompilerPackage();

await runIfChanged({
  title: 'Compiling the lessons',
  inputs: [...TOOLING, 'compiler', 'content'],
  stamp: 'server/lessons/generated/.stamp',
  async run(): Promise<void> {
    const folder = 'dist/lessons';
    try {
      await bundle({ main: 'scripts/build/lessons.ts' }, folder);
      runTool(resolve(folder, 'main.js'), []);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
});

if (!values['no-pages']) {
  await runIfChanged({
    title: 'Building the pages',
    inputs: [
      ...TOOLING,
      ...SHARED_SOURCE,
      'app',
      'instrumentation-client.ts',
      'next.config.js',
      'postcss.config.js',
    ],
    stamp: '.next/.stamp',
    // A Turbopack build stops working once the package is installed under node_modules.
    run: () =>
      runTool('next/dist/bin/next', ['build', '--webpack'], {
        NEXT_TELEMETRY_DISABLED: '1',
        NODE_ENV: 'production',
      }),
  });
}
