import { Command } from 'commander';
import { dataOption, parsePath, withSettings, type DataOptions } from '../operator';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write the database and the secret to one file, while the server runs')
    .argument('<OUT>', 'the .tar.gz file to write, which must not exist', parsePath)
    .addOption(dataOption())
    .action(writeBackup);
}

async function writeBackup(out: string, options: DataOptions): Promise<void> {
  const { backUp } = await import('@/server/backup/backup');
  const { hasSecret } = await withSettings(options, `cannot back up to ${out}`, (settings) =>
    backUp(settings, out),
  );
  console.error(`wrote the database${hasSecret ? ' and the secret' : ''} to ${out}`);
  if (!hasSecret) {
    console.error('note: the secret is not in it: keep SPECIMEN_SECRET safe yourself');
  }
}
