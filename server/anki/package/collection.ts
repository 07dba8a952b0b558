/** The rows of an Anki collection, from an SQLite file that anyone may have made. */
import { z } from 'zod';
import { UnreadableFile } from '../../compute/refusal';
import { damaged } from './archive';
import { IMPORT_LIMITS, TOO_MANY_NOTES } from '../limits';
import { definitionsInJson, definitionsInTables, type Definitions } from './note-types';
import { select, withDatabase, type Database } from '../sqlite';

/** Programs other than Anki leave nulls and text in columns that they do not use. */
const number = z.coerce.number().catch(0);
const text = z.union([z.string(), z.number().transform(String)]).catch('');

const noteRowSchema = z.object({
  id: number,
  guid: text,
  mid: number,
  mod: number,
  tags: text,
  flds: text,
});
export type NoteRow = z.infer<typeof noteRowSchema>;

const cardRowSchema = z.object({
  id: number,
  nid: number,
  did: number,
  ord: number,
  type: number,
  queue: number,
  due: number,
  ivl: number,
  factor: number,
  reps: number,
  lapses: number,
  odue: number,
  odid: number,
  flags: number,
  data: text,
});
export type CardRow = z.infer<typeof cardRowSchema>;

export interface Collection extends Definitions {
  /** The day from which `due` counts, as an instant. */
  readonly createdAt: Date;
  readonly notes: readonly NoteRow[];
  readonly cards: readonly CardRow[];
  /** When each card was last rated, in milliseconds, by its id. */
  readonly lastRatings: ReadonlyMap<number, number>;
}

export async function readCollection(file: Uint8Array): Promise<Collection> {
  try {
    return await withDatabase(file, readTables);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    return damaged(error);
  }
}

function readTables(db: Database): Collection {
  keepOnlyStoredTables(db);
  const count = (rows: string): number =>
    select(db, z.object({ count: number }), `SELECT COUNT(*) AS count FROM ${rows}`)[0]?.count ?? 0;
  if (count('notes') > IMPORT_LIMITS.notes || count('cards') > IMPORT_LIMITS.cards) {
    throw new UnreadableFile(TOO_MANY_NOTES);
  }
  const hasTable = (name: string): boolean => count(`sqlite_master WHERE name = '${name}'`) > 0;
  const [col = damaged()] = select(db, z.object({ crt: number }), 'SELECT crt FROM col LIMIT 1');
  const ratings = hasTable('revlog')
    ? select(
        db,
        z.object({ cid: number, at: number }),
        'SELECT cid, MAX(id) AS at FROM revlog WHERE ease > 0 AND cid IN (SELECT id FROM cards) GROUP BY cid',
      )
    : [];
  return {
    ...(hasTable('notetypes') ? definitionsInTables(db) : definitionsInJson(db)),
    createdAt: new Date(col.crt * 1000),
    notes: select(
      db,
      noteRowSchema,
      'SELECT id, guid, mid, mod, tags, flds FROM notes ORDER BY id',
    ),
    cards: select(db, cardRowSchema, 'SELECT * FROM cards ORDER BY ord'),
    lastRatings: new Map(ratings.map(({ cid, at }) => [cid, at])),
  };
}

/**
 * A view, a virtual table or a generated column is a program, which may never end. And SQLite will
 * not read a table that names `unicase`, a collation that only Anki has.
 */
function keepOnlyStoredTables(db: Database): void {
  db.run(`
    PRAGMA writable_schema = ON;
    DELETE FROM sqlite_master WHERE rootpage = 0 OR type NOT IN ('table', 'index');
    UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'nocase');
    PRAGMA writable_schema = RESET;
  `);
  const generated = db.exec(`
    SELECT 1 FROM sqlite_master, pragma_table_xinfo(sqlite_master.name) WHERE hidden LIMIT 1
  `);
  if (generated.length > 0) damaged();
}
