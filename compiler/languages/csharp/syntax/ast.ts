/** C#'s syntax. What the language defines by other constructs is spelled out with those. */
import type { Span } from '../../../diagnostics/source';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

type Spanned<Form> = Form & { readonly span: Span };

export type Type = Spanned<
  | { readonly kind: 'keyword'; readonly keyword: string }
  | {
      readonly kind: 'named';
      readonly qualifier: Type | null;
      readonly name: Name;
      readonly typeArgs: readonly Type[];
    }
  | { readonly kind: 'array'; readonly element: Type; readonly rank: number }
  | { readonly kind: 'nullable'; readonly inner: Type }
  | {
      readonly kind: 'tuple';
      readonly elements: readonly { readonly type: Type; readonly name: Name | null }[];
    }
>;
export type TypeOf<Kind extends Type['kind']> = Extract<Type, { kind: Kind }>;

export type Mode = 'value' | 'ref' | 'out' | 'in';

export interface Argument {
  readonly name: Name | null;
  readonly mode: Mode;
  readonly value: Expression;
}

export type Literal =
  | { readonly of: 'null' }
  | { readonly of: 'bool' | 'char'; readonly value: bigint }
  | { readonly of: 'string'; readonly value: string }
  /** It has the first of these types that can hold it. */
  | { readonly of: 'integer'; readonly value: bigint; readonly types: readonly string[] }
  | { readonly of: 'float' | 'double'; readonly value: number }
  /** `value` is without its point, which belongs `scale` digits from the right. */
  | { readonly of: 'decimal'; readonly value: bigint; readonly scale: number };

export interface Hole {
  readonly value: Expression;
  readonly alignment: Expression | null;
  readonly format: string | null;
}

export type Expression = Spanned<
  | { readonly kind: 'literal'; readonly literal: Literal }
  | { readonly kind: 'interpolation'; readonly parts: readonly (string | Hole)[] }
  | { readonly kind: 'name'; readonly name: Name; readonly typeArgs: readonly Type[] }
  | { readonly kind: 'type'; readonly type: Type }
  | { readonly kind: 'this' }
  | { readonly kind: 'base' }
  | { readonly kind: 'parenthesised'; readonly inner: Expression }
  | {
      readonly kind: 'select';
      readonly base: Expression;
      readonly name: Name;
      readonly typeArgs: readonly Type[];
    }
  | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Argument[] }
  | { readonly kind: 'index'; readonly base: Expression; readonly args: readonly Argument[] }
  /** `subject?.rest`, where `rest` starts with a `receiver`. */
  | { readonly kind: 'ifNotNull'; readonly subject: Expression; readonly rest: Expression }
  | { readonly kind: 'receiver' }
  | {
      readonly kind: 'new';
      /** `null` where the context gives it. */
      readonly type: Type | null;
      readonly args: readonly Argument[];
      readonly initialiser: ExpressionOf<'braces'> | null;
    }
  | {
      readonly kind: 'newArray';
      /** `null` where the elements give it. */
      readonly type: Type | null;
      readonly lengths: readonly Expression[];
      readonly initialiser: ExpressionOf<'braces'> | null;
    }
  /** The initialiser of an array, an object or a collection. */
  | { readonly kind: 'braces'; readonly items: readonly Expression[] }
  | { readonly kind: 'collection'; readonly items: readonly Expression[] }
  | {
      readonly kind: 'with';
      readonly subject: Expression;
      readonly changes: ExpressionOf<'braces'>;
    }
  | { readonly kind: 'tuple'; readonly elements: readonly Argument[] }
  /** `out int n`, or a part of `(var a, var b) = pair`. Without a type, it is inferred. */
  | { readonly kind: 'declaration'; readonly type: Type | null; readonly name: Name }
  | { readonly kind: 'typeof'; readonly type: Type }
  | { readonly kind: 'default'; readonly type: Type | null }
  | { readonly kind: 'unchecked'; readonly inner: Expression }
  | { readonly kind: 'cast'; readonly type: Type; readonly value: Expression }
  | { readonly kind: 'as'; readonly value: Expression; readonly type: Type }
  | { readonly kind: 'is'; readonly value: Expression; readonly pattern: Pattern }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
  | {
      readonly kind: 'step';
      readonly operator: '++' | '--';
      readonly isPrefix: boolean;
      readonly operand: Expression;
    }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'assign';
      /** `+` for `+=`. */
      readonly operator: string | null;
      readonly target: Expression;
      readonly value: Expression;
    }
  | {
      readonly kind: 'conditional';
      readonly condition: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  | {
      readonly kind: 'switch';
      readonly subject: Expression;
      readonly arms: readonly (Case & { readonly value: Expression })[];
    }
  | { readonly kind: 'throw'; readonly value: Expression }
  | {
      readonly kind: 'lambda';
      readonly parameters: readonly { readonly name: Name; readonly type: Type | null }[];
      readonly body: Body;
    }
>;
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export type Pattern = Spanned<
  /** `_`, or `var name`. */
  | { readonly kind: 'any'; readonly name: Name | null }
  /** A constant, or a name that proves to be a type's. */
  | { readonly kind: 'constant'; readonly value: Expression }
  | { readonly kind: 'relation'; readonly operator: string; readonly value: Expression }
  | {
      readonly kind: 'shape';
      readonly type: Type | null;
      readonly positions: readonly Pattern[] | null;
      readonly properties: readonly { readonly path: Expression; readonly pattern: Pattern }[];
      readonly name: Name | null;
    }
  | { readonly kind: 'not'; readonly inner: Pattern }
  | { readonly kind: 'and' | 'or'; readonly left: Pattern; readonly right: Pattern }
>;
export type PatternOf<Kind extends Pattern['kind']> = Extract<Pattern, { kind: Kind }>;

export interface Case {
  readonly pattern: Pattern;
  readonly guard: Expression | null;
}

export interface Section {
  /** `null` stands for `default`. */
  readonly cases: readonly (Case | null)[];
  readonly statements: readonly Statement[];
  readonly span: Span;
}

export interface Declarator {
  readonly name: Name;
  readonly initialiser: Expression | null;
}

export type Statement = Spanned<
  | { readonly kind: 'block'; readonly statements: readonly Statement[] }
  | { readonly kind: 'unchecked'; readonly body: Statement }
  | { readonly kind: 'expression'; readonly value: Expression }
  | {
      readonly kind: 'variables';
      readonly type: Type;
      readonly isConstant: boolean;
      readonly declarators: readonly Declarator[];
    }
  | { readonly kind: 'function'; readonly method: Method }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly ifTrue: Statement;
      readonly ifFalse: Statement | null;
    }
  | {
      readonly kind: 'loop';
      readonly setup: readonly Statement[];
      readonly condition: Expression | null;
      readonly steps: readonly Statement[];
      readonly testsFirst: boolean;
      readonly body: Statement;
    }
  | {
      readonly kind: 'foreach';
      /** A `declaration`, or a `tuple` of them. */
      readonly variable: Expression;
      readonly subject: Expression;
      readonly body: Statement;
    }
  | { readonly kind: 'switch'; readonly subject: Expression; readonly sections: readonly Section[] }
  /** The resource is a declaration of variables, or an expression. */
  | { readonly kind: 'using'; readonly resource: Statement; readonly body: Statement }
  | { readonly kind: 'break' | 'continue' }
  | { readonly kind: 'return'; readonly value: Expression | null }
  /** Without a value, it is `yield break`. */
  | { readonly kind: 'yield'; readonly value: Expression | null }
  | { readonly kind: 'throw'; readonly value: Expression }
