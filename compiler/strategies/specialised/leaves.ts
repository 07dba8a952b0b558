import type { Program } from '../../core/declarations';
import type { ObjectClass } from '../../core/objects';

/** Whether nothing extends a class. For one of the prelude's, the answer holds in every program. */
export function leavesOf({ classes }: Program): (owner: ObjectClass) => boolean {
  const extended = new Set(classes.map((one) => one.superclass()?.class));
  return (owner) =>
    owner.isFinal || (!owner.inPrelude && !owner.isInterface && !extended.has(owner));
}
