/**
 * From a note to the faces of one of its cards. Deletions are applied to the field's source, so no
 * later step sees the hidden text. Then the formulas are set aside, the rest is sanitised, and only
 * after that is our own markup added: colours, marks and typeset maths.
 */
import type { Element } from 'hast';
import { clozeSides } from './cloze';
import { ankiFields } from './fields';
import { replaceFormulas } from './formulas';
import { elementsOf, escapeText, parseField, textOf, writeHtml } from './html';
import { coloured, grammarOf } from './listing';
import type { Faces, NoteText } from './note';
import { safeTree } from './sanitize';
import { FORMULA, MARK_END, MARK_START } from './syntax';
import { asSource, typeset } from './typeset';

/** How many characters of one field are typeset and coloured. Those after them are shown plain. */
const MOST_MATHS = 3000;
const MOST_CODE = 1500;
/** Even the shortest formula or block costs about as much as this many characters. */
const LEAST_COST = 15;

export async function renderCard(note: NoteText, ordinal: number): Promise<Faces> {
  const { front, back } = ankiFields(note);
  if (note.kind !== 'cloze') {
    const [question, answer] =
      note.kind === 'reversed' && ordinal === 2 ? [back, front] : [front, back];
    return { question: await renderField(question), answer: await renderField(answer) };
  }
  const { hidden, revealed } = clozeSides(front, ordinal);
  const extra = back.trim() && `<div class="extra">${await renderField(back)}</div>`;
  return { question: await renderField(hidden), answer: (await renderField(revealed)) + extra };
}

async function renderField(field: string): Promise<string> {
  const formulas: string[] = [];
  let maths = 0;
  const prose = replaceFormulas(field, (body, isDisplayed) => {
    const tex = textOf(parseField(body)).replaceAll('\u00a0', ' ');
    maths += Math.max(tex.length, LEAST_COST);
    formulas.push(maths > MOST_MATHS ? asSource(tex) : typeset(tex, isDisplayed));
    // A deletion may begin in a formula and end outside it, so its marks stay in the text too.
    const marks = [...tex].filter((character) => [MARK_START, MARK_END].includes(character));
    return `${FORMULA}${formulas.length - 1}${FORMULA}${marks.join('')}`;
  });

  const tree = safeTree(parseField(prose));
  let code = 0;
  for (const element of [...elementsOf(tree)]) {
    fitToPage(element);
    const grammar = element.tagName === 'code' ? grammarOf(element) : undefined;
    if (!grammar) continue;
    const text = textOf(element);
    code += Math.max(text.length, LEAST_COST);
    if (code <= MOST_CODE) element.children = await coloured(text, grammar);
  }
  return writeHtml(tree, textWriter(formulas));
}

function fitToPage(element: Element): void {
  const { tagName, properties } = element;
  // What may be too wide scrolls by itself, and so must be reachable by keyboard.
  if (tagName === 'pre' || tagName === 'table') properties.tabIndex = 0;
  if (properties.href) Object.assign(properties, { target: '_blank', rel: ['noreferrer'] });
  // A card's headings are no part of the page's outline.
  if (/^h\d$/.test(tagName)) {
    element.tagName = 'div';
    properties.className = ['heading'];
  }
}

const PLACEHOLDER = new RegExp(`${FORMULA}(\\d+)${FORMULA}`, 'g');
const MARKS = new RegExp(`([${MARK_START}${MARK_END}])`);

/** A deletion may begin in one element and end in another, so each piece of it is marked alone. */
function textWriter(formulas: (string | undefined)[]): (text: string) => string {
  let depth = 0;
  /** Only once, or forged placeholders could multiply a formula. */
  const takeFormula = (_: string, index: string): string =>
    formulas.splice(Number(index), 1, undefined)[0] ?? '';
  const writePiece = (piece: string): string => {
    if (piece === MARK_START || piece === MARK_END) {
      depth += piece === MARK_START ? 1 : -1;
      return '';
    }
    const html = escapeText(piece).replace(PLACEHOLDER, takeFormula);
    return depth > 0 && !/^\n*$/.test(html) ? `<mark>${html}</mark>` : html;
  };
  return (text) => text.split(MARKS).map(writePiece).join('');
}
