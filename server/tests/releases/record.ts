/** Writes the fixture of the release that package.json names. Run it with `tsx`, after a build. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import manifest from '@/package.json';
import { backUp } from '../../backup/backup';
import { readSettings } from '../../settings';
import { cleanUp, scratchFolder } from '../support/scratch';
import { openSite } from '../support/site';
import bundleWorker from '../support/worker';
import { filesOf, tablesOf } from './fixtures';
import { populate } from './populate';
import { viewsOf } from './views';

const { folder, backup, shown } = filesOf(manifest.version);
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's fixture never changes`);

await bundleWorker();
try {
  const site = await openSite(readSettings(scratchFolder(), {}));
  const cast = await populate(site);
  const views = await viewsOf(site, cast);
  const tables = Object.entries(tablesOf(site.settings.database.file));
  const empty = tables.filter(([, rows]) => rows.length === 0).map(([name]) => name);
  if (empty.length > 0) throw new Error(`populate.ts must put rows in ${empty.join(', ')}`);

  mkdirSync(folder);
  await backUp(site.settings, backup);
  const style = { ...(await resolveConfig(shown)), filepath: shown };
  writeFileSync(shown, await format(JSON.stringify({ cast, views }), style));
} finally {
  await cleanUp();
}
