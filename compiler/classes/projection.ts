/**
 * Rids a type of captured variables, as is done for a variable whose type is inferred. The *upward*
 * projection is a supertype: `List<capture of ? extends Dog>` becomes `List<? extends Dog>`. The
 * *downward* one is a subtype, and may not exist.
 */
import { mapArguments, objectType, someSubterm, wildcard, type Type } from '../core/types';
import { zip } from '../support';
import { isCapture, type Relations } from './relations';
import { upperBound } from './symbols';

export function projectUpward(relations: Relations, type: Type): Type {
  const root = relations.platform.root();
  const anything = wildcard('upper', root);
  const hasCaptures = (one: Type): boolean => someSubterm(one, isCapture);

  function up(one: Type, seen: readonly Type[]): Type {
    if (isCapture(one)) return seen.includes(one) ? root : up(upperBound(one), [...seen, one]);
    if (one.kind === 'variable' || !hasCaptures(one)) return one;
    if (one.kind !== 'object') return mapArguments(one, (part) => up(part, seen));
    const args = zip(one.class.parameters, one.args).map(([parameter, arg]) => {
      if (!hasCaptures(arg)) return arg;
      if (arg.kind === 'wildcard' && arg.side === 'upper') return up(arg, seen);
      const upper = arg.kind === 'wildcard' ? root : up(arg, seen);
      if (!relations.isSubtype(upperBound(parameter), upper)) return wildcard('upper', upper);
      const lower = down(arg.kind === 'wildcard' ? arg.args[0] : arg);
      return lower ? wildcard('lower', lower) : anything;
    });
    return objectType(one.class, args);
  }

  function down(one: Type): Type | null {
    if (isCapture(one)) return one.bounds?.lower ? down(one.bounds.lower) : null;
    return hasCaptures(one) ? null : one;
  }

  return up(type, []);
}
