/** Groups a chain of operators by their fixities, as section 10.6 of the Haskell report lays down. */
import { invalid } from '../../../diagnostics/diagnostic';
import { at } from '../../../support';
import type { Fixity, Link, Name } from './ast';

export const DEFAULT_FIXITY: Fixity = { side: 'left', level: 9 };
const NEGATION: Fixity = { side: 'left', level: 6 };
const OUTSIDE: Fixity = { side: 'none', level: -1 };

export interface Grouping<Operand> {
  fixityOf(operator: Name): Fixity;
  /** A negation has one operand. */
  join(operator: Name, operands: readonly Operand[]): Operand;
}

export function groupChain<Operand>(
  links: readonly Link<Operand>[],
  grouping: Grouping<Operand>,
): Operand {
  let next = 0;
  const cannotMix = (operator: Name, before: string): never =>
    invalid(
      operator.span,
      `cannot mix \`${before}\` and \`${operator.text}\` in one expression without brackets`,
    );

  /** Reads the operand to the right of an operator with this fixity. */
  function readAfter(outer: Fixity, outerName: string): Operand {
    const first = at(links, next++);
    if (first.kind !== 'operand' && outer.level >= NEGATION.level) {
      cannotMix({ ...first.name, text: '-' }, outerName);
    }
    let left =
      first.kind === 'operand'
        ? first.operand
        : grouping.join(first.name, [readAfter(NEGATION, '-')]);

    for (let link = links[next]; link?.kind === 'operator'; link = links[next]) {
      const own = grouping.fixityOf(link.name);
      const isLevel = own.level === outer.level;
      if (isLevel && (own.side !== outer.side || own.side === 'none')) {
        cannotMix(link.name, outerName);
      }
      if (own.level < outer.level || (isLevel && own.side === 'left')) break;
      next++;
      left = grouping.join(link.name, [left, readAfter(own, link.name.text)]);
    }
    return left;
  }
  return readAfter(OUTSIDE, '');
}
