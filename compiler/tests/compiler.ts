import { Diagnostic, loadCompiler } from '../index';

export const compiler = await loadCompiler({ verify: true });

export function rust(text: string) {
  return { name: 'case.rs', text };
}

/** Any other outcome, an exception of another kind included, fails the test. */
export function diagnosticOf(action: () => unknown): Diagnostic {
  try {
    action();
  } catch (error) {
    if (error instanceof Diagnostic) return error;
    throw error;
  }
  throw new Error('expected a diagnostic');
}
