import type { Expression, Local } from '../../../core/expressions';
import { BOOL, CHAR, functionType, substitute, substitution, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between, type Span } from '../../../diagnostics/source';
import { at, lazy, plural, zip } from '../../../support';
import { Constructor } from '../entities/data';
import { resolveScheme } from '../entities/types';
import { monomorphic, type Call, type Scheme, type Variable } from '../entities/variable';
import { settled, unify } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { groupChain } from '../syntax/fixity';
import { applied, libraryName, use, wildcard } from '../syntax/shorthands';
import { force, read, thunkLocal } from './build';
import { fixityOf, listOf, lookUp, unknown, type Context, type Emit } from './context';
import { check } from './expressions';
import { arrangeFields } from './records';

export class PatternVariable implements Variable {
  readonly arity = 0;
  readonly local = lazy((): Local => thunkLocal(this.name, settled(this.type)));

  constructor(
    readonly name: string,
    readonly type: Type,
  ) {}

  scheme(): Scheme {
    return monomorphic(this.type);
  }

  call({ span }: Call): Expression {
    return force(read(this.local(), span));
  }
}

export type Pattern =
  | { readonly kind: 'any' }
  | { readonly kind: 'bind'; readonly variable: PatternVariable; readonly inner: Pattern }
  | { readonly kind: 'strict'; readonly inner: Pattern }
  | {
      readonly kind: 'lazy';
      readonly inner: Pattern;
      readonly variables: readonly PatternVariable[];
    }
  | {
      readonly kind: 'constructor';
      readonly constructor: Constructor;
      readonly args: readonly Pattern[];
      /** The positions of the fields that a record pattern names, in the order in which they are matched. */
      readonly named?: readonly number[];
    }
  /** A character, or an `Int`. */
  | { readonly kind: 'scalar'; readonly value: bigint }
  /** A number or a string. `test` is a function that compares with it. */
  | {
      readonly kind: 'compared';
      readonly key: string;
      readonly whole: bigint | null;
      readonly test: Emit;
    };

export type Bound = Map<string, PatternVariable>;

/** Adds the variables that it binds to `bound`. */
export function checkPattern(cx: Context, node: ast.Pattern, type: Type, bound: Bound): Pattern {
  const { span } = node;
  if (node.kind !== 'bind' && node.kind !== 'wildcard') cx.parameters.touch(cx, type);
  if (node.kind === 'literal') cx.late.add(cx.parameters.original(cx, type), cx.level);
  switch (node.kind) {
    case 'wildcard':
      return { kind: 'any' };
    case 'bind': {
      const { text } = node.name;
      if (bound.has(text)) invalid(node.name.span, `conflicting definitions for \`${text}\``);
      const variable = new PatternVariable(text, type);
      bound.set(text, variable);
      return { kind: 'bind', variable, inner: checkPattern(cx, node.inner, type, bound) };
    }
    case 'strict':
      return { kind: 'strict', inner: checkPattern(cx, node.inner, type, bound) };
    case 'lazy': {
      const before = bound.size;
      const inner = checkPattern(cx, node.inner, type, bound);
      return { kind: 'lazy', inner, variables: [...bound.values()].slice(before) };
    }
    case 'annotated': {
      const syntax = {
        binders: null,
        context: { assertions: [], span: null },
        type: node.type,
        span,
      };
      const scheme = resolveScheme(cx.module, cx.typeVariables, syntax, cx.level);
      if (scheme.variables.length > 0) unsupported(span, 'a pattern that binds a type variable');
      unify(type, scheme.type, span);
      return checkPattern(cx, node.inner, type, bound);
    }
    case 'literal':
      return checkLiteralPattern(cx, node, type);
    case 'chain':
      return checkPattern(cx, groupOperators(cx, node.links), type, bound);
    case 'record':
    case 'constructor': {
      const constructor = constructorNamed(cx, node.name);
      const { data, arity, name } = constructor;
      const args = argumentsOf(constructor, node);
      if (args.length !== arity) {
        invalid(
          span,
          `the constructor \`${name}\` should have ${plural(arity, 'argument')}, but has been given ${args.length}`,
        );
      }
      const typeArgs = data.parameters.map(() => unknown(cx));
      unify(type, data.applyTo(typeArgs), span);
      const bindings = substitution(data.parameters, typeArgs);
      const checked = zip(args, constructor.fieldTypes()).map(([arg, field]) =>
        checkPattern(cx, arg, substitute(field, bindings), bound),
      );
      const named =
        node.kind === 'record'
          ? node.fields.map(({ field }) => constructor.positionOf(field.text))
          : undefined;
      return { kind: 'constructor', constructor, args: checked, named };
    }
  }
}

