import { createHash } from 'node:crypto';
import type { Services } from './services';

/** Who is asking, and what their request may use. Every query is confined to `userId`. */
export interface Learner extends Pick<Services, 'db' | 'compute' | 'library' | 'now'> {
  readonly userId: string;
}

export function learnerOf({ db, compute, library, now }: Services, userId: string): Learner {
  return { db, compute, library, now, userId };
}

/**
 * The id of the row that a request creates. A repeat of the request arrives at the same id, so the
 * primary key makes it count once.
 */
export function idForRequest({ userId }: Learner, requestId: string): string {
  return createHash('sha256').update(`${userId} ${requestId}`).digest('hex').slice(0, 24);
}
