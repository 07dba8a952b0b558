import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/tests/**', '**/*.test.ts', 'e2e/**'];
const REPRODUCIBLE = 'A seed must fix a variant: use no clock and no unseeded randomness here.';

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '.next/',
    'data/',
    'next-env.d.ts',
    'playwright-report/',
    'server/db/generated/',
    'test-results/',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'no-warning-comments': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  { files: ['**/*.cjs'], languageOptions: { sourceType: 'commonjs' } },
  {
    name: 'source, with types',
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['app/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    name: 'pure code',
    files: ['content/**', 'compiler/**'],
    ignores: [...TESTS, 'compiler/run/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval'].map((name) => ({
          name,
          message: REPRODUCIBLE,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: REPRODUCIBLE },
        { object: 'process', property: 'hrtime', message: REPRODUCIBLE },
        { object: 'process', property: 'uptime', message: REPRODUCIBLE },
      ],
    },
  },
);
