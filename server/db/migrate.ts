import { appendFileSync, chmodSync, existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'libsql';
import { z } from 'zod';
import { StartupError } from '../startup-error';
import { CONNECT_TIMEOUT_MS, describeLocation, type DatabaseLocation } from './location';
import { pendingMigrations, readMigrations, type Migration } from './migrations';

const CREATE_LEDGER = 'CREATE TABLE IF NOT EXISTS "_migrations" (name TEXT PRIMARY KEY)';
const READ_LEDGER = 'SELECT name FROM "_migrations"';
const ledgerSchema = z.array(z.object({ name: z.string() }).transform(({ name }) => name));

/** Any number will do, as long as every server uses the same one. */
const MIGRATION_LOCK = 0x53504543;

/** Brings the database up to this release in one transaction: all of the way, or not at all. */
export async function migrate(location: DatabaseLocation, folder: string): Promise<void> {
  const known = readMigrations(folder, location.dialect);
  try {
    if (location.dialect === 'sqlite') migrateSqlite(location.file, known);
    else await migratePostgres(location.url, known);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`cannot use the database ${describeLocation(location)}`, error);
  }
}

function migrateSqlite(file: string, known: Migration[]): void {
  // It will hold keys and password hashes. SQLite gives its log files the same mode.
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 });
  const db = new Sqlite(file);
  const applied = (): string[] => ledgerSchema.parse(db.prepare(READ_LEDGER).all());
  try {
    db.exec(`PRAGMA busy_timeout = ${CONNECT_TIMEOUT_MS}`);
    db.exec('PRAGMA journal_mode = WAL');
    db.exec(CREATE_LEDGER);
    const [next] = pendingMigrations(known, applied());
    if (!next) return;
    if (applied().length > 0) copyBefore(next, db, file);

    // Altering a table rebuilds it, which with foreign keys on would delete its children.
    // The pragma does nothing inside a transaction.
    db.exec('PRAGMA foreign_keys = OFF');
    db.exec('BEGIN IMMEDIATE');
    // Asked again under the lock, in case another process came first.
    for (const { name, sql } of pendingMigrations(known, applied())) {
      db.exec(sql);
      db.prepare('INSERT INTO "_migrations" VALUES (?)').run(name);
    }
    if (db.prepare('PRAGMA foreign_key_check').all().length > 0) {
      throw new Error('a migration would break a foreign key');
    }
    db.exec('COMMIT');
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
    db.close();
  }
}

/** Unlike a copy of the file, `VACUUM INTO` includes what is still in the write-ahead log. */
function copyBefore(next: Migration, db: Sqlite.Database, file: string): void {
  const folder = join(dirname(file), 'backups');
  const time = new Date().toISOString().replace(/\D/g, '');
  const copy = join(folder, `${basename(file, '.db')}-${time}-before-${next.name}.db`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  db.prepare('VACUUM INTO ?').run(copy);
  chmodSync(copy, 0o600);
}

async function migratePostgres(url: string, known: Migration[]): Promise<void> {
  const { Client } = await import('pg');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect();
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await client.query(CREATE_LEDGER);
    const applied = ledgerSchema.parse((await client.query(READ_LEDGER)).rows);
    for (const { name, sql } of pendingMigrations(known, applied)) {
      await client.query(sql);
      await client.query('INSERT INTO "_migrations" VALUES ($1)', [name]);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
