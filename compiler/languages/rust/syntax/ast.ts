/**
 * Rust's syntax, as far as the checker needs it. Lifetimes are gone, and so are `while`, `for`,
 * `if let` and the standard macros, which the reader rewrites into the forms below.
 */
import type { Span } from '../../../diagnostics/source';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

export interface GenericArguments {
  readonly types: readonly TypeExpression[];
  readonly bindings: readonly { readonly name: Name; readonly type: TypeExpression }[];
  /** `Fn(A) -> R` stands for `Fn<(A,), Output = R>`. */
  readonly isParenthesised?: boolean;
}

export interface Segment extends Name {
  readonly args: GenericArguments | null;
}

export interface Path {
  readonly span: Span;
  /** `<T>` or `<T as Trait>` before the segments. */
  readonly qualifier: { readonly type: TypeExpression; readonly trait: Path | null } | null;
  readonly segments: readonly Segment[];
  /** A path that the compiler wrote starts in the standard library, and may name what is private. */
  readonly isInternal: boolean;
}

export type TypeExpression = { readonly span: Span } & (
  | { readonly kind: 'path'; readonly path: Path }
  | { readonly kind: 'tuple'; readonly elements: readonly TypeExpression[] }
  | { readonly kind: 'array'; readonly element: TypeExpression; readonly length: TypeExpression }
  | { readonly kind: 'slice'; readonly element: TypeExpression }
  | { readonly kind: 'reference'; readonly mutable: boolean; readonly target: TypeExpression }
  | { readonly kind: 'value'; readonly value: Expression }
  | {
      readonly kind: 'function';
      readonly parameters: readonly TypeExpression[];
      readonly result: TypeExpression;
    }
  | { readonly kind: 'dynamic'; readonly bounds: readonly Path[] }
  /** `impl Trait`, except in a parameter's type, where it is read as a generic parameter. */
  | { readonly kind: 'opaque'; readonly bounds: readonly Bound[] }
  | { readonly kind: 'never' }
  | { readonly kind: 'inferred' }
);

export type TypeOf<Kind extends TypeExpression['kind']> = Extract<TypeExpression, { kind: Kind }>;

export type Literal =
  | { readonly kind: 'integer'; readonly value: bigint; readonly suffix: string | null }
  /** `digits` are kept, since how they round depends on the type that is inferred. */
  | { readonly kind: 'float'; readonly digits: string; readonly suffix: string | null }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'char'; readonly value: number }
  | { readonly kind: 'string'; readonly value: string };

export const BINARY_OPERATORS = [
  ...['+', '-', '*', '/', '%', '&', '|', '^', '<<', '>>'],
  ...['==', '!=', '<', '<=', '>', '>='],
] as const;
export type BinaryOperator = (typeof BINARY_OPERATORS)[number];

export interface MatchArm {
  readonly pattern: Pattern;
  readonly guard: Expression | null;
  readonly body: Expression;
}

export type ExpressionForm =
  | { readonly kind: 'literal'; readonly literal: Literal }
  | { readonly kind: 'path'; readonly path: Path }
  | { readonly kind: 'tuple'; readonly elements: readonly Expression[] }
  | { readonly kind: 'array'; readonly elements: readonly Expression[] }
  | { readonly kind: 'repeat'; readonly element: Expression; readonly length: TypeExpression }
  | {
      readonly kind: 'struct';
      readonly path: Path;
      readonly fields: readonly { readonly name: Name; readonly value: Expression }[];
      readonly base: Expression | null;
    }
  | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Expression[] }
  | {
      readonly kind: 'closure';
      readonly isMove: boolean;
      readonly parameters: readonly { readonly pattern: Pattern; readonly type: TypeExpression }[];
      readonly result: TypeExpression;
      readonly body: Expression;
      /** The `N` of `{closure#N}`. */
      readonly number: () => number;
    }
  | {
      readonly kind: 'method';
      readonly receiver: Expression;
      readonly method: Segment;
      readonly args: readonly Expression[];
    }
  | { readonly kind: 'field'; readonly base: Expression; readonly name: Name }
  | { readonly kind: 'index'; readonly base: Expression; readonly index: Expression }
  | { readonly kind: 'dereference'; readonly operand: Expression }
  | { readonly kind: 'borrow'; readonly mutable: boolean; readonly operand: Expression }
  | { readonly kind: 'unary'; readonly operator: '-' | '!'; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'logical';
      readonly operator: 'and' | 'or';
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'assign';
      readonly operator: BinaryOperator | null;
      readonly target: Expression;
      readonly value: Expression;
    }
  | { readonly kind: 'cast'; readonly operand: Expression; readonly type: TypeExpression }
  | { readonly kind: 'try'; readonly operand: Expression }
  | {
      readonly kind: 'block';
      readonly label: string | null;
      readonly items: ItemGroup | null;
      readonly statements: readonly Statement[];
      readonly result: Expression | null;
    }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression | null;
    }
  | { readonly kind: 'match'; readonly subject: Expression; readonly arms: readonly MatchArm[] }
  | {
      readonly kind: 'loop';
      readonly keyword: 'loop' | 'while' | 'for';
      readonly label: string | null;
      readonly body: Expression;
    }
  | { readonly kind: 'break'; readonly label: string | null; readonly value: Expression | null }
  | { readonly kind: 'continue'; readonly label: string | null }
  | { readonly kind: 'return'; readonly value: Expression | null };

