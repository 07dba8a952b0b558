/** The whole program, if some class overrides a method that is worth a thought. */
import { checkClassNames } from '../../kit/java/pasted';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { writeBridge } from './answers';
import { bridgeFor, bridgesIn, isGeneric, overridesOf, type Plan } from './model';

const MOST_OVERRIDES = 30;

export function subjectsIn(program: Pasted<'java'>): Candidate<null, Plan>[] {
  const overrides = overridesOf(program.analysis);
  const bridges = bridgesIn(program.facts).map(writeBridge);
  if (bridges.length === 0 && !overrides.some(isGeneric)) {
    decline('No class overrides a generic method, or narrows a result.');
  }
  if (overrides.length > MOST_OVERRIDES) {
    decline(
      `It has ${overrides.length} overrides to compare, and a question has at most ${MOST_OVERRIDES}.`,
    );
  }
  checkClassNames(program);
  const explained = overrides
    .filter(({ outcome }) => outcome === 'bridged')
    .filter(
      (one) =>
        writeBridge(bridgeFor(one)) !== writeBridge({ ...one.implementation, owner: one.owner }),
    )
    .map((one) => writeBridge(bridgeFor(one)));
  if (bridges.some((bridge) => !explained.includes(bridge))) {
    decline(
      'A public class inherits a public method from a class that is not public. That takes a bridge which has nothing to do with erasure.',
    );
  }
  const ask = (): Asking<null, Plan> => ({ subject: null, plan: { parents: new Map() } });
  return [{ about: 'the whole program', ask }];
}
