/** Moodle XML. A pool is a category, from which a quiz takes a random question. */
import type { Choice, TypedPart } from '@/content/lms-form';
import type { DrawnSet } from '@/content/sets/problem-set';
import { labelled, questionHtml, solutionHtml } from './html';
import {
  markupOf,
  onLines,
  tag,
  tags,
  tagWith,
  xmlFile,
  type Content,
  type Markup,
} from './markup';
import { fingerprintOf, poolsOf, type Entry } from './pools';

/** Moodle makes a box as wide as its longest answer. This wrong one hides the key's length. */
const WIDENER = '-'.repeat(48);

interface Body {
  readonly type: 'numerical' | 'multichoice' | 'cloze';
  /** HTML, to follow the question. */
  readonly gaps?: Content;
  readonly answers?: Content;
}

export function writeMoodle(set: DrawnSet): Uint8Array {
  const parent = `Specimen: ${set.title} (${fingerprintOf(set)})`;
  const questions = poolsOf(set).flatMap(({ name, points, entries }) => [
    category(parent, `${name}, out of ${points}`),
    ...entries.map((entry) => question(entry, points)),
  ]);
  return xmlFile(tag('quiz', onLines(questions)));
}

/** Moodle takes whatever looks like a tag out of a category's name. */
function category(...names: string[]): Markup {
  const levels = names.map((name) =>
    name.replaceAll('/', '//').replaceAll('<', '‹').replaceAll('>', '›'),
  );
  const path = ['$course$', ...levels].join('/');
  return tagWith('question', { type: 'category' }, tag('category', tag('text', path)));
}

function question(entry: Entry, points: number): Markup {
  const { name, variant, form } = entry;
  const { type, gaps = [], answers = [] } = bodyOf(entry);
  return tagWith(
    'question',
    { type },
    tag('name', tag('text', name)),
    html('questiontext', [questionHtml(variant, form), gaps]),
    html('generalfeedback', solutionHtml(variant, form)),
    tags({ defaultgrade: points, penalty: 0.3333333, hidden: 0 }),
    answers,
    tag('tags', tag('tag', tag('text', variant.type))),
  );
}

function html(name: string, content: Content, attributes = {}): Markup {
  return tagWith(name, { ...attributes, format: 'html' }, tag('text', markupOf(content)));
}

function bodyOf({ form: { input } }: Entry): Body {
  switch (input.kind) {
    case 'number': {
      const answer = tags({ text: input.answer, tolerance: 0 });
      return { type: 'numerical', answers: tagWith('answer', { fraction: 100 }, answer) };
    }
    case 'typed':
      return { type: 'cloze', gaps: input.parts.map((part) => labelled(part.label, box(part))) };
    case 'menus': {
      const gaps = input.menus.map(({ label, choices }) => labelled(label, menu(choices)));
      return { type: 'cloze', gaps };
    }
    case 'pick-one':
    case 'tick-all':
      return { type: 'multichoice', answers: choiceList(input.choices, input.kind === 'pick-one') };
  }
}

/** Moodle knows a share of 100 for up to ten right choices, if it is written to five decimals. */
function choiceList(choices: readonly Choice[], single: boolean): Content {
  const share = Number((100 / choices.filter(({ isRight }) => isRight).length).toFixed(5));
  const cost = single ? 0 : -share;
  return [
    tags({ single: String(single), shuffleanswers: String(single), answernumbering: 'none' }),
    choices.map(({ text, isRight }) =>
      html('answer', tag('code', text), { fraction: isRight ? share : cost }),
    ),
  ];
}

/** In a typed answer, a bare star would match anything. */
function box({ spellings }: TypedPart): string {
  const right = spellings.map((text) => `=${inGap(text).replaceAll('*', '\\*')}`);
  return `{1:SA:${[...right, WIDENER].join('~')}}`;
}

/** A gap's entities are decoded once, and then a choice is shown as HTML. So it is escaped here too. */
function menu(choices: readonly Choice[]): string {
  const written = choices.map(({ text, isRight }) => (isRight ? '=' : '') + inGap(markupOf(text)));
  return `{1:MC:${written.join('~')}}`;
}

function inGap(text: string): string {
  if (/~|^[=%]|\\$/.test(text)) throw new Error(`a gap in Moodle cannot hold ${text}`);
  return text.replace(/[#}]/g, '\\$&');
}
