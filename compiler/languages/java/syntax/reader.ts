import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type { Grammar, Parse } from '../../../syntax/grammar';
import { Nesting } from '../../../syntax/nesting';
import { rejectSyntaxErrors, type SyntaxNode } from '../../../syntax/tree';
import type { Modifiers, Name } from './ast';

const PRIMITIVE = /^\(\s*(byte|short|char|int|long|float|double)\s*\)/;

export const JAVA_GRAMMAR: Grammar = {
  wasmModule: 'tree-sitter-java/tree-sitter-java.wasm',
  comments: ['line_comment', 'block_comment'],
  disguise: (text) =>
    text
      // The grammar may take `(a) - b` for a cast of `-b`. Precedence is worked out again later.
      .replace(/\([\s\p{L}\d_$.]+\)\s*[-+](?![-+=>])/gu, (match) =>
        PRIMITIVE.test(match) ? match : `${match.slice(0, -1)}%`,
      )
      // It allows just one underscore at a time in a number, and none after a leading zero.
      .replace(/(?<![\w$])\d[\w.]*/g, (number) => number.replace(/(?<=\w)_(?=\w)/g, '0'))
      .replace(/^\uFEFF/, ' '),
};

const REFUSED: Readonly<Record<string, string>> = {
  annotated_type: 'an annotation on a type',
  annotation_type_declaration: 'an annotation type',
  assert_statement: '`assert`',
  class_declaration: 'a local class',
  enum_declaration: 'an `enum`',
  interface_declaration: 'a local interface',
  lambda_expression: 'a lambda',
  method_reference: 'a method reference',
  module_declaration: 'a module',
  pattern: 'a pattern in a `case`',
  permits: 'a sealed class',
  receiver_parameter: 'a receiver parameter',
  record_declaration: 'a `record`',
  record_pattern: 'a record pattern',
  synchronized_statement: '`synchronized`',
  try_statement: '`try`',
  try_with_resources_statement: '`try`',
};

/** Refuses a node by name if it is Java that we do not read, and rejects it otherwise. */
export function refuse(node: SyntaxNode): never {
  const construct = REFUSED[node.type];
  if (construct) unsupported(node.span, construct);
  return invalid(node.span, `syntax error: unexpected ${node.type.replaceAll('_', ' ')}`);
}

const KEYWORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else
   enum extends false final finally float for goto if implements import instanceof int interface
   long native new null package private protected public return short static strictfp super switch
   synchronized this throw throws transient true try void volatile while`.split(/\s+/),
);

export function readName(node: SyntaxNode): Name {
  if (KEYWORDS.has(node.text)) invalid(node.span, `syntax error: \`${node.text}\` is a keyword`);
  return { text: node.text, span: node.span };
}

export function readPath(node: SyntaxNode): Name[] {
  const path = [];
  let rest = node;
  for (; rest.type === 'scoped_identifier'; rest = rest.required('scope')) {
    path.push(readName(rest.required('name')));
  }
  return [readName(rest), ...path.reverse()];
}

const ANNOTATIONS = [
  'Override',
  'SuppressWarnings',
  'SafeVarargs',
  'Deprecated',
  'FunctionalInterface',
];

export function readModifiers(declaration: SyntaxNode): Modifiers {
  const keywords: Name[] = [];
  const annotations: Name[] = [];
  for (const node of declaration.ofType('modifiers')?.children ?? []) {
    const list = node.isNamed ? annotations : keywords;
    const { text } = node.isNamed ? node.required('name') : node;
    if (node.isNamed && !ANNOTATIONS.includes(text)) unsupported(node.span, `\`@${text}\``);
    if (text.endsWith('sealed')) unsupported(node.span, 'a sealed class');
    if (list.some((other) => other.text === text)) invalid(node.span, 'repeated modifier');
    list.push({ text, span: node.span });
  }
  return { keywords, annotations };
}

export function hasModifier({ keywords }: Modifiers, keyword: string): boolean {
  return keywords.some(({ text }) => text === keyword);
}

function isMethodBody({ type, parent }: SyntaxNode): boolean {
  return type === 'block' && parent?.type === 'method_declaration';
}

/** The state of one conversion from the grammar's tree to the AST. */
export class Reader extends Nesting {
  /** With `defersBodies`, a method's body is parsed only when it is needed. */
  constructor(
    private readonly parseText: Parse,
    readonly defersBodies: boolean,
  ) {
    super();
  }

  parse({ source, start, end }: Span): SyntaxNode {
    const root = this.parseText(
      source.text.slice(start, end),
      (from, to) => ({ source, start: start + from, end: start + to }),
      (node) => this.defersBodies && isMethodBody(node),
    );
    // The grammar knows such a cast only before the simplest operands.
    const cast = /\(\s*\p{Lu}[\w<>?,. ]*(&\s*\p{Lu}[\w<>?,. ]*)+\)\s*\(/u.exec(root.text);
    const offset = root.span.start + (cast?.index ?? 0);
    if (
      cast &&
      [...root.descendants()].some(({ type }) => type === 'ERROR' || type === 'MISSING')
    ) {
      unsupported({ source, start: offset, end: offset + 1 }, 'a cast to an intersection');
    }
    rejectSyntaxErrors(root);
    return root;
  }

  /** A reader with a depth of its own, since this one may have been interrupted. */
  fresh(): Reader {
    return new Reader(this.parseText, false);
  }
}
