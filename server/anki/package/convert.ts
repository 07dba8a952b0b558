/**
 * An Anki note has any number of fields and templates, and ours has a front and a back. A cloze
 * stays one note, and so does a note whose two cards mirror each other. Any other becomes one note
 * for each of its cards: the first under the note's guid, and the Nth under `guid#N`.
 */
import { escapeText, parseField, textOf } from '@/content/notes/html';
import type { Note } from '@/content/notes/note';
import { UnreadableFile } from '../../compute/refusal';
import type { CardRow, Collection, NoteRow } from './collection';
import { tagsOfDeck, wordsOf, type Deck, type Problem, type RawNote } from '../deck';
import { IMPORT_LIMITS } from '../limits';
import { lossesOfCards, lossesOfNoteType } from './losses';
import type { NoteType } from './note-types';
import { CARD_TYPE, scheduleReader, type ScheduleReader } from './schedule';
import { sidesOf, type Fields, type Sides } from './template';

const CODE_IN_TEMPLATE = /<(script|style)\b[^]*?(?:<\/\1\s*>|$)|<!--[^]*?(?:-->|$)/gi;
const PLACE_CHARACTERS = 40;

/** What becomes one of our notes. */
interface Part extends Sides, Pick<Note, 'guid' | 'kind'> {
  readonly cards: readonly CardRow[];
}

interface Source {
  readonly row: NoteRow;
  readonly type: NoteType;
  readonly cards: readonly CardRow[];
  readonly deck: string;
}

export function deckOf(collection: Collection, zone: string, now: Date): Deck {
  const scheduleOf = scheduleReader(collection, zone, now);
  const types = new Map([...collection.noteTypes].map(([id, type]) => [id, withoutCode(type)]));
  const notes: RawNote[] = [];
  const problems: Problem[] = [];
  let characters = 0;
  for (const { row, cards } of inStudyOrder(collection)) {
    const type = types.get(row.mid);
    const [card] = cards;
    const skip = (message: string): void =>
      void problems.push({ place: placeOf(row), message, skipsNote: true });
    if (!type) skip('Its note type is missing from the package.');
    else if (!card) skip('It has no cards.');
    else if (row.flds.includes('::image-occlusion:')) skip('Image occlusion needs its image.');
    else {
      const deck = collection.deckNames.get(card.odid || card.did) ?? '';
      const made = notesOf({ row, type, cards, deck }, scheduleOf, now);
      if (made.length === 0) skip('The templates of its cards are missing from the package.');
      for (const note of made) {
        notes.push(note);
        characters += note.front.length + note.back.length;
      }
    }
    if (characters > IMPORT_LIMITS.characters) {
      throw new UnreadableFile('The cards of this package hold too much text. Import it in parts.');
    }
  }
  const used = new Set(collection.notes.map(({ mid }) => mid));
  const ofTypes = [...collection.noteTypes].flatMap(([id, type]) =>
    used.has(id) ? lossesOfNoteType(type) : [],
  );
  return { notes, problems, losses: [...lossesOfCards(collection), ...ofTypes], layout: null };
}

/** The `due` of a new card is its place in the queue. */
function inStudyOrder(collection: Collection): { row: NoteRow; cards: CardRow[] }[] {
  const notes = new Map(collection.notes.map((row) => [row.id, { row, cards: [] as CardRow[] }]));
  for (const card of collection.cards) notes.get(card.nid)?.cards.push(card);
  const rank = (cards: CardRow[]): number =>
    cards.find(({ type }) => type === CARD_TYPE.new)?.due ?? 0;
  return [...notes.values()].sort((a, b) => rank(a.cards) - rank(b.cards));
}

/** Scripts can be far longer than any card, and would be copied into each. */
function withoutCode(type: NoteType): NoteType {
  const templates = type.templates.map(({ name, question, answer }) => ({
    name,
    question: question.replace(CODE_IN_TEMPLATE, ''),
    answer: answer.replace(CODE_IN_TEMPLATE, ''),
  }));
  return { ...type, templates };
}

function notesOf(source: Source, scheduleOf: ScheduleReader, now: Date): RawNote[] {
  const { row, deck } = source;
  const tags = [...tagsOfDeck(deck), ...wordsOf(row.tags)];
  const place = placeOf(row);
  const modifiedAt = new Date(Math.min(Math.max(row.mod * 1000, 0), now.getTime()));
  return partsOf(source).map(({ cards, ...note }) => {
    const carried = cards.map((card) => scheduleOf(card, note.kind === 'basic' ? 1 : card.ord + 1));
    return { ...note, tags, place, hasOwnGuid: true, modifiedAt, carried };
  });
}

function partsOf(source: Source): Part[] {
  const { row, type, cards } = source;
  const guid = row.guid || `anki:${row.id}`;
  const sidesFor = (ord: number): Sides[] => {
    const template = type.templates[ord];
    return template ? [sidesOf(template, fieldsOf(source, template.name))] : [];
  };
  if (type.isCloze) return sidesFor(0).map((sides) => ({ ...sides, guid, kind: 'cloze', cards }));

  const parts = cards.flatMap((card) =>
    sidesFor(card.ord).map((sides): Part => ({
      ...sides,
      guid: card.ord === 0 ? guid : `${guid}#${card.ord + 1}`,
      kind: 'basic',
      cards: [card],
    })),
  );
  const [first, second, ...others] = parts;
  if (!first || !second || cards[1]?.ord !== 1) return parts;
  if (first.front !== second.back || first.back !== second.front) return parts;
  return [{ ...first, kind: 'reversed', cards: [...first.cards, ...second.cards] }, ...others];
}

/** With those that Anki provides for every note, but for `FrontSide`, which stays empty. */
function fieldsOf({ row, type, deck }: Source, cardName: string): Fields {
  const values = row.flds.split('\x1f');
  const provided = {
    Tags: row.tags.trim(),
    Type: type.name,
    Deck: deck,
    Subdeck: deck.split('::').at(-1) ?? '',
    Card: cardName,
  };
  return new Map([
    ...Object.entries(provided).map(([name, text]) => [name, escapeText(text)] as const),
    ...type.fields.map((name, at) => [name, values[at] ?? ''] as const),
  ]);
}

function placeOf({ id, flds }: NoteRow): string {
  const [field = ''] = flds.slice(0, 10 * PLACE_CHARACTERS).split('\x1f');
  const letters = Array.from(wordsOf(textOf(parseField(field))).join(' '));
  if (letters.length === 0) return `Note ${id}`;
  const ellipsis = letters.length > PLACE_CHARACTERS ? '…' : '';
  return `“${letters.slice(0, PLACE_CHARACTERS).join('')}${ellipsis}”`;
}
