/**
 * The sets are their own queue of work. A server takes a *lease* on one that needs variants, and
 * renews it while it works. If the server dies the lease runs out, and any server may take it.
 *
 * A lease is the set's `generatingUntil`. Each change to it is conditional on the value that the
 * server last saw, so of two takers one wins, and a holder that stalled finds that it has lost.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Prisma } from '../db/database';
import type { Services } from '../services';

export const LEASE_MS = 10_000;
const RENEWAL_MS = 2000;

const PUBLISHED = { publishedAt: { not: null } } as const;

type Needs = Pick<Services, 'db' | 'now'>;
type Change = Prisma.ProblemSetUpdateManyMutationInput;

export class Lease {
  private constructor(
    private readonly needs: Needs,
    readonly setId: string,
    private until: Date | null,
  ) {}

  /** On the waiting set that opens first. `null` if there is none. */
  static async take(needs: Needs): Promise<Lease | null> {
    const { db, now } = needs;
    const set = await db.problemSet.findFirst({
      where: {
        ...PUBLISHED,
        OR: [{ needsVariants: true, generatingUntil: null }, { generatingUntil: { lt: now() } }],
      },
      orderBy: { opensAt: 'asc' },
      select: { id: true, generatingUntil: true },
    });
    if (!set) return null;
    const lease = new Lease(needs, set.id, set.generatingUntil);
    const isWon = await lease.move(lease.nextEnd(), { needsVariants: false });
    return isWon ? lease : Lease.take(needs);
  }

  /**
   * Renews the lease until the work is over. The work should end early once `isLost`, which it also
   * is when the set has been withdrawn, or has changed and must be looked at afresh.
   */
  async hold<Result>(work: (isLost: () => boolean) => Promise<Result>): Promise<Result> {
    const over = new AbortController();
    let isHeld = true;
    const keepRenewing = async (): Promise<void> => {
      while (isHeld) {
        await sleep(RENEWAL_MS, undefined, { signal: over.signal });
        isHeld = await this.move(this.nextEnd(), {}, { ...PUBLISHED, needsVariants: false });
      }
    };
    const renewing = keepRenewing().catch(() => (isHeld = false));
    try {
      return await work(() => !isHeld);
    } finally {
      over.abort();
      await renewing;
    }
  }

  async release(change: Change): Promise<void> {
    await this.move(null, change);
  }

  /** Lets it run out, so that the set is taken up again, but not at once. */
  async postpone(change: Change): Promise<void> {
    await this.move(this.nextEnd(), change);
  }

  private nextEnd(): Date {
    return new Date(this.needs.now().getTime() + LEASE_MS);
  }

  private async move(
    until: Date | null,
    change: Change,
    provided: Prisma.ProblemSetWhereInput = {},
  ): Promise<boolean> {
    const { count } = await this.needs.db.problemSet.updateMany({
      where: { ...provided, id: this.setId, generatingUntil: this.until },
      data: { ...change, generatingUntil: until },
    });
    if (count === 1) this.until = until;
    return count === 1;
  }
}
