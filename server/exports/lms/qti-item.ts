/** One variant as a QTI 1.2 item, in the shapes that Canvas itself exports. */
import type { Choice } from '@/content/lms-form';
import { labelled, questionHtml, solutionHtml } from './html';
import { markupOf, tag, tags, tagWith, type Content, type Markup } from './markup';
import type { Entry } from './pools';

const RESPONSE = 'response1';
const FEEDBACK = 'general_fb';
/** Canvas keeps a choice's ident if it is a number. Each list has its own thousand. */
const IDENTS_PER_LIST = 1000;

interface Body {
  readonly type: string;
  /** HTML, to follow the question. */
  readonly gaps?: Content;
  readonly responses: Content;
  readonly conditions: Content;
}

interface Gap {
  readonly label: string;
  readonly choices: readonly Choice[];
}

export function item(ident: string, entry: Entry, points: number): Markup {
  const { name, variant, form } = entry;
  const { type, gaps = [], responses, conditions } = bodyOf(entry);
  const text = withoutFalseGaps(markupOf(questionHtml(variant, form))) + markupOf(gaps);
  const score = { varname: 'SCORE', vartype: 'Decimal', minvalue: 0, maxvalue: 100 };
  return tagWith(
    'item',
    { ident, title: name },
    tag('itemmetadata', metadata({ question_type: type, points_possible: points })),
    tag('presentation', material('text/html', text), responses),
    tag(
      'resprocessing',
      tag('outcomes', tagWith('decvar', score)),
      tagWith(
        'respcondition',
        { continue: 'Yes' },
        tag('conditionvar', tag('other')),
        tagWith('displayfeedback', { feedbacktype: 'Response', linkrefid: FEEDBACK }),
      ),
      conditions,
    ),
    tagWith(
      'itemfeedback',
      { ident: FEEDBACK },
      tag('flow_mat', material('text/html', markupOf(solutionHtml(variant, form)))),
    ),
  );
}

function metadata(fields: Readonly<Record<string, string | number>>): Markup {
  const written = Object.entries(fields).map(([fieldlabel, fieldentry]) =>
    tag('qtimetadatafield', tags({ fieldlabel, fieldentry })),
  );
  return tag('qtimetadata', written);
}

function material(texttype: 'text/html' | 'text/plain', text: string): Markup {
  return tag('material', tagWith('mattext', { texttype }, text));
}

/** To Canvas, `[name]` is a gap. A tag after the bracket keeps Haskell's `[a]` from being one. */
function withoutFalseGaps(html: string): string {
  return html.replace(/\[(?=[\w.-]+\])/g, '<span>[</span>');
}

function bodyOf({ form: { input } }: Entry): Body {
  switch (input.kind) {
    case 'number':
      return numberBody(input.answer);
    case 'typed': {
      const gaps = input.parts.map(({ label, spellings }) => ({
        label,
        choices: spellings.map((text) => ({ text, isRight: true })),
      }));
      return gapsBody('fill_in_multiple_blanks_question', gaps);
    }
    case 'menus':
      return gapsBody('multiple_dropdowns_question', input.menus);
    case 'pick-one':
      return {
        type: 'multiple_choice_question',
        responses: choiceList('Single', input.choices),
        conditions: fullMarksIf(equals(RESPONSE, firstRightIdent(input.choices, 0))),
      };
    case 'tick-all': {
      const ticks = input.choices.map(({ isRight }, index) => {
        const isTicked = equals(RESPONSE, identOf(0, index));
        return isRight ? isTicked : tag('not', isTicked);
      });
      return {
        type: 'multiple_answers_question',
        responses: choiceList('Multiple', input.choices),
        conditions: fullMarksIf(tag('and', ticks)),
      };
    }
  }
}

function numberBody(answer: number): Body {
  const box = tagWith(
    'render_fib',
    { fibtype: 'Decimal' },
    tagWith('response_label', { ident: 'answer1' }),
  );
  const bounds = ['vargte', 'varlte'].map((name) => tagWith(name, { respident: RESPONSE }, answer));
  return {
    type: 'numerical_question',
    responses: tagWith('response_str', { ident: RESPONSE, rcardinality: 'Single' }, box),
    conditions: fullMarksIf(tag('or', equals(RESPONSE, answer), tag('and', bounds))),
  };
}

/** For a typed gap, Canvas accepts every choice that is listed, whatever the condition names. */
function gapsBody(type: string, gaps: readonly Gap[]): Body {
  const nameOf = (list: number): string => `gap${list + 1}`;
  const share = (100 / gaps.length).toFixed(2);
  return {
    type,
    gaps: gaps.map(({ label }, list) => labelled(label, `[${nameOf(list)}]`)),
    responses: gaps.map(({ choices }, list) =>
      tagWith(
        'response_lid',
        { ident: `response_${nameOf(list)}` },
        material('text/plain', nameOf(list)),
        rendered(choices, list),
      ),
    ),
    conditions: gaps.map(({ choices }, list) =>
      tag(
        'respcondition',
        tag('conditionvar', equals(`response_${nameOf(list)}`, firstRightIdent(choices, list))),
        tagWith('setvar', { varname: 'SCORE', action: 'Add' }, share),
      ),
    ),
  };
}

function choiceList(rcardinality: 'Single' | 'Multiple', choices: readonly Choice[]): Markup {
  return tagWith('response_lid', { ident: RESPONSE, rcardinality }, rendered(choices, 0));
}

function rendered(choices: readonly Choice[], list: number): Markup {
  const labels = choices.map(({ text }, index) =>
    tagWith('response_label', { ident: identOf(list, index) }, material('text/plain', text)),
  );
  return tag('render_choice', labels);
}

function identOf(list: number, index: number): number {
  return (list + 1) * IDENTS_PER_LIST + index;
}

function firstRightIdent(choices: readonly Choice[], list: number): number {
  return identOf(
    list,
    choices.findIndex(({ isRight }) => isRight),
  );
}

function equals(respident: string, value: number): Markup {
  return tagWith('varequal', { respident }, value);
}

function fullMarksIf(condition: Markup): Markup {
  return tagWith(
    'respcondition',
    { continue: 'No' },
    tag('conditionvar', condition),
    tagWith('setvar', { varname: 'SCORE', action: 'Set' }, 100),
  );
}
