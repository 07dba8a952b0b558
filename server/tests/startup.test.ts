import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSecret, prepareDataFolder } from '../data-folder';
import { migrate } from '../db/migrate';
import { listen, stopListening } from '../http/listen';
import { MIGRATIONS_FOLDER } from '../installation';
import { readSettings } from '../settings';
import { scratchFolder } from './support/scratch';

describe('settings', () => {
  test.each([
    [undefined, { dialect: 'sqlite', file: resolve('data/specimen.db') }],
    ['', { dialect: 'sqlite', file: resolve('data/specimen.db') }],
    ['file:./other.db', { dialect: 'sqlite', file: resolve('other.db') }],
    ['file:///srv/a%20b.db', { dialect: 'sqlite', file: '/srv/a b.db' }],
    ['postgres://u:p@db/quiz', { dialect: 'postgresql', url: 'postgres://u:p@db/quiz' }],
  ])('DATABASE_URL=%s', (DATABASE_URL, database) => {
    expect(readSettings('data', { DATABASE_URL }).database).toEqual(database);
  });

  test.each([
    ['DATABASE_URL', 'mysql://u:hidden@db/quiz'],
    ['SPECIMEN_SECRET', 'hidden'],
    ['SPECIMEN_URL', 'hidden.example'],
    ['SPECIMEN_TRUSTED_PROXIES', '127.0.0.1,hidden.example'],
    ['SPECIMEN_TRUSTED_PROXIES', '1'],
    ['SPECIMEN_DRAIN_SECONDS', '-1'],
    ['SPECIMEN_LOG_LEVEL', 'hidden'],
  ])('a bad %s is named, and not quoted', (name, value) => {
    expect(() => readSettings('data', { [name]: value })).toThrow(
      new RegExp(`^${name} must (?!.*hidden)`),
    );
  });
});

describe('the secret', () => {
  test('is made once for each installation, for its owner alone', () => {
    const folder = join(scratchFolder(), 'new', 'data');
    prepareDataFolder(folder);
    const secret = loadSecret(folder);
    expect(loadSecret(folder)).toBe(secret);
    expect(loadSecret(scratchFolder())).not.toBe(secret);
    expect(statSync(join(folder, 'secret')).mode & 0o777).toBe(0o600);
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  });

  test('is not replaced when it is damaged, which would sign every guest out for good', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'secret'), 'cut');
    expect(() => loadSecret(folder)).toThrow('too short');
    expect(readFileSync(join(folder, 'secret'), 'utf8')).toBe('cut');
  });
});

describe('one line says what is wrong with', () => {
  test('a data folder that cannot be made', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    expect(() => prepareDataFolder(join(file, 'data'))).toThrow(/^cannot write to the data .*$/);
  });

  test('a file that is no database', async () => {
    const file = join(scratchFolder(), 'specimen.db');
    writeFileSync(file, 'some notes, certainly not a database');
    await expect(migrate({ dialect: 'sqlite', file }, MIGRATIONS_FOLDER)).rejects.toThrow(
      /^cannot use the database .*specimen\.db: file is not a database$/,
    );
  });

  test('a port in use, and a database that does not answer', async () => {
    const occupant = createServer().on('connection', (socket) => socket.destroy());
    const port = Number((await listen(occupant, '127.0.0.1', 0)).port);
    await expect(listen(createServer(), '127.0.0.1', port)).rejects.toThrow(
      `port ${port} on 127.0.0.1 is in use: choose another with --port`,
    );
    const url = `postgresql://user:hidden@127.0.0.1:${port}/quiz`;
    await expect(migrate({ dialect: 'postgresql', url }, MIGRATIONS_FOLDER)).rejects.toThrow(
      /^cannot use the database postgresql:\/\/127\.0\.0\.1:\d+\/quiz: (?!.*hidden).+$/,
    );
    await stopListening(occupant);
  });
});
