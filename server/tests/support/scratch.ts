import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { readSettings } from '../../settings';

/** A PostgreSQL in which the tests may create databases. Without it they use SQLite. */
const POSTGRES = process.env.TEST_DATABASE_URL;

const cleanups: (() => unknown)[] = [];

export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function afterwards(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'specimen-test-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function administer(sql: string) {
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function scratchPostgres(server: string) {
  const name = `specimen_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name}`);
  afterwards(() => administer(`DROP DATABASE ${name} WITH (FORCE)`));
  return Object.assign(new URL(server), { pathname: name }).href;
}

/** A new data folder and an empty database. */
export async function scratchSettings(env: Record<string, string> = {}) {
  const DATABASE_URL = POSTGRES && (await scratchPostgres(POSTGRES));
  return readSettings(scratchFolder(), { DATABASE_URL, ...env });
}
