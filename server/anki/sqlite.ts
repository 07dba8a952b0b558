/** SQLite as WASM: it cannot reach the disk, and ending its thread stops it wherever it is. */
import initSqlJs, { type Database } from 'sql.js';
import type { z } from 'zod';

export type { Database };

/** Opens `file`, or an empty database. */
export async function withDatabase<Result>(
  file: Uint8Array | null,
  use: (db: Database) => Result,
): Promise<Result> {
  const db = new (await initSqlJs()).Database(file);
  try {
    return use(db);
  } finally {
    db.close();
  }
}

export function select<Row>(db: Database, schema: z.ZodType<Row>, sql: string): Row[] {
  const statement = db.prepare(sql);
  const rows: Row[] = [];
  while (statement.step()) rows.push(schema.parse(statement.getAsObject()));
  statement.free();
  return rows;
}
