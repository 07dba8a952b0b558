import { bundle } from './bundle';
import { runIfChanged } from './step';

/** Brings what `@specimen/compiler` resolves to up to date. Vitest calls this before any test. */
export default function bundleCompilerPackage(): Promise<void> {
  return runIfChanged({
    title: 'Bundling the compiler package',
    inputs: ['package-lock.json', 'scripts', 'tsconfig.json', 'compiler'],
    stamp: 'compiler/dist/.stamp',
    async run(): Promise<void> {
      await bundle({ index: 'compiler/index.ts' }, 'compiler/dist');
    },
  });
}
