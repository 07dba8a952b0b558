/** Shorthands for writing Core, beyond those of `words/build.ts`. */
import { exit, labelled, nothing, sequence } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Arm, Comparison, Expression, Local } from '../../core/expressions';
import { BOOL, NEVER, reference, UNIT, WORD, type Type } from '../../core/types';
import {
  bind,
  choose,
  functionOf,
  GENERATED,
  integer,
  isConstant,
  localOf,
  primitive,
  use,
  wordOf,
} from '../words/build';
import { isShown, shown, shownAs } from './notation';

export const WORD_BYTES = 8;

const span = GENERATED;

/** A function of the strategy's own, which every program shares. */
export function routine(
  name: string,
  types: readonly Type[],
  write: (...args: Expression[]) => Expression,
): FunctionDeclaration {
  return functionOf(name, { origin: 'prelude', span }, () => {
    const parameters = types.map((type) => localOf('argument', type));
    return { parameters, value: write(...parameters.map(use)) };
  });
}

export function variableOf(name: string, type: Type = WORD): Local {
  return { name, type, mutable: true };
}

export function assign(target: Expression, value: Expression): Expression {
  return { kind: 'assign', operator: null, target, value, type: UNIT, span };
}

/** Adds to `effects` what evaluates `value` now, and gives an expression that can be repeated. */
export function pinned(value: Expression, name: string, effects: Expression[]): Expression {
  if (isConstant(value) || (value.kind === 'local' && !value.local.mutable)) return value;
  const local = localOf(name, value.type);
  effects.push(bind(local, value));
  return use(local);
}

export function compare(operator: Comparison, left: Expression, right: Expression): Expression {
  return primitive(operator, [left, right], BOOL);
}

export function logical(operator: 'and' | 'or', left: Expression, right: Expression): Expression {
  return { kind: 'logical', operator, left, right, type: BOOL, span };
}

/** The same number at another integer type. */
export function numberAs(type: Type, value: Expression): Expression {
  return shownAs(primitive('convert', [value], type), value);
}

/** `value` never finishes. */
export function absurd(value: Expression, type: Type): Expression {
  return { kind: 'absurd', value, type, span };
}

export function unreachable(type: Type): Expression {
  return shown(absurd(primitive('abort', [], NEVER), type), () => 'unreachable');
}

/** The address that lies this many words after `start`. */
export function wordsAfter(start: Expression, count: Expression | number): Expression {
  const bytes =
    typeof count === 'number'
      ? integer(WORD_BYTES * count)
      : primitive('shl', [numberAs(WORD, count), integer(Math.log2(WORD_BYTES))]);
  return primitive('wrappingAdd', [start, bytes]);
}

/** A place. */
export function wordAt(start: Expression, index: Expression): Expression {
  return wordOf(wordsAfter(start, index), 0);
}

export function allocateWords(count: Expression): Expression {
  return primitive('reinterpret', [primitive('allocate', [count], reference(WORD, true))]);
}

/** Runs the effect for each index below `count`, which must be an expression that can be repeated. */
export function forEachBelow(
  count: Expression,
  effect: (index: Expression) => Expression,
): Expression {
  const [counter, done] = [variableOf('index'), { name: 'done' }];
  const index = use(counter);
  const next = assign(index, primitive('wrappingAdd', [index, integer(1)]));
  const body = choose(
    compare('lt', index, count),
    sequence([effect(index), next], nothing(span)),
    absurd(exit(done, span), UNIT),
  );
  const loop = absurd({ kind: 'loop', body, type: NEVER, span }, UNIT);
  return sequence([bind(counter, integer(0))], labelled(done, loop));
}

/** The word in `cell`, which is 0 until this is first evaluated, and from then on is `value`. */
export function keptIn(cell: Expression, value: Expression): Expression {
  const fill = choose(compare('eq', cell, integer(0)), assign(cell, value), nothing(span));
  return shownAs(sequence([fill], cell), value);
}

export interface Branch {
  /** `null` if it is taken whenever it is reached. */
  readonly condition: Expression | null;
  readonly body: Expression;
}

/** A chain of `if` and `else if`, which stays flat however long it is. One of the branches is taken. */
export function firstOf(branches: readonly Branch[], type: Type): Expression {
  const [first] = branches;
  if (first?.condition === null) return first.body;
  const arms = branches.map(({ condition, body }): Arm => {
    const block = body.kind === 'sequence' && !isShown(body) ? body : sequence([], body);
    return { pattern: { kind: 'any', type: UNIT }, guard: condition, body: block };
  });
  return shown(
    { kind: 'match', subject: nothing(span), arms, type, span },
    (print) =>
      arms
        .map(({ guard, body }) => (guard ? `if ${print(guard)} ` : '') + print(body))
        .join(' else ') || 'unreachable',
  );
}
