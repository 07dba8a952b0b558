export * from './api';
export type * from './api-dictionary';
export type * from './api-erasure';
export type * from './api-lab';
export type * from './api-listing';
export { Diagnostic, type DiagnosticKind } from './diagnostics/diagnostic';
export type { Source } from './diagnostics/source';
export { LIMITS } from './limits';
export { loadCompiler, type CompilerOptions } from './pipeline';
