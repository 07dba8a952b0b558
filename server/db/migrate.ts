import { appendFileSync, existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Client } from 'pg';
import { z } from 'zod';
import { StartupError } from '../startup-error';
import { withPostgres, withSqlite, type SqliteConnection } from './direct';
import { pathOfCopy, PRIVATE_FILE, snapshotSqlite } from './files';
import { describeLocation, type DatabaseLocation } from './location';
import { pendingMigrations, readMigrations, type Migration } from './migrations';

const CREATE_LEDGER = 'CREATE TABLE IF NOT EXISTS "_migrations" (name TEXT PRIMARY KEY)';
const READ_LEDGER = 'SELECT name FROM "_migrations" ORDER BY name';
const ledgerSchema = z.array(z.object({ name: z.string() }).transform(({ name }) => name));

/** Any number will do, as long as every server uses the same one. */
export const MIGRATION_LOCK = 0x53504543;

/** Brings the database up to this release in one transaction: all of the way, or not at all. */
export async function migrate(location: DatabaseLocation, folder: string): Promise<void> {
  const known = readMigrations(folder, location.dialect);
  try {
    if (location.dialect === 'sqlite') migrateSqlite(location.file, known);
    else await withPostgres(location.url, (client) => upgradePostgres(client, known));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`cannot use the database ${describeLocation(location)}`, error);
  }
}

export function appliedToSqlite(db: SqliteConnection): string[] {
  return ledgerSchema.parse(db.prepare(READ_LEDGER).all());
}

export async function appliedToPostgres(client: Client): Promise<string[]> {
  return ledgerSchema.parse((await client.query(READ_LEDGER)).rows);
}

function migrateSqlite(file: string, known: Migration[]): void {
  // SQLite gives its log files the same mode.
  if (!existsSync(file)) appendFileSync(file, '', { mode: PRIVATE_FILE });
  withSqlite(file, (db) => {
    db.exec(CREATE_LEDGER);
    const applied = appliedToSqlite(db);
    const [next] = pendingMigrations(known, applied);
    db.exec('PRAGMA journal_mode = WAL');
    if (!next) return;
    if (applied.length > 0) copyBefore(next, db, file);
    upgradeSqlite(db, known);
  });
}

function copyBefore(next: Migration, db: SqliteConnection, file: string): void {
  try {
    snapshotSqlite(db, `${pathOfCopy(dirname(file), basename(file, '.db'), next.name)}.db`);
  } catch (error) {
    const problem = `cannot copy ${file} to the folder backups beside it, so it was not upgraded`;
    throw new StartupError(problem, error);
  }
}

/** Makes no copy first. */
export function upgradeSqlite(db: SqliteConnection, known: Migration[]): void {
  // Altering a table rebuilds it, which with foreign keys on would delete its children.
  // The pragma does nothing inside a transaction.
  db.exec('PRAGMA foreign_keys = OFF');
  db.exec('BEGIN IMMEDIATE');
  // Asked under the lock, in case another process came first.
  for (const { name, sql } of pendingMigrations(known, appliedToSqlite(db))) {
    db.exec(sql);
    db.prepare('INSERT INTO "_migrations" VALUES (?)').run(name);
  }
  if (db.prepare('PRAGMA foreign_key_check').all().length > 0) {
    throw new Error('a migration would break a foreign key');
  }
  db.exec('COMMIT');
}

export async function upgradePostgres(client: Client, known: Migration[]): Promise<void> {
  await client.query('BEGIN');
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await client.query(CREATE_LEDGER);
  for (const { name, sql } of pendingMigrations(known, await appliedToPostgres(client))) {
    await client.query(sql);
    await client.query('INSERT INTO "_migrations" VALUES ($1)', [name]);
  }
  await client.query('COMMIT');
}
