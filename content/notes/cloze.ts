/**
 * Cloze deletions in a field's HTML, read as Anki reads them. `{{c1::text::hint}}` hides its text
 * on card 1, `{{c1,2::text}}` on two cards, and a deletion may hold others. The first `}}` closes
 * the innermost one. An opener that is never closed stays as text, where Anki drops what follows.
 */
import { NOTE_LIMITS } from './note';
import { CLOZE_OPENER, MARK_END, MARK_START } from './syntax';

interface Deletion {
  readonly ordinals: readonly number[];
  readonly parts: Part[];
  hint?: string;
}
type Part = string | Deletion;

/** As in Anki. */
const DEEPEST = 10;
const MARKERS = new RegExp(String.raw`(${CLOZE_OPENER.source}|\}\})`);

function parse(field: string): Part[] {
  // Splitting leaves the texts at even places and the markers at odd ones.
  const pieces = field.split(MARKERS);
  const paired = pairedMarkers(pieces);
  const top: Part[] = [];
  const open: Deletion[] = [];
  pieces.forEach((piece, place) => {
    const inner = open.at(-1);
    if (!paired.has(place)) {
      const hintAt = inner && place % 2 === 0 ? piece.indexOf('::') : -1;
      if (inner && hintAt >= 0) inner.hint = piece.slice(hintAt + 2);
      (inner?.parts ?? top).push(hintAt < 0 ? piece : piece.slice(0, hintAt));
    } else if (piece === '}}') {
      open.pop();
    } else {
      const ordinals = piece.slice('{{c'.length, -'::'.length).split(',').map(Number);
      const deletion: Deletion = { ordinals, parts: [] };
      (inner?.parts ?? top).push(deletion);
      open.push(deletion);
    }
  });
  return top;
}

function pairedMarkers(pieces: readonly string[]): Set<number> {
  const paired = new Set<number>();
  const openers: number[] = [];
  for (let place = 1; place < pieces.length; place += 2) {
    if (pieces[place] !== '}}') {
      if (openers.length < DEEPEST) openers.push(place);
      continue;
    }
    const opener = openers.pop();
    if (opener !== undefined) paired.add(opener).add(place);
  }
  return paired;
}

export function clozeOrdinals(field: string): number[] {
  const within = (part: Part): number[] =>
    typeof part === 'string' ? [] : [...part.ordinals, ...part.parts.flatMap(within)];
  return [...new Set(parse(field).flatMap(within))]
    .filter((ordinal) => ordinal >= 1 && ordinal <= NOTE_LIMITS.ordinal)
    .sort((a, b) => a - b);
}

type Show = (deletion: Deletion, text: string) => string;

function write(parts: readonly Part[], show: Show): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : show(part, write(part.parts, show))))
    .join('');
}

export function withDeletionsFilled(field: string): string {
  return write(parse(field), (_, text) => text);
}

/** The field on each side of one card, with marks around that card's deletions. */
export function clozeSides(field: string, ordinal: number): { hidden: string; revealed: string } {
  const parts = parse(field);
  const side = (show: Show): string =>
    write(parts, (deletion, text) =>
      deletion.ordinals.includes(ordinal) ? MARK_START + show(deletion, text) + MARK_END : text,
    );
  return { hidden: side(({ hint }) => `[${hint || '...'}]`), revealed: side((_, text) => text) };
}
