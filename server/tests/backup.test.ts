/** What `backup` and `restore` refuse and keep. live/backup.live.test.ts has them on a busy server. */
import {
  chownSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readArchive, writeArchive, type Backup } from '../backup/archive';
import { backUp } from '../backup/backup';
import { libpqEnvironment } from '../backup/postgresql';
import { restore } from '../backup/restore';
import { loadSecret } from '../data-folder';
import { withPostgres, withSqlite } from '../db/direct';
import { snapshotSqlite } from '../db/files';
import { readSettings, type Settings } from '../settings';
import { migrateAsOlderRelease } from './support/older-release';
import { scratchFolder, scratchSettings } from './support/scratch';

const newPath = (name = 'backup.tar.gz') => join(scratchFolder(), name);

function fileOf(bytes: string | Uint8Array) {
  const file = newPath();
  writeFileSync(file, bytes);
  return file;
}

/** On a copy, since a connection that has read a file keeps it in use. */
async function select({ database }: Settings, sql: string) {
  if (database.dialect === 'postgresql') {
    return withPostgres(database.url, async (client) => (await client.query(sql)).rows);
  }
  const copy = newPath('copy.db');
  withSqlite(database.file, (db) => snapshotSqlite(db, copy));
  return withSqlite(copy, (db) => db.prepare(sql).all());
}

async function execute({ database }: Settings, sql: string) {
  if (database.dialect === 'sqlite') withSqlite(database.file, (db) => db.exec(sql));
  else await withPostgres(database.url, (client) => client.query(sql));
}

const namesIn = async (settings: Settings) =>
  (await select(settings, 'SELECT name FROM "User"')).map(({ name }) => name);

/** From a release with one migration, and with one user. */
async function oldBackup(name: string, given?: Settings) {
  const settings = given ?? (await scratchSettings());
  await migrateAsOlderRelease(settings.database, 1);
  await execute(
    settings,
    `INSERT INTO "User" (id, name, email, "updatedAt") VALUES ('1', '${name}', '', '2026-01-01')`,
  );
  const secret = settings.secret ?? loadSecret(settings.dataFolder);
  const file = newPath();
  await backUp(settings, file);
  return { settings, secret, file };
}

const [first, second] = [await oldBackup('first'), await oldBackup('second')];

async function installed(file: string, given?: Settings) {
  const settings = given ?? (await scratchSettings());
  await restore(settings, file);
  return settings;
}

async function repacked(change: (backup: Backup) => Partial<Backup>) {
  const [backup, file] = [await readArchive(first.file, scratchFolder()), newPath()];
  await writeArchive(file, { ...backup, ...change(backup) });
  return file;
}

test('an older backup is upgraded, and what it replaces can be restored in turn', async () => {
  const settings = await installed(first.file);
  const restored = await restore(settings, second.file);
  expect(restored.migrationsApplied).toBeGreaterThan(3);
  expect(await select(settings, 'SELECT name, role FROM "User"')).toEqual([
    { name: 'second', role: 'learner' },
  ]);
  expect(loadSecret(settings.dataFolder)).toBe(second.secret);

  const undone = await restore(settings, restored.kept);
  expect(undone).toMatchObject({ migrationsApplied: 0, secretDiffers: false });
  expect([await namesIn(settings), loadSecret(settings.dataFolder)]).toEqual([
    ['first'],
    first.secret,
  ]);
});

test('going back past an upgrade leaves nothing of the newer release', async () => {
  const settings = await installed(second.file);
  await execute(
    settings,
    `CREATE TABLE "Later" (id TEXT REFERENCES "User" (id));
     INSERT INTO "Later" VALUES ('1');
     INSERT INTO "_migrations" VALUES ('29990101000000_later')`,
  );
  const { kept } = await restore(settings, first.file);
  await expect(select(settings, 'SELECT * FROM "Later"')).rejects.toThrow(/Later/);
  await expect(restore(settings, kept)).rejects.toThrow(/newer release .*29990101000000_later/);
});

describe('restore changes nothing, given', async () => {
  const settings = await installed(second.file);
  const whole = readFileSync(first.file);
  const middle = whole.length >> 1;
  const edited = (from: string, to: string) =>
    gzipSync(Buffer.from(gunzipSync(whole).toString('latin1').replace(from, to), 'latin1'));
  const otherDialect = settings.database.dialect === 'sqlite' ? 'postgresql' : 'sqlite';
  const foreign = newPath('notes.db');
  withSqlite(foreign, (db) => db.exec('CREATE TABLE notes (text)'));

  test.for([
    ['no file', newPath(), /ENOENT/],
    ['a folder', scratchFolder(), /not a backup/],
    ['an empty file', fileOf(''), /not a backup/],
    ['some text', fileOf('Dear diary'), /not a backup/],
    ['another archive', fileOf(gzipSync(Buffer.alloc(1024))), /not a backup/],
    ['another program’s database', foreign, /not a database of Specimen/],
    ['half a backup', fileOf(whole.subarray(0, middle)), /damaged/],
    ['all but its last byte', fileOf(whole.subarray(0, -1)), /damaged/],
    ['a scratch', fileOf(Buffer.from(whole).fill(0x55, middle, middle + 64)), /damaged/],
    ['a wrong CRC', fileOf(whole.with(-6, whole.at(-6) ^ 1)), /damaged/],
    ['a changed row', fileOf(edited('first', 'fir5t')), /checksums/],
    ['a later format', fileOf(edited('"format": 1', '"format": 2')), /newer release/],
    ['a later schema', await repacked(() => ({ migrations: ['later'] })), /newer release/],
    ['the other database', await repacked(() => ({ dialect: otherDialect })), /set DATABASE_URL/],
  ] as const)('%s', async ([, file, message]) => {
    const files = readdirSync(settings.dataFolder);
    await expect(restore(settings, file)).rejects.toThrow(message);
    expect(readdirSync(settings.dataFolder)).toEqual(files);
    expect([await namesIn(settings), loadSecret(settings.dataFolder)]).toEqual([
      ['second'],
      second.secret,
    ]);
  });

  test('a dump that the database does not take', async () => {
    const file = await repacked(() => ({
      dump: fileOf('CREATE TABLE half (); but not SQL;'.repeat(99)),
    }));
    await expect(restore(settings, file)).rejects.toThrow(/not a database|syntax error/);
    expect([await namesIn(settings), loadSecret(settings.dataFolder)]).toEqual([
      ['second'],
      second.secret,
    ]);
  });
});

