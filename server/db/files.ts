/** Files that hold keys and password hashes, and that must be whole or absent after a crash. */
import {
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { SqliteConnection } from './direct';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished file its real name, on the same file system, in one step. */
export function moveIntoPlace(finished: string, file: string): void {
  flush(finished, 'r+');
  renameSync(finished, file);
  try {
    flush(dirname(file), 'r');
  } catch {
    // Windows and some network file systems cannot flush a folder.
  }
}

/** What root makes in a service's folder must stay open to that service. */
export function giveToOwnerOf(model: string, path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(model);
  if (uid !== statSync(path).uid) chownSync(path, uid, gid);
}

/** A new path in the folder `backups`, such as `specimen-20270104093000123-before-restore`. */
export function pathOfCopy(parent: string, stem: string, before: string): string {
  const folder = join(parent, 'backups');
  if (!existsSync(folder)) {
    mkdirSync(folder, { mode: PRIVATE_FOLDER });
    giveToOwnerOf(parent, folder);
  }
  const time = new Date().toISOString().replace(/\D/g, '');
  return join(folder, `${stem}-${time}-before-${before}`);
}

/** The database at one instant, its write-ahead log included. Others may write meanwhile. */
export function snapshotSqlite(db: SqliteConnection, file: string): void {
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, '', { mode: PRIVATE_FILE });
    db.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    moveIntoPlace(partial, file);
  } finally {
    for (const path of [partial, `${partial}-journal`]) rmSync(path, { force: true });
  }
}
