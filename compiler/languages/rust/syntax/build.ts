/** Makes the syntax that sugar stands for. A name that starts with `#` can clash with none. */
import type { Span } from '../../../diagnostics/source';
import { cached } from '../../../support';
import type {
  Expression,
  GenericArguments,
  Literal,
  MatchArm,
  Name,
  Path,
  Pattern,
  Segment,
  Statement,
  TypeExpression,
} from './ast';

export function segmentOf({ text, span }: Name, args: GenericArguments | null): Segment {
  return { text, span, args };
}

export function pathOf(names: readonly Name[], span: Span): Path {
  const segments = names.map((name) => segmentOf(name, null));
  return { span, qualifier: null, segments, isInternal: false };
}

export function namedType(name: Name): TypeExpression {
  return { kind: 'path', path: pathOf([name], name.span), span: name.span };
}

/** The few that the compiler names, each split once. */
const LIBRARY_PATHS = new Map<string, readonly string[]>();

/** Everything made by one of these points at the same place. */
export class Build {
  constructor(readonly span: Span) {}

  /** `name` is below `std`: `option::Option::None`. */
  library(name: string): Path {
    const { span } = this;
    const names = cached(LIBRARY_PATHS, name, () => `std::${name}`.split('::'));
    const segments = names.map((text) => ({ text, span, args: null }));
    return { span, qualifier: null, segments, isInternal: true };
  }

  item(name: string): Expression {
    return { kind: 'path', path: this.library(name), span: this.span };
  }

  call(name: string, ...args: Expression[]): Expression {
    return { kind: 'call', callee: this.item(name), args, span: this.span };
  }

  variable(text: string): Expression {
    return { kind: 'path', path: pathOf([{ text, span: this.span }], this.span), span: this.span };
  }

  literal(literal: Literal): Expression {
    return { kind: 'literal', literal, span: this.span };
  }

  string(value: string): Expression {
    return this.literal({ kind: 'string', value });
  }

  integer(value: number): Expression {
    return this.literal({ kind: 'integer', value: BigInt(value), suffix: null });
  }

  bool(value: boolean): Expression {
    return this.literal({ kind: 'bool', value });
  }

  unit(): Expression {
    return { kind: 'tuple', elements: [], span: this.span };
  }

  borrow(operand: Expression, mutable: boolean = false): Expression {
    return { kind: 'borrow', mutable, operand, span: this.span };
  }

  dereference(operand: Expression): Expression {
    return { kind: 'dereference', operand, span: this.span };
  }

  block(statements: readonly Statement[], result: Expression | null): Expression {
    return { kind: 'block', label: null, items: null, statements, result, span: this.span };
  }

  match(subject: Expression, ...cases: [Pattern, Expression][]): Expression {
    const arms = cases.map(([pattern, body]): MatchArm => ({ pattern, guard: null, body }));
    return { kind: 'match', subject, arms, span: this.span };
  }

  break(): Expression {
    return { kind: 'break', label: null, value: null, span: this.span };
  }

  let(pattern: Pattern, value: Expression): Statement {
    return { kind: 'let', pattern, type: null, value, otherwise: null, span: this.span };
  }

  effect(value: Expression): Statement {
    return { kind: 'expression', value, hasSemicolon: true };
  }

  any(): Pattern {
    return { kind: 'any', span: this.span };
  }

  bind(text: string, mutable: boolean = false): Pattern {
    const name = { text, span: this.span };
    return { kind: 'name', name, mutable, byReference: false, inner: null, span: this.span };
  }

  variant(name: string, ...elements: Pattern[]): Pattern {
    if (elements.length === 0) return { kind: 'value', value: this.item(name), span: this.span };
    return { kind: 'tuple', path: this.library(name), elements, span: this.span };
  }
}
