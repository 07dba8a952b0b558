import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../db/connect';
import { migrate } from '../db/migrate';
import { outageMessage } from '../db/outage';
import { Connection } from '../db/sqlite/connection';
import { MIGRATIONS_FOLDER } from '../installation';
import { afterwards, scratchFolder } from './support/scratch';

afterEach(() => void vi.restoreAllMocks());

async function open() {
  const location = { dialect: 'sqlite', file: join(scratchFolder(), 'test.db') } as const;
  await migrate(location, MIGRATIONS_FOLDER);
  const db = await connect(location);
  const other = new Sqlite(location.file);
  afterwards(() => Promise.all([db.$disconnect(), other.close()]));
  await db.user.count();
  /** What a second connection sees, and so what has been committed. */
  const committed = () => other.prepare('SELECT id FROM User ORDER BY id').pluck().all();
  return { db, committed };
}

const user = (id: string, name = '') => ({ data: { id, name, email: id } });

test('writes that come together share a commit, and none resolves before it', async () => {
  const { db, committed } = await open();
  const scripts = vi.spyOn(Connection.prototype, 'executeMultiple');
  const writes = Array.from({ length: 20 }, async (_, index) => {
    const id = String(index);
    await (index % 2
      ? db.user.create(user(id))
      : db.$transaction((tx) => tx.user.create(user(id))));
    expect(committed()).toContain(id);
  });
  await Promise.all(writes);
  expect(scripts.mock.calls.filter(([sql]) => sql === 'COMMIT').length).toBeLessThan(10);
});

test('nobody learns of a write before it is committed, by a read or by a duplicate key', async () => {
  const { db, committed } = await open();
  const insert = () =>
    db.$queryRaw`INSERT INTO User (id, name, email, updatedAt) VALUES ('first', '', '', 0)`;
  const seen = await Promise.all([
    insert().then(committed),
    insert().catch(committed),
    db.$queryRaw<unknown[]>`SELECT id FROM User`.then((rows) => [rows.length, ...committed()]),
  ]);
  expect(seen).toEqual([['first'], ['first'], [1, 'first']]);
});

test('a transaction that fails takes nothing else of its group with it', async () => {
  const { db, committed } = await open();
  const failing = db.$transaction(async (tx) => {
    await tx.user.create(user('undone'));
    throw new Error('rolled back');
  });
  await Promise.all([
    db.user.create(user('a')),
    expect(failing).rejects.toThrow(),
    db.user.create(user('b')),
  ]);
  expect(committed()).toEqual(['a', 'b']);
});

test('when SQLite gives a group up, all of it fails, the rest of a transaction too', async () => {
  const { db, committed } = await open();
  await db.user.create(user('earlier'));
  const bystander = db.$transaction((tx) => tx.user.create(user('bystander')));
  const stubborn = db.$transaction(async (tx) => {
    await tx.user.create(user('before'));
    // This ends the whole of SQLite's transaction, as a full disk may.
    await tx.$executeRaw`UPDATE OR ROLLBACK User SET email = 'the same'`.catch(() => null);
    await tx.user.create(user('after')).catch(() => null);
  });
  const outcomes = await Promise.allSettled([bystander, stubborn]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);

  await db.user.create(user('later'));
  expect(committed()).toEqual(['earlier', 'later']);
});

test('a full disk is told as one, and writing goes on once there is room', async () => {
  const { db, committed } = await open();
  const write = () => db.user.create(user('large', 'x'.repeat(100_000)));
  await db.$queryRaw`PRAGMA max_page_count = 1`;
  expect(await write().catch(outageMessage)).toMatch(/disk/);
  await db.$queryRaw`PRAGMA max_page_count = 100000`;
  await write();
  expect(committed()).toEqual(['large']);
});

test('a read outlasts the group that it ran in, and sees none of it', async () => {
  const { db } = await open();
  await db.user.create(user('earlier'));
  const [written, read] = await Promise.allSettled([
    db.$executeRaw`INSERT INTO User (id, name, email, updatedAt) VALUES ('lost', '', '', 0)`,
    db.$queryRaw`SELECT id FROM User`,
    db.$executeRaw`UPDATE OR ROLLBACK User SET email = 'the same'`,
  ]);
  expect(written.status).toBe('rejected');
  expect(read).toEqual({ status: 'fulfilled', value: [{ id: 'earlier' }] });
});
