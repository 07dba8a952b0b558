import type { Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { Method, ObjectRuntime, Reification } from '../../core/objects';
import type { ObjectType } from '../../core/types';
import { MethodTables } from '../lowering/objects/method-tables';
import type { ObjectModel, VirtualCall } from '../lowering/objects/model';
import { leavesOf } from './leaves';

/** The front end says what overrides what, so each method simply has a slot of its own. */
const TABLES = new MethodTables({
  inClass: (owner): readonly Method[] => owner.methods(),
  selectorOf: (method): string => `${method.owner.id} ${method.owner.methods().indexOf(method)}`,
});

/** Each instantiation is a class of its own. Its methods have the signatures that calls expect. */
export function reifiedObjects(
  program: Program,
  runtime: ObjectRuntime,
  reification: Reification,
): ObjectModel {
  const isLeaf = leavesOf(program);

  function implementationIn(owner: ObjectType, call: VirtualCall): Target | null {
    if (!reification.isSubtype(owner, call.site)) return null;
    const { method, site } = reification.implementationIn(owner, call.method, call.site);
    return method.body() && { function: method, typeArgs: [...site.args, ...call.typeArgs] };
  }

  return {
    runtime,
    isErased: false,
    reification,
    compiled: (method) => method,
    slotOf: (method) => TABLES.slotOf(method),
    implementationIn,
    onlyTargetIn: (owner, call) => (isLeaf(owner.class) ? implementationIn(owner, call) : null),
  };
}
