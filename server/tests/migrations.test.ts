import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect } from '../db/connect';
import { DIALECTS, type DatabaseLocation } from '../db/location';
import { migrate } from '../db/migrate';
import { scratchFolder, scratchSettings } from './support/scratch';

const FIRST = `
  CREATE TABLE parent (id INTEGER PRIMARY KEY);
  CREATE TABLE child (id INTEGER REFERENCES parent (id) ON DELETE CASCADE);
  INSERT INTO parent VALUES (1);
  INSERT INTO child VALUES (1);`;
const SECOND = 'INSERT INTO parent VALUES (2);';

/** A migrations folder, as some release might have it. */
function release(...migrations: string[]) {
  const folder = scratchFolder();
  for (const dialect of DIALECTS) {
    migrations.forEach((sql, index) => {
      mkdirSync(join(folder, dialect, `m${index + 1}`), { recursive: true });
      writeFileSync(join(folder, dialect, `m${index + 1}`, 'migration.sql'), sql);
    });
  }
  return folder;
}

async function idsIn(location: DatabaseLocation, table: string) {
  const db = await connect(location);
  const rows = await db.$queryRawUnsafe<{ id: number }[]>(`SELECT id FROM ${table} ORDER BY id`);
  await db.$disconnect();
  return rows.map(({ id }) => Number(id));
}

test('each migration is applied once, though servers start together', async () => {
  const { database } = await scratchSettings();
  await migrate(database, release(FIRST));
  const newer = release(FIRST, SECOND);
  await Promise.all([migrate(database, newer), migrate(database, newer), migrate(database, newer)]);
  expect(await idsIn(database, 'parent')).toEqual([1, 2]);
});

test('an upgrade that fails leaves the database as the old release had it', async () => {
  const { database } = await scratchSettings();
  await migrate(database, release(FIRST));
  await expect(migrate(database, release(FIRST, SECOND, 'NOT SQL'))).rejects.toThrow(
    /^cannot use the database .*syntax error.*$/,
  );
  await migrate(database, release(FIRST));
  expect(await idsIn(database, 'parent')).toEqual([1]);
});

test('a database from a newer release is refused', async () => {
  const { database } = await scratchSettings();
  await migrate(database, release(FIRST, SECOND));
  await expect(migrate(database, release(FIRST))).rejects.toThrow(/newer release.*m2/);
  expect(await idsIn(database, 'parent')).toEqual([1, 2]);
});

describe('SQLite', () => {
  async function firstRelease() {
    const database = { dialect: 'sqlite', file: join(scratchFolder(), 'specimen.db') } as const;
    await migrate(database, release(FIRST));
    return database;
  }

  test('is copied before an upgrade, log included, and at no other start', async () => {
    const database = await firstRelease();
    const backups = join(dirname(database.file), 'backups');
    await migrate(database, release(FIRST));
    expect(existsSync(backups)).toBe(false);
    expect(statSync(database.file).mode & 0o777).toBe(0o600);

    const stillOpen = await connect(database);
    await stillOpen.$executeRaw`INSERT INTO parent VALUES (7)`;
    await migrate(database, release(FIRST, SECOND));
    await stillOpen.$disconnect();

    const copies = readdirSync(backups);
    expect(copies).toEqual([expect.stringMatching(/^specimen-\d+-before-m2\.db$/)]);
    const file = join(backups, copies.join());
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await idsIn({ dialect: 'sqlite', file }, 'parent')).toEqual([1, 7]);
  });

  test('is not upgraded if it cannot be copied', async () => {
    const database = await firstRelease();
    writeFileSync(join(dirname(database.file), 'backups'), 'a file in the way');
    await expect(migrate(database, release(FIRST, SECOND))).rejects.toThrow(/backups/);
    expect(await idsIn(database, 'parent')).toEqual([1]);
  });

  test('keeps the children of a table that is rebuilt', async () => {
    const database = await firstRelease();
    const rebuild = `
      CREATE TABLE new_parent (id INTEGER PRIMARY KEY, added TEXT);
      INSERT INTO new_parent (id) SELECT id FROM parent;
      DROP TABLE parent;
      ALTER TABLE new_parent RENAME TO parent;`;
    await migrate(database, release(FIRST, rebuild));
    expect(await idsIn(database, 'child')).toEqual([1]);
  });

  test('refuses a migration that would orphan a row', async () => {
    const database = await firstRelease();
    await expect(migrate(database, release(FIRST, 'DELETE FROM parent'))).rejects.toThrow(
      'would break a foreign key',
    );
    expect(await idsIn(database, 'parent')).toEqual([1]);
  });
});
