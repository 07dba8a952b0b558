import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { variantSchema } from '../../content/presentation';

/** The developer's own settings must not lead the tests to a real database. */
export const ENV = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR };

export function spawnServe(...args: string[]) {
  return spawn(process.execPath, ['bin/specimen.js', 'serve', ...args], { env: ENV });
}

/** The built product, started as a user starts it, with a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), 'specimen-e2e-'));
  origin = '';
  output = '';
  errors = '';
  private process: ChildProcess | null = null;

  get port() {
    return this.origin ? new URL(this.origin).port : '0';
  }

  async start() {
    const child = spawnServe('--port', this.port, '--data', this.data);
    this.process = child;
    child.stderr.on('data', (chunk) => (this.errors += chunk));
    this.origin = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        this.output += chunk;
        const [, origin] = /running at (\S+)/.exec(String(chunk)) ?? [];
        if (origin) resolve(origin);
      });
      child.on('exit', () => reject(new Error(`the server stopped: ${this.errors}`)));
    });
  }

  /** Resolves to the exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const child = this.process;
    this.process = null;
    if (!child?.kill(signal)) return null;
    return (await once(child, 'exit'))[0];
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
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
    return this.withDatabase((db) => db.prepare(sql).all(values) as Record<string, unknown>[]);
  }

  execute(sql: string, ...values: string[]) {
    this.withDatabase((db) => db.prepare(sql).run(values));
  }

  private withDatabase<Result>(use: (db: Sqlite.Database) => Result) {
    const db = new Sqlite(join(this.data, 'specimen.db'), { timeout: 10_000 });
    try {
      return use(db);
    } finally {
      db.close();
    }
  }
}
