import type { Expression } from '../../core/expressions';
import type { Type } from '../../core/types';

/**
 * How values are laid out in words. `data.ts` has the plain way, and `classes.ts` one in which every
 * value tells its class. `type` is always that of the value before it became a word, and `value` may
 * be mentioned several times.
 */
export interface Values {
  construct(type: Type, variant: number, fields: readonly Expression[]): Expression;
  fieldOf(value: Expression, type: Type, index: number): Expression;
  isVariant(value: Expression, type: Type, variant: number): Expression;
  indexOf(value: Expression, type: Type): Expression;
  /** From a scalar's bits to its value, and back. Any other word stays as it is. */
  box(bits: Expression, type: Type): Expression;
  unbox(value: Expression, type: Type): Expression;
  /** Whether the value is an address or a small number, which can be doubled. */
  isNarrow(type: Type): boolean;
  /** The words that precede a closure's code. */
  readonly closureHeader: readonly Expression[];
  /** Only values that tell their class have these. A cast gives `null` if it has nothing to check. */
  readonly classes?: {
    classOf(value: Expression): Expression;
    cast(value: Expression, declared: Type, type: Type): Expression | null;
  };
}
