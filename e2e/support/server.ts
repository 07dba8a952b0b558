import { spawn } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { LiveServer } from '../../bench/live/server';
import { variantSchema } from '../../content/presentation';

/** The developer's own settings must not lead the tests to a real database. */
export const ENV = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR };

export function spawnServe(...args: string[]) {
  return spawn(process.execPath, ['bin/specimen.js', 'serve', ...args], { env: ENV });
}

/** The built product on SQLite, with ways to look into its database. */
export class Server extends LiveServer {
  constructor(env: Record<string, string> = {}) {
    super({ env: { SPECIMEN_LOG_LEVEL: 'warn', ...env } });
  }

  get port() {
    return this.origin ? new URL(this.origin).port : '0';
  }

  /** A restart keeps the port, since pages are open on it. */
  override start() {
    return super.start(Number(this.port));
  }

  /** The tests learn the key from the database, since no page will tell them. */
  variantOf(attemptId: string) {
    const [row] = this.query(
      'SELECT body FROM Attempt a JOIN Variant v ON v.id = a.variantId WHERE a.id = ?',
      attemptId,
    );
    return variantSchema.parse(JSON.parse(String(row?.body)));
  }

  query(sql: string, ...values: string[]) {
    return this.withSqlite((db) => db.prepare(sql).all(values) as Record<string, unknown>[]);
  }

  execute(sql: string, ...values: string[]) {
    this.withSqlite((db) => db.prepare(sql).run(values));
  }

  private withSqlite<Result>(use: (db: Sqlite.Database) => Result) {
    const db = new Sqlite(join(this.data, 'specimen.db'), { timeout: 10_000 });
    try {
      return use(db);
    } finally {
      db.close();
    }
  }
}
