/** Parses with a tree-sitter grammar, and copies the result out of WebAssembly's memory. */
import { createRequire } from 'node:module';
import { Language, Parser, type Tree } from 'web-tree-sitter';
import { pastLimit } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import { lazy } from '../support';
import { SyntaxNode } from './tree';

/** Maps a range of the parsed text to the place that messages should point at. */
export type Locator = (start: number, end: number) => Span;
/** A node for which `isOpaque` holds is given no children. */
export type Parse = (text: string, locate: Locator, isOpaque?: NodeTest) => SyntaxNode;
type NodeTest = (node: SyntaxNode) => boolean;

/**
 * tree-sitter reports progress every hundred steps. A valid program takes under five steps a
 * character; recovering from errors can take very many more.
 */
const STEPS_PER_REPORT = 100;
const STEPS_PER_CHARACTER = 20;

const initialise = lazy(() => Parser.init());

export interface Grammar {
  readonly wasmModule: string;
  readonly comments: readonly string[];
  /** Respells what the grammar would misread, at the same length. Nodes keep the original text. */
  disguise(text: string): string;
}

export async function loadGrammar(grammar: Grammar): Promise<Parse> {
  const { wasmModule, comments } = grammar;
  await initialise();
  const parser = new Parser();
  parser.setLanguage(await Language.load(createRequire(import.meta.url).resolve(wasmModule)));

  return (text, locate, isOpaque = (): boolean => false) => {
    let steps = 1000 + text.length * STEPS_PER_CHARACTER;
    parser.reset();
    const progressCallback = (): boolean => (steps -= STEPS_PER_REPORT) < 0;
    const tree = parser.parse(grammar.disguise(text), null, { progressCallback });
    if (!tree) return pastLimit(locate(0, 0), 'this text has too many syntax errors to be read');
    try {
      return copy(tree, text, locate, { comments, isOpaque });
    } finally {
      tree.delete();
    }
  };
}

/** Iterative, because the depth of the tree has not been checked yet. */
function copy(
  tree: Tree,
  text: string,
  locate: Locator,
  { comments, isOpaque }: { comments: readonly string[]; isOpaque: NodeTest },
): SyntaxNode {
  const { hasError } = tree.rootNode;
  const cursor = tree.walk();
  const read = (parent: SyntaxNode | null): SyntaxNode => {
    const { nodeType, startIndex, endIndex } = cursor;
    const isMissing = hasError && cursor.nodeIsMissing;
    return new SyntaxNode({
      type: isMissing ? 'MISSING' : nodeType,
      field: cursor.currentFieldName,
      isNamed: cursor.nodeIsNamed,
      text: isMissing ? nodeType : text.slice(startIndex, endIndex),
      span: locate(startIndex, endIndex),
      offset: startIndex,
      parent,
    });
  };

  const root = read(null);
  let node = root;
  try {
    for (;;) {
      let parent: SyntaxNode | null = node;
      if (comments.includes(node.type) || isOpaque(node) || !cursor.gotoFirstChild()) {
        parent = node.parent;
        while (parent && !cursor.gotoNextSibling()) {
          cursor.gotoParent();
          parent = parent.parent;
        }
      }
      if (!parent) return root;
      node = read(parent);
      if (!comments.includes(node.type)) parent.children.push(node);
    }
  } finally {
    cursor.delete();
  }
}
