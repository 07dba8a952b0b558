const KB = 1024;
const MB = 1024 * KB;

/** Past any of these, the compiler refuses or the run stops, naming the limit. */
export const LIMITS = {
  sourceBytes: 256 * KB,
  nesting: 200,
  haskellBrackets: 100,
  parserBytes: 128 * MB,
  nameLength: 1024,
  instances: 20_000,
  executableBytes: 32 * MB,
  compileSeconds: 2,
  /** Of the interpreter, in a run that is part of compiling. */
  trialSteps: 20_000_000,
  runSeconds: 2,
  heapBytes: 256 * MB,
  stackBytes: 64 * MB,
  outputBytes: 1 * MB,
  listingLines: 10_000,
  listingColumns: 300,
} as const;
