/**
 * A compiler is a great deal of code with no one hot loop. Left to itself, V8 spends more on optimising
 * it than a set's first thousands of variants take to make, and on two cores that time is not spare.
 * These make it optimise later and inline less. They were measured on Node 20, and later releases
 * name them otherwise.
 */
export const JIT_FLAGS: readonly string[] = process.versions.node.startsWith('20.')
  ? ['--interrupt-budget=600000', '--max-inlined-bytecode-size-cumulative=120']
  : [];
