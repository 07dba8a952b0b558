import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { moveIntoPlace } from '../db/files';
import { describeLocation } from '../db/location';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { DUMP_NAMES, sha256, writeArchive } from './archive';
import { PostgresStore } from './postgresql';
import { inScratchFolder } from './scratch';
import { SqliteStore } from './sqlite';
import type { Store } from './store';

export function storeOf({ database, dataFolder }: Settings): Store {
  return database.dialect === 'sqlite'
    ? new SqliteStore(database.file)
    : new PostgresStore(database.url, dataFolder);
}

export function secretFileOf({ dataFolder }: Settings): string {
  return join(dataFolder, 'secret');
}

/** The secret in the data folder, if there is one and the environment does not override it. */
export function storedSecret(settings: Settings): string | null {
  const file = secretFileOf(settings);
  return settings.secret === null && existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
}

function refuseIfTaken(out: string): void {
  if (lstatSync(out, { throwIfNoEntry: false })) {
    throw new StartupError(`${out} exists already, and a backup overwrites nothing`);
  }
}

/** `out` appears whole or not at all. A secret that the environment gives stays out of it. */
export async function backUp(settings: Settings, out: string): Promise<{ hasSecret: boolean }> {
  const { database } = settings;
  const store = storeOf(settings);
  refuseIfTaken(out);
  if (await store.isEmpty()) {
    const advice = 'give the same --data and DATABASE_URL as the server has';
    throw new StartupError(
      `there is nothing to back up in ${describeLocation(database)}: ${advice}`,
    );
  }

  const secret = storedSecret(settings);
  const secretInUse = settings.secret ?? secret;
  await inScratchFolder(dirname(out), async (folder) => {
    const [dump, archive] = [join(folder, DUMP_NAMES[database.dialect]), join(folder, 'archive')];
    await writeArchive(archive, {
      madeAt: new Date().toISOString(),
      dialect: database.dialect,
      migrations: await store.dump(dump),
      secretSha256: secretInUse === null ? null : sha256(secretInUse),
      dump,
      secret,
    });
    refuseIfTaken(out);
    moveIntoPlace(archive, out);
  });
  return { hasSecret: secret !== null };
}