function constructorNamed(cx: Context, name: ast.Name): Constructor {
  const found = lookUp(cx, name);
  return found instanceof Constructor
    ? found
    : invalid(name.span, `\`${name.text}\` is not a constructor`);
}

function argumentsOf(
  constructor: Constructor,
  node: ast.Pattern & { kind: 'record' | 'constructor' },
): readonly ast.Pattern[] {
  if (node.kind === 'constructor') return node.args;
  return arrangeFields(constructor, node.fields).map((field) => field ?? wildcard(node.span));
}

function groupOperators(cx: Context, links: readonly ast.Link<ast.Pattern>[]): ast.Pattern {
  return groupChain(links, {
    fixityOf: (name) => fixityOf(cx, name),
    join: (name, args) => ({
      kind: 'constructor',
      name,
      args,
      span: between(at(args, 0).span, at(args, 1).span),
    }),
  });
}

function checkLiteralPattern(
  cx: Context,
  node: ast.Pattern & { kind: 'literal' },
  type: Type,
): Pattern {
  const { literal, isNegative, span } = node;
  if (literal.kind === 'char') {
    unify(type, CHAR, span);
    return { kind: 'scalar', value: BigInt(literal.value) };
  }
  if (literal.kind === 'string') unify(type, listOf(cx, CHAR), span);
  if (literal.kind === 'string' && [...literal.value].length <= 1) {
    const cell = (name: string, ...args: Pattern[]): Pattern => ({
      kind: 'constructor',
      constructor: constructorNamed(cx, libraryName(name, span)),
      args,
    });
    const code = literal.value.codePointAt(0);
    return code === undefined
      ? cell('[]')
      : cell(':', { kind: 'scalar', value: BigInt(code) }, cell('[]'));
  }

  const call = (name: string, args: ast.Expression[], where: Span): ast.Expression =>
    applied(use(libraryName(name, where)), args, where, 'statement');
  const magnitude: ast.Expression = { kind: 'literal', literal, span };
  const value = isNegative ? call('negate', [magnitude], span) : magnitude;
  const comparison = call(
    literal.kind === 'string' ? 'eqString' : '==',
    [{ kind: 'hole', span }, value],
    span,
  );
  const whole = literal.kind === 'integer' ? (isNegative ? -literal.value : literal.value) : null;
  const digits =
    literal.kind === 'string'
      ? literal.value
      : Number(literal.kind === 'integer' ? literal.value : literal.digits);
  const key = `${isNegative} ${whole !== null && !Number.isSafeInteger(digits) ? whole : digits}`;
  return { kind: 'compared', key, whole, test: check(cx, comparison, functionType(type, BOOL)) };
}

/** Whether a `do` block needs `fail` for it. */
export function canFail(cx: Context, node: ast.Pattern): boolean {
  switch (node.kind) {
    case 'wildcard':
    case 'lazy':
      return false;
    case 'literal':
      return true;
    case 'chain':
      return canFail(cx, groupOperators(cx, node.links));
    case 'record':
    case 'constructor': {
      const constructor = constructorNamed(cx, node.name);
      return (
        constructor.data.constructors.length > 1 ||
        argumentsOf(constructor, node).some((arg) => canFail(cx, arg))
      );
    }
    default:
      return canFail(cx, node.inner);
  }
}
