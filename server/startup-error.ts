/** A fault that the operator can mend. Its message is one line, shown without a stack. */
export class StartupError extends Error {
  constructor(problem: string, cause?: unknown) {
    super(cause === undefined ? problem : `${problem}: ${reasonOf(cause)}`, { cause });
  }
}

function reasonOf(cause: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (cause instanceof AggregateError) return reasonOf(cause.errors[0]);
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
}
