import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { connect } from '../db/connect';
import type { DatabaseLocation } from '../db/location';
import { migrate } from '../db/migrate';
import { MIGRATIONS_FOLDER } from '../installation';
import { afterwards, scratchFolder, scratchSettings } from './support/scratch';

async function open(location: DatabaseLocation) {
  await migrate(location, MIGRATIONS_FOLDER);
  const db = await connect(location);
  afterwards(() => db.$disconnect());
  return db;
}

const user = (id: string) => ({ data: { id, name: '', email: id } });

test('a rollback undoes its own writes and not one that came in meanwhile', async () => {
  const db = await open((await scratchSettings()).database);
  let announce = () => {};
  const isOpen = new Promise<void>((resolve) => (announce = resolve));
  const failing = db.$transaction(async (tx) => {
    await tx.user.create(user('undone'));
    announce();
    await sleep(100);
    throw new Error('rolled back');
  });
  const meanwhile = isOpen.then(() => db.user.create(user('kept')));

  await expect(failing).rejects.toThrow('rolled back');
  await meanwhile;
  expect(await db.user.findMany({ select: { id: true } })).toEqual([{ id: 'kept' }]);
});

describe('SQLite', async () => {
  const file = join(scratchFolder(), 'odd name #1 100%.db');
  const db = await open({ dialect: 'sqlite', file });

  test('runs concurrent transactions one after another, with no new descriptors', async () => {
    await db.user.create(user('counter'));
    const where = { id: 'counter' };
    const descriptors = readdirSync('/dev/fd').length;
    await Promise.all(
      Array.from({ length: 100 }, () =>
        db.$transaction(async (tx) => {
          const { name } = await tx.user.findUniqueOrThrow({ where });
          await tx.user.update({ where, data: { name: `${name}.` } });
        }),
      ),
    );
    expect((await db.user.findUniqueOrThrow({ where })).name).toHaveLength(100);
    expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(descriptors);
  });

  test('takes the write lock as a transaction begins', async () => {
    const second = new Sqlite(file, { timeout: 0 });
    await db.$transaction(async () => {
      expect(() => second.exec('BEGIN IMMEDIATE')).toThrow(/locked/);
    });
    second.exec('BEGIN IMMEDIATE; ROLLBACK');
    second.close();
  });

  test('can go on after a commit that fails', async () => {
    const orphan = db.$transaction(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await tx.quiz.create({ data: { id: 'orphan', userId: 'nobody', plan: '[]' } });
    });
    await expect(orphan).rejects.toThrow();
    expect(await db.$transaction((tx) => tx.quiz.count())).toBe(0);
  });

  test('syncs its log at every commit', async () => {
    const FULL = 2;
    const [settings] = await db.$queryRaw<{ journal_mode: string; synchronous: bigint }[]>`
      SELECT * FROM pragma_journal_mode, pragma_synchronous`;
    expect([settings?.journal_mode, Number(settings?.synchronous)]).toEqual(['wal', FULL]);
  });
});
