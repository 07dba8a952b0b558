import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../startup-error';
import type { Dialect } from './location';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** Oldest first: a name starts with the time at which it was written. */
export function readMigrations(folder: string, dialect: Dialect): Migration[] {
  return readdirSync(join(folder, dialect), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(join(folder, dialect, name, 'migration.sql'), 'utf8'),
    }));
}

/** One that only a newer release can have applied. */
export function unknownMigration(known: Migration[], applied: string[]): string | undefined {
  return applied.find((name) => !known.some((migration) => migration.name === name));
}

export function pendingMigrations(known: Migration[], applied: string[]): Migration[] {
  const unknown = unknownMigration(known, applied);
  if (unknown !== undefined) {
    throw new StartupError(
      `the database comes from a newer release of Specimen (it has the migration ${unknown}): ` +
        'upgrade Specimen, or restore a copy from before that release',
    );
  }
  return known.filter(({ name }) => !applied.includes(name));
}
