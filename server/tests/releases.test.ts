/** Today's server opens the database of every release so far, and all of it is still there. */
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gradeAnswer } from '@/content';
import manifest from '@/package.json';
import { variantOf } from '../attempts/variants';
import { readArchive } from '../backup/archive';
import { withPostgres } from '../db/direct';
import type { DatabaseLocation } from '../db/location';
import { readPlan } from '../quizzes/plan';
import { pasteSchema } from '../sets/pasting/schemas';
import { cardOf } from '../study/card';
import { entryOf, WITH_UNDO } from '../study/log';
import { rebuild } from '../study/schedule';
import { filesOf, RELEASES, shownBy, tablesOf, type Tables } from './releases/fixtures';
import { viewsOf } from './releases/views';
import { migrateAsOlderRelease } from './support/older-release';
import { scratchFolder, scratchSettings } from './support/scratch';
import { openSite } from './support/site';

/** Gives PostgreSQL that release's tables and the same rows. */
async function loadPostgres(url: string, migrations: string[], tables: Tables) {
  await migrateAsOlderRelease({ dialect: 'postgresql', url }, migrations.length);
  // In one statement, at whose end the foreign keys are checked.
  const inserts = Object.keys(tables).map(
    (name, index) => `t${index} AS (
      INSERT INTO "${name}" SELECT * FROM json_populate_recordset(NULL::"${name}", $${index + 1}))`,
  );
  const values = Object.values(tables).map((rows) => JSON.stringify(rows));
  await withPostgres(url, (client) => client.query(`WITH ${inserts.join()} SELECT`, values));
}

async function rowsOf(database: DatabaseLocation, names: string[]): Promise<Tables> {
  if (database.dialect === 'sqlite') return tablesOf(database.file);
  return withPostgres(database.url, async (client) => {
    const tables: Tables = {};
    for (const name of names) tables[name] = (await client.query(`TABLE "${name}"`)).rows;
    return tables;
  });
}

test('this release has a fixture', () => {
  expect(RELEASES, 'docs/backups.md says how to record it').toContain(manifest.version);
});

describe.for(RELEASES)('the database of release %s', async (release) => {
  const { dump, secret, migrations } = await readArchive(filesOf(release).backup, scratchFolder());
  const settings = await scratchSettings();
  const { database, dataFolder } = settings;
  const names = Object.keys(tablesOf(dump));
  writeFileSync(join(dataFolder, 'secret'), secret);
  if (database.dialect === 'sqlite') copyFileSync(dump, database.file);
  else await loadPostgres(database.url, migrations, tablesOf(dump));

  const before = await rowsOf(database, names);
  const site = await openSite(settings);
  const after = await rowsOf(database, names);
  const { db } = site;

  // A migration that moves or rewrites data has to say here what became of it.
  test.for(names)('keeps every row of %s', (name) => {
    const columns = Object.keys(before[name][0]);
    const lines = (rows: object[]) => rows.map((row) => JSON.stringify(row, columns)).sort();
    expect(lines(after[name])).toEqual(lines(before[name]));
  });

  test('has questions of every type, and each still takes its own answer', async () => {
    const variants = (await db.variant.findMany()).map(variantOf);
    expect(new Set(variants.map(({ type }) => type)).size).toBeGreaterThanOrEqual(16);
    for (const variant of variants) {
      expect(gradeAnswer(variant, variant.answer).status, variant.type).toBe('correct');
    }
  });

  test('has plans and pastes that can be read', async () => {
    for (const { plan } of await db.quiz.findMany()) {
      expect(readPlan(plan)).toEqual(JSON.parse(plan));
    }
    for (const { body } of await db.paste.findMany()) {
      expect(pasteSchema.parse(JSON.parse(body))).toMatchObject(JSON.parse(body));
    }
  });

  test('has logs from which each schedule follows', async () => {
    const log = { include: WITH_UNDO, orderBy: { id: 'asc' } } as const;
    for (const card of await db.card.findMany({ where: { log: { some: {} } }, include: { log } })) {
      expect(rebuild(card.log.map(entryOf))).toEqual(cardOf(card).schedule);
    }
  });

  test('lets people sign in, and shows them the same marks and schedules', async () => {
    const { cast, views } = shownBy(release);
    expect(await viewsOf(site, cast)).toMatchObject(views);
  });
});
