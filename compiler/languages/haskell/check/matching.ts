/**
 * Compiles pattern matching, as GHC does, since that decides which comparisons exist at all.
 *
 * A *row* is the patterns of one equation that have yet to be tested, with its *outcome*. The rows
 * are split into runs whose first patterns are of one kind. Each run tests the first subject once,
 * and goes on to the other columns; if it fails, the next run is tried. So consecutive equations
 * with the same number share one `==`, and nothing at all is written for the rows after one that
 * cannot fail.
 */
import type { Arm, Expression, Label, Local } from '../../../core/expressions';
import { BOOL, elementOf, fieldTypes, UNIT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, cached } from '../../../support';
import { exit, labelled } from '../../../core/build';
import { INT } from '../entities/built-in';
import type { Constructor } from '../entities/data';
import { tupleName } from '../syntax/shorthands';
import { callLibrary } from './applications';
import { applyTo, declare, force, read, after, suspend } from './build';
import type { Context } from './context';
import { failure } from './literals';
import type { Pattern, PatternVariable } from './patterns';

export interface Outcome {
  /** At how many places it gives up; more than one may also stand for none. */
  readonly failures: number;
  emit(fail: () => Expression): Expression;
}

export interface Row {
  readonly patterns: readonly Pattern[];
  readonly outcome: Outcome;
}

type Test = Extract<Pattern, { kind: 'any' | 'strict' | 'constructor' | 'scalar' | 'compared' }>;
type TestedRow = Row & { readonly test: Test };

export function certain(emit: () => Expression): Outcome {
  return { failures: 0, emit };
}

export function preceded(effects: () => readonly Expression[], outcome: Outcome): Outcome {
  return { failures: outcome.failures, emit: (fail) => after(effects(), outcome.emit(fail)) };
}

export class Matcher {
  /** `type` is that of the result. */
  constructor(
    private readonly cx: Context,
    private readonly type: Type,
    private readonly span: Span,
    private readonly localOf: (variable: PatternVariable) => Local = (one): Local => one.local(),
  ) {}

  /** Stops the program if nothing matches. */
  complete(outcome: Outcome, where: string): Expression {
    const stop = (): Expression =>
      failure(this.cx, `Non-exhaustive patterns in ${where}`, this.type, this.span);
    return this.firstOf([outcome, certain(stop)]).emit(stop);
  }

  /** Each is tried where the one before gives up. */
  firstOf(outcomes: readonly Outcome[]): Outcome {
    const last = outcomes.findIndex(({ failures }) => failures === 0);
    return outcomes.slice(0, last < 0 ? undefined : last + 1).reduceRight((second, first) => ({
      // GHC takes the pair to be fallible even if the second is not, and so keeps what follows.
      // A count above one makes sure that it is written.
      failures: second.failures || 2,
      emit: (fail): Expression => {
        const fallback = second.emit(fail);
        if (first.failures === 1) return first.emit(() => fallback);
        const [matched, next] = [{ name: 'matched' }, { name: 'next' }];
        const attempt = exit(
          matched,
          this.span,
          first.emit(() => this.leave(next, this.type)),
        );
        const tried = labelled(next, {
          kind: 'absurd',
          value: attempt,
          type: UNIT,
          span: this.span,
        });
        return labelled(matched, after([tried], fallback));
      },
    }));
  }

  guarded(condition: () => Expression, outcome: Outcome): Outcome {
    const { type, span } = this;
    return {
      failures: outcome.failures + 1,
      emit: (fail) => ({
        kind: 'if',
        condition: condition(),
        ifTrue: outcome.emit(fail),
        ifFalse: fail(),
        type,
        span,
      }),
    };
  }

