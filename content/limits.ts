/** Seeds are the whole numbers from 0 to this. */
export const MAX_SEED = 2 ** 48;

/** A longer answer is unreadable. */
export const ANSWER_LIMIT_BYTES = 10 * 1024;

/** A learner has to read the program of a question, so one that is pasted may be no larger. */
export const PASTE_LIMITS = { lines: 150, columns: 200, bytes: 32 * 1024 } as const;
