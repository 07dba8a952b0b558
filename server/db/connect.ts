import type { Database } from './database';
import type { DatabaseLocation } from './location';

export async function connect(location: DatabaseLocation): Promise<Database> {
  if (location.dialect === 'postgresql') {
    return (await import('./postgresql')).connectPostgres(location.url);
  }
  // Both clients come from one schema. They differ in a few options that SQLite lacks.
  return (await import('./sqlite')).connectSqlite(location.file) as unknown as Database;
}
