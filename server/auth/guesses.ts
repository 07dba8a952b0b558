/** Limits on guessing. They count in the database, so neither a restart nor a second server adds tries. */
import { createHash } from 'node:crypto';
import { RateLimiterPrisma, RateLimiterRes } from 'rate-limiter-flexible';
import type { Database } from '../db/database';

export interface GuessRule {
  readonly name: string;
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

export class GuessLimit {
  private readonly limiter: RateLimiterPrisma;

  constructor(db: Database, { name, points, duration }: GuessRule) {
    const store = { storeClient: db, tableName: 'guesses', clearExpiredByTimeout: false };
    this.limiter = new RateLimiterPrisma({ ...store, keyPrefix: name, points, duration });
  }

  /** Counts a guess, and resolves to whether it is allowed. */
  async spend(guesser: string): Promise<boolean> {
    try {
      await this.limiter.consume(hashOf(guesser));
      return true;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return false;
      throw refusal;
    }
  }

  async refund(guesser: string): Promise<void> {
    await this.limiter.reward(hashOf(guesser));
  }
}

/** What was typed for an email address may be a password. */
function hashOf(guesser: string): string {
  return createHash('sha256').update(guesser).digest('base64url');
}

export async function forgetOldGuesses({ db }: { readonly db: Database }): Promise<void> {
  await db.guesses.deleteMany({ where: { expire: { lt: new Date() } } });
}
