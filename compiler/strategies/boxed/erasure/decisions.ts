/**
 * Chooses among instances by the classes of values, in the way that patterns are compiled.
 *
 * A *row* is an instance, with the types that it is for. A *column* is a value for one of those types,
 * where there is one. Take a column on which the rows differ, and test its class; go on with the rows
 * that are left, and with columns for the arguments of that class's type. So `&str` is told from
 * `&String`, and `Wrap<i32>` from `Wrap<bool>`, but not `Vec<i32>` from `Vec<bool>`.
 */
import type { Expression } from '../../../core/expressions';
import { PatternIndex } from '../../../core/pattern-index';
import { WORD, type AppliedType, type Type } from '../../../core/types';
import { at } from '../../../support';
import { integer, wordOf } from '../../words/build';
import { compare, firstOf, unreachable } from '../build';
import { shown } from '../notation';
import { isOpaque } from '../values/boxes';
import { classOf, nameOf } from '../values/classes';
import { familyOf } from '../values/routines';
import { valuesInside } from './receivers';

export interface Row<Choice> {
  readonly choice: Choice;
  /** A variable or a projection matches any type. */
  readonly types: readonly Type[];
}

export interface Outcomes<Choice> {
  chosen(choice: Choice): Expression;
  /** No value tells these apart. */
  tied(one: Choice, other: Choice): never;
}

function known(type: Type): AppliedType | null {
  return type.kind === 'variable' || isOpaque(type) ? null : type;
}

export function decide<Choice>(
  rows: readonly Row<Choice>[],
  columns: readonly (Expression | null)[],
  outcomes: Outcomes<Choice>,
  isFirst: boolean = true,
): Expression {
  const [first] = rows;
  if (!first) return unreachable(WORD);
  const rival = rows.find(({ choice }) => choice !== first.choice);
  // One body serves any caller, so the receiver's class is looked at even where one row is left.
  if (!rival && !isFirst) return outcomes.chosen(first.choice);

  const headsAt = (index: number): AppliedType[] => {
    const types = rows.flatMap((row) => known(at(row.types, index)) ?? []);
    return [...new Map(types.map((type) => [type.head, type])).values()];
  };
  const index = columns.findIndex((column, i) => column && headsAt(i).length > 0);
  const value = columns[index];
  if (!value) {
    return rival ? outcomes.tied(first.choice, rival.choice) : outcomes.chosen(first.choice);
  }

  const byHead = new PatternIndex<Row<Choice>>();
  for (const row of rows) byHead.add(known(at(row.types, index))?.head ?? null, row);

  const branch = (head: AppliedType | null): Expression => {
    const left = (head ? byHead.overlapping(head.head) : byHead.general).map(
      ({ choice, types }) => {
        const type = at(types, index);
        const inside = known(type)?.args ?? head?.args.map(() => type) ?? [];
        return { choice, types: types.toSpliced(index, 1, ...inside) };
      },
    );
    const inside = head ? valuesInside(value, head) : [];
    return decide(left, columns.toSpliced(index, 1, ...inside), outcomes, false);
  };
  const branches = [...headsAt(index), null].map((head) => ({
    condition: head && has(value, head),
    body: branch(head),
  }));
  return firstOf(branches, WORD);
}

function has(value: Expression, type: AppliedType): Expression {
  const test =
    type.kind === 'value'
      ? compare('eq', wordOf(value, 1), integer(type.value))
      : compare('eq', familyOf(value), classOf(type).address);
  return shown(test, (print) => `${print(value)} is ${nameOf(type)}`);
}
