/** Contexts for a planned function. */
import type { Random } from '../random';
import { named } from '../types';
import type { Declarations } from './declarations';
import type { Constraint } from './types';

/**
 * One constraint for each entry of `variables`, in a random order, with a class from the pool. No
 * two on one variable have a superclass in common, unless they `mayOverlap`.
 */
export function contextOf(
  random: Random,
  declarations: Declarations,
  variables: readonly string[],
  pool: readonly string[],
  mayOverlap = false,
): Constraint[] {
  const context: Constraint[] = [];
  for (const variable of variables) {
    const own = context.filter(({ type }) => type.name === variable).map((one) => one.class);
    const held = own.flatMap((owner) => declarations.ancestryOf(owner));
    const free = pool.filter((owner) =>
      mayOverlap
        ? !own.includes(owner)
        : !declarations.ancestryOf(owner).some((above) => held.includes(above)),
    );
    if (free.length > 0) context.push({ class: random.pick(free), type: named(variable) });
  }
  return random.shuffle(context);
}
