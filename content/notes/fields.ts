import { clozeOrdinals, withDeletionsFilled } from './cloze';
import { replaceFormulas } from './formulas';
import { parseField, textOf } from './html';
import { markdownToField } from './markdown';
import type { NoteText } from './note';
import { withoutReserved } from './syntax';

export interface Fields {
  readonly front: string;
  readonly back: string;
}

function field(note: NoteText, side: keyof Fields): string {
  if (note.format === 'html') return withoutReserved(note[side]);
  return markdownToField(note[side], { hasDeletions: note.kind === 'cloze' && side === 'front' });
}

/** The note as the HTML of Anki's fields. */
export function ankiFields(note: NoteText): Fields {
  return { front: field(note, 'front'), back: field(note, 'back') };
}

/** The cards that the note yields, in ascending order. */
export function ordinalsOf(note: NoteText): number[] {
  if (note.kind === 'cloze') return clozeOrdinals(field(note, 'front'));
  return note.kind === 'reversed' ? [1, 2] : [1];
}

/** Each side on one line, for lists and searches. Deletions are filled in, and maths is its TeX. */
export function plainText(note: NoteText): Fields {
  const { front, back } = ankiFields(note);
  const plain = (html: string): string =>
    textOf(parseField(replaceFormulas(html, (tex) => tex)))
      .replace(/\s+/g, ' ')
      .trim();
  return {
    front: plain(note.kind === 'cloze' ? withDeletionsFilled(front) : front),
    back: plain(back),
  };
}
