import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { DIALECTS } from '@/server/db/location';
import { MIGRATIONS_FOLDER } from '@/server/installation';
import { loadSchemaEngine, missingMigration } from './database/drift';
import { generateClients } from './database/schema';

const program = new Command('database').hook('preAction', loadSchemaEngine);

program
  .command('check')
  .description('fail if the migrations do not lead to the schema')
  .action(async () => {
    for (const dialect of DIALECTS) {
      const sql = await missingMigration(dialect);
      if (sql !== null) {
        program.error(`${dialect} lacks a migration; run npm run db:migration -- NAME\n\n${sql}`);
      }
    }
    console.log('The migrations lead to the schema on both databases.');
  });

program
  .command('migration <name>')
  .description('write the migration that a change to the schema needs, for both databases')
  .action(async (name: string) => {
    if (!/^\w+$/.test(name)) program.error('a name has only letters, digits and underscores');
    const time = new Date().toISOString().replace(/\D/g, '').slice(0, 'yyyymmddhhmmss'.length);
    for (const dialect of DIALECTS) {
      const sql = await missingMigration(dialect);
      if (sql === null) continue;
      const folder = join(MIGRATIONS_FOLDER, dialect, `${time}_${name}`);
      mkdirSync(folder);
      writeFileSync(join(folder, 'migration.sql'), sql);
      console.log(`Wrote ${folder}`);
    }
    generateClients();
  });

await program.parseAsync();
// PGlite sets process.exitCode as it closes.
process.exit(0);
