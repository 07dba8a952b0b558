import { sum } from '../lists';
import { hasOddContext } from './beliefs';
import { instanceNamed, nodesOf, type Proof, type Setting } from './entailment';

/** Each step of a proof counts 1, and more if it takes a look at a declaration. */
export function effortOf(proof: Proof, setting: Setting): number {
  return sum(
    nodesOf(proof).map(({ rule, name, premises }) => {
      if (rule === 'superclass') return 3;
      const instance = instanceNamed(setting, name);
      if (!instance?.isWritten || premises.length === 0) return 1;
      return hasOddContext(instance) ? 3 : 2;
    }),
  );
}
