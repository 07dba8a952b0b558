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

export interface OpenServices extends Services {
  close(): Promise<void>;
}

export async function openServices(settings: Settings, workerFile: string): Promise<OpenServices> {
  const { dataFolder, database } = settings;
  if (database.dialect === 'sqlite' || settings.secret === null) prepareDataFolder(dataFolder);
  const secret = settings.secret ?? loadSecret(dataFolder);
  await migrate(database, MIGRATIONS_FOLDER);

  const db = await connect(database);
  const compute = new ComputePool(workerFile);
  const playground = new PlaygroundPool(workerFile);
  return {
    db,
    compute,
    playground,
    library: loadLibrary(),
    now: (): Date => new Date(),
    auth: createAuth(db, settings, secret),
    async close(): Promise<void> {
      await Promise.all([compute.close(), playground.close()]);
      await db.$disconnect();
    },
  };
}
