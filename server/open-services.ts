import { createAuth } from './auth/auth';
import { loadLibrary } from './cards/library';
import { ComputePool } from './compute/pool';
import { loadSecret, prepareDataFolder } from './data-folder';
import { connect } from './db/connect';
import { migrate } from './db/migrate';
import { MIGRATIONS_FOLDER } from './installation';
import { PlaygroundPool } from './playground/pool';
import type { Services } from './services';
import type { Settings } from './settings';
import { requireSharedSecret } from './shared-secret';

export type Pools = Pick<Services, 'compute' | 'playground'>;

export interface Closable {
  close(): Promise<void>;
}

export type OpenServices = Services & Closable;

export function openPools(workerFile: string): Pools & Closable {
  const compute = new ComputePool(workerFile);
  const playground = new PlaygroundPool(workerFile);
  return {
    compute,
    playground,
    async close(): Promise<void> {
      await Promise.all([compute.close(), playground.close()]);
    },
  };
}

/** Closing them leaves the pools open. */
export async function openServices(
  settings: Settings,
  { compute, playground }: Pools,
  newSecret = false,
): Promise<OpenServices> {
  const { dataFolder, database } = settings;
  if (database.dialect === 'sqlite' || settings.secret === null) prepareDataFolder(dataFolder);
  const secret = settings.secret ?? loadSecret(dataFolder);
  await migrate(database, MIGRATIONS_FOLDER);

  const db = await connect(database);
  if (database.dialect === 'postgresql') await requireSharedSecret(db, secret, newSecret);
  return {
    db,
    compute,
    playground,
    library: loadLibrary(),
    now: (): Date => new Date(),
    auth: createAuth(db, settings, secret),
    close: (): Promise<void> => db.$disconnect(),
  };
}
