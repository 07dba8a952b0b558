/** Reads an export back, and grades it, as Moodle and Canvas do. It shares no code with the writers. */
import { decodeHTML } from 'entities';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { SaxesParser } from 'saxes';
import { expect } from 'vitest';

/** One box, menu or list of a question. */
export interface Field {
  kind: 'box' | 'one' | 'many';
  /** The choices on offer, or for a box the listed answers. */
  texts: string[];
  /** From 0 to 1. */
  grade(response: string[]): number;
}

export interface Imported {
  type: string;
  html: string;
  feedback: string;
  fields: Field[];
}

export interface ImportedPool {
  name: string;
  points: number;
  questions: Imported[];
}

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** Throws unless it is well-formed. */
export function parseXml(bytes: Uint8Array): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [], text: '' };
    open[0].children.push(element);
    open.unshift(element);
  });
  parser.on('text', (text) => (open[0].text += text));
  parser.on('closetag', () => open.shift());
  parser.write(strFromU8(bytes)).close();
  return open[0].children[0];
}

export function all({ children }: Element, name: string): Element[] {
  return children.flatMap((child) => (child.name === name ? [child] : all(child, name)));
}

function textAt(element: Element, ...path: string[]) {
  return path.reduce((parent, name) => all(parent, name)[0], element).text;
}

/** What a browser shows of it, within the first such tag if one is named. */
export function shown(html: string, tag?: string) {
  const document = parseDocument(html);
  return DomUtils.textContent(tag ? DomUtils.getElementsByTagName(tag, document)[0] : document);
}

const MOODLE_FRACTIONS = [
  0, 5, 10, 11.11111, 12.5, 14.28571, 16.66667, 20, 25, 30, 33.33333, 40, 50, 60, 66.66667, 70, 75,
  80, 83.33333, 90, 100,
];
const GAP = /\{\d*:(SA|MC):(.*?)(?<!\\)\}/g;

export function importMoodle(bytes: Uint8Array): ImportedPool[] {
  const pools: ImportedPool[] = [];
  for (const question of all(parseXml(bytes), 'question')) {
    const { type } = question.attributes;
    if (type === 'category') {
      pools.unshift({ name: textAt(question, 'category', 'text'), points: 0, questions: [] });
      continue;
    }
    const html = textAt(question, 'questiontext', 'text');
    const fields =
      type === 'cloze' ? [...html.matchAll(GAP)].map(moodleGap) : [moodleList(question)];
    const feedback = textAt(question, 'generalfeedback', 'text');
    pools[0].points = Number(textAt(question, 'defaultgrade'));
    pools[0].questions.push({ type, html: html.replace(GAP, '___'), feedback, fields });
  }
  return pools.reverse();
}

