/** Note types and decks: JSON in the `col` table up to schema 11, and tables of their own later. */
import { PbfReader } from 'pbf';
import { z } from 'zod';
import { select, type Database } from '../sqlite';

export interface Template {
  readonly name: string;
  readonly question: string;
  readonly answer: string;
}

export interface NoteType {
  readonly name: string;
  readonly isCloze: boolean;
  readonly css: string;
  readonly fields: readonly string[];
  /** A card's `ord` is its place here, unless it is a cloze. */
  readonly templates: readonly Template[];
}

export interface Definitions {
  readonly noteTypes: ReadonlyMap<number, NoteType>;
  /** With `::` between the levels. */
  readonly deckNames: ReadonlyMap<number, string>;
  /** The minutes by which the clock was behind UTC where the collection was made. */
  readonly creationOffset: number | null;
}

const CLOZE_KIND = 1;
const named = z.object({ name: z.string() });
const offsetSchema = z.int().min(-1440).max(1440).nullable().catch(null);

const modelSchema = named.extend({
  type: z.number().catch(0),
  css: z.string().catch(''),
  flds: z.array(named),
  tmpls: z.array(named.extend({ qfmt: z.string(), afmt: z.string() })),
});

export function definitionsInJson(db: Database): Definitions {
  const column = <Value>(name: string, schema: z.ZodType<Value>): Value => {
    const [row] = select(db, z.object({ json: z.string() }), `SELECT ${name} AS json FROM col`);
    return schema.parse(JSON.parse(row?.json || '{}'));
  };
  const models = Object.entries(column('models', z.record(z.string(), modelSchema)));
  const decks = Object.entries(column('decks', z.record(z.string(), named)));
  const noteTypeOf = (model: z.infer<typeof modelSchema>): NoteType => ({
    name: model.name,
    isCloze: model.type === CLOZE_KIND,
    css: model.css,
    fields: model.flds.map(({ name }) => name),
    templates: model.tmpls.map(({ name, qfmt, afmt }) => ({ name, question: qfmt, answer: afmt })),
  });
  return {
    noteTypes: new Map(models.map(([id, model]) => [Number(id), noteTypeOf(model)])),
    deckNames: new Map(decks.map(([id, { name }]) => [Number(id), name])),
    creationOffset: column('conf', z.object({ creationOffset: offsetSchema })).creationOffset,
  };
}

const rowSchema = named.extend({ id: z.number(), config: z.instanceof(Uint8Array) });

export function definitionsInTables(db: Database): Definitions {
  const noteTypes = new Map<number, NoteType & { fields: string[]; templates: Template[] }>();
  for (const { id, name, config } of select(db, rowSchema, 'SELECT * FROM notetypes')) {
    noteTypes.set(id, { name, ...readNoteTypeConfig(config), fields: [], templates: [] });
  }
  const partsIn = (table: string): z.infer<typeof rowSchema>[] =>
    select(db, rowSchema, `SELECT ntid AS id, name, config FROM ${table} ORDER BY ord`);
  for (const { id, name } of partsIn('fields')) noteTypes.get(id)?.fields.push(name);
  for (const { id, name, config } of partsIn('templates')) {
    noteTypes.get(id)?.templates.push({ name, ...readTemplateConfig(config) });
  }
  const decks = select(db, rowSchema.omit({ config: true }), 'SELECT id, name FROM decks');
  const [setting] = select(
    db,
    z.object({ json: z.string() }),
    "SELECT CAST(val AS TEXT) AS json FROM config WHERE KEY = 'creationOffset'",
  );
  return {
    noteTypes,
    deckNames: new Map(decks.map(({ id, name }) => [id, name.replaceAll('\x1f', '::')])),
    creationOffset: offsetSchema.parse(JSON.parse(setting?.json ?? 'null')),
  };
}

/** `Notetype.Config` of Anki's notetypes.proto. */
function readNoteTypeConfig(bytes: Uint8Array): Pick<NoteType, 'isCloze' | 'css'> {
  return new PbfReader(bytes).readFields<{ isCloze: boolean; css: string }>(
    (field, config, reader) => {
      if (field === 1) config.isCloze = reader.readVarint() === CLOZE_KIND;
      if (field === 3) config.css = reader.readString();
    },
    { isCloze: false, css: '' },
  );
}

/** `Notetype.Template.Config`. */
function readTemplateConfig(bytes: Uint8Array): Omit<Template, 'name'> {
  return new PbfReader(bytes).readFields(
    (field, config, reader) => {
      if (field === 1) config.question = reader.readString();
      if (field === 2) config.answer = reader.readString();
    },
    { question: '', answer: '' },
  );
}
