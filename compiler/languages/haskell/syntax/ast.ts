/** Haskell's syntax, as far as we read it. Tuples and lists are spelled with their constructors. */
import type { Source, Span } from '../../../diagnostics/source';

export interface Name {
  /** An operator has no brackets here. */
  readonly text: string;
  /** With its brackets or backquotes. */
  readonly span: Span;
  readonly qualifier?: string;
  /** Set where the compiler wrote the name, which then means this whatever the program has in scope. */
  readonly home?: 'library' | 'module';
}

export type Type = { readonly span: Span } & (
  | { readonly kind: 'variable'; readonly name: Name }
  | { readonly kind: 'constructor'; readonly name: Name }
  | { readonly kind: 'apply'; readonly head: Type; readonly args: readonly Type[] }
);

export interface Binder {
  readonly name: Name;
  /** Written with the constructors `*` and `->`. */
  readonly kind: Type | null;
}

export interface Assertion {
  readonly class: Name;
  readonly type: Type;
  readonly span: Span;
}

export interface Context {
  readonly assertions: readonly Assertion[];
  /** With its arrow. `null` if none is written. */
  readonly span: Span | null;
}

export interface Scheme {
  /** `null` without `forall`. */
  readonly binders: readonly Binder[] | null;
  readonly context: Context;
  readonly type: Type;
  readonly span: Span;
}

export type Literal =
  | { readonly kind: 'integer'; readonly value: bigint }
  | { readonly kind: 'fraction'; readonly digits: string }
  | { readonly kind: 'char'; readonly value: number }
  | { readonly kind: 'string'; readonly value: string };

export interface FieldValue<T> {
  readonly field: Name;
  readonly value: T;
}

export type Pattern = { readonly span: Span } & (
  | { readonly kind: 'wildcard' }
  /** A plain variable has a wildcard inside. */
  | { readonly kind: 'bind'; readonly name: Name; readonly inner: Pattern }
  | { readonly kind: 'literal'; readonly literal: Literal; readonly isNegative: boolean }
  | { readonly kind: 'constructor'; readonly name: Name; readonly args: readonly Pattern[] }
  | {
      readonly kind: 'record';
      readonly name: Name;
      readonly fields: readonly FieldValue<Pattern>[];
    }
  | { readonly kind: 'chain'; readonly links: readonly Link<Pattern>[] }
  | { readonly kind: 'lazy' | 'strict'; readonly inner: Pattern }
  | { readonly kind: 'annotated'; readonly inner: Pattern; readonly type: Type }
);

/** Operators are grouped once their fixities are known. */
export type Link<Operand> =
  | { readonly kind: 'operand'; readonly operand: Operand }
  | { readonly kind: 'operator' | 'negation'; readonly name: Name };

export type Expression = { readonly span: Span } & (
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'literal'; readonly literal: Literal }
  /** The missing operand of a section. */
  | { readonly kind: 'hole' }
  | {
      readonly kind: 'apply';
      readonly head: Expression;
      readonly args: readonly Expression[];
      /** How it is written. A `statement` joins two of a `do` block. */
      readonly form: 'prefix' | 'infix' | 'negation' | 'range' | 'statement';
    }
  | { readonly kind: 'chain'; readonly links: readonly Link<Expression>[] }
  | { readonly kind: 'parenthesised'; readonly inner: Expression }
  | { readonly kind: 'list'; readonly elements: readonly Expression[] }
  | { readonly kind: 'lambda'; readonly clauses: readonly Clause[] }
  | { readonly kind: 'case'; readonly subject: Expression; readonly clauses: readonly Clause[] }
  | { readonly kind: 'let'; readonly bindings: Bindings; readonly body: Expression }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  | { readonly kind: 'do'; readonly statements: readonly Statement[]; readonly last: Expression }
  | {
      readonly kind: 'comprehension';
      readonly statements: readonly Statement[];
      readonly last: Expression;
    }
  /** A construction if the base is a constructor, and otherwise an update. */
  | {
      readonly kind: 'record';
      readonly base: Expression;
      readonly fields: readonly FieldValue<Expression>[];
    }
  | { readonly kind: 'annotated'; readonly inner: Expression; readonly scheme: Scheme }
);
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

/** Of a `do` block, a comprehension or a guard. */
export type Statement = { readonly span: Span } & (
  | { readonly kind: 'bind'; readonly pattern: Pattern; readonly value: Expression }
  | { readonly kind: 'let'; readonly bindings: Bindings }
  | { readonly kind: 'plain'; readonly value: Expression }
);

export interface Alternative {
  readonly guards: readonly Statement[];
  readonly value: Expression;
}

/** One equation, or one arm of a `case`. */
export interface Clause {
  readonly patterns: readonly Pattern[];
  readonly alternatives: readonly Alternative[];
  readonly where: Bindings;
  /** In an equation, the function's name as it stands there. */
  readonly name?: Name;
  readonly span: Span;
}

/** `x = 1` is a function too, with no patterns. */
export interface FunctionBinding {
  readonly kind: 'function';
  readonly name: Name;
  readonly clauses: readonly Clause[];
  readonly span: Span;
}

export interface PatternBinding {
  readonly kind: 'pattern';
  readonly pattern: Pattern;
  readonly value: Clause;
  readonly span: Span;
}

export type Binding = FunctionBinding | PatternBinding;

export interface Signature {
  readonly name: Name;
  readonly scheme: Scheme;
}

export interface Fixity {
  readonly side: 'left' | 'right' | 'none';
  readonly level: number;
}

export interface Bindings {
  readonly bindings: readonly Binding[];
  readonly signatures: readonly Signature[];
  readonly fixities: readonly (Fixity & { readonly name: Name })[];
}

export interface Constructor {
  readonly name: Name;
  readonly form: 'prefix' | 'infix' | 'record';
  readonly fields: readonly {
    readonly name: Name | null;
    readonly type: Type;
    readonly isStrict: boolean;
  }[];
}

interface Named {
  readonly name: Name;
  readonly binders: readonly Binder[];
  readonly span: Span;
}

export interface Data extends Named {
  readonly kind: 'data';
  readonly isNewtype: boolean;
  readonly constructors: readonly Constructor[];
  readonly deriving: readonly Name[];
}

export interface Synonym extends Named {
  readonly kind: 'synonym';
  readonly type: Type;
}

export interface Class extends Named {
  readonly kind: 'class';
  readonly context: Context;
  readonly body: Bindings;
  /** Up to the end of `where`. */
  readonly heading: Span;
}

export type TypeDeclaration = Data | Synonym | Class;

export interface Instance {
  readonly context: Context;
  readonly head: Assertion;
  readonly body: Bindings;
  readonly heading: Span;
}

/** Only the prelude has these. */
export interface Primitive extends Signature {
  readonly operator: string;
}

/** An item of an import or export list. */
export interface Item {
  readonly name: Name;
  readonly isType: boolean;
  readonly members: readonly Name[] | 'all';
}

export interface Import {
  readonly module: Name;
  readonly alias: string;
  readonly isQualified: boolean;
  readonly isHiding: boolean;
  readonly items: readonly Item[] | null;
}

export interface Module {
  readonly source: Source;
  readonly name: string;
  readonly extensions: ReadonlySet<string>;
  readonly exports: readonly Item[] | null;
  readonly imports: readonly Import[];
  readonly types: readonly TypeDeclaration[];
  readonly instances: readonly Instance[];
  readonly primitives: readonly Primitive[];
  readonly values: Bindings;
  /** Those of all signatures and annotations. */
  readonly contexts: readonly Context[];
}
