import { existsSync, realpathSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { withSqlite, type SqliteConnection } from '../db/direct';
import { giveToOwnerOf, moveIntoPlace, snapshotSqlite } from '../db/files';
import { appliedToSqlite, upgradeSqlite } from '../db/migrate';
import type { Migration } from '../db/migrations';
import { inUse, UnsoundDatabase, type Store } from './store';

const LOG_SUFFIXES = ['-wal', '-shm', '-journal'];
/** Long enough for a server that has just been told to stop to let go. */
const PATIENCE_MS = 500;

function hasCode(error: unknown, ...codes: string[]): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return codes.some((prefix) => code.startsWith(prefix));
}

function isDamage(error: unknown): boolean {
  return hasCode(error, 'SQLITE_CORRUPT', 'SQLITE_NOTADB');
}

export class SqliteStore implements Store {
  private readonly file: string;
  readonly workFolder: string;

  constructor(path: string) {
    // SQLite follows a link, and keeps its logs beside the real file.
    this.file = existsSync(path) ? realpathSync(path) : path;
    this.workFolder = dirname(this.file);
  }

  files(): string[] {
    return ['', ...LOG_SUFFIXES].map((suffix) => this.file + suffix).filter(existsSync);
  }

  isEmpty(): Promise<boolean> {
    return Promise.resolve(this.files().length === 0);
  }

  dump(file: string): Promise<string[]> {
    if (!existsSync(this.file)) throw new UnsoundDatabase(`${this.file} is missing`);
    try {
      withSqlite(this.file, (db) => snapshotSqlite(db, file));
      return Promise.resolve(withSqlite(file, (db) => this.checkedLedger(db)));
    } catch (error) {
      throw isDamage(error) ? new UnsoundDatabase(`${this.file} is damaged`, error) : error;
    }
  }

  private checkedLedger(db: SqliteConnection): string[] {
    const column = (sql: string): string[] =>
      z.array(z.string()).parse(db.prepare(sql).pluck().all());
    const [verdict] = column('PRAGMA integrity_check(1)');
    if (verdict !== 'ok') throw new UnsoundDatabase(`${this.file} is damaged`, verdict);
    const tables = column('SELECT name FROM sqlite_schema');
    if (tables.includes('_migrations') && tables.includes('Variant')) return appliedToSqlite(db);
    throw new UnsoundDatabase(`${this.file} is not a database of Specimen`);
  }

  /** In write-ahead mode, each connection holds a shared lock on the file for as long as it is open. */
  refuseIfInUse(): Promise<void> {
    try {
      if (existsSync(this.file)) {
        withSqlite(this.file, (db) => {
          db.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
          db.exec('PRAGMA locking_mode = EXCLUSIVE');
          db.exec('BEGIN EXCLUSIVE');
        });
      }
    } catch (error) {
      if (hasCode(error, 'SQLITE_BUSY')) throw inUse(this.file);
      if (!isDamage(error)) throw error;
    }
    return Promise.resolve();
  }

  async replaceWith(dump: string, known: Migration[]): Promise<void> {
    withSqlite(dump, (db) => {
      // So that all of it is in the one file.
      db.exec('PRAGMA journal_mode = DELETE');
      upgradeSqlite(db, known);
    });
    giveToOwnerOf(existsSync(this.file) ? this.file : this.workFolder, dump);
    await this.refuseIfInUse();
    // SQLite would replay the old database's log into the new one.
    for (const suffix of LOG_SUFFIXES) rmSync(this.file + suffix, { force: true });
    moveIntoPlace(dump, this.file);
  }
}
