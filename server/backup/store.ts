import type { Migration } from '../db/migrations';
import { StartupError } from '../startup-error';

/** What backing up and restoring need of a database. A *dump* is all of it, as one file. */
export interface Store {
  /** Where a dump must lie for `replaceWith` to take it. */
  readonly workFolder: string;
  /** Those that exist of the files that hold the database, if it is in files. */
  files(): string[];
  isEmpty(): Promise<boolean>;
  /** Consistent though a server is writing. Resolves to the migrations that the database has had. */
  dump(file: string): Promise<string[]>;
  refuseIfInUse(): Promise<void>;
  /** Puts the dump in the database's place, all or nothing, and applies the migrations it lacks. */
  replaceWith(dump: string, known: Migration[]): Promise<void>;
}

/** The fault is in the database, and trying again will not help. */
export class UnsoundDatabase extends StartupError {}

export function inUse(database: string): StartupError {
  return new StartupError(`${database} is in use: stop every server that uses it, then restore`);
}
