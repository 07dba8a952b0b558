import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Grammar, Locator, Parse } from '../../../syntax/grammar';
import { Nesting } from '../../../syntax/nesting';
import { rejectSyntaxErrors, type SyntaxNode } from '../../../syntax/tree';
import type { ItemGroup, Name } from './ast';
import { ClosureNumbers } from './closure-numbers';

export const RUST_GRAMMAR: Grammar = {
  wasmModule: 'tree-sitter-rust/tree-sitter-rust.wasm',
  comments: ['line_comment', 'block_comment'],
  disguise: (text) =>
    text
      // The grammar takes any `&raw` for the start of a raw borrow,
      .replace(/\braw\b(?!\s+(const|mut)\b)/g, 'ra_')
      // lets no generic function be named like a primitive type or a weak keyword,
      .replace(/\b([iuf](\d+|size)|bool|char|str|default|union|gen)(?=\s*::\s*<)/g, (name) =>
        name.toUpperCase(),
      )
      // knows no negative const argument,
      .replace(/::<[\w\s,'-]*>/g, (args) => args.replace(/-(?=\d)/g, '0'))
      // takes the `*` or `-` that starts the end of a range for a binary operator,
      .replace(/\.\.-(?=\d+(?![.\w]))/g, '..0')
      .replace(/\.\.[*-]/g, '..!')
      // and reads `break -1` as a subtraction, though it reads `yield -1` correctly.
      .replace(/\bbreak(\s*'\w+)?(?=\s*[-([*&<.])/g, (word) => 'yield'.padEnd(word.length)),
};

const REFUSED: Readonly<Record<string, string>> = {
  async_block: 'an `async` block',
  await_expression: '`.await`',
  const_block: 'a `const` block',
  extern_crate_declaration: '`extern crate`',
  foreign_mod_item: 'an `extern` block',
  let_chain: 'a chain of `let` conditions',
  macro_definition: '`macro_rules!`',
  macro_invocation: 'a macro in this position',
  pointer_type: 'a raw pointer',
  union_item: 'a `union`',
  unsafe_block: 'an `unsafe` block',
};

/** Refuses a node by name if it is Rust that we do not read, and rejects it otherwise. */
export function refuse(node: SyntaxNode): never {
  const construct = REFUSED[node.type];
  if (construct) unsupported(node.span, construct);
  return invalid(node.span, `syntax error: unexpected ${node.type.replaceAll('_', ' ')}`);
}

const KEYWORDS = new Set(
  `abstract as async await become box break const continue do dyn else enum extern false final fn
   for if impl in let loop macro match mod move mut override priv pub ref return static struct trait
   true try type typeof unsafe unsized use virtual where while yield`.split(/\s+/),
);

const PLAIN_NAME = /^\w*$/;

export function readName(node: SyntaxNode): Name {
  if (KEYWORDS.has(node.text)) invalid(node.span, `syntax error: \`${node.text}\` is a keyword`);
  if (node.type === 'metavariable') refuse(node);
  const { text, span } = node;
  return { text: PLAIN_NAME.test(text) ? text : text.replace(/^r#/, '').normalize('NFC'), span };
}

export interface ReaderOptions {
  /** Whether the compiler wrote the text, which may then name what is private to the library. */
  readonly isInternal: boolean;
  /** Whether a function's body is read only when it is needed. It must then declare no items. */
  readonly defersBodies: boolean;
  /** What a deferred body is read from, in place of what stands between its braces. */
  readonly bodyText?: (() => string) | undefined;
}

export function isFunctionBody(node: SyntaxNode): boolean {
  return node.type === 'block' && node.parent?.type === 'function_item';
}

/** Of the macros, only `matches!` looks at its tokens before it parses them again. */
function isReadAsText({ type, parent }: SyntaxNode): boolean {
  if (type !== 'token_tree' || parent?.type !== 'macro_invocation') return false;
  return !parent.children[0]?.text.endsWith('matches');
}

/** The state of one conversion from the grammar's tree to the AST. */
export class Reader extends Nesting {
  /** Where the next block that declares items is to be recorded. */
  blocks: ItemGroup[] = [];
  readonly closures = new ClosureNumbers();

  constructor(
    private readonly parseText: Parse,
    readonly options: ReaderOptions,
  ) {
    super();
  }

  parse(text: string, locate: Locator): SyntaxNode {
    const isOpaque = (node: SyntaxNode): boolean =>
      isReadAsText(node) || (this.options.defersBodies && isFunctionBody(node));
    const root = this.parseText(text, locate, isOpaque);
    rejectSyntaxErrors(root);
    return root;
  }

  /**
   * Parses what is between the brackets of `node` again, as the expression `before text after`.
   * `text` stands where that does, character for character.
   */
  reparse(node: SyntaxNode, before: string, text: string, after: string): SyntaxNode {
    const opening = `const C: T = ${before}`;
    const { source, start, end } = node.span;
    const moved = (offset: number): number =>
      Math.max(start, Math.min(end, start + 1 + offset - opening.length));
    const locate: Locator = (from, to) => ({ source, start: moved(from), end: moved(to) });
    return this.parse(`${opening}${text}\n${after};`, locate).part(0).required('value');
  }

  collectingBlocks<T>(blocks: ItemGroup[], read: () => T): T {
    const outer = this.blocks;
    this.blocks = blocks;
    const result = read();
    this.blocks = outer;
    return result;
  }
}
