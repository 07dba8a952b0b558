/**
 * Parses with a tree-sitter grammar, and copies the result out of WebAssembly's memory. That memory
 * is costly to repair after an interrupt, so this watches the compile-time limit for itself.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Language, Parser, type Tree } from 'web-tree-sitter';
import { pastLimit } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import { LIMITS } from '../limits';
import { isOutOfTime, OutOfTime } from '../run/deadline';
import { present } from '../support';
import { Cursor, vocabularyOf } from './cursor';
import { ParserMemory } from './parser-memory';
import { SyntaxNode } from './tree';

/** Maps a range of the parsed text to the place that messages should point at. */
export type Locator = (start: number, end: number) => Span;
/** A node for which `isOpaque` holds is given no children, unless they may hold an error. */
export type Parse = (text: string, locate: Locator, isOpaque?: NodeTest) => SyntaxNode;
type NodeTest = (node: SyntaxNode) => boolean;

const NODES_PER_CLOCK_CHECK = 256;

/** A thread has one tree-sitter, even if it has two bundles of the compiler, so this is kept on it. */
const STARTED = Symbol.for('specimen.parser-memory');
const treeSitter: typeof Parser & { [STARTED]?: Promise<ParserMemory> } = Parser;
let started: ParserMemory | null = null;

/** Must have finished before any grammar is used. */
export async function startParsing(): Promise<void> {
  started = await (treeSitter[STARTED] ??= ParserMemory.start(
    compile('web-tree-sitter/web-tree-sitter.wasm'),
  ));
}

export interface Grammar {
  readonly wasmModule: string;
  readonly comments: readonly string[];
  /** Respells what the grammar would misread, at the same length. Nodes keep the original text. */
  disguise(text: string): string;
}

export async function loadGrammar(grammar: Grammar): Promise<Parse> {
  await startParsing();
  return loadGrammarNow(grammar);
}

/** Once parsing has been started. No interrupt may strike while this runs. */
export function loadGrammarNow(grammar: Grammar): Parse {
  const { wasmModule, comments } = grammar;
  const memory = present(started, 'start of parsing');
  memory.keepAll();
  const parser = new Parser();
  const language = Language.loadSync(compile(wasmModule));
  const vocabulary = vocabularyOf(language);
  parser.setLanguage(language);

  return (text, locate, isOpaque = (): boolean => false) => {
    if (isOutOfTime()) throw new OutOfTime();
    const tree = parse(parser, grammar.disguise(text), memory);
    if (!tree) throw new OutOfTime();
    const { hasError } = tree.rootNode;
    const cursor = new Cursor(memory.calls, vocabulary, tree);
    try {
      return copy(cursor, { text, locate, comments, hasError, isOpaque });
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

/** Gives `null` when time runs out. */
function parse(parser: Parser, text: string, memory: ParserMemory): Tree | null {
  try {
    return memory.guarded(() => {
      const tree = parser.parse(text, null, { progressCallback: isOutOfTime });
      parser.reset();
      return tree;
    });
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    const limit = `the limit of ${LIMITS.parserBytes / 2 ** 20} MB`;
    return pastLimit(null, `parsing took more memory than ${limit}: look for a syntax error`);
  }
}

function compile(wasmModule: string): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(wasmModule)));
}

interface Copying {
  readonly text: string;
  readonly locate: Locator;
  readonly comments: readonly string[];
  readonly hasError: boolean;
  readonly isOpaque: NodeTest;
}

/** Iterative, because the depth of the tree has not been checked yet. */
function copy(cursor: Cursor, { text, locate, comments, hasError, isOpaque }: Copying): SyntaxNode {
  const read = (parent: SyntaxNode | null): SyntaxNode => {
    const { type, field, isNamed, start, end } = cursor;
    const isMissing = hasError && cursor.isMissing;
    return new SyntaxNode({
      type: isMissing ? 'MISSING' : type,
      field,
      isNamed,
      text: isMissing ? type : text.slice(start, end),
      span: locate(start, end),
      offset: start,
      parent,
    });
  };

  const root = read(null);
  let node = root;
  let isComment = false;
  for (let count = 1; ; count++) {
    if (count % NODES_PER_CLOCK_CHECK === 0 && isOutOfTime()) throw new OutOfTime();
    let parent: SyntaxNode | null = node;
    if (isComment || (!hasError && isOpaque(node)) || !cursor.toFirstChild()) {
      parent = node.parent;
      while (parent && !cursor.toNextSibling()) {
        cursor.toParent();
        parent = parent.parent;
      }
    }
    if (!parent) return root;
    node = read(parent);
    isComment = comments.includes(node.type);
    if (!isComment) parent.add(node);
  }
}
