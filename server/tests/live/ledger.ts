/** What learners have sent, which of that the server has acknowledged, and whether it is all there. */
import { join } from 'node:path';
import { expect } from 'vitest';
import type { LiveServer } from '@/bench/live/server';
import { connect } from '../../db/connect';
import type { Database } from '../../db/database';
import { withSqlite } from '../../db/direct';
import { snapshotSqlite } from '../../db/files';
import type { DatabaseLocation } from '../../db/location';
import { scratchFolder } from '../support/scratch';

export const DEEDS = ['draft', 'hand-in', 'submission', 'practice', 'review'] as const;
export type Deed = (typeof DEEDS)[number];

interface Entry {
  readonly deed: Deed;
  /** Of the response, the attempt or the review's action. A hand-in has a response of its paper. */
  readonly id: string;
  readonly content: object;
  isAcknowledged: boolean;
}

const HAS_MARK = { status: { not: null } };

/** Each trace that deeds of one kind have left, in the form of an entry's id and content. */
const TRACES: Record<Deed, (db: Database) => Promise<{ id: string }[]>> = {
  draft: (db) =>
    db.response.findMany({
      where: { revision: { gt: 0 } },
      select: { id: true, revision: true, answer: true },
    }),
  async 'hand-in'(db) {
    const rows = await db.response.findMany({
      where: {
        item: { position: 1 },
        paper: { closedAt: { not: null }, responses: { every: HAS_MARK } },
      },
      select: { id: true, paper: { select: { closedBy: true } } },
    });
    return rows.map(({ id, paper }) => ({ id, ...paper }));
  },
  submission: (db) =>
    db.response.findMany({
      where: { ...HAS_MARK, item: { set: { kind: 'homework' } } },
      select: { id: true, answer: true, try: true },
    }),
  // A wrong answer also brings its skill card forward, so this has a trace for each time it counted.
  async practice(db) {
    const attempts = await db.attempt.findMany({
      where: HAS_MARK,
      select: { id: true, answer: true },
    });
    const effects = await db.reviewLog.findMany({ where: { card: { source: 'skill' } } });
    return effects.map(({ action }) => ({
      id: action,
      ...attempts.find(({ id }) => id === action),
    }));
  },
  async review(db) {
    const rows = await db.reviewLog.findMany({ where: { kind: 'rate' } });
    return rows.map(({ action, cardId, rating }) => ({ id: action, cardId, rating }));
  },
};

/** A connection that stayed open on the file itself would spare the next server its recovery. */
function detached(database: DatabaseLocation): DatabaseLocation {
  if (database.dialect !== 'sqlite') return database;
  const file = join(scratchFolder(), 'copy.db');
  withSqlite(database.file, (db) => snapshotSqlite(db, file));
  return { ...database, file };
}

const lineOf = (trace: object) => JSON.stringify(trace, Object.keys(trace).sort());
const lineOfEntry = ({ id, content }: Entry) => lineOf({ id, ...content });

export class Ledger {
  constructor(private readonly entries: Entry[] = []) {}

  add(deed: Deed, id: string, content: object) {
    const entry = { deed, id, content, isAcknowledged: false };
    this.entries.push(entry);
    return entry;
  }

  /** Of those acknowledged. */
  count(deed?: Deed) {
    return this.entries.filter((each) => each.isAcknowledged && each.deed === (deed ?? each.deed))
      .length;
  }

  /** Sent and not answered. Each may have been stored or not. */
  get inDoubt() {
    return this.entries.filter(({ isAcknowledged }) => !isAcknowledged);
  }

  /** The ledger as it was earlier: whatever has been acknowledged since then is in doubt. */
  asOfNow() {
    const acknowledged = new Set(this.entries.filter(({ isAcknowledged }) => isAcknowledged));
    return () =>
      new Ledger(
        this.entries.map((entry) => ({ ...entry, isAcknowledged: acknowledged.has(entry) })),
      );
  }

  /** The database holds all that was acknowledged, once, and nothing that was not sent. */
  async audit({ settings }: Pick<LiveServer, 'settings'>) {
    const db = await connect(detached(settings.database));
    try {
      for (const deed of DEEDS) this.compare(deed, (await TRACES[deed](db)).map(lineOf));
      const halfGraded = await db.response.count({
        where: { gradedAt: { not: null }, status: null },
      });
      expect(halfGraded, 'answers that were sealed and not graded').toBe(0);
    } finally {
      await db.$disconnect();
    }
  }

  private compare(deed: Deed, stored: string[]) {
    const entries = this.entries.filter((entry) => entry.deed === deed);
    const isStored = (entry: Entry) => stored.includes(lineOfEntry(entry));
    // A draft makes way for a later draft of its answer.
    const lost = entries.filter(
      (entry, index) =>
        entry.isAcknowledged &&
        !entries.slice(index).some((later) => later.id === entry.id && isStored(later)),
    );
    const sent = new Set(entries.map(lineOfEntry));
    expect({
      deed,
      lost: lost.map(lineOfEntry),
      twice: stored.filter((line, index) => stored.indexOf(line) !== index),
      neverSent: stored.filter((line) => !sent.has(line)),
    }).toEqual({ deed, lost: [], twice: [], neverSent: [] });
  }
}
