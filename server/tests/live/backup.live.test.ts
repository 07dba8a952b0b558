import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { COMMAND, type LiveServer } from '@/bench/live/server';
import { DIALECTS } from '../../db/location';
import { scratchFolder } from '../support/scratch';
import { Cohort } from './cohort';
import { postgresPrograms, queryPostgres, startCluster } from './postgres';
import { prepareTerm, scratchServer } from './term';

/** Runs the command with that server's data folder and environment. */
function specimen({ data, env }: Pick<LiveServer, 'data' | 'env'>, ...args: string[]) {
  return new Promise<{ status: unknown; stderr: string }>((resolve) =>
    execFile(process.execPath, [COMMAND, ...args, '--data', data], { env }, (error, _, stderr) =>
      resolve({ status: error?.code ?? 0, stderr }),
    ),
  );
}

/** Each call gives the environment for a new database. Its owner is no superuser. */
async function postgresDatabases() {
  const cluster = await startCluster();
  await queryPostgres(cluster.url, 'CREATE ROLE teacher LOGIN');
  let count = 0;
  return async () => {
    const pathname = `course_${++count}`;
    await queryPostgres(cluster.url, `CREATE DATABASE ${pathname} OWNER teacher`);
    const parts = { username: 'teacher', pathname, search: 'schema=public' };
    const DATABASE_URL = Object.assign(new URL(cluster.url), parts).href;
    return { DATABASE_URL, PATH: `${postgresPrograms()}:${process.env.PATH}` };
  };
}

test.for(DIALECTS)(
  'a backup of a busy server is restored, here and elsewhere: %s',
  async (dialect) => {
    const newDatabase = dialect === 'sqlite' ? async () => ({}) : await postgresDatabases();
    const { server, term } = await prepareTerm({ env: await newDatabase() });
    await server.start();
    const cohort = new Cohort(server, term);
    await cohort.progressInEverything();

    const folder = scratchFolder();
    const file = join(folder, 'backup.tar.gz');
    const [acknowledged, untilTheBackup] = [cohort.ledger.count(), cohort.ledger.asOfNow()];
    expect(await specimen(server, 'backup', file)).toEqual({
      status: 0,
      stderr: `wrote the database and the secret to ${file}\n`,
    });
    expect(cohort.ledger.count(), 'the work went on').toBeGreaterThan(acknowledged);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await cohort.progress(10);
    await cohort.dismiss();
    expect(cohort.failures).toEqual([]);

    if (dialect === 'postgresql') {
      const withoutTools = { data: server.data, env: { ...server.env, PATH: folder } };
      const { stderr } = await specimen(withoutTools, 'backup', join(folder, 'second'));
      expect(stderr).toMatch(/^error: pg_dump is not on the PATH: install .*\n$/);
    }
    expect(readdirSync(folder)).toEqual(['backup.tar.gz']);

    expect(await specimen(server, 'restore', file)).toEqual({
      status: 1,
      stderr: expect.stringMatching(/^error: .* is in use: stop every server/),
    });

    // The kill leaves a log of changes to the database that is about to be replaced.
    await server.kill();
    expect(existsSync(join(server.data, 'specimen.db-wal'))).toBe(dialect === 'sqlite');
    const { status, stderr } = await specimen(server, 'restore', file);
    expect(status, stderr).toBe(0);
    await untilTheBackup().audit(server);
    await expect(cohort.audit(), 'the work since then is gone').rejects.toThrow(/lost/);

    // What the restore replaced goes to a new machine, where people are still signed in.
    const [, kept] = /kept in (.*)\n/.exec(stderr) ?? [];
    const elsewhere = scratchServer({ env: await newDatabase() });
    expect(await specimen(elsewhere, 'restore', kept)).toEqual({
      status: 0,
      stderr: expect.stringMatching(/^restored the backup of \S+\n$/),
    });
    await cohort.audit(elsewhere);
    const browser = new Browser(await elsewhere.start(), term.instructor.cookie);
    // A review takes the next number of a sequence.
    const [card] = (await browser.api.study.next.mutate({ tags: [] })).cards;
    const request = { requestId: card.id.padEnd(16, '-'), cardId: card.id, tags: [] };
    await browser.api.study.setAside.mutate({ ...request, kind: 'bury' });
    browser.close();
    await elsewhere.kill();
  },
);
