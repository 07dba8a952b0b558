import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import type { Grammar } from '../../../syntax/grammar';
import { Nesting } from '../../../syntax/nesting';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Context, Name } from './ast';
import { SYMBOL } from './comments';
import { libraryName } from './shorthands';

const OPERATOR = String.raw`\( *(${SYMBOL}+) *\)`;
const BRACKETED_OPERATOR = new RegExp(`^${OPERATOR}$`, 'u');
const OPERATOR_FIELD = new RegExp(
  String.raw`(?=\( *[^: ])(?<=[{,]\s*)(?!\( *(?:->|\.\.) *\))${OPERATOR}(?=\s*[:,=])`,
  'gu',
);
const OPERATOR_CONSTRUCTOR = new RegExp(
  String.raw`(?=\( *:)(?:(?<![\w'])${OPERATOR}(?=\s*\{)|(?<=^newtype [^=]{1,80}=\s*)${OPERATOR}(?![\w']))`,
  'gmu',
);

export const HASKELL_GRAMMAR: Grammar = {
  wasmModule: 'tree-sitter-haskell/tree-sitter-haskell.wasm',
  comments: ['comment'],
  disguise: (text) =>
    text
      // It knows no operator as a field, nor as the constructor of a record or a newtype.
      .replace(OPERATOR_FIELD, (name) => 'x'.repeat(name.length))
      .replace(OPERATOR_CONSTRUCTOR, (name) => 'X'.repeat(name.length))
      // The grammar reserves the keywords of every extension.
      .replace(
        /(?<![\w'])(rec|mdo|proc|pattern|family|role|cases|group|by|using|static|via|stock|anyclass)(?![\w'])/g,
        (word) => `${word.slice(0, -1)}_`,
      )
      // It takes `f.g` for a record's field, `f $x` for a splice, and so on. Any operator will do.
      .replace(
        /(?<!(?<![\p{L}\d_'])\p{Lu}[\p{L}\d_']{0,80}|\.|forall[\w' ]{1,40})\.(?=[\p{Ll}_])/gu,
        '^',
      )
      .replace(/[$?%#]|(?<=[\w')\]])!(?=[\w([])/g, '^')
      .replace(/^\uFEFF/, ' '),
};

const REFUSED: Readonly<Record<string, string>> = {
  context: 'a constraint in this position',
  cpp: 'the C preprocessor',
  data_family: 'a type family',
  default_signature: 'a default signature',
  default_types: 'a `default` declaration',
  deriving_instance: 'standalone deriving',
  forall: 'a higher-rank type',
  foreign_export: 'a foreign declaration',
  foreign_import: 'a foreign declaration',
  fundeps: 'a functional dependency',
  gadt_constructors: 'a GADT',
  kind_application: 'a type application',
  kind_signature: 'a standalone kind signature',
  multi_way_if: 'a multi-way `if`',
  pattern_synonym: 'a pattern synonym',
  type_application: 'a type application',
  type_family: 'a type family',
  view_pattern: 'a view pattern',
};

/** Refuses a node by name if it is Haskell that we do not read, and rejects it otherwise. */
export function refuse(node: SyntaxNode): never {
  const construct = REFUSED[node.type];
  if (construct) unsupported(node.span, construct);
  return invalid(node.span, `syntax error: unexpected ${node.type.replaceAll('_', ' ')}`);
}

const RESERVED = new Set(
  `case class data default deriving do else foreign if import in infix infixl infixr instance let
   module newtype of then type where _ .. :: = \\ | <- -> @ ~ =>`.split(/\s+/),
);

export function readName(node: SyntaxNode): Name {
  const { span, type } = node;
  if (type === 'prefix_id' || type === 'infix_id' || type === 'field_name') {
    const inner = node.part(0);
    return inner.text === '->' ? libraryName('->', span) : { ...readName(inner), span };
  }
  if (type === 'qualified') {
    const qualifier = node.required('module').text.slice(0, -1);
    return { ...readName(node.required('id')), qualifier, span };
  }
  if (type === 'unit' || type === 'prefix_tuple' || type === 'prefix_list' || node.text === ':') {
    return libraryName(node.children.map(({ text }) => text).join('') || node.text, span);
  }
  if (!/^(variable|name|constructor|(constructor_)?operator)$/.test(type)) refuse(node);
  const text = BRACKETED_OPERATOR.exec(node.text)?.[1] ?? node.text;
  if (RESERVED.has(text) || /\w#$/.test(text)) invalid(span, `syntax error on \`${text}\``);
  return { text, span };
}

/** For a name that is being defined. */
export function readBinder(node: SyntaxNode): Name {
  const name = readName(node);
  if (name.qualifier || name.home) invalid(node.span, `\`${node.text}\` cannot be defined here`);
  return name;
}

/** The children with this field name, less the punctuation between them. */
export function fieldsOf(node: SyntaxNode | undefined, field: string): SyntaxNode[] {
  return node?.parts.filter((part) => part.field === field) ?? [];
}

/** The state of one conversion from the grammar's tree to the AST. */
export class Reader extends Nesting {
  readonly contexts: Context[] = [];

  constructor(readonly extensions: ReadonlySet<string>) {
    super();
  }

  require(extension: string, span: Span): void {
    if (!this.extensions.has(extension)) {
      invalid(span, `this syntax needs the extension \`${extension}\``);
    }
  }
}
