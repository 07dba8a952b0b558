/** One question's worked solution. */
import { at } from '../../../content/kit/lists';
import { code } from '../../../content/kit/prose';
import type { Explanation, Translation, Variant } from '../../../content/presentation';
import { blockBoxes, proseBox, proseTable, rounded } from './blocks';
import { after, glued, heightOf, indented, stack, together, type Box } from './layout/box';
import type { Style } from './layout/fonts';
import { paragraph, prose } from './layout/text';
import { codeLines, translated } from './listing';
import { wrongAnswers } from './partial-credit';
import { proofTree } from './proof-tree';
import { programOf, promptOf } from './question';
import { STYLES } from './styles';

const STEP: Style = { ...STYLES.label, faint: true };
const CODE_SIZE = 8;
const PADDING = 5;
const SUBHEADING_GAP = 9;
const MAX_UNBROKEN_STEP = 240;

export function solution(variant: Variant, points: number, width: number): Box[] {
  const { explanation } = variant;
  return [
    ...programOf(variant, CODE_SIZE, width),
    glued(promptOf(variant.prompt, width)),
    subheading('Answer', width),
    shadedAnswer(variant.answer, width),
    ...steps(explanation, width),
    ...(explanation.translation ? translation(explanation.translation, width) : []),
    ...mistakes(variant, points, width),
  ];
}

function subheading(text: string, width: number): Box {
  return glued(after(SUBHEADING_GAP, proseBox(text, STYLES.subheading, width)));
}

function stepHeading(number: number, title: string, width: number): Box {
  const runs = [{ text: `Step ${number}   `, style: STEP }, ...prose(title, STYLES.subheading)];
  return glued(after(SUBHEADING_GAP, paragraph(runs, width)));
}

function shadedAnswer(answer: string, width: number): Box {
  const lines = stack(codeLines(answer, STYLES.answer, width - 2 * PADDING));
  const height = lines.height + 2 * PADDING;
  return {
    height,
    gap: 3,
    draw(pen, x, top): void {
      pen.shade(x, top, width, height);
      lines.draw(pen, x + PADDING, top + PADDING);
    },
  };
}

/** On screen a tree grows step by step. Here it is drawn once, after the last step about it. */
function steps({ steps: all, trees = [] }: Explanation, width: number): Box[] {
  const indent = 14;
  return all.flatMap(({ title, blocks, proof }, index) => {
    const body = blocks.flatMap((block) => blockBoxes(block, STYLES.text, width - indent));
    if (proof && all[index + 1]?.proof?.tree !== proof.tree) {
      body.push(proofTree(at(trees, proof.tree), width - indent));
    }
    const step = [
      stepHeading(index + 1, title, width),
      ...body.map((box) => indented(indent, box)),
    ];
    return heightOf(step) <= MAX_UNBROKEN_STEP ? together(SUBHEADING_GAP, step) : step;
  });
}

function translation(rewritten: Translation, width: number): Box[] {
  const legend = 'What changed is in bold. The numbers are those of the source’s lines.';
  return [
    subheading(rewritten.title, width),
    glued(proseBox(legend, STYLES.small, width)),
    ...together(4, translated(rewritten, CODE_SIZE, width)),
  ];
}

function mistakes(variant: Variant, points: number, width: number): Box[] {
  const rows = wrongAnswers(variant).map(({ answer, belief, score }) => [
    answer.split('\n').map(code).join('  /  '),
    belief,
    String(rounded(score * points)),
  ]);
  if (rows.length === 0) return [];
  return [
    subheading('Wrong answers to expect', width),
    ...proseTable(['Answer', 'The mistaken belief', 'Points'], rows, width),
  ];
}
