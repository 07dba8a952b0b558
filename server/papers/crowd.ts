import pLimit from 'p-limit';

/**
 * For the transactions that a whole class asks for at once. Let in together, they would take every
 * connection to PostgreSQL, and saves would queue behind them until some timed out.
 */
export const fewAtOnce = pLimit(4);
