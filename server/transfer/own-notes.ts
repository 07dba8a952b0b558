import { setImmediate } from 'node:timers/promises';
import type { NoteRow } from '../db/database';
import type { Learner } from '../learner';

const PAGE = 1000;

/** All of a learner's notes, a page at a time, so that no query holds the database for long. */
export async function* ownNotes({ db, userId }: Learner): AsyncIterable<NoteRow> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const rows: NoteRow[] = await db.note.findMany({
      where: { userId, guid: { gt: after } },
      orderBy: { guid: 'asc' },
      take: PAGE,
    });
    yield* rows;
    after = rows[PAGE - 1]?.guid;
    await setImmediate();
  }
}
