import { defineConfig } from 'vitest/config';
import { JIT_FLAGS } from './server/compute/jit.js';

const ORACLE_TESTS = '**/*.oracle.test.ts';
const LIVE_TESTS = 'server/tests/live/**/*.live.test.ts';
const INSTALL_TESTS = '**/*.install.test.ts';
const PRODUCT_TESTS = '{cli,server}/**/*.test.ts';
const NOT_OURS = ['**/node_modules/**', '**/dist/**', '.next/**'];

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // Vitest makes each use of an import a call of a getter, which slows the compiler badly. So
    // `@specimen/compiler` is the package's own bundle, and Node loads it.
    globalSetup: 'scripts/build/compiler-package.ts',
    server: { deps: { external: [/\/compiler\/dist\//] } },
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // A worker loads the code and warms it up once, as a server does, and not once a file.
    isolate: false,
    execArgv: [...JIT_FLAGS],
    env: { SPECIMEN_LOG_LEVEL: 'warn' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.ts'],
          exclude: [...NOT_OURS, ORACLE_TESTS, INSTALL_TESTS, PRODUCT_TESTS],
        },
      },
      {
        extends: true,
        test: {
          name: 'product',
          include: [PRODUCT_TESTS],
          globalSetup: 'server/tests/support/worker.ts',
          exclude: [...NOT_OURS, ORACLE_TESTS, INSTALL_TESTS, LIVE_TESTS],
          setupFiles: ['server/tests/support/after-each-file.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'live',
          include: [LIVE_TESTS],
          setupFiles: ['server/tests/support/after-each-file.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      { extends: true, test: { name: 'install', include: [INSTALL_TESTS], exclude: NOT_OURS } },
      {
        extends: true,
        test: {
          name: 'oracles',
          include: [ORACLE_TESTS],
          exclude: NOT_OURS,
          setupFiles: ['server/tests/support/after-each-file.ts'],
          testTimeout: 600_000,
        },
      },
    ],
  },
});
