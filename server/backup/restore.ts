/** Nothing is touched until the backup has been checked and what it replaces has been copied. */
import {
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { prepareDataFolder } from '../data-folder';
import {
  giveToOwnerOf,
  moveIntoPlace,
  pathOfCopy,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
} from '../db/files';
import type { Dialect } from '../db/location';
import { readMigrations, unknownMigration, type Migration } from '../db/migrations';
import { MIGRATIONS_FOLDER } from '../installation';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { DUMP_NAMES, notABackup, readArchive, sha256, type Backup } from './archive';
import { backUp, secretFileOf, storedSecret, storeOf } from './backup';
import { inScratchFolder } from './scratch';
import { SqliteStore } from './sqlite';
import { UnsoundDatabase, type Store } from './store';

const SQLITE_HEADER = 'SQLite format 3';
const PRODUCT_NAMES: Record<Dialect, string> = { sqlite: 'SQLite', postgresql: 'PostgreSQL' };

export interface Restored {
  readonly madeAt: string;
  /** Where what was replaced has been kept. `null` if there was nothing. */
  readonly kept: string | null;
  readonly migrationsApplied: number;
  /** Whether the server will now start with another secret than it had when the backup was made. */
  readonly secretDiffers: boolean;
}

export async function restore(settings: Settings, file: string): Promise<Restored> {
  if (!statSync(file).isFile()) throw notABackup(file);
  const store = storeOf(settings);
  const known = readMigrations(MIGRATIONS_FOLDER, settings.database.dialect);
  await store.refuseIfInUse();
  prepareDataFolder(settings.dataFolder);

  return inScratchFolder(store.workFolder, async (folder) => {
    const backup = await readBackup(file, folder);
    refuseUnlessItFits(file, backup, settings.database.dialect, known);
    const kept = await keepCurrent(settings, store);
    await withSecret(settings, backup.secret, () => store.replaceWith(backup.dump, known));

    const { madeAt, migrations, secretSha256 } = backup;
    const secret = settings.secret ?? storedSecret(settings);
    const secretDiffers = secret === null || (secretSha256 ?? sha256(secret)) !== sha256(secret);
    return { madeAt, kept, migrationsApplied: known.length - migrations.length, secretDiffers };
  });
}

/** An archive, or a bare SQLite file such as the copy from before an upgrade. */
async function readBackup(file: string, folder: string): Promise<Backup> {
  const header = await text(createReadStream(file, { end: SQLITE_HEADER.length - 1 }));
  if (header !== SQLITE_HEADER) return readArchive(file, folder);
  const dump = join(folder, DUMP_NAMES.sqlite);
  const madeAt = statSync(file).mtime.toISOString();
  const migrations = await new SqliteStore(file).dump(dump);
  return { madeAt, dialect: 'sqlite', migrations, dump, secret: null, secretSha256: null };
}

function refuseUnlessItFits(
  file: string,
  backup: Backup,
  dialect: Dialect,
  known: Migration[],
): void {
  if (backup.dialect !== dialect) {
    const advice = `${dialect === 'sqlite' ? 'set' : 'unset'} DATABASE_URL`;
    const [from, to] = [PRODUCT_NAMES[backup.dialect], PRODUCT_NAMES[dialect]];
    throw new StartupError(`${file} is a backup of ${from}, and cannot go into ${to}: ${advice}`);
  }
  const unknown = unknownMigration(known, backup.migrations);
  if (unknown !== undefined) {
    throw new StartupError(
      `${file} comes from a newer release of Specimen (it has the migration ${unknown}): ` +
        'upgrade Specimen',
    );
  }
}

/** As a backup, so that restoring that undoes this. A damaged database is kept as its bare files. */
async function keepCurrent(settings: Settings, store: Store): Promise<string | null> {
  if (await store.isEmpty()) return null;
  const { workFolder } = store;
  const path = pathOfCopy(workFolder, 'specimen', 'restore');
  try {
    await backUp(settings, `${path}.tar.gz`);
    giveToOwnerOf(workFolder, `${path}.tar.gz`);
    return `${path}.tar.gz`;
  } catch (error) {
    if (!(error instanceof UnsoundDatabase)) {
      throw new StartupError('cannot keep a copy of the database, so it was not replaced', error);
    }
  }
  mkdirSync(path, { mode: PRIVATE_FOLDER });
  for (const file of [...store.files(), secretFileOf(settings)].filter(existsSync)) {
    copyFileSync(file, join(path, basename(file)));
  }
  return path;
}

/** Writes the secret before `replace` and names it afterwards, so a full disk changes neither. */
async function withSecret(
  settings: Settings,
  secret: string | null,
  replace: () => Promise<void>,
): Promise<void> {
  if (secret === null || settings.secret !== null) return replace();
  const file = secretFileOf(settings);
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, `${secret}\n`, { mode: PRIVATE_FILE });
    giveToOwnerOf(settings.dataFolder, partial);
    await replace();
    moveIntoPlace(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
