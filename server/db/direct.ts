/** Connections without Prisma, for what is done to a database as a whole. */
import Sqlite from 'libsql';
import type { Client } from 'pg';
import { CONNECT_TIMEOUT_MS, postgresConfig } from './location';

export type SqliteConnection = Sqlite.Database;

/**
 * libsql really closes a connection only once each statement from `prepare` has been collected as
 * garbage. Work that must leave the file unlocked uses nothing but `exec`.
 */
export function withSqlite<Result>(file: string, work: (db: SqliteConnection) => Result): Result {
  const db = new Sqlite(file, { timeout: CONNECT_TIMEOUT_MS });
  try {
    return work(db);
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
    db.close();
  }
}

export async function withPostgres<Result>(
  url: string,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { Client } = await import('pg');
  const client = new Client(postgresConfig(url));
  // A lost connection fails the query too. With no listener it would also end the process.
  client.on('error', () => undefined);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
