/**
 * The offside rule, which the grammar applies only where it needs it to find the end of a block.
 *
 * A *block* is the declarations of a module, a `let` or a `where`, or the items of a `do` or a `case`.
 * Its *margin* is the column of its first item. A token that starts a line stands at the margin if
 * it starts an item, and to the right of it otherwise. Explicit braces lift the rule.
 */
import { invalid, pastLimit, unsupported } from '../../../diagnostics/diagnostic';
import { LIMITS } from '../../../limits';
import type { SyntaxNode } from '../../../syntax/tree';

const BLOCKS = new Set([
  'declarations',
  'imports',
  'local_binds',
  'class_declarations',
  'instance_declarations',
  'alternatives',
  'do',
]);

const NO_MARGIN = -1;

/** `text` is what was parsed. */
export function checkLayout(root: SyntaxNode, text: string): void {
  const columnOf = ({ offset }: SyntaxNode): number =>
    Array.from(text.slice(text.lastIndexOf('\n', offset) + 1, offset)).length;
  const itemsOf = (block: SyntaxNode): SyntaxNode[] =>
    block.parent === root
      ? root.parts.flatMap((part) => (BLOCKS.has(part.type) ? part.parts : []))
      : block.parts;

  const margins = new Map<SyntaxNode | null, number>();
  const itemMargins = new Map<number, number>();
  let previous: SyntaxNode | undefined;
  for (const node of root.descendants()) {
    const outer = margins.get(node.parent) ?? NO_MARGIN;
    const items = node.isNamed && BLOCKS.has(node.type) && !node.has('{') ? itemsOf(node) : [];
    const margin = items[0] ? columnOf(items[0]) : node.has('{') ? NO_MARGIN : outer;
    margins.set(node, margin);
    // Only a `do` may share the margin of the block around it.
    if (items[0] && margin < (node.type === 'do' ? outer : outer + 1)) misplaced(items[0]);
    for (const item of items) itemMargins.set(item.offset, margin);
    if (node.children.length > 0 || node.text === '') continue;

    if (node.text === ';' && previous?.text === 'where') {
      unsupported(node.span, 'a semicolon straight after `where`');
    }
    const gap = previous ? text.slice(previous.offset + previous.text.length, node.offset) : '';
    // GHC looks past a line break after `if` for a `|`, and so misses that a line has begun.
    if (gap.includes('\n') && previous?.text !== 'if' && !['do', ';'].includes(node.text)) {
      const [column, wanted] = [columnOf(node), itemMargins.get(node.offset)];
      const isPlaced =
        wanted === undefined
          ? column > outer || (column === outer && ['then', 'else'].includes(node.text))
          : column === wanted || (column > wanted && previous?.text === ';');
      if (!isPlaced) misplaced(node);
    }
    previous = node;
  }
}

function misplaced({ span }: SyntaxNode): never {
  return invalid(span, 'syntax error: this line is not indented as its block needs');
}

/** The grammar keeps its open brackets in a small buffer, and sees a syntax error when that is full. */
export function checkBrackets(root: SyntaxNode): void {
  let depth = 0;
  for (const { type, span } of root.descendants()) {
    if (type === ')' || type === ']') depth--;
    if ((type === '(' || type === '[') && ++depth > LIMITS.haskellBrackets) {
      pastLimit(span, `brackets nest deeper than the limit of ${LIMITS.haskellBrackets}`);
    }
  }
}
