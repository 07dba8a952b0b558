/**
 * The objects of a language that erases its generics, under a strategy that keeps them.
 *
 * A `Box<String>` may be used as a `Box<?>`, so all instantiations of a class have erasure's layout
 * and erasure's slots. But each has its own method table, which holds its own bodies. Every type
 * argument is a reference, so the body for `Box<?>` is right for any box, only less well informed.
 */
import { someTypeFor, type Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { Method, ObjectClass, ObjectRuntime } from '../../core/objects';
import { isSubclass } from '../../core/subtyping';
import type { ObjectType, Type } from '../../core/types';
import { at } from '../../support';
import { bridgeDecisionsOf } from '../erasure/bridges';
import { declaredMethodOf, eraseMethod } from '../erasure/erase';
import { ERASED_TABLES } from '../erasure/objects';
import type { ObjectModel, VirtualCall } from '../lowering/objects/model';
import { leavesOf } from './leaves';
import { siteIn, Unerased } from './unerased';

const WITHOUT_CASTS = new Unerased(true);
const WITH_CASTS = new Unerased(false);

/** Shared code gains little from knowing more, and this way any recursion has an end. */
const DEEPEST_SHARED = 5;

export function unerasedObjects(
  program: Program,
  runtime: ObjectRuntime,
  isShared: boolean,
): ObjectModel {
  const keepsPromises = program.keepsTypePromises?.() ?? false;
  const methods = keepsPromises ? WITHOUT_CASTS : WITH_CASTS;
  const isLeaf = leavesOf(program);

  function targetIn(owner: ObjectType, call: VirtualCall, skipsBridges: boolean): Target | null {
    const erased = ERASED_TABLES.implementationIn(owner.class, eraseMethod(call.method));
    if (!erased) return null;
    const method = declaredMethodOf(skipsBridges ? behindBridges(owner.class, erased) : erased);
    const known = [...siteIn(owner, method.owner).args, ...call.typeArgs];
    const { typeParameters } = method.signature();
    const typeArgs = typeParameters.map((one, index) => known[index] ?? someTypeFor(one));
    return method.body() && { function: methods.of(method), typeArgs };
  }

  return {
    runtime,
    isErased: false,
    reification: null,
    deepest: isShared ? DEEPEST_SHARED : undefined,
    compiled: (method) => methods.of(method),
    slotOf: (method) => ERASED_TABLES.slotOf(eraseMethod(method)),
    implementationIn(owner, call): Target | null {
      // The prelude makes unchecked casts, but only to its own classes.
      const isHonest = keepsPromises && !call.method.owner.inPrelude;
      if (isHonest && !mayBeSame(siteIn(owner, call.method.owner), call.site)) return null;
      return targetIn(owner, call, isHonest);
    },
    onlyTargetIn(owner, call): Target | null {
      const isSure =
        keepsPromises && isLeaf(owner.class) && isSubclass(owner.class, call.method.owner);
      return isSure ? targetIn(owner, call, true) : null;
    },
  };
}

/** What an erased method ends up running on an object of this class. */
function behindBridges(owner: ObjectClass, method: Method): Method {
  const decision = bridgeDecisionsOf(method.owner).find(({ bridge }) => bridge === method);
  if (!decision) return method;
  const next = eraseMethod(decision.implementation);
  if (next.owner !== method.owner) return next;
  return behindBridges(owner, ERASED_TABLES.implementationIn(owner, next) ?? next);
}

/** Whether the two could be one type, if more were known of their wildcards. */
function mayBeSame(left: Type, right: Type): boolean {
  if (left === right) return true;
  if (left.kind === 'objectArray' && right.kind === 'objectArray') {
    return mayBeSame(left.args[0], right.args[0]);
  }
  if (left.kind === 'object' && right.kind === 'object') {
    if (left.class !== right.class) return false;
    const isRaw = left.args.length !== right.args.length;
    return isRaw || left.args.every((arg, index) => mayBeSame(arg, at(right.args, index)));
  }
  const isDefinite = ({ kind }: Type): boolean => kind === 'object' || kind === 'objectArray';
  return !isDefinite(left) || !isDefinite(right);
}
