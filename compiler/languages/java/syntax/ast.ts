/** Java's syntax, as far as we read it. */
import type { Source, Span } from '../../../diagnostics/source';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

type TypeForm =
  /** `void` is one too. */
  | { readonly kind: 'primitive'; readonly name: string }
  /** `args` is empty for the diamond, and `null` without brackets. */
  | {
      readonly kind: 'named';
      readonly path: readonly Name[];
      readonly args: readonly Type[] | null;
    }
  | { readonly kind: 'array'; readonly element: Type }
  | { readonly kind: 'wildcard'; readonly side: 'upper' | 'lower'; readonly bound: Type | null };

export type Type = TypeForm & { readonly span: Span };
export type NamedType = Extract<Type, { kind: 'named' }>;

export interface TypeParameter {
  readonly name: Name;
  readonly bounds: readonly Type[];
}

export interface Modifiers {
  readonly keywords: readonly Name[];
  readonly annotations: readonly Name[];
}

export interface Variable {
  readonly modifiers: Modifiers;
  readonly type: Type;
  readonly name: Name;
  readonly initialiser: Expression | null;
}

export type Arithmetic = '+' | '-' | '*' | '/' | '%' | '<<' | '>>' | '>>>' | '&' | '|' | '^';
export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type BinaryOperator = Arithmetic | Comparison | '&&' | '||';
export type UnaryOperator = '+' | '-' | '~' | '!';

export type Literal =
  | { readonly type: 'int' | 'long' | 'char' | 'boolean'; readonly value: bigint }
  | { readonly type: 'float' | 'double'; readonly value: number }
  | { readonly type: 'String'; readonly value: string };

export interface Arguments {
  readonly typeArgs: readonly Type[];
  readonly args: readonly Expression[];
}

type ExpressionForm =
  | { readonly kind: 'literal'; readonly literal: Literal }
  | { readonly kind: 'null' }
  | { readonly kind: 'this'; readonly qualifier: Expression | null }
  /** `super`, or `Shape.super`. It occurs only before a dot. */
  | { readonly kind: 'super'; readonly qualifier: Expression | null }
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'parenthesised'; readonly inner: Expression }
  | { readonly kind: 'select'; readonly base: Expression; readonly name: Name }
  | { readonly kind: 'index'; readonly array: Expression; readonly index: Expression }
  | ({ readonly kind: 'call'; readonly base: Expression | null; readonly name: Name } & Arguments)
  | ({ readonly kind: 'new'; readonly type: NamedType } & Arguments)
  /** `type` is that of the whole array. It has either lengths or an initialiser. */
  | {
      readonly kind: 'newArray';
      readonly type: Type;
      readonly lengths: readonly Expression[];
      readonly initialiser: Expression | null;
    }
  | { readonly kind: 'elements'; readonly elements: readonly Expression[] }
  | { readonly kind: 'classLiteral'; readonly type: Type }
  | { readonly kind: 'cast'; readonly type: Type; readonly value: Expression }
  | {
      readonly kind: 'instanceOf';
      readonly value: Expression;
      readonly type: Type;
      readonly binding: { readonly name: Name; readonly isFinal: boolean } | null;
    }
  | { readonly kind: 'unary'; readonly operator: UnaryOperator; readonly operand: Expression }
  | {
      readonly kind: 'step';
      readonly operator: '+' | '-';
      readonly isPrefix: boolean;
      readonly target: Expression;
    }
  | {
      readonly kind: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'assign';
      readonly operator: Arithmetic | null;
      readonly target: Expression;
      readonly value: Expression;
    }
  | {
      readonly kind: 'conditional';
      readonly condition: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  | ({ readonly kind: 'switch' } & Switch);

export type Expression = ExpressionForm & {
  readonly span: Span;
  /** The token by which javac places it on a line: an operator, a dot, a call's bracket. */
  readonly anchor: Span;
};
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export interface Switch {
  readonly selector: Expression;
  readonly cases: readonly Case[];
}

/** In a `switch` expression, `case 1 -> x;` is read as `case 1 -> yield x;`. */
export interface Case {
  /** Empty for `default`. */
  readonly labels: readonly Expression[];
  readonly fallsThrough: boolean;
  readonly body: readonly Statement[];
  readonly span: Span;
}

type StatementForm =
  | { readonly kind: 'block'; readonly statements: readonly Statement[] }
  | { readonly kind: 'variables'; readonly variables: readonly Variable[] }
  | { readonly kind: 'expression'; readonly value: Expression }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly ifTrue: Statement;
      readonly ifFalse: Statement | null;
    }
  /** `while`, `do` and `for`. */
  | {
      readonly kind: 'loop';
      readonly setup: readonly Statement[];
      readonly condition: Expression | null;
      readonly testsFirst: boolean;
      readonly steps: readonly Statement[];
      readonly body: Statement;
    }
  | {
      readonly kind: 'forEach';
      readonly variable: Variable;
      readonly subject: Expression;
      readonly body: Statement;
    }
  | ({ readonly kind: 'switch' } & Switch)
  | { readonly kind: 'labelled'; readonly label: Name; readonly body: Statement }
  | { readonly kind: 'break' | 'continue'; readonly label: Name | null }
  | { readonly kind: 'return'; readonly value: Expression | null }
  | { readonly kind: 'yield'; readonly value: Expression }
  | { readonly kind: 'throw'; readonly value: Expression };

export type Statement = StatementForm & { readonly span: Span };
export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

/** `this(...)` or `super(...)`. */
export interface Delegation extends Arguments {
  readonly to: Name;
  readonly span: Span;
  readonly anchor: Span;
}

export interface MethodBody {
  readonly delegation: Delegation | null;
  readonly block: Statement;
}

export interface Method {
  readonly kind: 'method';
  readonly modifiers: Modifiers;
  readonly typeParameters: readonly TypeParameter[];
  /** `null` for a constructor. */
  readonly result: Type | null;
  readonly name: Name;
  readonly parameters: readonly Variable[];
  readonly isVariadic: boolean;
  readonly thrown: readonly Type[];
  readonly body: (() => MethodBody) | null;
  readonly span: Span;
}

export interface Field extends Variable {
  readonly kind: 'field';
}

export interface Initialiser {
  readonly kind: 'initialiser';
  readonly isStatic: boolean;
  readonly block: Statement;
}

export interface Class {
  readonly kind: 'class';
  readonly isInterface: boolean;
  readonly modifiers: Modifiers;
  readonly name: Name;
  readonly typeParameters: readonly TypeParameter[];
  readonly superclass: Type | null;
  readonly interfaces: readonly Type[];
  readonly members: readonly Member[];
  readonly span: Span;
}

export type Member = Method | Field | Initialiser | Class;

export interface Import {
  readonly path: readonly Name[];
  readonly isStatic: boolean;
  readonly isOnDemand: boolean;
  readonly span: Span;
}

export interface Unit {
  readonly source: Source;
  readonly package: string;
  readonly imports: readonly Import[];
  readonly classes: readonly Class[];
  /** Every list of type parameters or arguments, brackets included. */
  readonly genericLists: readonly Span[];
  /** The offset at which each identifier first occurs. */
  readonly firstMentions: ReadonlyMap<string, number>;
}