function moodleGap([, type, alternatives]: string[]): Field {
  const answers = alternatives.split('~').map((alternative) => {
    const [text] = alternative.replace(/^=/, '').split(/(?<!\\)#/);
    const isRight = alternative.startsWith('=');
    return { isRight, text: decodeHTML(text).replace(/\\([#}])/g, '$1') };
  });
  if (type === 'MC') {
    const texts = answers.map(({ text }) => shown(text));
    return { kind: 'one', texts, grade: ([text]) => Number(answers[texts.indexOf(text)].isRight) };
  }
  const matches = (pattern: string, response: string) => {
    const pieces = pattern
      .split(/(?<!\\)\*/)
      .map((piece) => piece.replaceAll('\\*', '*').replace(/\W/g, '\\$&'));
    return new RegExp(`^${pieces.join('.*')}$`, 'i').test(response.trim());
  };
  return {
    kind: 'box',
    texts: answers.map(({ text }) => text.replaceAll('\\*', '*')),
    grade: ([typed]) => Number(answers.find(({ text }) => matches(text, typed))?.isRight ?? 0),
  };
}

function moodleList(question: Element): Field {
  const answers = all(question, 'answer');
  const fractions = answers.map(({ attributes }) => Number(attributes.fraction));
  for (const fraction of fractions) expect(MOODLE_FRACTIONS).toContain(Math.abs(fraction));
  const texts = answers.map((answer) => shown(textAt(answer, 'text')));
  const grade = (response: string[]) =>
    clamped(response.reduce((sum, text) => sum + (fractions[texts.indexOf(text)] ?? 0), 0) / 100);
  if (question.attributes.type === 'numerical') {
    expect(textAt(question, 'tolerance')).toBe('0');
    return { kind: 'box', texts, grade };
  }
  return { kind: textAt(question, 'single') === 'true' ? 'one' : 'many', texts, grade };
}

function clamped(score: number) {
  return Math.max(0, Number(score.toFixed(4)));
}

/** The quiz and its settings, found through the manifest. */
export function openQti(bytes: Uint8Array) {
  const files = unzipSync(bytes);
  const resources = all(parseXml(files['imsmanifest.xml']), 'resource');
  const [assessment, settings] = resources.map((resource) =>
    parseXml(files[all(resource, 'file')[0].attributes.href]),
  );
  const { identifier } = resources[0].attributes;
  expect(all(assessment, 'assessment')[0].attributes.ident).toBe(identifier);
  expect(settings.attributes.identifier).toBe(identifier);
  return { assessment, settings };
}

export function importCanvas(bytes: Uint8Array): ImportedPool[] {
  const [root] = all(openQti(bytes).assessment, 'section');
  return all(root, 'section').map((group) => {
    expect(textAt(group, 'selection_number')).toBe('1');
    const points = Number(textAt(group, 'points_per_item'));
    return { name: group.attributes.title, points, questions: all(group, 'item').map(canvasItem) };
  });
}

function canvasItem(item: Element): Imported {
  const type = textAt(item, 'fieldentry');
  const html = textAt(item, 'presentation', 'mattext');
  const { linkrefid } = all(item, 'displayfeedback')[0].attributes;
  expect(all(item, 'itemfeedback')[0].attributes.ident).toBe(linkrefid);
  const feedback = textAt(item, 'itemfeedback', 'mattext');
  const scoring = all(item, 'respcondition').filter((one) => all(one, 'setvar').length > 0);
  if (type === 'numerical_question') {
    const [least, most] = ['vargte', 'varlte'].map((name) => Number(textAt(scoring[0], name)));
    const grade = ([typed]: string[]) => Number(Number(typed) >= least && Number(typed) <= most);
    const texts = [textAt(scoring[0], 'varequal')];
    return { type, html, feedback, fields: [{ kind: 'box', texts, grade }] };
  }

  const lists = all(item, 'response_lid');
  const gaps = [...html.matchAll(/\[([\w.-]+)\]/g)].map(([, name]) => `response_${name}`);
  const hasGaps = /blanks|dropdowns/.test(type);
  expect(gaps).toEqual(hasGaps ? lists.map(({ attributes }) => attributes.ident) : []);
  const negated = scoring.flatMap((one) => all(one, 'not')).flatMap((not) => not.children);
  const wanted = scoring
    .flatMap((one) => all(one, 'varequal'))
    .filter((test) => !negated.includes(test));
  const fields = lists.map((list): Field => {
    const labels = all(list, 'response_label');
    for (const text of all(list, 'mattext')) expect(text.attributes.texttype).toBe('text/plain');
    const texts = labels.map((label) => textAt(label, 'mattext'));
    if (type === 'fill_in_multiple_blanks_question') {
      const fold = (text: string) => text.trim().toLowerCase();
      return {
        kind: 'box',
        texts,
        grade: ([typed]) => Number(texts.map(fold).includes(fold(typed))),
      };
    }
    const right = wanted
      .filter(({ attributes }) => attributes.respident === list.attributes.ident)
      .map(({ text }) => texts[labels.findIndex(({ attributes }) => attributes.ident === text)]);
    const grade = (response: string[]) =>
      clamped(
        response.reduce((sum, text) => sum + (right.includes(text) ? 1 : -1), 0) / right.length,
      );
    return { kind: type === 'multiple_answers_question' ? 'many' : 'one', texts, grade };
  });
  return { type, html, feedback, fields };
}
