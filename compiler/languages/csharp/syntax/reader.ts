import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import { loadGrammarNow, type Grammar, type Locator } from '../../../syntax/grammar';
import { Nesting } from '../../../syntax/nesting';
import { rejectSyntaxErrors, type SyntaxNode } from '../../../syntax/tree';
import type { Name } from './ast';

const HARMLESS_DIRECTIVES = ['region', 'endregion', 'pragma', 'nullable', 'warning'];

const CSHARP_GRAMMAR: Grammar = {
  wasmModule: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  comments: ['comment', ...HARMLESS_DIRECTIVES.map((name) => `preproc_${name}`)],
  disguise: (text) =>
    text
      // The grammar reserves these words, which C# does not where they stand for a variable.
      .replace(
        /\b(async|partial|required)(?=\s*[^\s\w(@])|\b(and|or|with)(?=\s*[=,;).])/g,
        (word) => word.toUpperCase(),
      )
      // It wants a directive's line ended, even the last.
      .concat(text.includes('#') ? '\n' : ''),
};

export const parser = lazy(() => loadGrammarNow(CSHARP_GRAMMAR));

const REFUSED: Readonly<Record<string, string>> = {
  alias_qualified_name: '`::`',
  anonymous_method_expression: 'an anonymous method',
  anonymous_object_creation_expression: 'an anonymous type',
  await_expression: '`await`',
  destructor_declaration: 'a finalizer',
  event_declaration: 'an event',
  event_field_declaration: 'an event',
  extension_declaration: 'an `extension` block',
  extern_alias_directive: '`extern alias`',
  fixed_statement: '`fixed`',
  function_pointer_type: 'a function pointer',
  global_attribute: 'an attribute',
  goto_statement: '`goto`',
  ignored_directive: 'a `#:` directive',
  implicit_stackalloc_expression: '`stackalloc`',
  labeled_statement: 'a label',
  lock_statement: '`lock`',
  preproc_define: '`#define`',
  preproc_error: '`#error`',
  preproc_if: '`#if`',
  preproc_if_in_attribute_list: '`#if`',
  preproc_line: '`#line`',
  preproc_undef: '`#undef`',
  query_expression: 'a query expression',
  range_expression: 'a range',
  raw_string_literal: 'a raw string',
  scoped_type: '`scoped`',
  shebang_directive: '`#!`',
  sizeof_expression: '`sizeof`',
  spread_element: 'a spread element',
  stackalloc_expression: '`stackalloc`',
  try_statement: '`try`',
  unsafe_statement: '`unsafe`',
};

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default
   delegate do double else enum event explicit extern false finally fixed float for foreach goto if
   implicit in int interface internal is lock long namespace new null object operator out override
   params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
   string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
   void volatile while`.split(/\s+/),
);

export function isIdentifier({ text, type }: SyntaxNode): boolean {
  return /^@?[\p{L}_\\](?!")/u.test(text) && !KEYWORDS.has(text) && !type.endsWith('literal');
}

export function unexpected({ span, text }: SyntaxNode): never {
  return invalid(span, `syntax error: unexpected \`${text.split('\n')[0]?.slice(0, 40)}\``);
}

function isMethodBody({ type, field, parent }: SyntaxNode): boolean {
  if (type === 'arrow_expression_clause') return true;
  return type === 'block' && field === 'body' && parent?.type.endsWith('_declaration') === true;
}

interface Options {
  /** If so, a method's body is parsed only when it is needed. */
  readonly isPrelude?: boolean;
  /** What the placeholders in a template stand for: names that C# cannot spell. */
  readonly aliases?: ReadonlyMap<string, string>;
}

/** The state of one conversion from the grammar's tree to the AST. */
export class Reader extends Nesting {
  constructor(readonly options: Options = {}) {
    super();
  }

  /** The text is set between `before` and `after`, which no span mentions. */
  parse({ source, start, end }: Span, before: string = '', after: string = ''): SyntaxNode {
    const place = (offset: number): number =>
      Math.min(end, start + Math.max(0, offset - before.length));
    const locate: Locator = (from, to) => ({ source, start: place(from), end: place(to) });
    return this.parseText(before + source.text.slice(start, end) + after, locate);
  }

  parseText(text: string, locate: Locator): SyntaxNode {
    const root = parser()(
      text,
      locate,
      (node) => this.options.isPrelude === true && isMethodBody(node),
    );
    rejectSyntaxErrors(root);
    for (const node of root.descendants()) {
      const isFlags =
        /^\[\s*(System\.)?Flags\s*\]$/.test(node.text) && node.parent?.type === 'enum_declaration';
      if (node.type === 'attribute_list' && !isFlags) unsupported(node.span, 'an attribute');
      if (Object.hasOwn(REFUSED, node.type)) {
        unsupported(node.span, REFUSED[node.type] ?? node.type);
      }
    }
    return root;
  }

  name(node: SyntaxNode): Name {
    if (!isIdentifier(node)) unexpected(node);
    if (node.text.includes('\\')) unsupported(node.span, 'an escape in a name');
    const text = node.text.replace(/^@/, '');
    return { text: this.options.aliases?.get(text) ?? text, span: node.span };
  }
}
