/** Seeds are the whole numbers from 0 to this. */
export const MAX_SEED = 2 ** 48;

/** A longer answer is unreadable. */
export const ANSWER_LIMIT_BYTES = 10 * 1024;