>;
export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

export type Body = StatementOf<'block'> | Spanned<{ kind: 'arrow'; readonly value: Expression }>;

export interface TypeParameter {
  readonly name: Name;
  readonly variance: 'in' | 'out' | null;
  /** From its `where` clause. */
  readonly keywords: readonly ('class' | 'struct' | 'notnull' | 'new')[];
  readonly bounds: readonly Type[];
}

export interface Parameter {
  readonly name: Name;
  readonly type: Type;
  readonly mode: Mode;
  readonly isParams: boolean;
  /** Whether it is marked `this`. */
  readonly isExtended: boolean;
  readonly fallback: Expression | null;
}

/** A constructor's `: base(...)` or `: this(...)`. */
export interface Delegation {
  readonly to: 'base' | 'this';
  readonly args: readonly Argument[];
  readonly span: Span;
}

interface Declared {
  readonly modifiers: readonly Name[];
  readonly name: Name;
  readonly span: Span;
}

/** Its name is the one in the CLR's metadata: `.ctor`, `get_Count`, `op_Addition`. */
export interface Method extends Declared {
  readonly kind: 'method';
  readonly role: 'method' | 'constructor' | 'accessor' | 'operator';
  readonly explicitInterface: Type | null;
  readonly typeParameters: readonly TypeParameter[];
  readonly parameters: readonly Parameter[];
  readonly result: Type;
  readonly delegation: Delegation | null;
  readonly body: (() => Body) | null;
  /** The constructor whose parameters follow the name of its type. */
  readonly isPrimary?: boolean;
}

export interface Field extends Declared {
  readonly kind: 'field';
  readonly type: Type;
  readonly initialiser: Expression | null;
}

/** Its accessors, and the field behind an automatic one, are members of the type too. */
export interface Property extends Declared {
  readonly kind: 'property';
  readonly explicitInterface: Type | null;
  readonly type: Type;
  readonly getter: Method | null;
  readonly setter: Method | null;
  readonly isInitOnly: boolean;
  readonly storage: Field | null;
}

export interface TypeDeclaration extends Declared {
  readonly kind: 'type';
  readonly form: 'class' | 'struct' | 'interface' | 'enum' | 'delegate';
  readonly isRecord: boolean;
  /** Whether it has the attribute `[Flags]`. */
  readonly isFlags: boolean;
  readonly typeParameters: readonly TypeParameter[];
  readonly bases: readonly Type[];
  readonly members: readonly Member[];
}

export type Member = Method | Field | Property | TypeDeclaration;

export interface Using {
  readonly alias: Name | null;
  readonly isStatic: boolean;
  readonly target: Type;
}

/** A file is a namespace with an empty name. */
export interface Namespace {
  readonly name: string;
  readonly usings: readonly Using[];
  readonly types: readonly TypeDeclaration[];
  readonly namespaces: readonly Namespace[];
}

/** The key under which indexers are looked up. */
export const INDEXER = 'this[]';
/** The method that top-level statements make. */
export const TOP_LEVEL = '<Main>$';

export function hasModifier({ modifiers }: Pick<Declared, 'modifiers'>, keyword: string): boolean {
  return modifiers.some(({ text }) => text === keyword);
}

/** The statement itself, or one in it that belongs to the same function. */
export function someStatement(node: Statement | null, test: (one: Statement) => boolean): boolean {
  if (!node || test(node)) return node !== null;
  const some = (parts: readonly (Statement | null)[]): boolean =>
    parts.some((part) => someStatement(part, test));
  if (node.kind === 'block') return some(node.statements);
  if (node.kind === 'if') return some([node.ifTrue, node.ifFalse]);
  if (node.kind === 'switch') return some(node.sections.flatMap(({ statements }) => statements));
  return 'body' in node && some([node.body]);
}
