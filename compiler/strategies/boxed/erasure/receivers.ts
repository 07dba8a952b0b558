/** Finds, among the arguments of a method, a value whose class tells what a type variable is. */
import type { Expression } from '../../../core/expressions';
import { SIZE, someSubterm, type AppliedType, type Type } from '../../../core/types';
import { at } from '../../../support';
import { wordOf } from '../../words/build';
import { numberAs } from '../build';
import { shown } from '../notation';
import { box } from '../values/boxes';
import { ARRAY_LENGTH, constArgumentsOf, fieldOf } from '../values/classes';
import { referentOf } from '../values/routines';

/** How many fields deep to look. */
const DEEPEST = 6;

/**
 * For each argument of the type, a value of that type which `word` is sure to have, or the box of a
 * const argument. A sum or a slice may have none.
 */
export function valuesInside(
  word: Expression,
  type: AppliedType,
  depth: number = 0,
): (Expression | null)[] {
  switch (type.kind) {
    case 'reference':
      return [referentOf(word)];
    case 'tuple':
      return type.args.map((_, index) => fieldOf(word, type, 0, index));
    case 'array':
      return [null, box(numberAs(SIZE, wordOf(word, ARRAY_LENGTH)))];
    case 'data': {
      const { data } = type;
      const kept = constArgumentsOf(type).map(({ parameter }) => parameter);
      const fields = data.variants().length === 1 ? at(data.variants(), 0).fields : [];
      // A prelude's reference that lies beside a length may point at nothing.
      const isSure = ({ kind }: Type): boolean =>
        !data.inPrelude || fields.length === 1 || kind === 'variable';
      const parts = fields
        .map((field, index): [Expression, Type] => [fieldOf(word, type, 0, index), field.type])
        .filter(([, field]) => depth < DEEPEST && isSure(field));
      return data.parameters.map((parameter) =>
        kept.includes(parameter)
          ? shown(
              wordOf(word, 1 + kept.indexOf(parameter)),
              (print) => `${print(word)}.${parameter.name}`,
            )
          : valueOfType(parameter, parts, depth + 1),
      );
    }
    default:
      return type.args.map(() => null);
  }
}

/** `among` are words, each with its type. */
export function valueOfType(
  variable: Type,
  among: readonly (readonly [Expression | null, Type])[],
  depth: number = 0,
): Expression | null {
  for (const [word, type] of among) {
    if (word && type === variable) return word;
    if (!word || type.kind === 'variable' || !mentions(type, variable)) continue;
    const inside = valuesInside(word, type, depth);
    const parts = type.args.map((arg, index) => [inside[index] ?? null, arg] as const);
    const found = valueOfType(variable, parts, depth);
    if (found) return found;
  }
  return null;
}

function mentions(type: Type, variable: Type): boolean {
  return someSubterm(type, (part) => part === variable);
}
