/** Notes as an Anki package. */
import { createHash } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { ankiFields, ordinalsOf, sanitizeField } from '@/content/notes';
import { parseField, textOf } from '@/content/notes/html';
import type { Note } from '@/content/notes/note';
import { JSON_COLUMNS, NOTE_TYPE_IDS, OUR_DECK, TABLES } from './our-collection';
import { withDatabase, type Database } from './sqlite';
import { secondsOf } from './units';

export interface ExportedNote {
  readonly note: Note;
  /** Anki replaces its own copy of the note if that is older. */
  readonly modifiedAt: Date;
}

export interface Export {
  /** In the order in which Anki is to introduce them. */
  readonly notes: readonly ExportedNote[];
  readonly now: Date;
}

export async function writePackage({ notes, now }: Export): Promise<Uint8Array> {
  const collection = await withDatabase(null, (db) => {
    db.run(`BEGIN; ${TABLES}`);
    const times = [secondsOf(now), now.getTime(), now.getTime()];
    db.run('INSERT INTO col VALUES (1, ?, ?, ?, 11, 0, 0, 0, ?, ?, ?, ?, ?)', [
      ...times,
      ...JSON_COLUMNS,
    ]);
    insertNotes(db, { notes, now });
    db.run('COMMIT');
    return db.export();
  });
  return zipSync({ 'collection.anki2': collection, media: strToU8('{}') });
}

/** An id is a time of creation in milliseconds, which must not lie ahead. Anki resolves clashes. */
function insertNotes(db: Database, { notes, now }: Export): void {
  const addNote = db.prepare("INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')");
  const addNewCard = db.prepare(
    "INSERT INTO cards VALUES (?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')",
  );
  let cardId = now.getTime();
  notes.forEach(({ note, modifiedAt }, at) => {
    const id = now.getTime() - notes.length + at;
    const mod = secondsOf(modifiedAt);
    const { front, back } = exportedFields(note);
    const sortField = textOf(parseField(front)).trim();
    const checksum = createHash('sha1').update(sortField).digest().readUInt32BE();
    const tags = note.tags.length > 0 ? ` ${note.tags.join(' ')} ` : '';
    const type = NOTE_TYPE_IDS[note.kind];
    addNote.run([id, note.guid, type, mod, tags, `${front}\x1f${back}`, sortField, checksum]);
    for (const ordinal of ordinalsOf(note)) {
      addNewCard.run([cardId--, id, OUR_DECK.id, ordinal - 1, mod, at + 1]);
    }
  });
}

/** Anki runs the scripts in a field, and HTML from our editor is stored as it was typed. */
function exportedFields(note: Note): { front: string; back: string } {
  const { front, back } = ankiFields(note);
  const safe = (field: string): string =>
    (note.format === 'html' ? sanitizeField(field).html : field).replaceAll('\x1f', '');
  return { front: safe(front), back: safe(back) };
}
