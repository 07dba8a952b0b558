import type { Target } from '../../core/closed-world';
import type { ObjectRuntime } from '../../core/objects';
import { MethodTables } from '../lowering/objects/method-tables';
import type { ObjectModel } from '../lowering/objects/model';
import { erasedMethodsOf } from './bridges';
import { eraseMethod, selectorOf } from './erase';

export const ERASED_TABLES = new MethodTables({ inClass: erasedMethodsOf, selectorOf });

/** One class for all its instantiations, whose table holds erased methods and bridges. */
export function erasedObjects(runtime: ObjectRuntime): ObjectModel {
  return {
    runtime,
    isErased: true,
    reification: null,
    compiled: eraseMethod,
    slotOf: (method) => ERASED_TABLES.slotOf(method),
    implementationIn(owner, { method }): Target | null {
      const found = ERASED_TABLES.implementationIn(owner.class, method);
      return found && { function: found, typeArgs: [] };
    },
    onlyTargetIn: () => null,
  };
}
