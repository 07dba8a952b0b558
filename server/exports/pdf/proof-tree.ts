/** A proof as an outline, which fits the page however wide the tree is. */
import { at } from '../../../content/kit/lists';
import type { Tree } from '../../../content/presentation';
import { after, indented, stack, type Box } from './layout/box';
import type { Style } from './layout/fonts';
import { paragraph } from './layout/text';
import { STYLES } from './styles';

const RULES: Record<Tree['nodes'][number]['rule'], string> = {
  given: 'is the parameter',
  instance: 'comes from the instance',
  superclass: 'is selected by',
};
const NAME: Style = { face: 'boldCode', size: STYLES.code.size };
const INDENT = 16;
/** From the top of a node to the middle of its first line. */
const MIDDLE = 6;

/** The conclusion is at the top, and under each constraint hang those that it needs. */
export function proofTree(tree: Tree, width: number): Box {
  return after(5, indented(12, branch(tree, 0, width - 12)));
}

function branch(tree: Tree, index: number, width: number): Box {
  const { constraint, rule, name, premises } = at(tree.nodes, index);
  const node = paragraph(
    [
      { text: constraint, style: STYLES.code },
      { text: `  ${RULES[rule]}  `, style: STYLES.small },
      { text: name, style: NAME },
    ],
    width,
  );
  const below = premises.map((premise, place) =>
    hung(branch(tree, premise, width - INDENT), place === premises.length - 1),
  );
  return stack([node, ...below]);
}

function hung(premise: Box, isLast: boolean): Box {
  return {
    height: premise.height,
    draw(pen, x, top): void {
      const stem = x + 4;
      pen.line([
        [stem, top],
        [stem, top + (isLast ? MIDDLE : premise.height)],
      ]);
      pen.rule(stem, top + MIDDLE, INDENT - 7);
      premise.draw(pen, x + INDENT, top);
    },
  };
}