  /** Each subject is a local that holds a thunk. */
  match(subjects: readonly Expression[], rows: readonly Row[]): Outcome {
    const [subject, ...others] = subjects;
    if (!subject) return this.firstOf(rows.map(({ outcome }) => outcome));
    // What a lazy pattern binds stands before all the rows, even if its own is dropped.
    const lazy: (() => Expression[])[] = [];
    const tidied = rows.map((one) =>
      this.tidy(subject, at(one.patterns, 0), one.patterns.slice(1), one.outcome, lazy),
    );
    const runs = runsOf(tidied, areAlike);
    const outcome = this.firstOf(runs.map((run) => this.matchRun(subject, others, run)));
    return preceded(() => lazy.flatMap((emit) => emit()), outcome);
  }

  /** Matches, and gives a tuple of the variables, from which each can be taken when it is needed. */
  lazily(subject: Expression, pattern: Pattern, variables: readonly PatternVariable[]): Expression {
    const { cx, span } = this;
    // The variables' own locals are bound outside this match, so it has others.
    const locals = new Map<PatternVariable, Local>();
    const localOf = (one: PatternVariable): Local =>
      cached(locals, one, () => ({ ...one.local() }));
    const values = variables.map((variable) => force(read(localOf(variable), span)));
    const tuple = tupleOf(cx, values, span);
    const matcher = new Matcher(cx, tuple.type, span, localOf);
    return matcher.complete(
      matcher.match([subject], [{ patterns: [pattern], outcome: certain(() => tuple) }]),
      'a lazy pattern',
    );
  }

  private leave(label: Label, type: Type): Expression {
    return { kind: 'absurd', value: exit(label, this.span), type, span: this.span };
  }

  /** Moves what only binds out of the pattern, and into the outcome. */
  private tidy(
    subject: Expression,
    pattern: Pattern,
    patterns: readonly Pattern[],
    outcome: Outcome,
    lazy: (() => Expression[])[],
  ): TestedRow {
    const { span } = this;
    if (pattern.kind === 'bind') {
      const binding = (): Expression[] => [declare(this.localOf(pattern.variable), subject, span)];
      return this.tidy(subject, pattern.inner, patterns, preceded(binding, outcome), lazy);
    }
    if (pattern.kind === 'lazy') {
      const bindings = (): Expression[] => {
        const all = suspend(this.lazily(subject, pattern.inner, pattern.variables));
        const local: Local = { name: 'lazy', type: all.type, mutable: false };
        const each = pattern.variables.map((variable, index) =>
          declare(this.localOf(variable), suspend(partOf(force(read(local, span)), index)), span),
        );
        return [declare(local, all, span), ...each];
      };
      lazy.push(bindings);
      return { test: { kind: 'any' }, patterns, outcome };
    }
    const isMachineInteger = pattern.kind === 'compared' && elementOf(subject.type) === INT;
    const test: Test =
      isMachineInteger && pattern.whole !== null
        ? { kind: 'scalar', value: BigInt.asIntN(64, pattern.whole) }
        : pattern;
    return { test, patterns, outcome };
  }

  private matchRun(
    subject: Expression,
    others: readonly Expression[],
    run: readonly TestedRow[],
  ): Outcome {
    const { test } = at(run, 0);
    switch (test.kind) {
      case 'any':
        return this.match(others, run);
      case 'strict': {
        const rows = run.map((row) => ({
          ...row,
          patterns: [...partsOf(row.test), ...row.patterns],
        }));
        return preceded(() => [force(subject)], this.match([subject, ...others], rows));
      }
      case 'compared':
        return this.guarded(() => applyTo(test.test(), subject), this.match(others, run));
      case 'constructor':
        if (test.constructor.data.syntax.isNewtype) return this.unwrap(subject, others, run);
        return this.branch(subject, others, run, test.constructor.data.constructors.length);
      case 'scalar':
        return this.branch(subject, others, run, Infinity);
    }
  }

  private unwrap(
    subject: Expression,
    others: readonly Expression[],
    run: readonly TestedRow[],
  ): Outcome {
    const inside = suspend(partOf(force(subject), 0));
    const local: Local = { name: 'unwrapped', type: inside.type, mutable: false };
    const rows = run.map((row) => ({ ...row, patterns: [...partsOf(row.test), ...row.patterns] }));
    return preceded(
      () => [declare(local, inside, this.span)],
      this.match([read(local, this.span), ...others], rows),
    );
  }

