/** Storing in a place, and using one more than once. */
import type { Expression, Local } from '../../../core/expressions';
import { UNIT } from '../../../core/types';
import { declare, isConstant, read, sequence } from './build';

/** Evaluates expressions now, in order, so that their values can be used later and repeatedly. */
export class Spills {
  readonly effects: Expression[] = [];

  value(value: Expression): Expression {
    if (isConstant(value) || (value.kind === 'local' && !value.local.mutable)) return value;
    const local: Local = { name: 'operand', type: value.type, mutable: false };
    this.effects.push(declare(local, value, value.span));
    return read(local, value.span);
  }

  /** The same place, whose operands are not evaluated again. */
  place(place: Expression): Expression {
    switch (place.kind) {
      case 'sequence':
        this.effects.push(...place.effects);
        return this.place(place.result);
      case 'field':
        return { ...place, base: this.place(place.base) };
      case 'member':
        return { ...place, object: place.object && this.value(place.object) };
      case 'element':
        return { ...place, array: this.value(place.array), index: this.value(place.index) };
      default:
        return place;
    }
  }

  before(result: Expression): Expression {
    return this.effects.length > 0 ? sequence(this.effects, result) : result;
  }
}

/** The place's operands are evaluated before the value. */
export function store(place: Expression, value: Expression): Expression {
  if (place.kind === 'member' || place.kind === 'element') return { ...place, value };
  if (place.kind === 'sequence') return sequence(place.effects, store(place.result, value));
  const spills = new Spills();
  const target = spills.place(place);
  const { span } = place;
  return spills.before({ kind: 'assign', operator: null, target, value, type: UNIT, span });
}