test('backup overwrites nothing, and makes up no database', async () => {
  const taken = fileOf('precious');
  await expect(backUp(first.settings, taken)).rejects.toThrow(/exists already/);
  expect(readFileSync(taken, 'utf8')).toBe('precious');

  const empty = await scratchSettings();
  const out = join(empty.dataFolder, 'out');
  await expect(backUp(empty, out)).rejects.toThrow(/nothing to back up/);
  expect(readdirSync(empty.dataFolder)).toEqual([]);
});

test('a secret from the environment stays out, and its absence is noticed', async () => {
  const env = { SPECIMEN_SECRET: 'the secret that the operator keeps' };
  const { file } = await oldBackup('third', await scratchSettings(env));
  expect(gunzipSync(readFileSync(file)).includes(env.SPECIMEN_SECRET)).toBe(false);
  const differs = async (file: string, env = {}) =>
    (await restore(await scratchSettings(env), file)).secretDiffers;
  expect([await differs(file, env), await differs(file), await differs(first.file, env)]).toEqual([
    false,
    true,
    true,
  ]);
});

describe('SQLite', async () => {
  const newSettings = () => readSettings(join(scratchFolder(), "the school's data"), {});
  const old = await oldBackup('old', readSettings(scratchFolder(), {}));
  const modeOf = (...path: string[]) => (statSync(join(...path)).mode & 0o777).toString(8);

  test('is private to the owner of the data folder, whoever restores it', async () => {
    const settings = await installed(old.file, newSettings());
    const { dataFolder } = settings;
    const owner = process.getuid() === 0 ? 65_534 : process.getuid();
    for (const name of ['.', ...readdirSync(dataFolder)]) {
      chownSync(join(dataFolder, name), owner, -1);
    }
    const { kept } = await restore(settings, old.file);
    const paths = [
      ...['.', 'backups', 'secret', 'specimen.db'].map((name) => join(dataFolder, name)),
      kept,
    ];
    expect(paths.map((path) => modeOf(path))).toEqual(['700', '700', '600', '600', '600']);
    expect(paths.map((path) => statSync(path).uid)).toEqual(paths.map(() => owner));
  });

  test('takes a bare copy, such as an upgrade leaves, and keeps the secret', async () => {
    const settings = await installed(old.file, newSettings());
    await execute(settings, 'DELETE FROM "User"');
    expect(await restore(settings, old.settings.database.file)).toMatchObject({
      secretDiffers: false,
    });
    expect([await namesIn(settings), loadSecret(settings.dataFolder)]).toEqual([
      ['old'],
      old.secret,
    ]);
  });

  test('that is damaged is not backed up, and is kept as it is by a restore', async () => {
    const settings = await installed(old.file, newSettings());
    const damaged = readFileSync(settings.database.file).fill(0xee, 4096, 40_960);
    writeFileSync(settings.database.file, damaged);
    const folder = scratchFolder();
    await expect(backUp(settings, join(folder, 'out'))).rejects.toThrow(/is damaged/);
    expect(readdirSync(folder)).toEqual([]);

    const { kept } = await restore(settings, old.file);
    expect(readFileSync(join(kept, 'specimen.db')).equals(damaged)).toBe(true);
    expect(await namesIn(settings)).toEqual(['old']);
  });

  test('does not replay the log of a database that has been deleted', async () => {
    const settings = await installed(old.file, newSettings());
    const { file } = settings.database;
    const log = newPath('log');
    withSqlite(file, (db) => {
      db.exec('PRAGMA journal_mode = WAL');
      db.exec(`UPDATE "User" SET name = 'stale'`);
      copyFileSync(`${file}-wal`, log);
    });
    rmSync(file);
    copyFileSync(log, `${file}-wal`);
    const { kept } = await restore(settings, old.file);
    expect(await namesIn(settings)).toEqual(['old']);
    expect(existsSync(join(kept, 'specimen.db-wal'))).toBe(true);
  });
});

test('PostgreSQL’s programs are given the URL through their environment', () => {
  const url = 'postgres://a%40b:p%2F%20w@127.0.0.1:6543/quiz?sslmode=no-verify&schema=public';
  expect(libpqEnvironment(url)).toEqual({
    ...{ PGHOST: '127.0.0.1', PGPORT: '6543', PGDATABASE: 'quiz' },
    ...{ PGUSER: 'a@b', PGPASSWORD: 'p/ w', PGSSLMODE: 'require' },
  });
});