  private branch(
    subject: Expression,
    others: readonly Expression[],
    run: readonly TestedRow[],
    possible: number,
  ): Outcome {
    const { span } = this;
    const type = elementOf(subject.type);
    const byTag = new Map<bigint, TestedRow[]>();
    for (const row of run) cached(byTag, tagOf(row.test), () => []).push(row);

    const branches = [...byTag]
      .sort(([a], [b]) => Number(a - b))
      .map(([tag, rows]) => {
        const { test } = at(rows, 0);
        const fields = test.kind === 'constructor' ? fieldLocals(test.constructor, type) : [];
        const pattern: Arm['pattern'] =
          test.kind === 'constructor'
            ? test.constructor.pattern(type, fields.map(bindingOf))
            : { kind: 'range', low: tag, high: tag, type };
        const outcomes = runsOf(rows, nameSameFields).map((alike) => {
          const named = namedBy(at(alike, 0).test);
          const chosen = <T>(all: readonly T[]): readonly T[] =>
            named?.length ? named.map((position) => at(all, position)) : all;
          return this.match(
            [...chosen(fields).map((one) => read(one, span)), ...others],
            alike.map((row) => ({
              ...row,
              patterns: [...chosen(partsOf(row.test)), ...row.patterns],
            })),
          );
        });
        return { pattern, outcome: this.firstOf(outcomes) };
      });
    if (branches.length < possible) {
      branches.push({
        pattern: { kind: 'any', type },
        outcome: { failures: 1, emit: (fail) => fail() },
      });
    }
    return {
      failures: branches.reduce((sum, { outcome }) => sum + outcome.failures, 0),
      emit: (fail): Expression => {
        const arms = branches.map(({ pattern, outcome }) => ({
          pattern,
          guard: null,
          body: outcome.emit(fail),
        }));
        return { kind: 'match', subject: force(subject), arms, type: this.type, span };
      },
    };
  }
}

function runsOf(
  rows: readonly TestedRow[],
  belong: (first: Test, other: Test) => boolean,
): TestedRow[][] {
  const runs: TestedRow[][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && belong(at(run, 0).test, row.test)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

function namedBy(test: Test): readonly number[] | undefined {
  return test.kind === 'constructor' ? test.named : undefined;
}

function nameSameFields(first: Test, other: Test): boolean {
  return String(namedBy(first) ?? '') === String(namedBy(other) ?? '');
}

function areAlike(first: Test, other: Test): boolean {
  return first.kind === 'compared'
    ? other.kind === 'compared' && other.key === first.key
    : first.kind === other.kind;
}

function partsOf(test: Test): readonly Pattern[] {
  if (test.kind === 'strict') return [test.inner];
  return test.kind === 'constructor' ? test.args : [];
}

function tagOf(test: Test): bigint {
  if (test.kind === 'scalar') return test.value;
  return BigInt(test.kind === 'constructor' ? test.constructor.index : 0);
}

function fieldLocals(constructor: Constructor, type: Type): Local[] {
  const types = type === BOOL ? [] : fieldTypes(type, constructor.index);
  return types.map((field) => ({ name: 'field', type: field, mutable: false }));
}

function bindingOf(local: Local): Arm['pattern'] {
  const { type } = local;
  return { kind: 'bind', local, byReference: false, inner: { kind: 'any', type }, type };
}

/** There is no tuple of one, so a single value goes in twice. */
export function tupleOf(cx: Context, values: readonly Expression[], span: Span): Expression {
  const parts = values.length === 1 ? [...values, ...values] : values;
  return callLibrary(
    cx,
    tupleName(parts.length),
    parts.map(({ type }) => type),
    parts,
    span,
  );
}

/** The value of one field of a record. */
export function partOf(record: Expression, index: number): Expression {
  return force({
    kind: 'field',
    base: record,
    index,
    type: at(fieldTypes(record.type, 0), index),
    span: record.span,
  });
}
