import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { DatabaseLocation } from '../../db/location';
import { migrate } from '../../db/migrate';
import { readMigrations } from '../../db/migrations';
import { MIGRATIONS_FOLDER } from '../../installation';
import { scratchFolder } from './scratch';

/** Gives a database the tables of a release that had only the first `count` migrations. */
export function migrateAsOlderRelease(database: DatabaseLocation, count: number) {
  const { dialect } = database;
  const release = scratchFolder();
  for (const { name } of readMigrations(MIGRATIONS_FOLDER, dialect).slice(0, count)) {
    cpSync(join(MIGRATIONS_FOLDER, dialect, name), join(release, dialect, name), {
      recursive: true,
    });
  }
  return migrate(database, release);
}
