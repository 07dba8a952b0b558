import { pastLimit } from '../diagnostics/diagnostic';
import { LIMITS } from '../limits';
import type { SyntaxNode } from './tree';

/** Holds a reader's recursion to the limit, and with it that of every later pass. */
export class Nesting {
  private depth = 0;

  nested<T>(node: SyntaxNode, read: () => T, levels: number = 1): T {
    this.depth += levels;
    if (this.depth > LIMITS.nesting) {
      pastLimit(node.span, `this is nested deeper than the limit of ${LIMITS.nesting}`);
    }
    const result = read();
    this.depth -= levels;
    return result;
  }
}
