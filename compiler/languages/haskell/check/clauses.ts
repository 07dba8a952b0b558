/** Equations and the arms of a `case`: their patterns, guards and `where` bindings. */
import type { Expression } from '../../../core/expressions';
import { BOOL, type Type } from '../../../core/types';
import { at, zip } from '../../../support';
import type { Code } from '../entities/definition';
import { settled } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { checkLocalBindings } from './bindings';
import {
  applyTo,
  declare,
  isVariable,
  lambdas,
  read,
  ready,
  sharingAll,
  suspend,
  thunkLocal,
} from './build';
import { lookUp, takeParameters, unknown, withScope, type Context, type Emit } from './context';
import { check } from './expressions';
import { certain, Matcher, preceded, type Outcome, type Row } from './matching';
import { checkPattern, type Bound, type Pattern } from './patterns';

type Pending<T> = (matcher: Matcher) => T;

interface CheckedClause {
  readonly patterns: readonly Pattern[];
  readonly outcome: Pending<Outcome>;
}

/** The code may be given fewer arguments than the clauses have patterns, or more. */
export function checkClauses(
  cx: Context,
  clauses: readonly ast.Clause[],
  type: Type,
  where: string,
): Code {
  const { patterns, span } = at(clauses, 0);
  const { parameters, result } = takeParameters(cx, type, patterns.length, span);
  const checked = clauses.map((clause) => checkClause(cx, clause, parameters, result));
  return (args) => {
    const open = parameters.slice(args.length).map((one) => thunkLocal('arg', settled(one)));
    const subjects = [
      ...args.slice(0, parameters.length),
      ...open.map((local) => read(local, span)),
    ];
    const matcher = new Matcher(cx, settled(result), span);
    const body = matcher.complete(matcher.match(subjects, rowsOf(matcher, checked)), where);
    return args.slice(parameters.length).reduce(applyTo, lambdas(open, body));
  };
}

export function checkCase(
  cx: Context,
  { subject, clauses, span }: ast.ExpressionOf<'case'>,
  expected: Type,
): Emit {
  const type = unknown(cx);
  const value = check(cx, subject, type);
  const checked = clauses.map((clause) => checkClause(cx, clause, [type], expected));
  return () =>
    sharingAll([thunkFor(at(at(checked, 0).patterns, 0), value())], (subjects) => {
      const matcher = new Matcher(cx, settled(expected), span);
      return matcher.complete(matcher.match(subjects, rowsOf(matcher, checked)), 'case');
    });
}

/** A value that the pattern is sure to force need not be delayed. */
function thunkFor(pattern: Pattern, value: Expression): Expression {
  const isForced =
    pattern.kind === 'strict' ||
    pattern.kind === 'scalar' ||
    (pattern.kind === 'constructor' && !pattern.constructor.data.syntax.isNewtype);
  return isForced && !isVariable(value) ? ready(value) : suspend(value);
}

function rowsOf(matcher: Matcher, clauses: readonly CheckedClause[]): Row[] {
  return clauses.map(({ patterns, outcome }) => ({ patterns, outcome: outcome(matcher) }));
}

function checkClause(
  cx: Context,
  clause: ast.Clause,
  parameters: readonly Type[],
  result: Type,
): CheckedClause {
  const bound: Bound = new Map();
  const patterns = zip(clause.patterns, parameters).map(([one, type]) =>
    checkPattern(cx, one, type, bound),
  );
  const { inner, emit } = checkLocalBindings(withScope(cx, bound), clause.where);
  const alternatives = clause.alternatives.map(({ guards, value }) =>
    checkGuarded(inner, guards, value, result),
  );
  return {
    patterns,
    outcome: (matcher) => preceded(emit, matcher.firstOf(alternatives.map((one) => one(matcher)))),
  };
}

function checkGuarded(
  cx: Context,
  [guard, ...guards]: readonly ast.Statement[],
  value: ast.Expression,
  result: Type,
): Pending<Outcome> {
  if (!guard) {
    const emit = check(cx, value, result);
    return () => certain(emit);
  }
  if (guard.kind === 'let') {
    const { inner, emit } = checkLocalBindings(cx, guard.bindings);
    const rest = checkGuarded(inner, guards, value, result);
    return (matcher) => preceded(emit, rest(matcher));
  }
  if (guard.kind === 'plain') {
    const test = check(cx, guard.value, BOOL);
    const rest = checkGuarded(cx, guards, value, result);
    return isTrivial(cx, guard.value)
      ? rest
      : (matcher): Outcome => matcher.guarded(test, rest(matcher));
  }

  const type = unknown(cx);
  const subject = check(cx, guard.value, type);
  const bound: Bound = new Map();
  const pattern = checkPattern(cx, guard.pattern, type, bound);
  const rest = checkGuarded(withScope(cx, bound), guards, value, result);
  return (matcher) => {
    const local = thunkLocal('guard', settled(type));
    const matched = matcher.match(
      [read(local, guard.span)],
      [{ patterns: [pattern], outcome: rest(matcher) }],
    );
    return preceded(() => [declare(local, thunkFor(pattern, subject()), guard.span)], matched);
  };
}

function isTrivial(cx: Context, guard: ast.Expression): boolean {
  if (guard.kind === 'parenthesised') return isTrivial(cx, guard.inner);
  if (guard.kind !== 'name' || !['otherwise', 'True'].includes(guard.name.text)) return false;
  return lookUp(cx, guard.name) === cx.module.library.values.get(guard.name.text);
}
