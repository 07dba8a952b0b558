/** Each release leaves a folder here: a backup of a populated database, and what that then showed. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withSqlite } from '../../db/direct';
import type { Cast } from './views';

export const RELEASES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export function filesOf(release: string) {
  const folder = join(import.meta.dirname, release);
  return { folder, backup: join(folder, 'backup.tar.gz'), shown: join(folder, 'shown.json') };
}

export function shownBy(release: string): { cast: Cast; views: object } {
  return JSON.parse(readFileSync(filesOf(release).shown, 'utf8'));
}

export type Tables = Record<string, Record<string, unknown>[]>;

/** Every row of a SQLite file, as it is stored, but for the list of its migrations. */
export function tablesOf(file: string): Tables {
  const names = `
    SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name NOT IN ('_migrations', 'sqlite_sequence')`;
  return withSqlite(file, (db) => {
    const tables = db.prepare(names).pluck().all();
    return Object.fromEntries(
      tables.map((name) => [name, db.prepare(`SELECT * FROM "${name}"`).all()]),
    );
  });
}
