export const STATUS = {
  done: 0,
  /** The program or the input is wrong, or its run failed. */
  failed: 1,
  usage: 2,
  /** Outside the supported subset, or not expressible under the strategy. */
  refused: 3,
} as const;

export type Status = (typeof STATUS)[keyof typeof STATUS];

/** Ends the command with a message and no stack trace. Any other exception is a bug. */
export class Exit extends Error {
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export function fail(status: Status, message: string): never {
  throw new Exit(status, `error: ${message}`);
}
