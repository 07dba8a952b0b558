/** Which notes an export holds. */
import type { Note } from '@/content/notes/note';
import type { ExportedNote } from '../anki/write';
import type { Library } from '../cards/library';
import { filedTags } from '../study/filing';

/** As in review, `a` takes in `a::b`, and no tag at all takes in everything. */
export function isChosen(source: 'library' | 'own', note: Note, tags: readonly string[]): boolean {
  return tags.length === 0 || filedTags(source, note.tags).some((tag) => tags.includes(tag));
}

/** Nothing records when a library note was edited, so each counts as newer than any copy in Anki. */
export function libraryNotes(library: Library, tags: readonly string[], now: Date): ExportedNote[] {
  return library.notes
    .filter((note) => isChosen('library', note, tags))
    .map((note) => ({ note, modifiedAt: now }));
}
