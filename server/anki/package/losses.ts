/** What a package holds, outside its fields, that Specimen does not take. */
import type { CardRow, Collection } from './collection';
import type { NoteType } from './note-types';
import { OUR_CSS } from '../our-collection';
import { CARD_TYPE, SUSPENDED_QUEUE } from './schedule';
import { fieldsIn, fieldsUnder } from './template';

function those(candidates: Record<string, boolean>): string[] {
  return Object.keys(candidates).filter((loss) => candidates[loss]);
}

export function lossesOfCards({ cards, notes, lastRatings }: Collection): string[] {
  const isInSteps = ({ type }: CardRow): boolean =>
    type === CARD_TYPE.learning || type === CARD_TYPE.relearning;
  return those({
    'image occlusion notes': notes.some(({ flds }) => flds.includes('::image-occlusion:')),
    'the history of past reviews (new cards do keep their schedules)': lastRatings.size > 0,
    'learning steps (a card in learning becomes a review on its due day)': cards.some(isInSteps),
    'which cards are buried': cards.some(({ queue }) => queue < SUSPENDED_QUEUE),
    'the flags on cards': cards.some(({ flags }) => flags !== 0),
    'filtered decks (their cards go back to their own decks)': cards.some(({ odid }) => odid !== 0),
    'deck options and descriptions': true,
  });
}

export function lossesOfNoteType({ name, css, fields, templates, isCloze }: NoteType): string[] {
  const questions = templates.map(({ question }) => question).join('');
  const source = questions + templates.map(({ answer }) => answer).join('');
  const used = new Set(fieldsIn(source));
  const unused = fields.filter((field) => !used.has(field));
  return those({
    'the styling of note types': (css.trim() !== '' && css !== OUR_CSS) || /<style/i.test(source),
    'the scripts in templates': /<script/i.test(source),
    'text to speech': fieldsUnder('tts', source).length > 0,
    'typing in the answer': fieldsUnder('type', source).length > 0,
    'hints that open on a click (they move to the back)': fieldsUnder('hint', questions).length > 0,
    'what a cloze template shows on one card only': isCloze && /\{\{#c\d+\}\}/.test(source),
    [`the fields of “${name}” that no card shows: ${unused.join(', ')}`]: unused.length > 0,
  });
}