export type Expression = ExpressionForm & { readonly span: Span };
export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export interface Let {
  readonly kind: 'let';
  readonly span: Span;
  readonly pattern: Pattern;
  readonly type: TypeExpression | null;
  readonly value: Expression | null;
  readonly otherwise: Expression | null;
}

export type Statement =
  | Let
  /** Without a semicolon, the value must be `()`. */
  | { readonly kind: 'expression'; readonly value: Expression; readonly hasSemicolon: boolean };

export type Pattern = { readonly span: Span } & (
  | { readonly kind: 'any' }
  /** The `..` of a tuple or a slice. */
  | { readonly kind: 'rest' }
  /** A bare name may turn out to be a constant or a variant. */
  | {
      readonly kind: 'name';
      readonly name: Name;
      readonly mutable: boolean;
      readonly byReference: boolean;
      readonly inner: Pattern | null;
    }
  /** A literal, a negated one, or a path. */
  | { readonly kind: 'value'; readonly value: Expression }
  | {
      readonly kind: 'range';
      readonly low: Expression | null;
      readonly high: Expression | null;
      readonly inclusive: boolean;
    }
  | { readonly kind: 'tuple'; readonly path: Path | null; readonly elements: readonly Pattern[] }
  | {
      readonly kind: 'struct';
      readonly path: Path;
      readonly fields: readonly { readonly name: Name; readonly pattern: Pattern }[];
      readonly hasRest: boolean;
    }
  | { readonly kind: 'reference'; readonly mutable: boolean; readonly inner: Pattern }
  | { readonly kind: 'slice'; readonly elements: readonly Pattern[] }
  | { readonly kind: 'or'; readonly alternatives: readonly Pattern[] }
);
export type PatternOf<Kind extends Pattern['kind']> = Extract<Pattern, { kind: Kind }>;

export interface GenericParameter {
  readonly name: Name;
  /** The type of a `const` parameter. */
  readonly valueType: TypeExpression | null;
  readonly fallback: TypeExpression | null;
  /** It stands for an `impl Trait`, so no argument can be written for it. */
  readonly isAnonymous?: boolean;
}

export interface Bound {
  readonly trait: Path;
  /** `?Sized` */
  readonly isRelaxed: boolean;
}

/** A bound from anywhere: beside a parameter, in a `where` clause, or as a supertrait. */
export interface Predicate extends Bound {
  readonly subject: TypeExpression;
}

export interface Generics {
  readonly parameters: readonly GenericParameter[];
  readonly predicates: readonly Predicate[];
}

export type Visibility = 'private' | 'super' | 'crate' | 'public';

export interface Attribute {
  readonly name: string;
  readonly args: readonly string[];
  readonly span: Span;
}

interface Declared {
  readonly span: Span;
  readonly visibility: Visibility;
  readonly attributes: readonly Attribute[];
}

/** A constant or a static is a function of no arguments. */
export interface Function extends Declared {
  readonly kind: 'function';
  readonly form: 'fn' | 'const fn' | 'const' | 'static';
  readonly name: Name;
  readonly generics: Generics;
  /** If so, `self` is the first of the parameters. */
  readonly hasSelf: boolean;
  readonly parameters: readonly { readonly pattern: Pattern; readonly type: TypeExpression }[];
  readonly result: TypeExpression | null;
  readonly body: (() => Expression) | null;
  /** The outermost blocks of the body that declare items. */
  readonly blocks: readonly ItemGroup[];
}

export interface Variant {
  readonly name: Name;
  readonly shape: 'unit' | 'tuple' | 'struct';
  readonly fields: readonly {
    readonly name: Name;
    readonly type: TypeExpression;
    readonly visibility: Visibility;
  }[];
  readonly discriminant: Expression | null;
  readonly attributes: readonly Attribute[];
}

export interface Data extends Declared {
  readonly kind: 'struct' | 'enum';
  readonly name: Name;
  readonly generics: Generics;
  readonly variants: readonly Variant[];
}

/** An alias, or an associated type. In a trait it has bounds and no value. */
export interface Alias extends Declared {
  readonly kind: 'alias';
  readonly name: Name;
  readonly generics: Generics;
  readonly value: TypeExpression | null;
  /** If it stands for an `impl Trait` in the result of a trait's method, that method. */
  readonly returnedBy?: string;
}

export interface Trait extends Declared {
  readonly kind: 'trait';
  readonly name: Name;
  readonly generics: Generics;
  readonly members: readonly (Function | Alias)[];
}

export interface Impl extends Declared {
  readonly kind: 'impl';
  readonly generics: Generics;
  readonly trait: Path | null;
  readonly selfType: TypeExpression;
  readonly members: readonly (Function | Alias)[];
}

export interface Module extends Declared {
  readonly kind: 'module';
  readonly name: Name;
  readonly items: readonly Item[];
}

/** One leaf of a `use` tree. Without a name it is a glob. */
export interface Import extends Declared {
  readonly kind: 'import';
  readonly path: readonly Name[];
  readonly name: Name | null;
}

export type Item = Function | Data | Alias | Trait | Impl | Module | Import;

/** The items of a block, and the outermost blocks within it that declare more. */
export interface ItemGroup {
  readonly items: Item[];
  readonly blocks: ItemGroup[];
}
