/**
 * Anki's card templates. `{{Field}}` stands for a field, `{{filter:Field}}` for something made of
 * it, and `{{#Field}}…{{/Field}}` is shown if the field is not empty, or with `^` if it is.
 *
 * An Anki answer usually repeats the question, whereas our back is shown below our front. So a card
 * is filled in, and then whatever its answer repeats is taken out.
 */
import { escapeText, parseField, textOf } from '@/content/notes/html';
import { CLOZE_OPENER } from '@/content/notes/syntax';
import { UnreadableFile } from '../../compute/refusal';
import type { Template } from './note-types';

const TAG = /\{\{([^{}]*)\}\}/;
const ANSWER_RULE = /<hr id=["']?answer["']?\s?\/?>/i;
/** Far more than a card may hold, but a field that is repeated without end must stop somewhere. */
const MOST_CHARACTERS = 10_000_000;
/** `漢字[かんじ]`, from the last space or tag on. */
const RUBY = / ?([^ >[\]]{1,100})\[(?!sound:)([^[\]]+)\]/g;
/** What editors leave in a field that looks empty. */
const BLANK = /\s|\u200b|<\/?(?:br|div) ?\/?>/gi;

export type Fields = ReadonlyMap<string, string>;

export interface Sides {
  readonly front: string;
  readonly back: string;
}

/** Says what a tag shows, given its field's text and its filters from the inside out. */
type Show = (text: string, filters: readonly string[]) => string;

export function sidesOf(template: Template, fields: Fields): Sides {
  const hints: string[] = [];
  const front = fill(template.question, fields, (text, filters) => {
    // A hint is hidden until it is asked for, so on our front it would give the answer away.
    if (filters.includes('hint')) hints.push(text);
    return filters.includes('hint') || filters.includes('type') ? '' : filtered(text, filters);
  });
  const repeats = template.answer.startsWith(template.question) ? template.question.length : 0;
  const answer = fill(template.answer.slice(repeats), fields, (text, filters) =>
    filters.includes('cloze') ? '' : filtered(text, filters),
  );
  // On the answer, `{{FrontSide}}` shows what the question asked to have typed.
  const typed = fieldsUnder('type', template.question).map((name) => fields.get(name) ?? '');
  const back = withoutQuestion(answer, front);
  const unshown = [...typed, ...hints].filter(
    (text) => !back.includes(text) && !CLOZE_OPENER.test(text),
  );
  return { front, back: [back, ...unshown].filter((text) => !isBlank(text)).join('<br>') };
}

/** The names of the fields that a template shows or tests. */
export function fieldsIn(source: string): string[] {
  return tagsIn(source).map((tag) => parseTag(tag.replace(/^[#^/]/, '')).name);
}

export function fieldsUnder(filter: string, source: string): string[] {
  return tagsIn(source)
    .map(parseTag)
    .flatMap(({ name, filters }) => (filters.includes(filter) ? [name] : []));
}

function tagsIn(source: string): string[] {
  return source.split(TAG).flatMap((piece, place) => (place % 2 === 1 ? [piece.trim()] : []));
}

/** A filter may have options after its name, as `tts en_US` has. */
function parseTag(tag: string): { name: string; filters: string[] } {
  const [name = '', ...filters] = tag.split(':').reverse();
  return { name: name.trim(), filters: filters.map((filter) => filter.trim().split(' ')[0] ?? '') };
}

function fill(source: string, fields: Fields, show: Show): string {
  /** For each open section, whether it and all around it are shown. */
  const sections: boolean[] = [];
  let html = '';
  // Splitting leaves the texts at even places and the tags at odd ones.
  source.split(TAG).forEach((piece, place) => {
    const isShown = sections.at(-1) ?? true;
    const tag = piece.trim();
    if (place % 2 === 0) {
      if (isShown) html += piece;
    } else if (tag.startsWith('#') || tag.startsWith('^')) {
      const isEmpty = isBlank(fields.get(tag.slice(1).trim()) ?? '');
      sections.push(isShown && isEmpty === tag.startsWith('^'));
    } else if (tag.startsWith('/')) {
      sections.pop();
    } else if (isShown) {
      const { name, filters } = parseTag(tag);
      html += show(fields.get(name) ?? '', filters);
    }
    if (html.length > MOST_CHARACTERS) {
      throw new UnreadableFile('A card in this package expands to millions of characters.');
    }
  });
  return trimmed(html);
}

const FILTERS = new Map<string, (html: string) => string>([
  ['text', (html): string => escapeText(textOf(parseField(html)))],
  ['furigana', (html): string => html.replace(RUBY, '<ruby>$1<rt>$2</rt></ruby>')],
  ['kanji', (html): string => html.replace(RUBY, '$1')],
  ['kana', (html): string => html.replace(RUBY, '$2')],
  ['tts', (): string => ''],
  ['cloze-only', (): string => ''],
]);

/** As in Anki, an add-on's filter changes nothing when the add-on is missing. */
function filtered(html: string, filters: readonly string[]): string {
  return filters.reduce((text, name) => FILTERS.get(name)?.(text) ?? text, html);
}

function withoutQuestion(answer: string, front: string): string {
  const rule = ANSWER_RULE.exec(answer);
  if (!rule) return answer;
  const above = answer.slice(0, rule.index);
  const below = answer.slice(rule.index + rule[0].length);
  const isRepeat = isBlank(above) || trimmed(above) === front || wording(above) === wording(front);
  return isRepeat ? trimmed(below) : answer;
}

function wording(html: string): string {
  return textOf(parseField(html)).replace(/\s/g, '');
}

function isBlank(html: string): boolean {
  return html.replace(BLANK, '') === '';
}

/** Without the breaks and rules that set it apart from what has been taken out. */
function trimmed(html: string): string {
  return html.replace(/^(?:\s|<[bh]r ?\/?>){1,100}/i, '').trim();
}
