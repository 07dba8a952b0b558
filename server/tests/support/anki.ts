/** Anki packages, built from Anki's schemas and the zstd specification, and not by our writer. */
import { zipSync } from 'fflate';
import { PbfWriter } from 'pbf';
import { withDatabase, type Database } from '../../anki/sqlite';

export interface Model {
  name: string;
  cloze?: boolean;
  fields: string[];
  templates: [question: string, answer: string][];
}

const answer = (back: string) => `{{FrontSide}}\n\n<hr id=answer>\n\n${back}`;
export const BASIC: Model = {
  name: 'Basic',
  fields: ['Front', 'Back'],
  templates: [['{{Front}}', answer('{{Back}}')]],
};
export const REVERSED: Model = {
  ...BASIC,
  name: 'Basic (and reversed card)',
  templates: [...BASIC.templates, ['{{Back}}', answer('{{Front}}')]],
};
export const CLOZE: Model = {
  name: 'Cloze',
  cloze: true,
  fields: ['Text', 'Back Extra'],
  templates: [['{{cloze:Text}}', '{{cloze:Text}}<br>\n{{Back Extra}}']],
};

export interface AnkiNote {
  guid: string;
  fields: string[];
  model?: Model;
  mod?: number;
  tags?: string;
  /** The columns of each card that are not 0. Its `ord` is its place. */
  cards?: Record<string, number | string>[];
}

/** 2024-01-01 at 21:00 in New York, when it was already the 2nd in UTC. */
const CREATED = Date.UTC(2024, 0, 2, 2) / 1000;
const MINUTES_WEST = 300;
const DECK = { id: 7, levels: ['Languages', 'Old Norse'] };
const CARD_COLUMNS = 'type queue due ivl factor reps lapses odue odid flags data'.split(' ');

function insert(db: Database, table: string, ...values: (string | number | Uint8Array)[]) {
  db.run(`INSERT INTO ${table} VALUES (${values.map(() => '?').join()})`, values);
}

function defineInJson(db: Database, models: Model[]) {
  const json = models.map(({ name, cloze, fields, templates }) => ({
    name,
    type: cloze ? 1 : 0,
    css: '.card { color: red }',
    flds: fields.map((field) => ({ name: field })),
    tmpls: templates.map(([qfmt, afmt], ord) => ({ name: `Card ${ord + 1}`, qfmt, afmt })),
  }));
  const decks = { [DECK.id]: { name: DECK.levels.join('::') } };
  const columns = [{ creationOffset: MINUTES_WEST }, { ...json }, decks];
  insert(db, 'col', CREATED, ...columns.map((column) => JSON.stringify(column)));
}

function message(fields: Record<number, string | number>) {
  const writer = new PbfWriter();
  for (const [field, value] of Object.entries(fields)) {
    if (typeof value === 'string') writer.writeStringField(Number(field), value);
    else writer.writeVarintField(Number(field), value);
  }
  return writer.finish();
}

function defineInTables(db: Database, models: Model[]) {
  db.run(`
    CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE nocase, config blob);
    CREATE TABLE decks (id integer PRIMARY KEY, name text COLLATE nocase);
    CREATE UNIQUE INDEX idx_decks_name ON decks (name);
    CREATE TABLE config (KEY text PRIMARY KEY, val blob) WITHOUT ROWID;
  `);
  for (const table of ['fields', 'templates']) {
    db.run(`
      CREATE TABLE ${table} (ntid, ord, name text COLLATE nocase, config blob, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
      CREATE UNIQUE INDEX idx_${table}_name_ntid ON ${table} (name, ntid);
    `);
  }
  insert(db, 'col', CREATED, '', '', '');
  insert(db, 'decks', DECK.id, DECK.levels.join('\x1f'));
  insert(db, 'config', 'creationOffset', Buffer.from(String(MINUTES_WEST)));
  models.forEach(({ name, cloze, fields, templates }, id) => {
    insert(
      db,
      'notetypes',
      id,
      name,
      message({ 1: cloze ? 1 : 0, 3: '.card {}', 5: 'latex', 9: 1 }),
    );
    fields.forEach((field, ord) => insert(db, 'fields', id, ord, field, message({ 3: 'Arial' })));
    templates.forEach(([question, back], ord) =>
      insert(db, 'templates', id, ord, `Card ${ord + 1}`, message({ 1: question, 2: back, 8: 99 })),
    );
  });
  db.run(`PRAGMA writable_schema = ON;
          UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
}

export function collectionOf(notes: AnkiNote[], schema: 11 | 18 = 11, afterwards = '') {
  return withDatabase(null, (db) => {
    db.run(`
      BEGIN;
      CREATE TABLE col (crt, conf, models, decks);
      CREATE TABLE notes (id integer PRIMARY KEY, guid, mid, mod, tags, flds);
      CREATE TABLE cards (id integer PRIMARY KEY, nid, did, ord, ${CARD_COLUMNS.join()});
      CREATE TABLE revlog (id integer PRIMARY KEY, cid, ease);
    `);
    const models = [...new Set(notes.map(({ model = BASIC }) => model))];
    let cardId = 1;
    notes.forEach(({ guid, fields, model = BASIC, mod = CREATED, tags = '', cards }, id) => {
      insert(db, 'notes', id, guid, models.indexOf(model), mod, tags, fields.join('\x1f'));
      (cards ?? model.templates.map((): Record<string, number> => ({}))).forEach((card, ord) =>
        insert(db, 'cards', cardId++, id, DECK.id, ord, ...CARD_COLUMNS.map((is) => card[is] ?? 0)),
      );
    });
    (schema === 11 ? defineInJson : defineInTables)(db, models);
    db.run(`${afterwards}; COMMIT`);
    return db.export();
  });
}

const BLOCK_BYTES = 128 * 1024;

/** A frame of RFC 8878 that states no size. A block is raw bytes, or a number for a run of zeros. */
export function zstdFrame(blocks: (Uint8Array | number)[]) {
  const written = blocks.flatMap((block, at) => {
    const isRun = typeof block === 'number';
    const header = Buffer.alloc(3);
    const size = isRun ? block : block.length;
    header.writeUIntLE((size << 3) | (isRun ? 2 : 0) | (at === blocks.length - 1 ? 1 : 0), 0, 3);
    return [header, isRun ? Buffer.of(0) : block];
  });
  return Buffer.concat([Buffer.from('28b52ffd0058', 'hex'), ...written]);
}

export async function packageOf(notes: AnkiNote[], member = 'anki2', afterwards = '') {
  const isLatest = member === 'anki21b';
  const file = await collectionOf(notes, isLatest ? 18 : 11, afterwards);
  const blocks = Array.from({ length: Math.ceil(file.length / BLOCK_BYTES) }, (_, at) =>
    file.subarray(at * BLOCK_BYTES, (at + 1) * BLOCK_BYTES),
  );
  return zipSync({
    'collection.anki2': await collectionOf([{ guid: 'placeholder', fields: ['Upgrade', 'Anki'] }]),
    [`collection.${member}`]: isLatest ? zstdFrame(blocks) : file,
  });
}
