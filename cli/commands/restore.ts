import { Command } from 'commander';
import { dataOption, parsePath, withSettings, type DataOptions } from '../operator';

export function restoreCommand(): Command {
  return new Command('restore')
    .description('replace the database and the secret with a backup, while no server runs')
    .argument('<FILE>', 'a backup, or a copy of the SQLite file', parsePath)
    .addOption(dataOption())
    .action(restoreBackup);
}

async function restoreBackup(file: string, options: DataOptions): Promise<void> {
  const { restore } = await import('@/server/backup/restore');
  const { madeAt, kept, migrationsApplied, secretDiffers } = await withSettings(
    options,
    `cannot restore ${file}`,
    (settings) => restore(settings, file),
  );
  const upgraded = migrationsApplied > 0 ? ', and upgraded it to this release' : '';
  console.error(`restored the backup of ${madeAt}${upgraded}`);
  if (kept !== null) console.error(`what it replaced is kept in ${kept}`);
  if (secretDiffers) {
    console.error(
      'warning: the secret that goes with this backup is not here. Unless you give it to ' +
        'the server in SPECIMEN_SECRET, everybody is signed out',
    );
  }
}
