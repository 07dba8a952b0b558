/** While its database fails, the server says so in words. Afterwards the same process goes on. */
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { COMMAND, type LiveServer } from '@/bench/live/server';
import { withSqlite } from '../../db/direct';
import { appliedToSqlite } from '../../db/migrate';
import { migrateAsOlderRelease } from '../support/older-release';
import { afterwards, scratchFolder } from '../support/scratch';
import { Cohort } from './cohort';
import { startCluster } from './postgres';
import { NODE, prepareTerm, scratchServer } from './term';

const INNARDS = /prisma|sqlite|ECONNREFUSED|node_modules|\.js:\d/i;

function browserOf(server: LiveServer, cookie = '') {
  const browser = new Browser(server, cookie);
  afterwards(() => browser.close());
  return browser;
}

/** Every learner is stuck at some request by then, and has been told why. */
async function expectAllTold(cohort: Cohort, words: RegExp) {
  cohort.failures.length = 0;
  await cohort.until(() => cohort.failures.length >= 30);
  for (const { message } of cohort.failures) expect(message).toMatch(words);
}

async function expectNoSignIn(server: LiveServer) {
  const { status, text } = await browserOf(server).post('/api/auth/sign-in/anonymous', '{}');
  expect(status).toBeGreaterThanOrEqual(500);
  expect(JSON.parse(text).message).toMatch(/^The server cannot .* Try again soon\.$/);
}

/** As far as that process can tell, the disk is full beyond this size of file. It needs no mount. */
function limitFiles({ pid }: LiveServer, bytes: number | 'unlimited') {
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
}

test('a full disk, which holds the log too', async () => {
  const log = join(scratchFolder(), 'log');
  const command = ['sh', '-c', 'exec "$@" 2>"$0"', log, ...NODE, COMMAND] as const;
  const { server, term } = await prepareTerm({ command });
  // Using a session of that age renews it, which is a write.
  const expiresAt = new Date(Date.now() + 60 * 60_000);
  const where = { userId: term.instructor.userId };
  await server.withDatabase((db) => db.session.updateMany({ where, data: { expiresAt } }));
  await server.start();
  const cohort = new Cohort(server, term);
  const instructor = browserOf(server, term.instructor.cookie);
  await cohort.progressInEverything();

  // First it fills up in the middle of some write, and then nothing can be written at all.
  const writtenSoFar = statSync(join(server.data, 'specimen.db-wal')).size;
  for (const limit of [writtenSoFar - 10_000, 0]) {
    limitFiles(server, limit);
    await expectAllTold(cohort, /^The server cannot save anything just now: its disk is full/);
    await cohort.holding(() => cohort.audit());
    if (limit === 0) {
      await expectNoSignIn(server);
      await instructor.api.gradebook.live.query({ setId: term.examId });
      expect((await instructor.open(`/sets/${term.examId}`)).text).toContain('Exam');
    }
    const logged = statSync(log).size;
    limitFiles(server, 'unlimited');
    await cohort.progressInEverything();
    await cohort.until(() => statSync(log).size > logged);
  }

  await browserOf(server).signIn();
  await cohort.dismiss();
  await server.kill();
  await cohort.audit();
});

test('a disk too full for the copy before an upgrade', async () => {
  const old = scratchServer();
  await migrateAsOlderRelease(old.settings.database, 3);
  const command = ['prlimit', '--fsize=100000', ...NODE, COMMAND] as const;
  const cramped = scratchServer({ data: old.data, command });
  await expect(cramped.start()).rejects.toThrow(
    /error: cannot copy .* so it was not upgraded: .*\n$/,
  );
  expect(readdirSync(join(old.data, 'backups'))).toEqual([]);
  expect(withSqlite(old.settings.database.file, appliedToSqlite)).toHaveLength(3);
});

test('a PostgreSQL that is stopped, and one that crashes', async () => {
  const cluster = await startCluster();
  const { server, term } = await prepareTerm({ env: { DATABASE_URL: cluster.url } });
  await server.start();
  const cohort = new Cohort(server, term);
  const instructor = browserOf(server, term.instructor.cookie);
  await cohort.progressInEverything();

  for (const mode of ['fast', 'immediate'] as const) {
    await cluster.stop(mode);
    await expectAllTold(cohort, /^The server cannot reach its database just now/);
    await cohort.holding(async () => {
      await expectNoSignIn(server);
      // Neither "not found" nor the way to the sign-in page.
      const page = await instructor.get(`/sets/${term.examId}`);
      expect(page.status).toBeGreaterThanOrEqual(500);
      expect(page.text).not.toMatch(INNARDS);
      await cluster.start();
      await cohort.audit();
    });
    await cohort.progressInEverything();
  }

  await cohort.holding(async () => {
    await instructor.open(`/sets/${term.examId}`);
    await server.kill();
    await server.start();
    await cohort.audit();
  });
  await cohort.progress(5);
  await cohort.dismiss();
});
