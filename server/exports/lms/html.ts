/** A question and its solution as HTML that needs no style sheet, script or image of ours. */
import { at } from '@/content/kit/lists';
import { linesNamed } from '@/content/kit/prose';
import type { LmsForm, LmsInput } from '@/content/lms-form';
import type { Block, Place, Step, Translation, Tree, Variant } from '@/content/presentation';
import { splitProse } from '@/content/prose-parts';
import { tag, tagWith, type Content, type Markup } from './markup';

const LISTING_STYLE = 'font-family: monospace; white-space: pre; overflow-x: auto';
const CELL_STYLE = 'padding: 2px 8px; border: 1px solid gray; text-align: left';

const PROOF_RULES: Record<Tree['nodes'][number]['rule'], string> = {
  given: ' is the parameter ',
  instance: ' comes from the instance ',
  superclass: ' is selected by ',
};

export function questionHtml({ source, prompt }: Variant, { blocks }: LmsForm): Content {
  const places = prompt.input.kind === 'places' ? prompt.input.places : [];
  const lines = source
    .trimEnd()
    .split('\n')
    .map((text, index, all) => {
      const here = places.filter(({ line }) => line === index + 1);
      return numbered(index + 1, withPlaces(text, here), all.length);
    });
  return [listing(lines), blocks.map(blockHtml)];
}

/** A line for each box or menu, after its label. */
export function labelled(label: string, field: Content): Markup {
  return tag('p', prose(label), ': ', field);
}

export function solutionHtml({ explanation }: Variant, { input }: LmsForm): Content {
  const { steps, trees = [], translation } = explanation;
  // On screen a tree grows step by step. Here it is shown once, after the last step about it.
  const treeAfter = ({ proof }: Step, index: number): Content =>
    proof && steps[index + 1]?.proof?.tree !== proof.tree
      ? tag('ul', proofHtml(at(trees, proof.tree), 0))
      : [];
  return [
    heading('Answer'),
    tag(
      'ul',
      answerLines(input).map((line) => tag('li', line)),
    ),
    heading('Worked solution'),
    tag(
      'ol',
      steps.map((step, index) => tag('li', stepHtml(step), treeAfter(step, index))),
    ),
    translation ? translationHtml(translation) : [],
  ];
}

function answerLines(input: LmsInput): Content[] {
  switch (input.kind) {
    case 'number':
      return [input.answer];
    case 'typed':
      return input.parts.map(({ label, spellings }) =>
        labelled(label, tag('code', at(spellings, 0))),
      );
    case 'menus':
      return input.menus.map(({ label, choices }) =>
        labelled(label, answerLines({ kind: 'pick-one', choices })),
      );
    default:
      return input.choices.filter(({ isRight }) => isRight).map(({ text }) => tag('code', text));
  }
}

function stepHtml({ title, lines, blocks }: Step): Content {
  const isRun = lines.length > 2 && lines.every((line, index) => line === at(lines, 0) + index);
  const where = isRun ? `lines ${at(lines, 0)} to ${at(lines, -1)}` : linesNamed(lines);
  return [
    tag('p', tag('strong', prose(title)), lines.length > 0 ? ` (${where})` : ''),
    blocks.map(blockHtml),
  ];
}

function proofHtml(tree: Tree, index: number): Markup {
  const { constraint, rule, name, premises } = at(tree.nodes, index);
  const below = premises.map((premise) => proofHtml(tree, premise));
  const node = [tag('code', constraint), PROOF_RULES[rule], tag('code', name)];
  return tag('li', node, below.length > 0 ? tag('ul', below) : []);
}

function translationHtml({ title, lines }: Translation): Content {
  const shown = lines.map(({ sourceLine, parts }) =>
    numbered(
      sourceLine,
      parts.map(({ text, mark }) => (mark ? tag('strong', text) : text)),
      lines.length,
    ),
  );
  return [heading(`${title}, with what changed in bold`), listing(shown)];
}

function heading(text: string): Markup {
  return tag('p', tag('strong', text));
}

/** `nolink` keeps Moodle from making a link of a name that is also a glossary's entry. */
function listing(lines: readonly Content[]): Markup {
  const text = lines.map((line, index) => [index > 0 ? '\n' : '', line]);
  return tagWith('pre', { style: LISTING_STYLE }, tagWith('span', { class: 'nolink' }, text));
}

function numbered(line: number | null, code: Content, count: number): Content {
  return [`${String(line ?? '').padStart(count < 100 ? 2 : 3)} | `, code];
}

function withPlaces(text: string, places: readonly Place[]): Content {
  return [
    places.map((place, index) => [
      text.slice(places[index - 1]?.end ?? 0, place.start),
      tag('strong', tag('u', text.slice(place.start, place.end)), tag('sup', `(${place.tag})`)),
    ]),
    text.slice(places.at(-1)?.end ?? 0),
  ];
}

function blockHtml(block: Block): Markup {
  switch (block.kind) {
    case 'paragraph':
      return tag('p', prose(block.text));
    case 'rules':
      return tag('p', tag('small', prose(block.text)));
    case 'math':
      return tag('p', maths(block.tex));
    case 'verbatim':
      return listing([block.text]);
    case 'table':
      return tag(
        'table',
        tag('thead', row('th', block.header)),
        tag(
          'tbody',
          block.rows.map((cells) => row('td', cells)),
        ),
      );
  }
}

function row(cell: 'th' | 'td', cells: readonly string[]): Markup {
  return tag(
    'tr',
    cells.map((text) => tagWith(cell, { style: CELL_STYLE }, prose(text))),
  );
}

function prose(text: string): Content {
  return splitProse(text).map(({ kind, text: part }) => {
    if (kind === 'code') return tag('code', part);
    return kind === 'math' ? maths(part) : part;
  });
}

/** Both systems hand what is between these delimiters to MathJax. */
function maths(tex: string): string {
  return `\\(${tex}\\)`;
}
