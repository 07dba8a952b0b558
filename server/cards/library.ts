/** The notes that come with Specimen. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCardFile } from '@/content/cards/card-file';
import { ordinalsOf } from '@/content/notes/fields';
import type { LibraryNote } from '@/content/notes/note';
import { isTagId, TAGS } from '@/content/tags';
import { PACKAGE_ROOT } from '../installation';

export interface Library {
  /** In the order in which they are taught. */
  readonly notes: readonly LibraryNote[];
  /** Changes when cards come, go, move or are tagged anew, and not when their text is edited. */
  readonly fingerprint: string;
}

export function loadLibrary(folder = join(PACKAGE_ROOT, 'content', 'cards')): Library {
  const notes = Object.keys(TAGS)
    .filter(isTagId)
    .flatMap((tag) => readCardFile(tag, readFileSync(join(folder, `${tag}.yaml`), 'utf8')));

  const guids = new Set<string>();
  for (const { guid, tags } of notes) {
    if (guids.has(guid)) throw new Error(`content/cards/${tags[0]}.yaml repeats the id ${guid}`);
    guids.add(guid);
  }
  const outline = notes.map((note) => [note.guid, ordinalsOf(note), note.tags]);
  return { notes, fingerprint: createHash('sha256').update(JSON.stringify(outline)).digest('hex') };
}
